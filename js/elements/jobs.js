// Every element's long work. Searches share one worker, in slices. Work that cannot pause has a worker to itself.
import { Lane } from "./lane.js";

/** Work that cannot pause waits this long, in case the user is only passing through. */
const PATIENCE = 120;

const shared = new Lane();
/** @type {Lane[]} */
const single = [];

/**
 * Gives the function that cancels it. The listener is never called before this returns, or after a cancel.
 * @param {import("./lane.js").Job} job
 */
export function runJob(job) {
  if (!job.needsWorker) return shared.run(job, 0);
  if (!single.some((lane) => lane.isIdle)) single.push(new Lane());
  return /** @type {Lane} */ (single.find((lane) => lane.isIdle)).run(job, PATIENCE);
}
