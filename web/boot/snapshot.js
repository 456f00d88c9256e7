// Python's memory just after it has imported the game, with its files unpacked. A return starts from that, in a
// fraction of the time. It holds nothing of the person's, and the game starts without it.

import { fromDisk } from "../platform/address.js";
import { freeBuffers } from "../platform/free-buffers.js";

const CACHE = `mudcrack-y-snapshot ${new URL(".", location.href)}`;
const PARTS = ["memory", ...Object.keys(ASSETS.python), ...Object.keys(ASSETS.game)];

/** @param {string} part */
const keyOf = (part) => `snapshot-${BUILD}/${part}`;

export const canKeepSnapshot = !fromDisk && "caches" in window;

/** @returns {Promise<Files | undefined>} */
export async function recallSnapshot() {
  try {
    const reading = PARTS.map(async (part) => {
      const kept = await caches.match(keyOf(part), { cacheName: CACHE });
      const content = await kept?.arrayBuffer();
      // Starting from a part of the memory can crash the whole tab, and would do so at every reload.
      const isWhole = content && String(content.byteLength) === kept?.headers.get("Content-Length");
      return isWhole ? [part, content] : Promise.reject();
    });
    return Object.fromEntries(await Promise.all(reading));
  } catch {
    return undefined;
  }
}

/** @param {Files} snapshot */
export async function keepSnapshot(snapshot) {
  try {
    await caches.delete(CACHE); // another build's
    const cache = await caches.open(CACHE);
    for (const part of PARTS) {
      const headers = { "Content-Length": String(snapshot[part].byteLength) };
      await cache.put(keyOf(part), new Response(snapshot[part], { headers }));
    }
  } catch {
    await caches.delete(CACHE).catch(() => {}); // there is no room, and a part of it is no use
  } finally {
    freeBuffers(Object.values(snapshot));
  }
}
