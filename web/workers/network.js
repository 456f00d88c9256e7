// Runs the networks on one thread. Cores are used by starting several of these, which needs no special headers.

import { freeBuffers } from "../platform/free-buffers.js";
import { importBytes } from "./module.js";

// In WebAssembly's pages of 64 KiB: 256 MiB, and less if that is refused. The models use about a tenth of it.
const RESERVATIONS = [4096, 2048, 1024];

/** @type {any} */
let ort;
/** By the model's name. @type {Record<string, any>} */
const sessions = {};
// onnxruntime does one thing at a time.
let queue = Promise.resolve();

/** onnxruntime asks for 4 GiB of shared memory. That is reserved in full at once, and iPhones may refuse it. */
function limitMemory() {
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [wanted]) {
      let refusal;
      for (const maximum of RESERVATIONS) {
        try {
          return new Memory({ ...wanted, maximum });
        } catch (error) {
          refusal = error;
        }
      }
      throw refusal;
    },
  });
}

/**
 * @param {Files} files
 * @param {MessagePort} python
 */
async function start(files, python) {
  limitMemory();
  ort = await importBytes(files["ort.mjs"]);
  // Without a path, onnxruntime would look for one beside its module, and a blob has no folder.
  Object.assign(ort.env.wasm, {
    wasmBinary: files["ort.wasm"],
    wasmPaths: { wasm: "memory://ort.wasm" },
    numThreads: 1,
  });
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith(".onnx")) await addModel(name.slice(0, -".onnx".length), content);
  }
  freeBuffers(Object.values(files));
  python.onmessage = ({ data }) => (queue = queue.then(() => evaluate(data, python)));
  postMessage({ started: true });
}

/**
 * @param {string} model
 * @param {ArrayBuffer} content
 */
async function addModel(model, content) {
  sessions[model] ??= await ort.InferenceSession.create(new Uint8Array(content));
}

/**
 * Python names the input and the outputs. These go back end to end, with the input's buffer for reuse.
 * @param {Batch & { bytes: Uint8Array }} batch
 * @param {MessagePort} python
 */
async function evaluate({ request, model, input, shape, outputs, bytes }, python) {
  const results = await sessions[model].run({ [input]: new ort.Tensor("uint8", bytes, shape) }, outputs);
  const numbers = Float32Array.from(outputs.flatMap((name) => [...results[name].data]));
  python.postMessage({ request, numbers, spare: bytes.buffer }, [numbers.buffer, bytes.buffer]);
}

self.onmessage = ({ data: { files, model, content }, ports: [port] }) => {
  if (files) return start(files, port);
  queue = queue.then(() =>
    addModel(model, content).then(
      () => port.postMessage(""),
      (error) => port.postMessage(error.message || String(error)),
    ),
  );
};
