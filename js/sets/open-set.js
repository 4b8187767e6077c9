// A set that has opened: who is working on it, where that work is kept, and which task is shown.
// What it shows around the tasks is in src/teaching/sets/frame.rs.
import { download, readText } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { parsed, read, write } from "../storage.js";
import { say } from "../words.js";
import { takeEarlierFormat } from "./earlier-format.js";
import { readHandIn } from "./hand-in.js";
import { isSavedSet, LearnerWork } from "./learner-work.js";
import { split } from "./tasks.js";

/** @import { SaveState } from "../elements/bridge.js" */
/** @import { ThemedRoot } from "../elements/themed.js" */
/** @import { Row } from "./types.d.ts" */

const ROOM_TO_CARRY = 200_000;
/** In bytes. No hand-in is as long. */
const LARGEST_FILE = 5_000_000;

export class OpenSet {
  #glue;
  #set;
  #root;
  #elements;
  #key;
  #changed;
  /** @type {LearnerWork | undefined} */
  learnerWork;
  /** The learner typed their own name, and may change it. */
  #wasAsked = false;
  #isNamedByHost = false;
  /** Work was found that has no date. */
  #hasUndatedWork = false;
  #isNoticeClosed = false;
  /** @type {SaveState} */
  #record = "tab";
  #frame;
  #complaint = "";
  /** @type {{number: number, count: number} | {line: string, caveat: string | null, isRemoved?: boolean} | undefined} */
  #handIn;

