// Keeps the workers running. The game lives in storage, so any of them can be replaced at any time.

import { requestedLink } from "../platform/address.js";
import { loadAssets } from "./assets.js";
import { addModel, affordableWorkers, loadNetworkFiles, startNetworks } from "./networks.js";
import { crashesOnTrampoline } from "../platform/quirks.js";
import { canKeepSnapshot, keepSnapshot, recallSnapshot } from "./snapshot.js";
import { spawn, watchdog } from "./spawn.js";
import * as storage from "../platform/storage.js";

const SILENT_SECONDS = 8;
const RESTARTS_A_MINUTE = 2;
// A new Python learns these afresh.
const NOT_REPEATED = ["start", "network", "fetched", "stored", "storage", "focus"];
const RETRY = { "Try again": { do: "retry" } };

/**
 * @typedef {object} Listener
 * @property {(report: PageReport, answers: boolean) => void} onReport `answers`: it is the reply to a command
 * @property {(step: string, share: number) => void} onLoading
 * @property {(share: number | null) => void} onNetworkLoading
 * @property {(message: string, ways: Record<string, Command>) => void} onFailure
 * @property {() => void} onReady
 */

export class Supervisor {
  /** @type {Worker | null} */
  #python = null;
  /** @type {import("./networks.js").Network[]} */
  #networks = [];
  /** Commands that Python has not answered yet, or has not been sent. @type {Command[]} */
  #unanswered = [];
  /** @type {number[]} */
  #restarts = [];
  #mostNetworks = affordableWorkers();
  #pythonLife = new AbortController();
  #networkLife = new AbortController();
  #calm = () => {};
  #busy = false;
  #failed = false;
  #storageWorks = true;
  #trustsSnapshot = true;
  /** What a starting Python is asked for: a link, or with null a new game whatever is stored. @type {string | null} */
  #link = requestedLink();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether no command is still on its way. */
  get settled() {
    return !this.#unanswered.length;
  }

