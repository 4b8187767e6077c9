// Keeps wasm's memory level, however many plans a caller makes. The collector cannot run inside a loop, so it is no help.

/** @import { HanoiPlan } from "#solvers-wasm" */

const MOST_PLANS = 1000;

/**
 * For each plan that is in wasm, a function that frees it. A new plan takes the place of the oldest.
 * @type {(() => void)[]}
 */
const releases = [];
let oldest = 0;

/**
 * A function that gives the plan, and makes it again if it has had to be freed.
 * @param {() => HanoiPlan} make
 */
export function keptPlan(make) {
  /** @type {HanoiPlan | undefined} */
  let kept;
  return () => {
    if (kept) return kept;
    kept = make();
    releases[oldest]?.();
    releases[oldest] = () => {
      kept?.free();
      kept = undefined;
    };
    oldest = (oldest + 1) % MOST_PLANS;
    return kept;
  };
}