  /**
   * @param {import("../elements/wasm.js").Glue} glue
   * @param {import("#elements-wasm").TaskSet} set
   * @param {object} place
   * @param {ThemedRoot} place.root
   * @param {import("./element.js").Frame} place.frame
   * @param {Element[]} place.elements
   * @param {string | undefined} place.key What the tab keeps it under. Without one, the browser keeps nothing.
   * @param {() => void} place.changed
   */
  constructor(glue, set, { root, frame, elements, key, changed }) {
    this.#frame = Object.assign(frame, { holder: this });
    this.#glue = glue;
    this.#set = set;
    this.#root = root;
    this.#elements = elements;
    this.#key = key;
    this.#changed = changed;
    for (const element of elements)
      bridges.get(element)?.setNextStep?.("task", (signal) => (signal === "save" ? this.#saveFile() : this.#next()));
    this.record(this.#record);
  }

  /**
   * Throws what is wrong with the learner's name or work.
   * @param {{learner?: string, task?: string, work?: string}} given
   * @param {boolean} mayResume
   */
  open({ learner, task, work }, mayResume) {
    const visit = mayResume && this.#key ? parsed(read("sessionStorage", this.#key)) : undefined;
    if (work && !visit) this.#resumeFrom(work, false);
    else if (learner?.trim()) this.identify(learner, mayResume);
    else if (visit) this.#ask(visit.name);
    this.#isNoticeClosed = Boolean(visit?.isNoticeClosed);
    this.learnerWork?.goTo(visit?.at ?? (task ? Number(task) - 1 : this.learnerWork.at));
    this.draw();
  }

  /** @param {string} name */
  identify(name, mayResume = false) {
    const learner = this.#glue.TaskSet.learner(name, this.#root.language);
    const who = { name: name.trim(), learner, key: this.#key, owner: `set ${learner}` };
    this.learnerWork = new LearnerWork(this.#glue, this.#set, this.#elements, who);
    this.#wasAsked = this.#isNoticeClosed = false;
    this.#complaint = "";
    this.learnerWork.open(this.#root.look, mayResume);
    this.#hasUndatedWork = Boolean(this.#key) && takeEarlierFormat(this.learnerWork);
    return this.learnerWork;
  }

  /** @param {string} name */
  #ask(name) {
    const learnerWork = this.identify(name, true);
    this.#wasAsked = true;
    return learnerWork;
  }

  /**
   * @param {string} handIn
   * @param {boolean} isAsked The learner gave it as their own, and not in a link.
   */
  #resumeFrom(handIn, isAsked) {
    /** @type {Row} */
    const { name, problem, attempts } = this.#set.read(readHandIn(handIn), this.#root.language);
    if (problem) throw new Error(problem);
    const learnerWork = isAsked ? this.#ask(name) : this.identify(name);
    learnerWork.openHandIn(attempts, this.#root.look, isAsked);
    // The first version of a hand-in does not say what its programs scored.
    if (isAsked) learnerWork.runPrograms(() => {});
  }

  /**
   * Takes what a course site holds. Its learner outranks any name that the tab had.
   * @param {unknown} saved
   * @param {boolean} trusted
   */
  restore(saved, trusted) {
    if (!isSavedSet(saved)) return;
    try {
      const isTheirs = this.#glue.TaskSet.learner(saved.learner, "") === this.learnerWork?.learner;
      if (!isTheirs && !this.#isNamedByHost) this.identify(saved.learner);
      if (isTheirs || !this.#isNamedByHost) this.learnerWork?.restore(saved, trusted);
    } catch {
      // No set wrote such a name.
    }
    this.draw();
  }

  /**
   * For a course site that says who the learner is. A saved state under another name is then not theirs.
   * @param {string} name
   */
  identifyByHost(name) {
    this.identify(name);
    this.#isNamedByHost = true;
    this.draw();
  }

  /** For the same set when it has opened again, with another title, say. */
  save() {
    return this.learnerWork?.save(ROOM_TO_CARRY);
  }

  /** @param {SaveState} record */
  record(record) {
    this.#record = record;
    for (const element of this.#elements) bridges.get(element)?.record?.(record);
    this.draw();
  }

  /** The tasks keep their own work. */
  keep() {
    if (!this.learnerWork || !this.#key) return;
    const { name, at } = this.learnerWork;
    write("sessionStorage", this.#key, JSON.stringify({ name, at, isNoticeClosed: this.#isNoticeClosed }));
  }

  draw() {
    const { learnerWork } = this;
    const { language } = this.#root;
    const { own, tasks } = split(this.#set.options());
    const grades = learnerWork?.grades();
    const shown = learnerWork ? [this.#elements[learnerWork.at]] : [];
    if (this.#frame.slot.assignedElements()[0] !== shown[0]) this.#frame.slot.assign(...shown);
    const facts = {
      lang: language,
      title: own.title ?? say(language, "set.title"),
      learner: learnerWork?.name,
      complaint: this.#complaint,
      tasks: tasks.map(({ title, puzzle }, index) => ({
        title: title || say(language, `${puzzle}.title`),
        ...grades?.[index],
      })),
      at: learnerWork?.at,
      score: learnerWork?.score(),
      record: this.#record,
      isKept: this.#key !== undefined,
      wasAsked: this.#wasAsked,
      earlier: learnerWork?.earlier() || (this.#hasUndatedWork ? "" : undefined),
      hasBetter: learnerWork?.hasBetter(),
      isNoticeClosed: this.#isNoticeClosed,
      handIn: this.#handIn,
      turn: this.#frame.turn,
    };
    this.#frame.app.draw(facts, this);
  }

  /**
   * What the learner asks for in the frame.
   * @param {string} name
   * @param {any} value A task's place, or the field that it is about.
   */
  async order(name, value) {
    if (this.#frame.holder !== this) return;
    const { learnerWork } = this;
    try {
      if (name === "start") this.#ask(value.value);
      if (name === "resume") this.#resumeFrom(value.value, true);
      if (name === "file") this.#resumeFrom(await takeFile(value), true);
    } catch (error) {
      this.#complaint = /** @type {Error} */ (error).message;
    }
    if (name === "afresh" || name === "better" || name === "sent" || name === "remove") learnerWork?.orderAll(name);
    if (name === "afresh" || name === "remove") this.#hasUndatedWork = false;
    if (name === "task" || name === "afresh") learnerWork?.goTo(value ?? 0);
    if (name === "dismiss") this.#isNoticeClosed = true;
    if (name === "save") this.#saveFile();
    if (name === "leave") this.#leave();
    if (name === "handIn") return this.#openHandIn();
    // Outside the dialog, the button that was pressed may go.
    if (!this.#handIn && this.learnerWork) this.#frame.turn++;
    if (name === "close" || name === "leave") this.#handIn = undefined;
    if (this.#handIn && (name === "better" || name === "remove")) this.#fillHandIn(name === "remove");
    this.#changed();
  }

  #next() {
    const next = (this.learnerWork?.at ?? 0) + 1;
    this.order(next < this.#elements.length ? "task" : "handIn", next);
  }

  async #openHandIn() {
    this.#handIn = { number: 1, count: 1 };
    await this.learnerWork?.runPrograms((done, count) => {
      this.#handIn &&= { number: done + 1, count };
      this.#changed();
    });
    // The dialog may have been closed meanwhile, or the set opened anew.
    if (this.#handIn && this.#frame.holder === this) this.#fillHandIn(false);
    this.#changed();
  }

  /** @param {boolean} isRemoved */
  #fillHandIn(isRemoved) {
    const line = this.learnerWork?.handIn() ?? "";
    this.#handIn = { line, caveat: this.#set.read(readHandIn(line), this.#root.language).caveat, isRemoved };
  }

  #saveFile() {
    if (!this.learnerWork) return;
    download(
      `algoplay-${this.learnerWork.name}.txt`,
      new Blob([`${this.learnerWork.handIn()}\n`], { type: "text/plain" }),
    );
    this.learnerWork.orderAll("sent");
  }

  /** The work stays under its name. */
  #leave() {
    this.keep();
    this.learnerWork = undefined;
    if (this.#key) write("sessionStorage", this.#key, undefined);
  }
}

/** @param {HTMLInputElement} chooser */
async function takeFile(chooser) {
  const text = await readText(chooser.files?.[0]?.slice(0, LARGEST_FILE) ?? new Blob());
  // So that choosing the same file again is a change too.
  chooser.value = "";
  return text ?? "";
}
