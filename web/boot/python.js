// Bringing up Python's worker, from a snapshot or from the site's files.

import { crashesOnTrampoline } from "../platform/quirks.js";
import { loadAssets } from "./assets.js";
import { _ } from "../platform/language.js";
import { canKeepSnapshot } from "./snapshot.js";
import { spawn } from "./spawn.js";

/**
 * The files come in the order in which they are needed: Python boots while the game's own code arrives.
 * @param {Files | undefined} snapshot
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(step: string, share: number) => void} options.onLoading
 * @param {(cause: string) => void} options.onCrash
 * @returns {Promise<{ worker: Worker, seconds: number }>} with the time that it took this device to boot
 */
export async function startPython(snapshot, { signal, onLoading, onCrash }) {
  const { port1: latecomers, port2 } = new MessageChannel();
  /** @type {Promise<void> | undefined} */
  let game;
  const loadGame = async () => {
    const onProgress = (/** @type {number} */ share) => onLoading(_("Drying the mud…"), 0.75 + 0.15 * share);
    const packs = await loadAssets(ASSETS.game, { onProgress });
    latecomers.postMessage(packs, Object.values(packs));
  };
  const files =
    snapshot ??
    (await loadAssets(ASSETS.python, {
      onProgress: (share) => onLoading(_("Downloading…"), 0.75 * share),
      onDownloaded: () => (game = loadGame()).catch(() => {}), // heard below
    }));
  const began = performance.now();
  const booting = spawn("python", {
    message: { files, canKeepSnapshot, crashesOnTrampoline: crashesOnTrampoline() },
    transfer: [port2, ...Object.values(files)],
    signal,
    onCrash,
  }).catch((error) => Promise.reject(new Error(_("Python failed: {cause}", { cause: error.message }))));
  const [worker] = await Promise.all([booting, game]);
  return { worker, seconds: (performance.now() - began) / 1000 };
}
