// Python's memory, just after it has imported the game. A return starts from that, in less than half the time.
// It holds nothing of the person's, and the game starts without it.

import { fromDisk } from "./assets.js";

const CACHE = `mudcrack-y-snapshot ${new URL(".", location.href)}`;
const KEY = `snapshot-${BUILD}`;

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function recallSnapshot() {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export const canKeepSnapshot = !fromDisk && "caches" in window;

/** @param {Uint8Array<ArrayBuffer>} snapshot */
export async function keepSnapshot(snapshot) {
  try {
    await caches.delete(CACHE); // another build's
    await (await caches.open(CACHE)).put(KEY, new Response(snapshot));
  } catch {
    // There is no room.
  }
}
