import js from "@eslint/js";
import globals from "globals";

const DEFINED_BY_THE_BUILDER = { ASSETS: "readonly", WORKERS: "readonly", BUILD: "readonly", SITE: "readonly" };

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.browser, ...DEFINED_BY_THE_BUILDER } } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
