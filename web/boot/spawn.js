// Starting a worker, and hearing when it dies.

import { fromDisk } from "./assets.js";

const START_SECONDS = 60;

/**
 * Counts ticks and not the clock, so that a tab that was frozen is not taken for hung.
 * @param {number} seconds
 * @param {() => void} onSilence
 */
export function watchdog(seconds, onSilence) {
  let left = seconds;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    onSilence();
  }, 1000);
  return () => clearInterval(timer);
}

/**
 * Resolves once the worker has started. After that, `onCrash` hears of its failure.
 * @param {string} source
 * @param {{ message: unknown, transfer: Transferable[], signal: AbortSignal, onCrash: (cause: string) => void }}
 *   options
 * @returns {Promise<Worker>}
 */
export function spawn(source, { message, transfer, signal, onCrash }) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    // From disk, Chromium refuses a module worker in a blob.
    const url = fromDisk
      ? `data:text/javascript,${encodeURIComponent(source)}`
      : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    let fail = (/** @type {string} */ cause) => {
      calm();
      worker.terminate();
      reject(new Error(cause));
    };
    const calm = watchdog(START_SECONDS, () => fail("it did not start within a minute"));
    signal.addEventListener("abort", () => {
      calm();
      fail = () => {};
      worker.onmessage = null;
      worker.terminate();
    });
    worker.addEventListener("error", (event) => fail(event.message || "its worker stopped"));
    worker.addEventListener("message", ({ data }) => {
      if (data.crash) fail(data.crash);
      if (!data.started || signal.aborted) return;
      calm();
      URL.revokeObjectURL(url);
      fail = onCrash;
      resolve(worker);
    });
    worker.postMessage(message, transfer);
  });
}
