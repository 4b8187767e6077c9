// This script's wasm instance, which its elements share, and its replacement after a trap.
import { XzReadableStream } from "xz-decompress";
import createGlue from "#elements-glue";
import { nextTask } from "../next-task.js";

/** @typedef {ReturnType<typeof createGlue>} Glue */

/** Characters of base64 that are unpacked in one task. */
const SLICE = 160_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Promise<Glue> | undefined} */
let starting;

/**
 * Each is called once the instance has trapped, and may not use it again.
 * @type {Set<() => void>}
 */
export const trapListeners = new Set();

/** The compiled module, which the worker is sent. Rejects where wasm is forbidden. */
export function compileWasm() {
  compiling ??= unpacked(ASSETS.wasm).then((bytes) => WebAssembly.compile(bytes));
  return compiling;
}

export function loadWasm() {
  starting ??= compileWasm().then(async (module) => {
    const glue = createGlue(async (module, imports) => {
      const { exports } = await WebAssembly.instantiate(module, imports);
      return { module, instance: { exports: watched(exports) } };
    });
    await glue.default({ module_or_path: module });
    return glue;
  });
  return starting;
}

/** @param {string} base64 */
export function unpacked(base64) {
  let done = 0;
  /** @param {ReadableStreamDefaultController} stream */
  async function pull(stream) {
    if (done > 0) await nextTask();
    const text = atob(base64.slice(done, done + SLICE));
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    stream.enqueue(bytes);
    done += SLICE;
    if (done >= base64.length) stream.close();
  }
  return new Response(new XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 }))).arrayBuffer();
}

/**
 * Every call into wasm passes here, event listeners too. Once one has thrown, Rust's state is unknown, so the rest do nothing.
 * @param {WebAssembly.Exports} exports
 * @returns {WebAssembly.Exports}
 */
function watched(exports) {
  let hasTrapped = false;
  /** @param {Function} call */
  function watch(call) {
    return (/** @type {unknown[]} */ ...values) => {
      try {
        return hasTrapped ? undefined : call(...values);
      } catch (error) {
        if (!hasTrapped) {
          hasTrapped = true;
          starting = undefined;
          for (const listener of [...trapListeners]) listener();
        }
        throw error;
      }
    };
  }
  const entries = Object.entries(exports);
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === "function" ? watch(value) : value]));
}
