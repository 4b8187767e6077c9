// A set that has opened: who is working on it, where that work is kept, and which task is shown.
import { button, create, download } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { parsed, read, write } from "../storage.js";
import { say as sayOnSite } from "../words.js";
import { takeEarlierFormat } from "./earlier-format.js";
import { readHandIn } from "./hand-in.js";
import { isSavedSet, LearnerWork } from "./learner-work.js";
import { keptNotice, nameForm, openDialog, showStep, summary } from "./parts.js";
import { split } from "./tasks.js";
import { say } from "./words.js";

/** @import { SaveState } from "../elements/bridge.js" */
/** @import { ThemedRoot } from "../elements/themed.js" */
/** @import { Row } from "./types.d.ts" */

const ROOM_TO_CARRY = 200_000;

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
  #notice = create("div");
  /** @type {string | undefined} */
  #noticeShown;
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
   * @param {() => void} place.changed
   */
  constructor(glue, set, { root, elements, key, changed }) {
    this.#glue = glue;
    this.#set = set;
    this.#root = root;
    this.#elements = elements;
    this.#key = key;
    this.#changed = changed;
    for (const element of elements)
      bridges.get(element)?.setNextStep?.("task", (signal) => (signal === "save" ? this.#saveFile() : this.#next()));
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
  }

  /** The tasks keep their own work. */
  keep() {
    if (!this.learnerWork || !this.#key) return;
    const { name, at } = this.learnerWork;
    write("sessionStorage", this.#key, JSON.stringify({ name, at, isNoticeClosed: this.#isNoticeClosed }));
  }

  draw() {
    const { language, box } = this.#root;
    const { title = sayOnSite(language, "set.title") } = this.#set.options();
    if (this.learnerWork) {
      box.replaceChildren(this.#bar(title), this.#notice, this.#slot);
      this.#noticeShown = undefined;
      this.record(this.#record);
      return this.refresh();
    }
    /** @type {(begin: (typed: string) => void) => (typed: string) => void} */
    const starting = (begin) => (typed) => {
      begin(typed);
      this.draw();
      this.#goTo(this.learnerWork?.at ?? 0);
    };
    const [start, resume] = [starting((name) => this.#ask(name)), starting((handIn) => this.#resumeFrom(handIn, true))];
    box.replaceChildren(nameForm(language, { title, count: this.#elements.length, start, resume }));
  }

  /** @param {string} title */
  #bar(title) {
    const { language } = this.#root;
    this.#steps = this.#elements.map((_, index) => button(String(index + 1), () => this.#goTo(index)));
    const steps = create(
      "div",
      { class: "task-buttons", role: "group", "aria-label": say(language, "tasks") },
      ...this.#steps,
    );
    this.#handIn = button(say(language, "handIn"), () => this.#openHandIn(), "small");
    const who = create("p", { class: "learner note" }, this.learnerWork?.name ?? "");
    return create("div", { class: "set-bar" }, create("p", { class: "title" }, title), steps, who, this.#handIn);
  }

  refresh() {
    if (!this.learnerWork) return;
    const { at } = this.learnerWork;
    if (this.#slot.assignedElements()[0] !== this.#elements[at]) this.#slot.assign(this.#elements[at]);
    this.#showNotice(this.learnerWork);
    const grades = this.learnerWork.grades();
    for (const [index, { score, isFinished }] of grades.entries()) {
      const best = isFinished ? (score ?? undefined) : undefined;
      showStep(this.#root.language, this.#steps[index], { number: index + 1, isCurrent: index === at, score: best });
    }
    this.#handIn?.classList.toggle(
      "primary",
      grades.every(({ isFinished }) => isFinished),
    );
    const step = this.#steps[at];
    step.parentElement?.scrollTo({ left: step.offsetLeft - step.parentElement.clientWidth / 2 + step.clientWidth / 2 });
  }

  /** @param {LearnerWork} learnerWork */
  #showNotice(learnerWork) {
    const { language } = this.#root;
    const when = learnerWork.earlier();
    const isEarlier = Boolean(when) || this.#hasUndatedWork;
    const hasBetter = learnerWork.hasBetter();
    const isShown = (isEarlier || hasBetter) && !this.#isNoticeClosed && this.#record === "tab";
    const text = isEarlier ? say(language, when ? "earlier" : "undated", when ?? "") : say(language, "better");
    const shown = isShown ? `${text} ${hasBetter}` : "";
    if (shown === this.#noticeShown) return;
    this.#noticeShown = shown;
    const close = () => {
      this.#isNoticeClosed = true;
      this.#goTo(learnerWork.at);
    };
    const startAfresh = () => {
      learnerWork.orderAll("afresh");
      this.#hasUndatedWork = false;
      this.#goTo(0);
    };
    const offers = isEarlier ? [button(say(language, "afresh"), startAfresh, "small")] : [];
    if (hasBetter) offers.push(this.#betterButton(learnerWork, () => this.#goTo(learnerWork.at)));
    this.#notice.replaceChildren(shown && keptNotice(language, text, offers, close));
  }

  /**
   * @param {LearnerWork} learnerWork
   * @param {() => void} then
   */
  #betterButton(learnerWork, then) {
    const open = () => {
      learnerWork.orderAll("better");
      then();
    };
    return button(say(this.#root.language, "openBetter"), open, "small");
  }

  /** @param {number} index */
  #goTo(index) {
    this.learnerWork?.goTo(index);
    this.#changed();
    this.#steps[index].focus({ preventScroll: true });
  }

  #next() {
    const next = (this.learnerWork?.at ?? 0) + 1;
    if (next < this.#elements.length) this.#goTo(next);
    else this.#openHandIn();
  }

  async #openHandIn() {
    const { learnerWork } = this;
    if (!learnerWork) return;
    const { language, box } = this.#root;
    const contents = create("div", { class: "choices" });
    const heading = `${say(language, "handIn")} · ${learnerWork.name}`;
    openDialog(language, box, { heading, style: "answer" }, contents);
    await learnerWork.runPrograms((done, total) => {
      const running = say(language, "running", done + 1, total);
      contents.replaceChildren(create("p", { role: "status" }, running), create("progress", { "aria-label": running }));
    });
    // The set may have been opened anew meanwhile.
    if (contents.isConnected) this.#fillHandIn(contents, learnerWork);
  }

  /**
   * @param {HTMLElement} contents
   * @param {LearnerWork} learnerWork
   */
  #fillHandIn(contents, learnerWork) {
    contents.replaceChildren(...this.#handInContents(learnerWork));
    if (!learnerWork.hasBetter()) return;
    const refill = () => {
      this.#changed();
      this.#fillHandIn(contents, learnerWork);
      contents.querySelector("button")?.focus();
    };
    const warning = create("p", { class: "bad" }, say(this.#root.language, "better"));
    contents.prepend(create("div", { class: "row" }, warning, this.#betterButton(learnerWork, refill)));
  }

  /** @param {LearnerWork} learnerWork */
  #handInContents(learnerWork) {
    const { language } = this.#root;
    const grades = learnerWork.grades();
    const tasks = split(this.#set.options()).tasks.map(({ title, puzzle }, index) => ({
      title: title || sayOnSite(language, `${puzzle}.title`),
      grade: grades[index],
    }));
    const line = learnerWork.handIn();
    const contents = summary(language, {
      tasks,
      score: learnerWork.score(),
      line,
      caveat: this.#set.read(readHandIn(line), language).caveat,
      isRecorded: ["saved", "sent", "partly", "score"].includes(this.#record),
      copied: () => learnerWork.orderAll("sent"),
      save: () => this.#saveFile(),
    });
    if (!this.#key || this.#record !== "tab") return contents;
    const outcome = create("p", { class: "note", role: "status" });
    const remove = () => {
      learnerWork.orderAll("remove");
      this.#hasUndatedWork = false;
      outcome.textContent = say(language, "removed");
    };
    const ends = [button(say(language, "remove"), remove, "small")];
    if (this.#wasAsked) ends.push(button(say(language, "otherName"), () => this.#leave(), "small"));
    return [...contents, create("div", { class: "row" }, ...ends), outcome];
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
    this.draw();
    this.#changed();
  }
}
