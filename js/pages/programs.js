// Scoring a class's programs, each in the sandbox of a hidden element.
import { parsed, read, write } from "../storage.js";

/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */
/** @import { Attempt } from "../sets/types.d.ts" */
/** @import { Place } from "./main.js" */

const STORED_AS = "scores of programs";
/** It reaches an input of any puzzle, and earns nothing. */
const PROBE = "def solve(*arguments): return";

/**
 * A task's element, which keeps nothing.
 * @param {Place} place
 * @param {string} puzzle
 * @param {State} options
 */
export function elementFor({ kit, root }, puzzle, options) {
  const element = /** @type {AlgoElement} */ (document.createElement(`algo-${puzzle}`));
  kit.bridges.get(element)?.load({ ...options, ...root.look }, undefined, false);
  return element;
}

/**
 * Gives each attempt the better score of its draft and its best run, and that program to replay.
 * False if it was stopped, or Python is out of reach, which must not be taken for programs that failed.
 * @param {Place} place
 * @param {{task: State, attempt: Attempt}[]} programs
 * @param {(done: number, total: number) => void} showProgress
 * @param {AbortSignal} signal
 */
export async function scorePrograms(place, programs, showProgress, signal) {
  /**
   * By all that a score hangs on. They outlast a reload, since a class takes minutes.
   * @type {Record<string, number>}
   */
  const scores = parsed(read("sessionStorage", STORED_AS)) ?? {};
  /** @type {(task: State, source: string) => string} */
  const keyOf = ({ puzzle, starter }, source) => JSON.stringify([puzzle, starter, source]);
  /** @param {Attempt} attempt */
  const sourcesOf = ({ work }) => [work?.source ?? "", work?.best ?? ""].filter(Boolean);

  const all = programs.flatMap(({ task, attempt }) =>
    sourcesOf(attempt).map((source) => /** @type {const} */ ([keyOf(task, source), { task, attempt, source }])),
  );
  const waiting = [...new Map(all)].filter(([key]) => !(key in scores));
  for (const [done, [key, { task, attempt, source }]] of waiting.entries()) {
    showProgress(done, waiting.length);
    const score = await run(place, elementFor(place, task.puzzle, attempt.options), source, signal);
    if (score === undefined) return false;
    scores[key] = score;
    write("sessionStorage", STORED_AS, JSON.stringify(scores));
  }

  for (const { task, attempt } of programs) {
    const sources = sourcesOf(attempt);
    const theirs = Float64Array.from(sources, (source) => scores[keyOf(task, source)]);
    const best = place.glue.TaskSet.best(theirs);
    attempt.score = best === undefined ? 0 : theirs[best];
    if (best !== undefined) attempt.replay.source = sources[best];
  }
  return true;
}

/**
 * @param {Place} place
 * @param {AlgoElement} element
 * @param {string} source
 * @param {AbortSignal} signal
 */
async function run({ kit, root }, element, source, signal) {
  element.hidden = true;
  root.shadow.append(element);
  // An element that leaves the page stops its run.
  signal.onabort = () => element.remove();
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
    return element.isConnected ? (kit.bridges.get(element)?.grade?.()?.score ?? 0) : undefined;
  } catch {
    // It has left the page.
    return undefined;
  } finally {
    element.remove();
  }
}
