// Python itself, in a worker inside the sandboxed frame. Each worker serves one run, and is then thrown away.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import entries from "./entries.py";
import harness from "./harness.py";
import mending from "./mending.py";
import observer from "./observer.py";
import outline from "./outline.py";

/** @import { Batch, Runtime } from "./messages.d.ts" */

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE = 2 ** 16;

/** Python's allocator takes a refusal to grow as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * There is no network here, so Pyodide's two requests are answered with what the page fetched.
 * @param {Runtime} runtime
 */
function startPython({ module, library, lockFile, snapshot }) {
  const { fetch } = globalThis;
  globalThis.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    instance: await WebAssembly.instantiate(module, imports),
    module,
  });
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: lockFile,
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  }).finally(() => Object.assign(globalThis, { fetch }));
}

/**
 * Python takes seconds to start, and a tenth of that to start from a copy of its memory.
 * @param {Runtime} runtime
 */
async function makeSnapshot(runtime) {
  const python = await startPython(runtime);
  for (const [name, text] of Object.entries({ entries, mending, observer, outline }))
    python.FS.writeFile(`${name}.py`, text);
  python.runPython(harness);
  const snapshot = python.makeMemorySnapshot();
  postMessage(snapshot, { transfer: [snapshot.buffer] });
}

/**
 * Answers each batch with a report for each of its calls, and then with null.
 * @param {Runtime} runtime
 * @param {MessagePort} port
 */
async function serve(runtime, port) {
  limitMemory();
  const run = (await startPython(runtime)).globals.get("run");
  port.onmessage = (/** @type {MessageEvent<Batch>} */ { data: { source, puzzle, calls } }) => {
    try {
      for (const call of calls) {
        const report = run(source, puzzle, call);
        port.postMessage(report.toJs());
        report.destroy();
      }
    } catch {
      // The program broke Python, and the missing report says so.
    }
    port.postMessage(null);
  };
}

addEventListener("message", ({ data: runtime, ports: [port] }) => {
  (port ? serve(runtime, port) : makeSnapshot(runtime)).catch(() => (port ?? globalThis).postMessage(null));
});
