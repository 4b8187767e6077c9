// Building a set: arrange a puzzle, add it, and put the list in order. The address holds the draft.
import { button, checkbox, create, field } from "../dom.js";
import { join, optionsOfLink, split } from "../sets/tasks.js";
import { writeFragment } from "../sharing/fragment.js";
import { parsed, read, write } from "../storage.js";
import { say as sayOnSite } from "../words.js";
import { Bench } from "./bench.js";
import { openPreview, openSharing } from "./handout.js";
import { mapInSlices } from "./slices.js";
import { say } from "./words.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Task } from "../sets/types.d.ts" */

/** So many learners are drawn for, to see how many positions a task has. */
const SAMPLE = Array.from({ length: 50 }, (_, index) => `learner ${index}`);
const ENOUGH_POSITIONS = 35;

export class Builder {
  #place;
  #bench;
  /** @type {string | undefined} */
  #key;
  /** @type {State} */
  #own = {};
  /** @type {Task[]} */
  #tasks = [];
  /**
   * The lists that Undo goes back to.
   * @type {State[]}
   */
  #earlier = [];
  #side = create("section", { class: "card draft" });
  #sampling = new AbortController();

  /** @param {import("./main.js").Place} place */
  constructor(place) {
    this.#place = place;
    this.#bench = new Bench(place, (task) => this.#change(join(this.#own, [...this.#tasks, task])));
  }

  /** @type {import("./main.js").Page["open"]} */
  open(options, key, mayResume) {
    this.#key = key;
    const complaint = this.#take((mayResume && key && parsed(read("sessionStorage", key))) || options);
    this.#earlier = [];
    this.restyle();
    this.#side.querySelector(".complaint")?.append(complaint);
  }

