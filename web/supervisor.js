// Keeps the workers running. The game lives in storage, so any of them can be replaced at any time.

import { loadAssets } from "./assets.js";
import { release } from "./release.js";
import { spawn, watchdog } from "./spawn.js";
import * as storage from "./storage.js";

const SILENT_SECONDS = 8;
const RESTARTS_A_MINUTE = 2;
// The search in Python cannot feed more, and each costs a phone memory.
const MOST_NETWORKS = 3;
// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/**
 * @typedef {object} Listener
 * @property {(report: PageReport, settled: boolean) => void} onReport `settled`: no command is still on its way
 * @property {(step: string, share: number) => void} onLoading
 * @property {(share: number | null) => void} onNetworkLoading
 * @property {(message: string) => void} onFailure
 * @property {() => void} onReady
 */

export class Supervisor {
  /** @type {Worker | null} */
  #python = null;
  /** Commands that Python has not answered yet, or has not been sent. @type {Command[]} */
  #unanswered = [];
  /** @type {number[]} */
  #restarts = [];
  #pythonLife = new AbortController();
  #networkLife = new AbortController();
  #calm = () => {};
  #busy = false;
  #failed = false;
  #link = location.hash;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Command} command
   * @param {MessagePort[]} ports
   */
  send(command, ports = []) {
    if (command.do === "retry") {
      this.#restarts = [];
      void (this.#failed ? this.start() : this.#startNetworks());
      return;
    }
    this.#unanswered.push(command);
    this.#python?.postMessage({ command }, ports);
    if (this.#unanswered.length === 1 && !this.#busy) this.#watch();
  }

  async start() {
    const { signal } = this.#stop();
    const { onLoading } = this.#listener;
    this.#failed = false;
    try {
      if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or it is switched off");
      if (typeof DecompressionStream !== "function") throw new Error("this browser is too old to unpack the game");
      onLoading("Downloading the game…", 0);
      const files = await loadAssets(ASSETS.python, (share) => onLoading("Downloading the game…", 0.6 * share));
      const networkFiles = this.#loadNetwork();
      networkFiles.catch(() => {}); // heard when the networks start
      onLoading("Starting Python…", 0.6);
      const python = await spawn(WORKERS.python, {
        message: { files },
        transfer: Object.values(files),
        signal,
        onProgress: (share) => onLoading(share < 0.7 ? "Starting Python…" : "Drying the mud…", 0.6 + 0.4 * share),
        onCrash: (cause) => this.#pythonCrashed(cause),
      }).catch((error) => Promise.reject(new Error(`Python failed: ${error.message}`)));
      this.#connect(python);
      // The first board comes first: starting the networks would take its cores.
      python.addEventListener("message", () => signal.aborted || this.#startNetworks(networkFiles), { once: true });
    } catch (error) {
      if (!signal.aborted) this.#fail(`The game could not start: ${/** @type {Error} */ (error).message}.`);
    }
  }

  /** @param {Worker} python */
  #connect(python) {
    const waiting = this.#unanswered.filter((command) => !["network", "stored"].includes(command.do));
    this.#python = python;
    this.#unanswered = [{ do: "start" }];
    python.onmessage = ({ data }) => data.report && this.#heard(JSON.parse(data.report), data.answers);
    python.postMessage({ link: this.#link, stored: storage.everything() });
    for (const command of waiting) this.send(command);
    this.#watch();
  }

  /**
   * @param {PageReport} report
   * @param {boolean} answers
   */
  #heard(report, answers) {
    if (answers) this.#unanswered.shift();
    this.#link = "";
    this.#busy = report.busy;
    this.#watch();
    const stored = storage.apply(report.writes);
    this.#listener.onReport(report, !this.#unanswered.length);
    if (!stored) this.send({ do: "storage-failed" });
    if (report.fault) this.#networkCrashed(report.fault);
  }

  /** Nothing ticks while the game is idle. */
  #watch() {
    this.#calm();
    if (this.#python && (this.#busy || this.#unanswered.length)) {
      this.#calm = watchdog(SILENT_SECONDS, () => this.#pythonCrashed("a worker stopped answering"));
    }
  }

  async #loadNetwork() {
    if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) throw new Error("this browser has no WebAssembly SIMD");
    return loadAssets(ASSETS.network, (share) => this.#listener.onNetworkLoading(0.9 * share));
  }

  async #startNetworks(loading = this.#loadNetwork()) {
    this.#networkLife.abort();
    const { signal } = (this.#networkLife = new AbortController());
    this.send({ do: "network", workers: 0, fault: "" });
    try {
      const files = await loading;
      const channels = Array.from({ length: networkCount() }, () => new MessageChannel());
      const onCrash = (/** @type {string} */ cause) => this.#networkCrashed(`its network failed: ${cause}`);
      const starting = channels.map(({ port2 }) =>
        spawn(WORKERS.network, { message: files, transfer: [port2], signal, onCrash }),
      );
      release(Object.values(files)); // each worker has its copy
      await Promise.all(starting).catch((error) => Promise.reject(new Error(`its network failed: ${error.message}`)));
      this.send(
        { do: "network", workers: channels.length },
        channels.map(({ port1 }) => port1),
      );
      this.#listener.onReady();
    } catch (error) {
      if (!signal.aborted) this.#loseNetworks(/** @type {Error} */ (error).message);
    }
    this.#listener.onNetworkLoading(null);
  }

  /** @param {string} cause */
  #networkCrashed(cause) {
    if (this.#mayRestart()) void this.#startNetworks();
    else this.#loseNetworks(cause);
  }

  /** @param {string} fault */
  #loseNetworks(fault) {
    this.#networkLife.abort();
    this.send({ do: "network", workers: 0, fault });
  }

  /** @param {string} cause */
  #pythonCrashed(cause) {
    this.#unanswered = this.#unanswered.filter((command) => command.do !== "start");
    if (this.#mayRestart()) {
      void this.start();
    } else {
      this.#unanswered = []; // one of them may be the cause
      this.#fail(`The game keeps stopping: ${cause}.`);
    }
  }

  #mayRestart() {
    const now = performance.now();
    this.#restarts = [...this.#restarts.filter((time) => now - time < 60_000), now];
    return this.#restarts.length <= RESTARTS_A_MINUTE;
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    this.#failed = true;
    this.#listener.onFailure(message);
  }

  #stop() {
    this.#calm();
    this.#pythonLife.abort();
    this.#networkLife.abort();
    this.#python = null;
    this.#busy = false;
    return (this.#pythonLife = new AbortController());
  }
}

function networkCount() {
  const cores = navigator.hardwareConcurrency || 1;
  const gigabytes = /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory ?? 4;
  return Math.min(cores > 2 ? cores - 1 : cores, gigabytes < 4 ? 2 : MOST_NETWORKS);
}
