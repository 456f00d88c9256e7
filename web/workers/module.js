// What both kinds of worker need.

/**
 * @param {ArrayBuffer} source
 * @returns {Promise<any>}
 */
export function importBytes(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** @param {unknown} error */
export function reportCrash(error) {
  console.error(error);
  // The last line of a Python traceback is its cause.
  const text = error instanceof Error ? error.message : String(error);
  postMessage({ crash: text.trim().split("\n").at(-1)?.slice(0, 200) || "unknown error" });
}

addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