  restyle() {
    const { language, box } = this.#place.root;
    const heading = create("h2", {}, sayOnSite(language, "build.title"));
    const columns = create("div", { class: "columns" }, this.#bench.draw(), this.#side);
    box.replaceChildren(
      create("div", { class: "page" }, heading, create("p", {}, say(language, "aboutBuilding")), columns),
    );
    this.#draw();
  }

  state() {
    return join(this.#own, this.#tasks);
  }

  /** The address follows a moment later, which may be after a reload. */
  #keep() {
    if (this.#key) write("sessionStorage", this.#key, JSON.stringify(this.state()));
    this.#place.changed();
  }

  /**
   * Gives what is wrong with the options, if they are not taken.
   * @param {State} options
   */
  #take(options) {
    const { glue, root } = this.#place;
    let { own, tasks } = split(options);
    try {
      if (tasks.length > 0) {
        const set = new glue.TaskSet(options, root.language);
        ({ own, tasks } = split(set.options()));
        set.free();
      }
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
    const { lang: _lang, theme: _theme, ...kept } = own;
    this.#own = kept;
    this.#tasks = tasks;
    this.#keep();
    return "";
  }

  /**
   * A change that Undo takes back. Gives what is wrong with it.
   * @param {State} options
   * @param {string} [focus] The selector of what has the focus afterwards.
   */
  #change(options, focus) {
    const before = this.state();
    const complaint = this.#take(options);
    if (complaint) return complaint;
    this.#earlier.push(before);
    this.#draw(focus);
    return "";
  }

  /** @param {string} [focus] */
  #draw(focus) {
    const { language, look } = this.#place.root;
    const title = textInput(this.#own.title, (text) => this.#retitle(this.#own, text));
    const undo = button(
      say(language, "undo"),
      () => {
        this.#take(this.#earlier.pop() ?? {});
        this.#draw(".undo");
      },
      "small undo",
    );
    const items = this.#tasks.map((task, index) => this.#item(task, index));
    const empty = create("p", { class: "note" }, say(language, "noTasks"));
    const handout = () => ({ ...this.state(), ...look });
    const actions = [
      button(say(language, "share"), () => openSharing(this.#place, handout()), "primary"),
      button(say(language, "preview"), () => openPreview(this.#place, handout())),
      button(sayOnSite(language, "mark.title"), () => location.assign(writeFragment("mark", handout()))),
    ];
    this.#side.replaceChildren(
      create("h3", {}, say(language, "theSet"), ...(this.#earlier.length > 0 ? [undo] : [])),
      field(say(language, "setTitle"), title),
      items.length > 0 ? create("ol", { class: "tasks" }, ...items) : empty,
      create("div", { class: "row" }, ...(items.length > 0 ? actions : [])),
      this.#opener(),
    );
    if (focus) /** @type {HTMLElement} */ (this.#side.querySelector(focus) ?? title).focus();
    this.#countPositions(items);
  }

  #opener() {
    const { language } = this.#place.root;
    const link = create("input", { type: "text", autocomplete: "off" });
    const complaint = create("p", { class: "complaint", role: "alert" });
    const open = button(say(language, "open"), () => {
      const options = optionsOfLink(link.value);
      complaint.textContent =
        split(options).tasks.length > 0 ? this.#change(options, ".undo") : say(language, "notASet");
    });
    return create(
      "div",
      { class: "opener" },
      create("div", { class: "row" }, field(say(language, "linkToEdit"), link), open),
      complaint,
    );
  }

  /**
   * @param {State} titled
   * @param {string} title
   */
  #retitle(titled, title) {
    if (title.trim()) titled.title = title.trim();
    else delete titled.title;
    this.#keep();
  }

  /**
   * @param {Task} task
   * @param {number} index
   */
  #item(task, index) {
    const { language } = this.#place.root;
    /** @type {(replacement: Task[], to: number, focus: string) => void} */
    const replace = (replacement, to, focus) => {
      const tasks = this.#tasks.filter((_, other) => other !== index);
      tasks.splice(to, 0, ...replacement);
      this.#change(join(this.#own, tasks), `li:nth-child(${to + 1}) ${focus}`);
    };
    /** @type {(face: string, name: string, isEnabled: boolean, press: () => void) => HTMLElement} */
    const tool = (face, name, isEnabled, press) => {
      const made = button(face, () => isEnabled && press(), `bare ${name}`);
      for (const attribute of ["aria-label", "title"]) made.setAttribute(attribute, say(language, name, index + 1));
      if (!isEnabled) made.setAttribute("aria-disabled", "true");
      return made;
    };
    const title = textInput(task.title, (text) => this.#retitle(task, text));
    title.setAttribute("aria-label", say(language, "titleOf", index + 1));
    title.placeholder = sayOnSite(language, `${task.puzzle}.title`);
    const { puzzle, title: _title, starter: _starter, vary, mode, ...setup } = task;
    const description = [
      sayOnSite(language, `${puzzle}.short`),
      say(language, `mode.${mode}`),
      Object.entries(setup)
        .map((pair) => pair.join("="))
        .join(" "),
    ];
    const varies = checkbox(say(language, "vary"), vary === "true", (isOn) =>
      replace([{ ...task, vary: String(isOn) }], index, "[type=checkbox]"),
    );
    return create(
      "li",
      {},
      create(
        "div",
        { class: "line" },
        create("b", {}, String(index + 1)),
        title,
        tool("↑", "up", index > 0, () => replace([task], index - 1, ".up")),
        tool("↓", "down", index < this.#tasks.length - 1, () => replace([task], index + 1, ".down")),
        tool("×", "remove", true, () => replace([], index, ".remove")),
      ),
      create("p", { class: "note setup" }, description.join(" · ")),
      ...(mode === "program" ? [] : [varies]),
    );
  }

  /** @param {HTMLElement[]} items */
  async #countPositions(items) {
    const { glue, root } = this.#place;
    this.#sampling.abort();
    this.#sampling = new AbortController();
    const { signal } = this.#sampling;
    if (items.length === 0) return;
    const set = new glue.TaskSet(this.state(), root.language);
    for (const [index, { vary }] of this.#tasks.entries()) {
      const draws = vary && (await mapInSlices(SAMPLE, (learner) => JSON.stringify(set.draw(index, learner)), signal));
      const count = draws ? new Set(draws).size : Infinity;
      if (count >= ENOUGH_POSITIONS) continue;
      const warning = say(root.language, count === 1 ? "onePosition" : "fewPositions", count, SAMPLE.length);
      items[index].append(create("p", { class: "caution" }, warning));
    }
    set.free();
  }
}

/**
 * @param {string | undefined} value
 * @param {(text: string) => void} change
 */
function textInput(value, change) {
  const input = create("input", { type: "text", value: value ?? "", maxlength: "500", autocomplete: "off" });
  input.oninput = () => change(input.value);
  return input;
}
