// Gets the site's large files. They are gzipped and read as bytes, so a host's types and compression do not matter.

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
    return await gunzip(chunks).catch(() => Promise.reject(new Error("is damaged")));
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

/** @param {BufferSource[]} chunks Not a blob: that would be copied to another process and back. */
function gunzip(chunks) {
  const packed = new ReadableStream({
    start(stream) {
      for (const chunk of chunks) stream.enqueue(chunk);
      stream.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
