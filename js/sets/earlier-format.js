// The device once kept a set whole, under its id and the learner's name. This moves such work to its tasks.
import { keysOf, parsed, read, write } from "../storage.js";
import { isSavedSet } from "./learner-work.js";

const KEY = /^set [a-z]{8} (.*)$/s;

/**
 * Whether there was any. What no task of this set takes stays where it is.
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
