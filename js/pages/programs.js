// Scoring a learner's program, in the sandbox of a hidden element.

/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */

/** It reaches an input of any puzzle, and earns nothing. */
const PROBE = "def solve(*arguments): return";

/**
 * Undefined if the page was left, or Python is out of reach, which must not be taken for a program that failed.
 * @param {import("../site/further.js").Kit} kit
 * @param {ParentNode} parent
 * @param {State} task With its `puzzle`, and the program as `source`.
 */
export async function scoreProgram(kit, parent, { puzzle, source, ...options }) {
  const element = /** @type {AlgoElement} */ (document.createElement(`algo-${puzzle}`));
  const bridge = kit.bridges.get(element);
  bridge?.load(options, undefined, false);
  element.hidden = true;
  parent.append(element);
  /** @param {string} program */
  const reachesAnInput = async (program) => {
    const report = await element.run(program);
    return report.status === "passed" || report.input !== null;
  };
  try {
    if (!(await reachesAnInput(source))) {
      if (!(await reachesAnInput(PROBE))) return undefined;
      // Python works now, but may not have then.
      await element.run(source);
    }
    return element.isConnected ? (bridge?.grade?.()?.score ?? 0) : undefined;
  } catch {
    // An element that leaves the page stops its run.
    return undefined;
  } finally {
    element.remove();
  }
}
