// Runs the game in Pyodide. Commands come from the page, and evaluations from the networks.

import { freeBuffers } from "../platform/free-buffers.js";
import { importBytes, reportCrash } from "./module.js";

const HOME = "memory://pyodide/";

/** @type {any} */
let pyodide;
/** @type {any} */
let page;
/** @type {{ port: MessagePort, load: number }[]} */
let networks = [];
/** Buffers that the networks have handed back. New ones would pile up by the megabyte. @type {ArrayBuffer[]} */
const spares = [];
let alarm = 0;
/** @type {Files | undefined} */
let freshSnapshot;

/** Pyodide takes a slower way to call C functions if this one module does not compile. */
function refuseTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) throw new Error("not on this WebKit");
      return module;
    },
  });
}

/**
 * @param {{ files: Files, canKeepSnapshot: boolean, crashesOnTrampoline: boolean }} given
 * @param {MessagePort} latecomers brings the game's files, unless those given are a snapshot, which has them
 */
async function startPython({ files, canKeepSnapshot, crashesOnTrampoline }, latecomers) {
  const makesSnapshot = canKeepSnapshot && !files.memory;
  if (crashesOnTrampoline) refuseTrampoline();
  // Pyodide fetches its parts, and can be given them no other way.
  self.fetch = async (url) =>
    new Response(files[String(url).slice(HOME.length)], { headers: { "Content-Type": "application/wasm" } });
  // It also waits for ever if its WebAssembly is refused.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiate(...parts).catch((error) => (reportCrash(error), Promise.reject(error)));

  const [loader, core] = await Promise.all([importBytes(files["pyodide.mjs"]), importBytes(files["pyodide.asm.mjs"])]);
  pyodide = await loader.loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    _loadSnapshot: files.memory,
    _makeSnapshot: makesSnapshot,
  });
  if (!files.memory)
    Object.assign(files, await new Promise((resolve) => (latecomers.onmessage = ({ data }) => resolve(data))));
  for (const name in files) if (name.endsWith(".pack")) unpack(files[name].slice(0));
  pyodide.runPython("import mudcrack.app.page");
  // Before anything draws a random seed.
  if (makesSnapshot) freshSnapshot = { ...files, memory: pyodide.makeMemorySnapshot().buffer };
  else freeBuffers(Object.values(files));
  page = pyodide.pyimport("mudcrack.app.page").Page(ask, wake);
}

/** @param {ArrayBuffer} pack A line of JSON that lists paths and sizes, then the files end to end. */
function unpack(pack) {
  const bytes = new Uint8Array(pack);
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(offset, (offset += size)), { canOwn: true });
  }
}

/**
 * @param {string} batch a `Batch`, as JSON
 * @param {{ getBuffer(): { data: Uint8Array, release(): void } }} input
 */
function ask(batch, input) {
  const network = networks.reduce((best, other) => (other.load < best.load ? other : best));
  const [view, spare] = [input.getBuffer(), spares.pop()];
  const size = view.data.length;
  const bytes = spare && spare.byteLength >= size ? new Uint8Array(spare, 0, size) : new Uint8Array(size);
  bytes.set(view.data);
  view.release();
  network.load++;
  network.port.postMessage({ ...JSON.parse(batch), bytes }, [bytes.buffer]);
}

/** @param {number} seconds */
function wake(seconds) {
  clearTimeout(alarm);
  alarm = setTimeout(() => think(() => page.resume()), Math.ceil(1000 * seconds));
}

/** @param {() => string | undefined} step */
function think(step) {
  try {
    const report = step();
    if (report) postMessage({ report });
  } catch (error) {
    reportCrash(error);
  }
}

/** @param {MessagePort} port */
function connect(port) {
  const network = { port, load: 0 };
  port.onmessage = ({ data }) => {
    network.load--;
    spares.push(data.spare);
    const numbers = pyodide.toPy(new Uint8Array(data.numbers.buffer));
    think(() => page.answer(data.request, numbers));
    numbers.destroy();
  };
  return network;
}

self.onmessage = async ({ data, ports }) => {
  if (data.files) {
    await startPython(data, ports[0]);
    postMessage({ started: true });
  } else if (data.stored) {
    const report = page.start(data.link ?? undefined, JSON.stringify(data.stored), data.catalogue);
    postMessage({ report, answers: true });
    pyodide.runPython("import gc; gc.freeze(); gc.enable()"); // the site's builder has switched it off for starting
    if (freshSnapshot) postMessage({ snapshot: freshSnapshot }, Object.values(freshSnapshot));
  } else {
    if (data.command.do === "network") {
      for (const { port } of networks) port.close();
      networks = ports.map(connect);
    }
    postMessage({ report: page.command(JSON.stringify(data.command)), answers: true });
  }
};
