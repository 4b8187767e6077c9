// The worker's side of lane.js.
import createGlue from "#elements-glue";
import { Runner } from "./runner.js";

/** Long enough that the pause between slices costs little, and short enough that a cancel is heard soon. */
const SLICE = 60;

export function serveJobs() {
  // A trap here ends the worker, which the page replaces.
  const { initSync, Work } = createGlue();
  const runner = new Runner(SLICE, (id, news) => postMessage({ id, news }));
  addEventListener("message", ({ data: { module, id, puzzle, request } }) => {
    if (module) {
      initSync({ module });
      postMessage({ started: true });
    } else if (request) {
      runner.start(id, new Work(puzzle, request));
    } else {
      runner.cancel(id);
    }
  });
  addEventListener("messageerror", () => {
    throw new Error("The worker could not be sent the wasm module.");
  });
}
