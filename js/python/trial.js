// One run: the judge, which is outside the sandbox, asks for calls, and Python makes them inside it.

import instantiate, { Trial } from "#solvers-wasm";
import { onceLoaded } from "../once.js";
import { fetchFiles } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { openSandbox } from "./sandbox.js";

/** @import { Call, Request } from "./messages.d.ts" */

/** Of the progress bar. src/teaching/python/screen.rs says “Loading Python” until then. */
const SHARE_OF_LOADING = 0.7;

const loadJudge = onceLoaded(async () => {
  const files = await fetchFiles(["judge.wasm"], () => {});
  await instantiate({ module_or_path: await files["judge.wasm"].arrayBuffer() });
});

/**
 * Gives the judgement, for the element to decode. Rejects where Python is out of reach, or once it is aborted.
 * @param {Request} request
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function judge({ puzzle, source, ...others }, onProgress, signal) {
  const [sandbox] = await Promise.all([openSandbox((share) => onProgress(SHARE_OF_LOADING * share)), loadJudge()]);
  if (signal.aborted) throw signal.reason;
  const setup = Object.entries(others).map(([name, value]) => [name.slice("setup.".length), value]);
  const trial = new Trial({ puzzle, source }, Object.fromEntries(setup));
  const python = new Interpreter(sandbox);
  signal.addEventListener("abort", () => python.end());
  try {
    for (let calls = trial.next(); calls.length > 0 && !signal.aborted; calls = trial.next()) {
      onProgress(SHARE_OF_LOADING + (1 - SHARE_OF_LOADING) * trial.progress);
      trial.hearPython(await python.run({ source, puzzle, calls: calls.map(asText) }));
    }
    return trial.judgement();
  } finally {
    python.end();
    trial.free();
  }
}

/**
 * As `run` in harness.py reads it.
 * @param {Call} call
 */
function asText({ entry, budget, isRecorded, arguments: given }) {
  return entry == null ? "" : [entry, budget, Number(isRecorded), given].join(" ");
}
