// A set's flat options, in which those of task 2 are `2.puzzle`, `2.start` and so on, and the list of tasks in them.
import { readFragment } from "../sharing/fragment.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Task } from "./types.d.ts" */

/** Far more than a set may have, so that the refusal is Rust's. */
const NUMBERED = /^([1-9]\d{0,2})\.(.*)/s;

/**
 * @param {State} options
 * @returns {{own: State, tasks: Task[]}}
 */
export function split(options) {
  /** @type {State} */
  const own = {};
  /** @type {Task[]} */
  const tasks = [];
  for (const [name, value] of Object.entries(options)) {
    const [, number, inner] = NUMBERED.exec(name) ?? [];
    if (number) tasks[Number(number) - 1] = { ...tasks[Number(number) - 1], [inner]: value };
    else own[name] = value;
  }
  return { own, tasks: Array.from(tasks, (task) => task ?? {}) };
}

/**
 * @param {State} own
 * @param {Task[]} tasks
 * @returns {State}
 */
export function join(own, tasks) {
  const numbered = tasks.flatMap((task, index) =>
    Object.entries(task).map(([name, value]) => [`${index + 1}.${name}`, value]),
  );
  return { ...own, ...Object.fromEntries(numbered) };
}

/**
 * The options of a set's link, whole or from the `#`, or in an iframe's snippet. A learner's own are left out.
 * @param {string} link
 */
export function optionsOfLink(link) {
  const fragment = /#[^"<>]*/.exec(link)?.[0] ?? link;
  const { learner: _learner, task: _task, work: _work, ...options } = readFragment(fragment.trim()).options;
  return options;
}
