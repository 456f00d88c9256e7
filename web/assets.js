// Gets the site's large files. They are gzipped and read as bytes, so a host's types and compression do not matter.

import { release } from "./release.js";

const STALL_SECONDS = 15;

export const fromDisk = location.protocol === "file:";

/**
 * @param {Record<string, Asset>} assets
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Files>}
 */
export async function loadAssets(assets, onProgress) {
  const total = Object.values(assets).reduce((sum, asset) => sum + asset.bytes, 0);
  const stop = new AbortController();
  let received = 0;
  let quietSeconds = 0;
  // One clock for all: a file that is queued behind others has not stalled.
  const watchdog = setInterval(() => ++quietSeconds >= STALL_SECONDS && stop.abort(), 1000);
  const count = (/** @type {number} */ bytes) => {
    quietSeconds = 0;
    received += bytes;
    if (!stop.signal.aborted) onProgress(Math.min(1, received / total));
  };
  try {
    const loading = Object.entries(assets).map(async ([name, asset]) => [name, await load(asset, count, stop.signal)]);
    return Object.fromEntries(await Promise.all(loading));
  } finally {
    clearInterval(watchdog);
    stop.abort();
  }
}

/** Files that have failed once, and that no cache is trusted with again. */
const suspect = new Set();

/**
 * @param {Asset} asset
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function load(asset, count, signal) {
  try {
    const chunks = await (fromDisk ? readScript(asset, count) : download(asset, count, signal));
    const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (size !== asset.bytes) throw new Error(size < asset.bytes ? "is cut short" : "is damaged");
    return await gunzip(chunks, asset.unpacked).catch(() => Promise.reject(new Error("is damaged")));
  } catch (error) {
    suspect.add(asset.path);
    const cause = signal.aborted ? "has stalled" : /** @type {Error} */ (error).message;
    throw new Error(`${asset.label} (${asset.path}${fromDisk ? ".js" : ""}) ${cause}`, { cause: error });
  }
}

/**
 * @param {Asset} asset
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function download(asset, count, signal) {
  const response = await fetch(asset.path, { signal, cache: suspect.has(asset.path) ? "reload" : "default" }).catch(
    () => Promise.reject(new Error("could not be fetched: the connection may be down")),
  );
  if (!response.ok || !response.body) throw new Error(`is missing (HTTP ${response.status})`);
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { value } = await reader.read().catch(() => Promise.reject(new Error("is cut short")));
    if (!value) return chunks;
    chunks.push(value);
    count(value.length);
  }
}

/**
 * Into one buffer, freeing each piece on the way: a blob or a response would hold several copies at once.
 * @param {Uint8Array<ArrayBuffer>[]} chunks
 * @param {number} size
 */
async function gunzip(chunks, size) {
  const packed = new ReadableStream({
    pull(stream) {
      if (chunks.length) stream.enqueue(chunks.shift());
      else stream.close();
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const whole = new Uint8Array(size);
  for (let offset = 0; ;) {
    const { value } = await reader.read();
    if (!value) return whole.buffer;
    whole.set(value, offset);
    offset += value.length;
    if (value.length === value.buffer.byteLength) release([value.buffer]);
  }
}

/**
 * A page on disk may not fetch, but it may run a script, and each file has a twin that holds it as base64.
 * @param {Asset} asset
 * @param {(bytes: number) => void} count
 */
async function readScript(asset, count) {
  const script = document.createElement("script");
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error("is missing: index.html needs the rest of its folder, unzipped"));
      script.src = `${asset.path}.js`;
      document.head.append(script);
    });
  } finally {
    script.remove();
  }
  const text = atob(/** @type {{ content?: string }} */ (script).content ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  count(bytes.length);
  return [bytes];
}
