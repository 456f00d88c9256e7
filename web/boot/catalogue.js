// Loads the one language that is in use.

import { speak } from "../platform/language.js";
import { read } from "../platform/storage.js";
import { loadAssets } from "./assets.js";

const PREFERENCES = "mudcrack-y:4:preferences";

let wanted = "en";
/** It is never rejected: English stands in for a catalogue that cannot be had. */
let loading = Promise.resolve("");

/** @param {string} language */
const assetsOf = (language) => ASSETS[`language-${language}`];

/** The latest that was asked for, as JSON. */
export const catalogue = () => loading;
export const catalogueFiles = () => Object.values(assetsOf(wanted) ?? {}).map(({ path }) => path);

/** What the person has chosen. Python is not there yet to say. */
export function storedLanguage() {
  try {
    return String(JSON.parse(read(PREFERENCES) ?? "").language ?? "");
  } catch {
    return "";
  }
}

/**
 * @param {string} chosen empty follows the browser
 * @returns {boolean} whether that is another language than before
 */
export function chooseLanguage(chosen) {
  const offered = [chosen, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  const language = offered.find((code) => code === "en" || assetsOf(code)) ?? "en";
  if (language === wanted) return false;
  wanted = language;
  loading = loading.then(async () => {
    const files = await (assetsOf(language) ? loadAssets(assetsOf(language)).catch(() => ({})) : {});
    const text = new TextDecoder().decode(Object.values(files)[0]);
    speak(text ? language : "en", text);
    return text;
  });
  return true;
}
