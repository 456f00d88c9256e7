// Runs Ginny's network on one thread. Cores are used by starting several of these, which needs no special headers.

import { release } from "../release.js";
import { importBytes } from "./module.js";

const OUTPUTS = ["policy", "value", "length"];

self.onmessage = async ({ data: files, ports: [port] }) => {
  const ort = await importBytes(files["ort.mjs"]);
  // Without a path, onnxruntime would look for one beside its module, and a blob has no folder.
  Object.assign(ort.env.wasm, {
    wasmBinary: files["ort.wasm"],
    wasmPaths: { wasm: "memory://ort.wasm" },
    numThreads: 1,
  });
  const session = await ort.InferenceSession.create(new Uint8Array(files["ginny.onnx"]));
  release(Object.values(files));

  /** @param {{ request: number, links: Uint8Array, positions: number, cells: number }} batch */
  async function evaluate({ request, links, positions, cells }) {
    const shape = [positions, 2, links.length / (2 * positions * cells), cells];
    const outputs = await session.run({ links: new ort.Tensor("uint8", links, shape) }, OUTPUTS);
    const numbers = new Float32Array(OUTPUTS.reduce((size, name) => size + outputs[name].size, 0));
    OUTPUTS.reduce((offset, name) => (numbers.set(outputs[name].data, offset), offset + outputs[name].size), 0);
    port.postMessage({ request, numbers, spare: links.buffer }, [numbers.buffer, links.buffer]);
  }

  let queue = Promise.resolve();
  port.onmessage = ({ data }) => {
    queue = queue.then(() => evaluate(data));
  };
  postMessage({ started: 1 });
};
