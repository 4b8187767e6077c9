// The worker's side of jobs.js.
import { initSync } from "#elements-wasm";
import { Runner } from "./runner.js";

/** Long enough that the pause between slices costs little, and short enough that a cancel is heard soon. */
const SLICE = 60;

export function serveJobs() {
  const runner = new Runner(SLICE, (id, word) => postMessage({ id, word }));
  addEventListener("message", ({ data: { module, id, puzzle, request } }) => {
    if (module) {
      initSync({ module });
      postMessage({ started: true });
    } else if (request) {
      runner.start(id, puzzle, request);
    } else {
      runner.cancel(id);
    }
  });
  addEventListener("messageerror", () => {
    throw new Error("The worker could not be sent the wasm module.");
  });
}
