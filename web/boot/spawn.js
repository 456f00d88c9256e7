// Starting a worker, and hearing when it dies.

import { fromDisk } from "../platform/address.js";
import { _ } from "../platform/language.js";
import { watchdog } from "./watchdog.js";

const START_SECONDS = 60;

/**
 * Resolves once the worker has started. After that, `onCrash` hears of its failure.
 * @param {keyof typeof WORKERS} name
 * @param {{ message: unknown, transfer: Transferable[], signal: AbortSignal, onCrash: (cause: string) => void }}
 *   options
 * @returns {Promise<Worker>}
 */
export function spawn(name, { message, transfer, signal, onCrash }) {
  return new Promise((resolve, reject) => {
    const worker = createWorker(name, signal);
    let fail = (/** @type {string} */ cause) => {
      stopWatching();
      worker.terminate();
      reject(new Error(cause));
    };
    const stopWatching = watchdog(START_SECONDS, () => fail(_("it did not start within a minute")));
    signal.addEventListener("abort", () => {
      stopWatching();
      fail = () => {};
    });
    worker.addEventListener("error", (event) => fail(event.message || _("a worker stopped answering")));
    worker.addEventListener("message", ({ data }) => {
      if (data.crash) fail(data.crash);
      if (!data.started || signal.aborted) return;
      stopWatching();
      fail = onCrash;
      resolve(worker);
    });
    worker.postMessage(message, transfer);
  });
}

/**
 * @param {keyof typeof WORKERS} name
 * @param {AbortSignal} signal ends it
 */
export function createWorker(name, signal) {
  signal.throwIfAborted();
  // From disk, Chromium refuses a module worker in a blob.
  const url = fromDisk
    ? `data:text/javascript,${encodeURIComponent(WORKERS[name])}`
    : URL.createObjectURL(new Blob([WORKERS[name]], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module", name });
  signal.addEventListener("abort", () => {
    worker.onmessage = null;
    worker.terminate();
    URL.revokeObjectURL(url);
  });
  return worker;
}
