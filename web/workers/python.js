// Runs the game: Pyodide, with the project's wheel. Commands come from the page, and evaluations from the networks.

import { release } from "../release.js";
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

/** @param {Files} files */
async function startPython(files) {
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
  });
  postMessage({ started: 0.5 });
  unpackLibraries(files);
  pyodide.FS.writeFile(`/tmp/${WHEEL}`, new Uint8Array(files[WHEEL]), { canOwn: true });
  release([files["pyodide.asm.wasm"], files["pyodide.asm.mjs"]]);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${WHEEL}`, { deps: false });
  postMessage({ started: 0.7 });
  page = pyodide.pyimport("mudcrack.app.page").Page(ask);
  pyodide.runPython("import gc; gc.freeze(); gc.enable()"); // the site's builder has switched it off for starting
}

/** @param {Files} files The libraries lie end to end, so nothing is copied. */
function unpackLibraries(files) {
  let offset = 0;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(files["libraries.json"]))) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(files["libraries.data"], offset, size), { canOwn: true });
    offset += size;
  }
}

/**
 * @param {number} request
 * @param {{ getBuffer(): { data: Uint8Array, release(): void } }} bytes
 * @param {number} positions
 * @param {number} cells
 */
function ask(request, bytes, positions, cells) {
  const network = networks.reduce((best, other) => (other.load < best.load ? other : best));
  const [view, spare] = [bytes.getBuffer(), spares.pop()];
  const size = view.data.length;
  const links = spare && spare.byteLength >= size ? new Uint8Array(spare, 0, size) : new Uint8Array(size);
  links.set(view.data);
  view.release();
  network.load++;
  network.port.postMessage({ request, links, positions, cells }, [links.buffer]);
}

/** @param {MessagePort} port */
function connect(port) {
  const network = { port, load: 0 };
  port.onmessage = ({ data }) => {
    network.load--;
    spares.push(data.spare);
    const numbers = pyodide.toPy(new Uint8Array(data.numbers.buffer));
    try {
      const report = page.answer(data.request, numbers);
      if (report) postMessage({ report });
    } catch (error) {
      reportCrash(error);
    } finally {
      numbers.destroy();
    }
  };
  return network;
}

self.onmessage = async ({ data, ports }) => {
  if (data.files) {
    await startPython(data.files);
    postMessage({ started: 1 });
  } else if (data.stored) {
    postMessage({ report: page.start(data.link, JSON.stringify(data.stored)), answers: true });
  } else {
    if (data.command.do === "network") {
      for (const { port } of networks) port.close();
      networks = ports.map(connect);
    }
    postMessage({ report: page.command(JSON.stringify(data.command)), answers: true });
  }
};