  /**
   * @param {Command} command
   * @param {MessagePort[]} ports
   */
  send(command, ports = []) {
    if (command.do === "retry") {
      this.#restarts = [];
      if (command.afresh) this.#link = null;
      if (this.#failed) return void this.start();
      if (!this.#networks.length) void this.#startNetworks();
    }
    // While Python is starting, a second tap is a change of mind.
    if (!this.#python && command.do === "claim") this.#unanswered = this.#unanswered.filter((it) => it.do !== "claim");
    this.#unanswered.push(command);
    this.#python?.postMessage({ command }, ports);
    if (this.#unanswered.length === 1 && !this.#busy) this.#watch();
  }

  /** The downloads go in the order in which they are needed, and Python boots while numpy arrives. */
  async start() {
    const { signal } = this.#stop();
    const show = (/** @type {string} */ step, /** @type {number} */ share) =>
      signal.aborted || this.#listener.onLoading(step, share);
    this.#failed = false;
    /** @type {ArrayBuffer | undefined} */
    let snapshot;
    try {
      if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or it is switched off");
      if (typeof DecompressionStream !== "function") throw new Error("this browser is too old to unpack the game");
      show("Downloading…", 0);
      const recalling = this.#trustsSnapshot ? recallSnapshot() : undefined;
      const files = await loadAssets(ASSETS.python, (share) => show("Downloading…", 0.6 * share));
      snapshot = await recalling;
      const booting = spawn(WORKERS.python, {
        message: { files, snapshot, canKeepSnapshot, crashesOnTrampoline: crashesOnTrampoline() },
        transfer: [...Object.values(files), ...(snapshot ? [snapshot] : [])],
        signal,
        onCrash: (cause) => this.#pythonCrashed(cause),
      }).catch((error) => Promise.reject(new Error(`Python failed: ${error.message}`)));
      const numpy = loadAssets(ASSETS.numpy, (share) => show("Drying the mud…", 0.6 + 0.3 * share));
      const networkFiles = numpy.then(() => this.#loadNetworkFiles());
      networkFiles.catch(() => {}); // heard when the networks start
      const [python, libraries] = await Promise.all([booting, numpy]);
      this.#connect(python, libraries);
      // The first board comes first: starting the networks would take its cores.
      python.addEventListener("message", () => signal.aborted || this.#startNetworks(networkFiles), { once: true });
    } catch (error) {
      if (signal.aborted) return;
      this.#trustsSnapshot = false;
      if (snapshot) void this.start();
      else this.#fail(`The game could not start: ${/** @type {Error} */ (error).message}.`, RETRY);
    }
  }

  /**
   * @param {Worker} python
   * @param {Files} libraries
   */
  #connect(python, libraries) {
    const waiting = this.#unanswered.filter((command) => !NOT_REPEATED.includes(command.do));
    this.#python = python;
    this.#unanswered = [{ do: "start" }];
    this.#storageWorks = true;
    python.onmessage = ({ data }) => {
      if (data.report) this.#heard(JSON.parse(data.report), data.answers);
      if (data.snapshot) void keepSnapshot(data.snapshot);
    };
    python.postMessage({ libraries, link: this.#link, stored: storage.everything() }, Object.values(libraries));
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
    const works = answers || report.writes.length ? storage.apply(report.writes) : this.#storageWorks;
    this.#listener.onReport(report, answers);
    if (works !== this.#storageWorks) this.send({ do: "storage", works: (this.#storageWorks = works) });
    for (const name of report.wants) void this.#fetch(name);
    if (report.fault) this.#networkCrashed(report.fault);
  }

  /** Nothing ticks while the game is idle. */
  #watch() {
    this.#calm();
    if (this.#python && (this.#busy || this.#unanswered.length)) {
      this.#calm = watchdog(SILENT_SECONDS, () => this.#pythonCrashed("a worker stopped answering"));
    }
  }

  /** @param {PageReport["wants"][number]} name A model goes to the networks, and a text to Python. */
  async #fetch(name) {
    const isModel = name === "specialist";
    const { signal } = isModel ? this.#networkLife : this.#pythonLife;
    const result = { text: "", fault: "" };
    try {
      const [content] = Object.values(await loadAssets(ASSETS[name], () => {}));
      if (isModel) await addModel(this.#networks, name, content);
      else result.text = new TextDecoder().decode(content);
    } catch (error) {
      result.fault = /** @type {Error} */ (error).message;
    }
    if (!signal.aborted) this.send({ do: "fetched", name, ...result });
  }

  #loadNetworkFiles() {
    return loadNetworkFiles((share) => this.#listener.onNetworkLoading(0.9 * share));
  }

  async #startNetworks(loading = this.#loadNetworkFiles()) {
    this.#loseNetworks("");
    const { signal } = (this.#networkLife = new AbortController());
    const onCrash = (/** @type {string} */ cause) => this.#networkCrashed(`its network failed: ${cause}`);
    try {
      const networks = await startNetworks(await loading, this.#mostNetworks, { signal, onCrash });
      signal.throwIfAborted();
      this.#networks = networks;
      this.#mostNetworks = networks.length;
      const ports = networks.map(({ port }) => port);
      this.send({ do: "network", workers: networks.length }, ports);
      this.#listener.onReady();
    } catch (error) {
      if (!signal.aborted) this.#loseNetworks(/** @type {Error} */ (error).message);
    }
    this.#listener.onNetworkLoading(null);
  }

  /** @param {string} cause It may well be a lack of memory, so one fewer is started. */
  #networkCrashed(cause) {
    this.#mostNetworks = Math.max(1, this.#mostNetworks - 1);
    if (this.#mayRestart()) void this.#startNetworks();
    else this.#loseNetworks(cause);
  }

  /** @param {string} fault */
  #loseNetworks(fault) {
    this.#networkLife.abort();
    this.#networks = [];
    this.send({ do: "network", workers: 0, fault });
  }

  /** @param {string} cause */
  #pythonCrashed(cause) {
    this.#trustsSnapshot = false;
    if (this.#mayRestart()) return void this.start();
    this.#unanswered = []; // one of them may be the cause
    this.#fail(`The game keeps stopping: ${cause}.`, { ...RETRY, "Start a new game": { do: "retry", afresh: true } });
  }

  #mayRestart() {
    const now = performance.now();
    this.#restarts = [...this.#restarts.filter((time) => now - time < 60_000), now];
    return this.#restarts.length <= RESTARTS_A_MINUTE;
  }

  /**
   * @param {string} message
   * @param {Record<string, Command>} ways
   */
  #fail(message, ways) {
    this.#stop();
    this.#failed = true;
    this.#listener.onFailure(message, ways);
  }

  #stop() {
    this.#calm();
    this.#pythonLife.abort();
    this.#networkLife.abort();
    this.#python = null;
    this.#networks = [];
    this.#busy = false;
    return (this.#pythonLife = new AbortController());
  }
}
