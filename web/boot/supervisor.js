// Keeps the workers running. The game lives in storage, so any of them can be replaced at any time.

import { requestedLink } from "../platform/address.js";
import * as storage from "../platform/storage.js";
import { loadAssets, Outdated } from "./assets.js";
import { catalogue } from "./catalogue.js";
import { _ } from "../platform/language.js";
import { addModel, affordableWorkers, loadNetworkFiles, networkFailed, startNetworks } from "./networks.js";
import { startPython } from "./python.js";
import { keepSnapshot, recallSnapshot } from "./snapshot.js";
import { watchdog } from "./watchdog.js";

// Python may be silent for three times as long as it took to boot, within these limits: a slow phone is not hung.
const [LEAST_PATIENCE, MOST_PATIENCE] = [8, 60];
const RESTARTS_A_MINUTE = 2;
// Stands among the commands for the first report, which Python owes like any answer.
const START = /** @type {const} */ ({ do: "start" });
// A new Python learns these afresh.
const NOT_REPEATED = ["network", "fetched", "stored", "refused", "readable", "translated", "focus", "visibility"];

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
  /** Commands that Python has not answered yet, or has not been sent. @type {(Command | typeof START)[]} */
  #unanswered = [];
  /** @type {number[]} */
  #restarts = [];
  #mostNetworks = affordableWorkers();
  #pythonLife = new AbortController();
  #networkLife = new AbortController();
  #stopWatching = () => {};
  #patience = LEAST_PATIENCE;
  #busy = false;
  #fetches = 0;
  #failed = false;
  #outdated = false;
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

  /** What Python is doing or waiting for, if anything. */
  get work() {
    if (!this.settled) return "answering";
    return this.#fetches ? "fetching" : this.#busy ? "thinking" : "";
  }

  /**
   * @param {Command} command
   * @param {MessagePort[]} ports
   */
  send(command, ports = []) {
    if (command.do === "retry") {
      if (this.#outdated) return location.reload();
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

  async start() {
    const { signal } = this.#stop();
    this.#failed = false;
    /** @type {Files | undefined} */
    let snapshot;
    try {
      if (typeof WebAssembly !== "object") throw new Error(_("this browser has no WebAssembly, or it is switched off"));
      this.#listener.onLoading(_("Downloading…"), 0);
      snapshot = this.#trustsSnapshot ? await recallSnapshot() : undefined;
      const { worker, seconds } = await startPython(snapshot, {
        signal,
        onLoading: (step, share) => signal.aborted || this.#listener.onLoading(step, share),
        onCrash: (cause) => this.#pythonCrashed(cause),
      });
      this.#patience = Math.min(Math.max(this.#patience, 3 * seconds), MOST_PATIENCE);
      const [translations] = await Promise.all([catalogue(), storage.opened]);
      signal.throwIfAborted();
      this.#connect(worker, translations);
      // The first board comes first: loading the networks, even their download, would take its cores.
      worker.addEventListener("message", () => signal.aborted || this.#startNetworks(), { once: true });
    } catch (error) {
      if (signal.aborted || this.#offersUpdate(error)) return;
      this.#trustsSnapshot = false;
      if (snapshot) void this.start();
      else this.#fail(_("The game could not start: {cause}.", { cause: /** @type {Error} */ (error).message }));
    }
  }

  /**
   * @param {Worker} python
   * @param {string} translations
   */
  #connect(python, translations) {
    const waiting = this.#unanswered.filter((command) => !NOT_REPEATED.includes(command.do));
    this.#python = python;
    this.#unanswered = [START];
    python.onmessage = ({ data }) => {
      if (data.report) this.#heard(JSON.parse(data.report), data.answers);
      if (data.snapshot) void keepSnapshot(data.snapshot);
    };
    python.postMessage({ link: this.#link, stored: storage.everything(), catalogue: translations });
    for (const command of waiting) if (command.do !== START.do) this.send(command);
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
    if (answers || report.writes.length) storage.apply(report.writes);
    for (const name of report.wants) void this.#fetch(name);
    this.#listener.onReport(report, answers);
    if (report.fault) this.#networkCrashed(report.fault);
  }

  /** Nothing ticks while the game is idle. */
  #watch() {
    this.#stopWatching();
    if (this.#python && (this.#busy || this.#unanswered.length)) {
      this.#stopWatching = watchdog(this.#patience, () => this.#timedOut());
    }
  }

  /** What Python was doing would only hang it again, so it is dropped. The device may be slow, so it gets longer. */
  #timedOut() {
    const dropped = this.#unanswered.shift();
    if (dropped === START) this.#link &&= "";
    this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE);
    this.#pythonCrashed(_("a worker stopped answering"));
  }

  /** @param {string} name of a file that Python wants. A model goes to the networks, and a text to Python. */
  async #fetch(name) {
    const isModel = Object.keys(ASSETS[name]).some((file) => file.endsWith(".onnx"));
    const { signal } = isModel ? this.#networkLife : this.#pythonLife;
    const result = { text: "", fault: "" };
    this.#fetches++;
    try {
      const [content] = Object.values(await loadAssets(ASSETS[name]));
      if (isModel) await addModel(this.#networks, name, content);
      else result.text = new TextDecoder().decode(content);
    } catch (error) {
      if (this.#offersUpdate(error)) return;
      result.fault = /** @type {Error} */ (error).message;
    } finally {
      this.#fetches--;
    }
    if (!signal.aborted) this.send({ do: "fetched", name, ...result });
  }

  /** @param {unknown} error */
  #offersUpdate(error) {
    if (!(error instanceof Outdated)) return false;
    this.#outdated = true;
    this.#fail(_("A new version of the game is out, and this needs it."), { [_("Load it")]: { do: "retry" } });
    return true;
  }

  async #startNetworks() {
    this.#fetches++;
    this.#loseNetworks("");
    const { signal } = (this.#networkLife = new AbortController());
    const onCrash = (/** @type {string} */ cause) => this.#networkCrashed(networkFailed(cause));
    try {
      const files = await loadNetworkFiles((share) => this.#listener.onNetworkLoading(0.9 * share));
      const networks = await startNetworks(files, this.#mostNetworks, { signal, onCrash });
      signal.throwIfAborted();
      this.#networks = networks;
      this.#mostNetworks = networks.length;
      const ports = networks.map(({ port }) => port);
      this.send({ do: "network", workers: networks.length }, ports);
      this.#listener.onReady();
    } catch (error) {
      if (!signal.aborted && !this.#offersUpdate(error)) this.#loseNetworks(/** @type {Error} */ (error).message);
    }
    this.#fetches--;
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
    this.#fail(_("The game keeps stopping: {cause}.", { cause }), {
      [_("Try again")]: { do: "retry" },
      [_("Start a new game")]: { do: "retry", afresh: true },
    });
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
  #fail(message, ways = { [_("Try again")]: { do: "retry" } }) {
    this.#stop();
    this.#failed = true;
    this.#listener.onFailure(message, ways);
  }

  #stop() {
    this.#stopWatching();
    this.#pythonLife.abort();
    this.#networkLife.abort();
    this.#python = null;
    this.#networks = [];
    this.#busy = false;
    return (this.#pythonLife = new AbortController());
  }
}
