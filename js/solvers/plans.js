// Keeps wasm's memory level, however many plans a caller makes. The collector cannot run inside a loop, so it is no help.

/** @import { HanoiPlan } from "#solvers-wasm" */

const MOST_PLANS = 1000;

/**
 * The plans that are in wasm, each under the function that gives it. The one used longest ago comes first.
 * @type {Map<() => HanoiPlan, HanoiPlan>}
 */
const live = new Map();

/**
 * A function that gives the plan, and makes it again if it has had to be freed.
 * @param {() => HanoiPlan} make
 */
export function keptPlan(make) {
  function plan() {
    const kept = live.get(plan) ?? make();
    live.delete(plan);
    live.set(plan, kept);
    if (live.size > MOST_PLANS) {
      const [[key, oldest]] = live;
      live.delete(key);
      oldest.free();
    }
    return kept;
  }
  return plan;
}
