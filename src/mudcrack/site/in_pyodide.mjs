// node in_pyodide.mjs PYODIDE_FOLDER STANDARD_LIBRARY WORK_FOLDER JOB: runs a job of in_pyodide.py.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [indexURL, stdLibURL, root, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL, stdLibURL, packageCacheDir: root, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", root);
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
pyodide.runPython(`${job}()`);
