// What both kinds of worker need.

/**
 * @param {ArrayBuffer} source
 * @returns {Promise<any>}
 */
export function importBytes(source) {
  const blob = new Blob([source], { type: "text/javascript" });
  // From disk, WebKit does not let a worker read its own blobs.
  const inline = () => `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(source))}`;
  return import(URL.createObjectURL(blob)).catch(() => import(inline()));
}

/** @param {unknown} error */
export function reportCrash(error) {
  console.error(error);
  // The last line of a Python traceback is its cause.
  const text = error instanceof Error ? error.message : String(error);
  postMessage({ crash: text.trim().split("\n").at(-1)?.slice(0, 200) || "unknown error" });
}

addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
