// One learner's work on a set: the tasks' elements, opened at that learner's positions.
import { bridges } from "../elements/bridge.js";
import { writeHandIn } from "./hand-in.js";

/** @import { Bridge, Grade, Keep } from "../elements/bridge.js" */
/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */
/** @import { Glue } from "../elements/wasm.js" */

const SAVED_VERSION = "1";

/** @typedef {{learner: string, set?: unknown, ids?: unknown, task?: unknown, tasks: any[]}} SavedSet */

/** @param {unknown} value */
const sizeOf = (value) => new Blob([JSON.stringify(value)]).size;

export class LearnerWork {
  #glue;
  #set;
  #elements;
  #tasks;
  #ids;
  #key;
  #owner;
  /** The task that is shown, from 0. */
  at = 0;

  /**
   * @param {Glue} glue
   * @param {import("#elements-wasm").TaskSet} set
   * @param {Element[]} elements
   * @param {{name: string, learner: string, key: string | undefined, owner: string}} who
   *   The tab keeps the games under `key`, and the device keeps the work under `owner`.
   */
  constructor(glue, set, elements, { name, learner, key, owner }) {
    this.#glue = glue;
    this.#set = set;
    this.#tasks = elements.map((element) => /** @type {Required<Bridge>} */ (bridges.get(element)));
    this.#elements = /** @type {AlgoElement[]} */ (elements);
    this.#ids = elements.map((_, index) => set.taskId(index));
    this.#key = key;
    this.#owner = owner;
    this.name = name;
    this.learner = learner;
  }

  /**
   * Opens every task as it is drawn, with the work that is kept of it, and shows the one that was worked on last.
   * @param {State} look
   * @param {boolean} mayResume
   */
  open(look, mayResume) {
    for (const index of this.#tasks.keys())
      this.#load(index, { ...this.#set.draw(index, this.learner), ...look }, { mayResume });
    const latest = this.earlier();
    if (latest) this.goTo(this.#tasks.findLastIndex((task) => task.earlier() === latest));
  }

  /**
   * @param {number} index
   * @param {State} options
   * @param {{mayResume?: boolean, isApart?: boolean}} how
   */
  #load(index, options, { mayResume = false, isApart = false }) {
    const name = `${this.#owner} ${this.#ids[index]}`;
    this.#tasks[index].load(options, this.#key && `${this.#key} ${name}`, mayResume, { name, isApart });
  }

  /**
   * Opens the tasks as a hand-in has them. As the learner's own they join what the device has, and the better is shown.
   * @param {import("./types.d.ts").Row["attempts"]} attempts
   * @param {State} look
   * @param {boolean} isOwn Otherwise it came in a link, and nothing is kept until they go on from it.
   */
  openHandIn(attempts, look, isOwn) {
    for (const [index, task] of this.#tasks.entries()) {
      const { options = this.#set.draw(index, this.learner), work = {} } = attempts[index] ?? {};
      if (isOwn && !this.#glue.SetFrame.hasWork({ ...options, ...work })) continue;
      const before = task.grade()?.score ?? 0;
      const source = work.source === undefined ? {} : { source: work.source };
      this.#load(index, { ...options, ...source, ...look }, { isApart: true });
      if (this.#glue.SetFrame.hasWork(work)) task.restore({ ...work, v: SAVED_VERSION, mode: "program" }, true);
      if (!isOwn) continue;
      task.order("claim");
      if (before > (task.grade()?.score ?? attempts[index]?.score ?? 0)) task.order("displaced");
    }
  }

  /**
   * Runs each program that has changed since its last run, as the teacher will.
   * @param {(done: number, total: number) => void} progress
   */
  async runPrograms(progress) {
    const unrun = [...this.#tasks.keys()].filter((index) => this.#tasks[index].grade()?.isUnrun);
    for (const [done, index] of unrun.entries()) {
      progress(done, unrun.length);
      const { source } = this.#tasks[index].work();
      if (source !== undefined) await this.#elements[index].run(source);
    }
  }

  /** When the latest of the work was done that was found on the device. */
  earlier() {
    const times = this.#tasks.map((task) => task.earlier() ?? "");
    return times.sort().at(-1);
  }

  hasBetter() {
    return this.#tasks.some((task) => task.hasBetter());
  }

  /** @param {Keep} order */
  orderAll(order) {
    for (const task of this.#tasks) task.order(order);
  }

  isInherited() {
    return this.#tasks.some((task) => task.isInherited());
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
    return this.#set.mean(Float64Array.from(this.grades(), ({ score }) => score ?? 0));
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
    const head = {
      v: SAVED_VERSION,
      set: this.#set.id(),
      ids: this.#ids.join(),
      learner: this.name,
      task: String(this.at + 1),
    };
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
   * The places in `saved` that may hold task `index`. A state that names its set-up is ignored by any other task.
   * @param {SavedSet} saved
   * @param {number} index
   */
  #placesOf({ set, ids, tasks }, index) {
    const places = [...tasks.keys()].filter((place) => tasks[place]);
    if (typeof ids === "string") return places.filter((place) => ids.split(",")[place] === this.#ids[index]);
    if (set === this.#set.id()) return places.filter((place) => place === index);
    const namesItsTask = (/** @type {State} */ task) => Object.keys(task).some((name) => name.startsWith("task."));
    return places.filter((place) => this.#glue.SetFrame.hasWork(tasks[place]) && namesItsTask(tasks[place]));
  }

  /**
   * @param {SavedSet} saved
   * @param {boolean} trusted
   */
  restore(saved, trusted) {
    for (const [index, task] of this.#tasks.entries()) {
      for (const place of this.#placesOf(saved, index)) task.restore(saved.tasks[place], trusted);
    }
    this.goTo(Number(saved.task) - 1);
  }

  /**
   * Gives saved work to the tasks that have none. For each place in `saved` that was taken, says whether it is now kept.
   * @param {SavedSet} saved
   */
  adopt(saved) {
    /** @type {Map<number, boolean>} */
    const taken = new Map();
    for (const [index, task] of this.#tasks.entries()) {
      for (const place of this.#placesOf(saved, index)) {
        if (
          this.#glue.SetFrame.hasWork(task.work()) ||
          taken.has(place) ||
          !this.#glue.SetFrame.hasWork(saved.tasks[place])
        )
          continue;
        task.restore(saved.tasks[place], true);
        if (this.#glue.SetFrame.hasWork(task.work())) taken.set(place, task.order("claim"));
      }
    }
    return taken;
  }

  /** @param {number} index */
  goTo(index) {
    if (index in this.#tasks) this.at = index;
  }
}

/**
 * Whether {@link LearnerWork.save} wrote it, for this set or another that may share tasks with it.
 * @param {any} saved
 * @returns {saved is SavedSet}
 */
export function isSavedSet(saved) {
  return saved?.v === SAVED_VERSION && typeof saved.learner === "string" && Array.isArray(saved.tasks);
}
