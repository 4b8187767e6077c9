// The script of sandbox.html. The frame has no origin and no network, and so neither have the workers that it starts.

/** @import { Runtime } from "./messages.d.ts" */

let workerAddress = "";
/** @type {Runtime | undefined} */
let runtime;
/** @type {Map<number, Worker>} */
const workers = new Map();

/** @param {Record<string, Blob>} files */
async function prepare(files) {
  workerAddress = URL.createObjectURL(new Blob([await files["worker.js"].text()], { type: "text/javascript" }));
  const parts = {
    module: await WebAssembly.compile(await files["pyodide.asm.wasm"].arrayBuffer()),
    library: new Blob([await files["python_stdlib.zip"].arrayBuffer()]),
    lockFile: await files["pyodide-lock.json"].text(),
  };
  const first = new Worker(workerAddress);
  first.postMessage(parts);
  const snapshot = await new Promise((resolve) => {
    first.onmessage = ({ data }) => resolve(data);
    first.onerror = () => resolve(null);
  });
  first.terminate();
  runtime = { ...parts, snapshot };
  return Boolean(snapshot);
}

addEventListener("message", async ({ source, data: { files, start, end }, ports: [port] }) => {
  if (source !== window.parent) return;
  if (files) {
    port.postMessage(await prepare(files).catch(() => false));
  } else if (start) {
    const worker = new Worker(workerAddress);
    worker.postMessage(runtime, [port]);
    workers.set(start, worker);
  } else if (end) {
    workers.get(end)?.terminate();
    workers.delete(end);
  } else {
    port.postMessage(true);
  }
});
