// The workers that run the networks. Several are started to use the cores, and the game goes on with those that can be.

import { freeBuffers } from "../platform/free-buffers.js";
import { loadAssets } from "./assets.js";
import { _ } from "../platform/language.js";
import { spawn } from "./spawn.js";

// The search in Python cannot feed more, and each costs a phone memory.
const MOST_WORKERS = 3;
// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/** @typedef {{ worker: Worker, port: MessagePort }} Network The port is for Python. */

/** @param {string} cause */
export const networkFailed = (cause) => _("its network failed: {cause}", { cause });

export function affordableWorkers() {
  const cores = navigator.hardwareConcurrency || 1;
  const stated = /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory;
  const scarce = stated ? stated < 4 : matchMedia("(pointer: coarse)").matches;
  return Math.min(cores > 2 ? cores - 1 : cores, scarce ? 2 : MOST_WORKERS);
}

/** @param {(share: number) => void} onProgress */
export async function loadNetworkFiles(onProgress) {
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) throw new Error(_("this browser has no WebAssembly SIMD"));
  return loadAssets(ASSETS.network, { onProgress });
}

/**
 * At least one, and at most `count`.
 * @param {Files} files
 * @param {number} count
 * @param {{ signal: AbortSignal, onCrash: (cause: string) => void }} options
 * @returns {Promise<Network[]>}
 */
export async function startNetworks(files, count, options) {
  const startOne = async () => {
    const { port1, port2 } = new MessageChannel();
    return { worker: await spawn("network", { message: { files }, transfer: [port2], ...options }), port: port1 };
  };
  try {
    const results = await Promise.allSettled(Array.from({ length: count }, startOne));
    const started = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    return started.length ? started : [await startOne()]; // together they may have starved one another
  } catch (error) {
    throw new Error(networkFailed(/** @type {Error} */ (error).message), { cause: error });
  } finally {
    freeBuffers(Object.values(files)); // each worker has its copy
  }
}

/**
 * @param {Network[]} networks
 * @param {string} model
 * @param {ArrayBuffer} content
 */
export async function addModel(networks, model, content) {
  const adding = networks.map(({ worker }) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ model, content }, [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data: fault }) => (fault ? reject(new Error(networkFailed(fault))) : resolve(model));
    });
  });
  await Promise.all(adding);
}
