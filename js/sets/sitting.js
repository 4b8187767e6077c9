// One learner's work on a set: the tasks' elements, opened at that learner's positions.
import { bridges } from "../elements/bridge.js";
import { writeHandIn } from "./hand-in.js";

/** @import { Bridge, Grade } from "../elements/bridge.js" */
/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Glue } from "../elements/wasm.js" */

const SAVED_VERSION = "1";

/** @param {unknown} value */
const sizeOf = (value) => new Blob([JSON.stringify(value)]).size;

export class Sitting {
  #glue;
  #set;
  #tasks;
  #key;
  /** The task that is shown, from 0. */
  at = 0;

  /**
   * @param {Glue} glue
   * @param {import("#elements-wasm").TaskSet} set
   * @param {Element[]} elements
   * @param {{name: string, learner: string, key: string | undefined}} who `key` is what the tab keeps the games under.
   */
  constructor(glue, set, elements, { name, learner, key }) {
    this.#glue = glue;
    this.#set = set;
    this.#tasks = elements.map((element) => /** @type {Required<Bridge>} */ (bridges.get(element)));
    this.#key = key;
    this.name = name;
    this.learner = learner;
  }

  /**
   * @param {number} index
   * @param {State} look
   * @param {boolean} mayResume
   * @param {State} [options] Without them, the task as it is drawn.
   */
  open(index, look, mayResume, options = this.#set.draw(index, this.learner)) {
    const key = this.#key && `${this.#key} ${this.learner} ${index}`;
    this.#tasks[index].load({ ...options, ...look }, key, mayResume);
  }

  /**
   * Opens a task as a hand-in has it, unless the work that is here already is as good.
   * @param {number} index
   * @param {State} look
   * @param {number | null} score
   * @param {State} options
   */
  takeUp(index, look, score, options) {
    const { moves, answers, best, source, reviewed } = this.#tasks[index].work();
    const isBegun = [moves, answers, best, source, reviewed].some(Boolean);
    if (!isBegun || (score ?? 0) > (this.grades()[index].score ?? 0)) this.open(index, look, false, options);
  }

  /** @returns {Grade[]} */
  grades() {
    return this.#tasks.map((task) => task.grade() ?? { score: 0, isFinished: false });
  }

  /** @returns {Grade} */
  grade() {
    const grades = this.grades();
    const isKnown = grades.every(({ score }) => score !== null);
    return { score: isKnown ? this.score() : null, isFinished: grades.every(({ isFinished }) => isFinished) };
  }

  score() {
    return this.#glue.TaskSet.mean(Float64Array.from(this.grades(), ({ score }) => score ?? 0));
  }

  handIn() {
    return writeHandIn(
      this.#set.handIn(
        this.name,
        this.#tasks.map((task) => task.work()),
      ),
    );
  }

  /**
   * In at most `room` bytes of JSON. The shortest go first, so that what they leave of their share goes to the others.
   * @param {number} room
   */
  save(room) {
    const head = { v: SAVED_VERSION, set: this.#set.id(), learner: this.name, task: String(this.at + 1) };
    const tasks = this.#tasks.map((task) => task.save(room));
    const sizes = tasks.map(sizeOf);
    const order = [...tasks.keys()].sort((one, other) => sizes[one] - sizes[other]);
    let left = room - sizeOf({ ...head, tasks: [] }) - tasks.length;
    for (const [done, index] of order.entries()) {
      const share = Math.floor(left / (tasks.length - done));
      if (sizes[index] > share) tasks[index] = this.#tasks[index].save(share);
      left -= sizeOf(tasks[index]);
    }
    return { ...head, tasks };
  }

  /**
   * @param {{task?: unknown, tasks: unknown[]}} saved
   * @param {boolean} trusted
   */
  restore({ task, tasks }, trusted) {
    for (const [index, each] of this.#tasks.entries()) each.restore(tasks[index], trusted);
    this.goTo(Number(task) - 1);
  }

  /** @param {number} index */
  goTo(index) {
    if (index in this.#tasks) this.at = index;
  }
}

/**
 * What {@link Sitting.save} wrote for this set, if `saved` is that.
 * @param {any} saved
 * @param {import("#elements-wasm").TaskSet} set
 * @returns {{learner: string, task?: unknown, tasks: unknown[]} | undefined}
 */
export function savedFor(saved, set) {
  const isOurs = saved?.v === SAVED_VERSION && saved.set === set.id();
  return isOurs && typeof saved.learner === "string" && Array.isArray(saved.tasks) ? saved : undefined;
}
