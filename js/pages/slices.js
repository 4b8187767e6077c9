// Long work on the page, in slices that leave it responsive.
import { nextTask } from "../next-task.js";

const SLICE = 12;

/**
 * As `items.map(work)`. Gives undefined once `signal` has aborted.
 * @template Item, Result
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Result} work
 * @param {AbortSignal} signal
 */
export async function mapInSlices(items, work, signal) {
  /** @type {Result[]} */
  const results = [];
  let until = 0;
  for (const [index, item] of items.entries()) {
    if (performance.now() > until) {
      await nextTask();
      if (signal.aborted) return undefined;
      until = performance.now() + SLICE;
    }
    results.push(work(item, index));
  }
  return results;
}
