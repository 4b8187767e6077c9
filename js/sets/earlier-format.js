// Saved work on a set, in the forms that earlier releases wrote.
import { create } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { keysOf, parsed, read, write } from "../storage.js";
import { isSavedSet } from "./learner-work.js";

const KEY = /^set [a-z]{8} (.*)$/s;

/**
 * Moves a set that the device kept whole, under its id and the learner's name, to its tasks. Gives whether there was any.
 * What no task of this set takes stays where it is.
 * @param {import("./learner-work.js").LearnerWork} learnerWork
 */
export function takeEarlierFormat(learnerWork) {
  let hasFound = false;
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    for (const key of keysOf(area).filter((key) => KEY.exec(key)?.[1] === learnerWork.learner)) {
      const saved = parsed(read(area, key));
      if (!isSavedSet(saved)) continue;
      const taken = learnerWork.adopt(saved);
      const tasks = saved.tasks.map((task, place) => (taken.get(place) ? null : task));
      if (taken.size > 0) write(area, key, JSON.stringify({ ...saved, tasks }));
      hasFound ||= taken.size > 0;
    }
  }
  return hasFound;
}

/**
 * For a course site's state that does not say its score, and whose set is no longer there to work it out.
 * @param {import("./learner-work.js").SavedSet} saved
 */
export async function scoreOfSavedSet({ tasks }) {
  const scores = await Promise.all(tasks.map(scoreOfSavedTask));
  return scores.reduce((sum, score) => sum + score, 0) / scores.length || 0;
}

/**
 * Replays it in a hidden element. Its options say which puzzle that is.
 * @param {Record<string, string>} saved
 * @returns {Promise<number>}
 */
async function scoreOfSavedTask(saved) {
  if (saved?.mode === "program") return Number(saved.passed) / Number(saved.tests) || 0;
  const task = Object.entries(saved ?? {}).flatMap(([name, value]) =>
    name.startsWith("task.") ? [[name.slice("task.".length), value]] : [],
  );
  const puzzle = Object.keys(ASSETS.puzzles).find((name) => task.every(([key]) => ASSETS.puzzles[name].includes(key)));
  if (!puzzle || task.length === 0) return 0;
  const element = /** @type {import("../elements/algoplay.d.ts").AlgoElement} */ (
    document.createElement(`algo-${puzzle}`)
  );
  const bridge = bridges.get(element);
  bridge?.load({ mode: "exercise", ...Object.fromEntries(task) }, undefined, false);
  const holder = document.body.appendChild(create("div", { hidden: "" }, element));
  await element.ready;
  bridge?.restore?.(saved, true);
  while (bridge?.grade?.()?.score === null) await new Promise((resolve) => setTimeout(resolve, 100));
  const score = bridge?.grade?.()?.score ?? 0;
  holder.remove();
  return score;
}
