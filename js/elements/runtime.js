// Which script's wasm runs an element. A script for one puzzle borrows the rest from algoplay.js, when they are wanted.
import { loadScript } from "../dom.js";
import { onceLoaded } from "../once.js";
import { programText } from "../program.js";
import { addressOf } from "../sharing/snippets.js";
import { runJob } from "./jobs.js";
import { loadWasm, trapListeners } from "./wasm.js";

export const ownRuntime = { version: VERSION, loadWasm, trapListeners, runJob, scriptText };

/** @typedef {typeof ownRuntime} Runtime */
/** @typedef {Runtime & {glue: import("./wasm.js").Glue}} Started */

/** For a file that stands alone, and so can borrow nothing. */
function scriptText() {
  const { only, puzzles } = ASSETS;
  return programText({ ...ASSETS, puzzles: only ? { [only]: puzzles[only] } : puzzles });
}

/**
 * Rejects where algoplay.js is needed and out of reach, and then tries afresh when it is next asked.
 * @param {string} name A puzzle's, or `set`.
 * @returns {Promise<Runtime>}
 */
export async function runtimeFor(name) {
  return !ASSETS.only || ASSETS.only === name ? ownRuntime : borrow();
}

const borrow = onceLoaded(async () => {
  const runtime = /** @type {Runtime} */ (await loadScript(addressOf(`algoplay.js?${VERSION}`)));
  // The site may have been published again since this page was opened.
  if (runtime.version !== VERSION) throw new Error("algoplay.js is of another build.");
  return runtime;
});

/**
 * Gives the wasm, or the key of the sentence that says why there is none.
 * @param {string} name
 * @returns {Promise<Started | "noScript" | "noWasm">}
 */
export async function startRuntime(name) {
  const runtime = await runtimeFor(name).catch(() => undefined);
  if (!runtime) return "noScript";
  return runtime.loadWasm().then(
    (glue) => ({ ...runtime, glue }),
    () => "noWasm",
  );
}
