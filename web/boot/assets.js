// Gets the site's large files. The page unpacks them itself, so a host's types and compression do not matter.

import { fromDisk } from "../platform/address.js";
import { _ } from "../platform/language.js";
import { createWorker } from "./spawn.js";
import { watchdog } from "./watchdog.js";

const STALL_SECONDS = 15;

/** A file has gone from the host because a newer version of the site has replaced this page's. */
export class Outdated extends Error {}

/** Files that have failed once, and that no cache is trusted with again. */
const suspect = new Set();

/**
 * @param {Record<string, Asset>} assets
 * @param {{ onProgress?: (share: number) => void, onDownloaded?: () => void }} listener Unpacking may end later.
 * @returns {Promise<Files>}
 */
export async function loadAssets(assets, { onProgress, onDownloaded } = {}) {
  const total = Object.values(assets).reduce((sum, asset) => sum + asset.bytes, 0);
  const stop = new AbortController();
  const unpacker = createWorker("unpack", stop.signal);
  const broken = new Promise((_resolve, reject) => {
    unpacker.onerror = (event) => reject(new Error(event.message || _("a worker stopped answering")));
  });
  let received = 0;
  // One clock for all: a file that is queued behind others has not stalled.
  const watch = () => watchdog(STALL_SECONDS, () => stop.abort());
  let stopWatching = watch();
  const count = (/** @type {number} */ bytes) => {
    if (stop.signal.aborted) return;
    stopWatching();
    received += bytes;
    onProgress?.(Math.min(1, received / total));
    if (received === total) onDownloaded?.();
    else stopWatching = watch();
  };
  try {
    const loading = Object.entries(assets).map(async ([name, asset]) => [
      name,
      await load(asset, unpacker, count, stop.signal),
    ]);
    return Object.fromEntries(await Promise.race([Promise.all(loading), broken]));
  } finally {
    stopWatching();
    stop.abort();
  }
}

/**
 * @param {Asset} asset
 * @param {Worker} unpacker
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 * @returns {Promise<ArrayBuffer>}
 */
async function load({ path, bytes }, unpacker, count, signal) {
  const { port1: port, port2 } = new MessageChannel();
  unpacker.postMessage(null, [port2]);
  const unpacked = new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  const file = fromDisk ? `${path}.js` : path;
  let size = 0;
  try {
    for await (const chunk of fromDisk ? readScript(file) : download(file, signal)) {
      size += chunk.length;
      count(chunk.length);
      port.postMessage(chunk);
    }
    if (size < bytes) throw cutShort(file);
    port.postMessage(null);
    const content = size === bytes && (await unpacked);
    if (!content) throw new Error(_("the file {file} is damaged", { file }));
    return content;
  } catch (error) {
    suspect.add(path);
    throw signal.aborted ? new Error(_("the file {file} has stalled", { file })) : error;
  } finally {
    port.close();
  }
}

/** @param {string} file */
const cutShort = (file) => new Error(_("the file {file} is cut short", { file }));

/**
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function* download(file, signal) {
  const response = await fetch(file, { signal, cache: suspect.has(file) ? "reload" : "default" }).catch(() => null);
  if (!response) throw new Error(_("the connection may be down"));
  // Some hosts answer with their home page for a file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if ((!response.ok || isPage) && (await isReplaced(file, signal))) throw new Outdated();
  const fields = { file, status: response.status };
  if ([404, 410].includes(response.status)) throw new Error(_("the file {file} is missing (HTTP {status})", fields));
  if (!response.ok || !response.body) throw new Error(_("the host failed to send {file} (HTTP {status})", fields));
  const reader = response.body.getReader();
  for (;;) {
    const { value } = await reader.read().catch(() => Promise.reject(cutShort(file)));
    if (!value) return;
    yield value;
  }
}

/**
 * Whether the host now has a page of this game that does not name the file.
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function isReplaced(file, signal) {
  try {
    const page = await (await fetch(location.pathname, { signal, cache: "reload" })).text();
    return page.includes("<title>Mudcrack Y</title>") && !page.includes(file);
  } catch {
    return false;
  }
}

/**
 * A page on disk may not fetch, but it may run a script, and each file has a twin that holds it as base64.
 * @param {string} file
 */
async function* readScript(file) {
  const script = document.createElement("script");
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () =>
        reject(new Error(_("the file {file} is missing: index.html needs the rest of its folder, unzipped", { file })));
      script.src = file;
      document.head.append(script);
    });
  } finally {
    script.remove();
  }
  const text = atob(/** @type {{ content?: string }} */ (script).content ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  yield bytes;
}
