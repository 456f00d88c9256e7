// node in_stock_pyodide.mjs PYODIDE_FOLDER WORK_FOLDER: runs the folder's script.py, with its files in /work.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL, packageCacheDir: folder });
pyodide.mountNodeFS("/work", folder);
await pyodide.runPythonAsync(readFileSync(join(folder, "script.py"), "utf8")).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
