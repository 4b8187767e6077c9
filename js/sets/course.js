// A set that has opened: who is working on it, where that work is kept, and which task is shown.
import { button, checkbox, create } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { parsed, read, write } from "../storage.js";
import { say as sayOnSite } from "../words.js";
import { readHandIn } from "./hand-in.js";
import { nameForm, openDialog, showStep, summary } from "./parts.js";
import { Sitting, savedFor } from "./sitting.js";
import { split } from "./tasks.js";
import { say } from "./words.js";

/** @import { Ladder, SaveState } from "../elements/bridge.js" */
/** @import { ThemedRoot } from "../elements/themed.js" */
/** @import { Row } from "./types.d.ts" */

const ROOM_IN_STORAGE = 200_000;

export class Course {
  #glue;
  #set;
  #root;
  #elements;
  #key;
  #ladder;
  #changed;
  /** @type {Sitting | undefined} */
  sitting;
  /** The learner typed their own name, and may change it. */
  #wasAsked = false;
  #staysOnDevice = false;
  #lastStored = "";
  /** @type {SaveState} */
  #record = "tab";
  #slot = create("slot");
  /** @type {HTMLElement[]} */
  #steps = [];
  /** @type {HTMLElement | undefined} */
  #handIn;

  /**
   * @param {import("../elements/wasm.js").Glue} glue
   * @param {import("#elements-wasm").TaskSet} set
   * @param {object} place
   * @param {ThemedRoot} place.root
   * @param {Element[]} place.elements
   * @param {string | undefined} place.key What the tab keeps it under. Without one, the browser keeps nothing.
   * @param {Ladder | undefined} place.ladder
   * @param {() => void} place.changed
   */
  constructor(glue, set, { root, elements, key, ladder, changed }) {
    this.#glue = glue;
    this.#set = set;
    this.#root = root;
    this.#elements = elements;
    this.#key = key;
    this.#ladder = ladder;
    this.#changed = changed;
    for (const element of elements) bridges.get(element)?.leadOn?.("task", () => this.#next());
  }

  /**
   * Throws what is wrong with the learner's name or work.
   * @param {{learner?: string, task?: string, work?: string}} given
   * @param {boolean} mayResume
   */
  open({ learner, task, work }, mayResume) {
    const visit = mayResume && this.#key ? parsed(read("sessionStorage", this.#key)) : undefined;
    if (work && !visit) this.#takeUp(work, false);
    else if (this.#ladder) this.identify("-", true);
    else if (learner?.trim()) this.identify(learner, mayResume);
    else if (visit) this.#ask(visit.name);
    this.sitting?.goTo(visit?.at ?? (task ? Number(task) - 1 : this.sitting.at));
    this.draw();
  }

  /** @param {string} name */
  identify(name, mayResume = false) {
    const learner = this.#glue.TaskSet.learner(name, this.#root.language);
    const sitting = new Sitting(this.#glue, this.#set, this.#elements, { name: name.trim(), learner, key: this.#key });
    this.sitting = sitting;
    this.#wasAsked = false;
    for (const index of this.#elements.keys()) sitting.open(index, this.#root.look, mayResume);
    this.#staysOnDevice = this.#restoreFrom("localStorage");
  }

  /**
   * Someone who types their name again finds their work, even from a link that was opened afresh.
   * @param {string} name
   */
  #ask(name) {
    this.identify(name, true);
    this.#wasAsked = true;
    this.#restoreFrom("sessionStorage");
  }

  /**
   * @param {string} handIn
   * @param {boolean} isAsked The learner pasted it, and may have later work here.
   */
  #takeUp(handIn, isAsked) {
    /** @type {Row} */
    const { name, problem, attempts } = this.#set.read(readHandIn(handIn), this.#root.language);
    if (problem) throw new Error(problem);
    if (isAsked) this.#ask(name);
    else this.identify(name);
    for (const [index, attempt] of attempts.entries())
      if (attempt)
        this.sitting?.takeUp(index, this.#root.look, attempt.score, attempt.work ? attempt.replay : attempt.options);
  }

  get #storedAs() {
    return `set ${this.#set.id()} ${this.sitting?.learner}`;
  }

  /** @param {import("../storage.js").Area} area */
  #restoreFrom(area) {
    const saved = this.#key && !this.#ladder ? savedFor(parsed(read(area, this.#storedAs)), this.#set) : undefined;
    if (saved) this.sitting?.restore(saved, true);
    return Boolean(saved);
  }

  /**
   * Takes what a course site holds, and with it the learner's name if that is not known.
   * @param {unknown} held
   * @param {boolean} trusted
   */
  restore(held, trusted) {
    const saved = savedFor(held, this.#set);
    if (!saved) return;
    try {
      if (!this.sitting) this.identify(saved.learner);
      if (this.#glue.TaskSet.learner(saved.learner, "") === this.sitting?.learner) this.sitting.restore(saved, trusted);
    } catch {
      // No set wrote such a name.
    }
    this.draw();
  }

  /** For the same set when it has opened again, with another title, say. */
  save() {
    return this.sitting?.save(ROOM_IN_STORAGE);
  }

  /** @param {SaveState} record */
  record(record) {
    this.#record = record;
    const shown = record === "tab" && (this.#staysOnDevice || this.#ladder) ? "device" : record;
    for (const element of this.#elements) bridges.get(element)?.record?.(shown);
  }

  keep() {
    const { sitting } = this;
    if (!sitting || !this.#key) return;
    write("sessionStorage", this.#key, JSON.stringify({ name: sitting.name, at: sitting.at }));
    if (this.#ladder) return;
    if (this.#staysOnDevice && read("localStorage", this.#storedAs) !== this.#lastStored) {
      // Another tab has worked on it meanwhile.
      const { at } = sitting;
      this.#restoreFrom("localStorage");
      sitting.goTo(at);
    }
    const saved = JSON.stringify(sitting.save(ROOM_IN_STORAGE));
    this.#lastStored = saved;
    if (this.#wasAsked) write("sessionStorage", this.#storedAs, saved);
    if (this.#staysOnDevice) write("localStorage", this.#storedAs, saved);
  }

  draw() {
    const { language, box } = this.#root;
    const { title = this.#ladder ? "" : sayOnSite(language, "set.title") } = this.#set.options();
    if (this.sitting) {
      box.replaceChildren(this.#bar(title), this.#slot);
      this.record(this.#record);
      return this.refresh();
    }
    /** @type {(begin: (typed: string) => void) => (typed: string, staysOnDevice: boolean) => void} */
    const starting = (begin) => (typed, staysOnDevice) => {
      begin(typed);
      this.#wasAsked = true;
      this.#staysOnDevice ||= staysOnDevice;
      this.draw();
      this.#goTo(this.sitting?.at ?? 0);
    };
    const [start, resume] = [starting((name) => this.#ask(name)), starting((handIn) => this.#takeUp(handIn, true))];
    box.replaceChildren(nameForm(language, { title, count: this.#elements.length, start, resume }));
  }

  /** @param {string} title */
  #bar(title) {
    const { language, look } = this.#root;
    this.#steps = this.#elements.map((_, index) => button(String(index + 1), () => this.#goTo(index)));
    const steps = create(
      "div",
      { class: "task-buttons", role: "group", "aria-label": say(language, "tasks") },
      ...this.#steps,
    );
    this.#handIn = button(say(language, "handIn"), () => this.#openHandIn(), "small");
    const again = button(say(language, "again"), () => this.sitting?.open(this.sitting.at, look, false), "small");
    const ends = this.#ladder ? [again, button(say(language, "all"), this.#ladder.leave, "small")] : [this.#handIn];
    const who = create("p", { class: "learner note" }, this.#ladder ? "" : (this.sitting?.name ?? ""));
    return create("div", { class: "set-bar" }, create("p", { class: "title" }, title), steps, who, ...ends);
  }

  refresh() {
    if (!this.sitting) return;
    const { at } = this.sitting;
    if (this.#slot.assignedElements()[0] !== this.#elements[at]) this.#slot.assign(this.#elements[at]);
    const grades = this.sitting.grades();
    const earlier = this.#ladder?.earlier();
    for (const [index, { score, isFinished }] of grades.entries()) {
      const scores = [earlier?.[index], isFinished ? score : undefined].filter((known) => typeof known === "number");
      const best = scores.length > 0 ? Math.max(...scores) : undefined;
      showStep(this.#root.language, this.#steps[index], { number: index + 1, isCurrent: index === at, score: best });
    }
    this.#handIn?.classList.toggle(
      "primary",
      grades.every(({ isFinished }) => isFinished),
    );
    const step = this.#steps[at];
    step.parentElement?.scrollTo({ left: step.offsetLeft - step.parentElement.clientWidth / 2 + step.clientWidth / 2 });
  }

  /** @param {number} index */
  #goTo(index) {
    this.sitting?.goTo(index);
    this.#changed();
    this.#steps[index].focus({ preventScroll: true });
  }

  #next() {
    const next = (this.sitting?.at ?? 0) + 1;
    if (next < this.#elements.length) this.#goTo(next);
    else if (this.#ladder) this.#ladder.leave();
    else this.#openHandIn();
  }

  #openHandIn() {
    const { sitting } = this;
    if (!sitting) return;
    const { language, box } = this.#root;
    const grades = sitting.grades();
    const tasks = split(this.#set.options()).tasks.map(({ title, puzzle }, index) => ({
      title: title || sayOnSite(language, `${puzzle}.title`),
      grade: grades[index],
    }));
    const isRecorded = this.#record === "saved" || this.#record === "sent";
    const contents = summary(language, {
      name: sitting.name,
      tasks,
      score: sitting.score(),
      line: sitting.handIn(),
      isRecorded,
    });
    if (this.#key && this.#record === "tab") {
      contents.push(checkbox(say(language, "keep"), this.#staysOnDevice, (isOn) => this.#keepOnDevice(isOn)));
      if (this.#wasAsked) contents.push(button(say(language, "otherName"), () => this.#leave(), "small"));
    }
    const heading = `${say(language, "handIn")} · ${sitting.name}`;
    openDialog(language, box, { heading, style: "answer" }, create("div", { class: "choices" }, ...contents));
  }

  /** @param {boolean} isWanted */
  #keepOnDevice(isWanted) {
    this.#staysOnDevice = isWanted;
    if (!isWanted) write("localStorage", this.#storedAs, undefined);
    this.record(this.#record);
    this.keep();
  }

  /** The work stays under its name. */
  #leave() {
    this.keep();
    this.sitting = undefined;
    if (this.#key) write("sessionStorage", this.#key, undefined);
    this.draw();
    this.#changed();
  }
}
