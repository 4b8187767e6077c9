// Where the teacher arranges a puzzle, and chooses what kind of task to make of it.
import { button, checkbox, create, field } from "../dom.js";
import { say as sayOnSite } from "../words.js";
import { say } from "./words.js";

/** @import { AlgoElement } from "../elements/algoplay.d.ts" */
/** @import { Task } from "../sets/types.d.ts" */

export class Bench {
  #place;
  #add;
  #puzzle;
  /**
   * Each is kept, with what was arranged on it.
   * @type {Map<string, AlgoElement>}
   */
  #elements = new Map();
  #tabs = create("div", { class: "segments", role: "group" });
  #holder = create("div", { class: "holder" });
  #kind = create("select");
  #title = create("input", { type: "text", maxlength: "500", autocomplete: "off" });
  #varies = true;
  #outcome = create("p", { class: "note", role: "status" });

  /**
   * @param {import("./main.js").Place} place
   * @param {(task: Task) => string} add Gives what is wrong.
   */
  constructor(place, add) {
    this.#place = place;
    this.#add = add;
    this.#puzzle = place.kit.puzzles[0];
  }

  draw() {
    const { kit, root } = this.#place;
    const { language } = root;
    const tab = (/** @type {string} */ puzzle) =>
      Object.assign(create("button", { type: "button" }, sayOnSite(language, `${puzzle}.short`)), {
        onclick: () => this.#show(puzzle),
      });
    this.#tabs.replaceChildren(...kit.puzzles.map(tab));
    this.#tabs.setAttribute("aria-label", sayOnSite(language, "puzzles"));
    this.#show(this.#puzzle);
    const varies = checkbox(say(language, "vary"), this.#varies, (isOn) => (this.#varies = isOn));
    return create(
      "section",
      { class: "card bench" },
      this.#tabs,
      this.#holder,
      create(
        "div",
        { class: "row adding" },
        field(say(language, "kind"), this.#kind),
        field(say(language, "taskTitle"), this.#title),
        button(say(language, "add"), () => this.#addTask(), "primary"),
        create("div", { class: "row" }, varies, this.#outcome),
      ),
    );
  }

  /** @param {string} puzzle */
  async #show(puzzle) {
    const { kit, root } = this.#place;
    const element = this.#elements.get(puzzle) ?? /** @type {AlgoElement} */ (document.createElement(`algo-${puzzle}`));
    if (!this.#elements.has(puzzle) && puzzle !== "fibonacci") element.setAttribute("panel", "arrange");
    element.setAttribute("theme", root.look.theme ?? "");
    const kind = puzzle === this.#puzzle ? Math.max(this.#kind.selectedIndex, 0) : 0;
    this.#elements.set(puzzle, element);
    this.#puzzle = puzzle;
    this.#holder.replaceChildren(element);
    this.#outcome.textContent = "";
    for (const [index, tab] of [...this.#tabs.children].entries())
      tab.setAttribute("aria-pressed", String(kit.puzzles[index] === puzzle));
    await element.ready;
    // One that was away starts again in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (puzzle !== this.#puzzle) return;
    this.#kind.replaceChildren(...this.#offers().map(({ title }) => create("option", {}, title)));
    this.#kind.selectedIndex = kind;
  }

  #offers() {
    const element = this.#elements.get(this.#puzzle);
    return (element && this.#place.kit.bridges.get(element)?.offers?.()) ?? [];
  }

  #addTask() {
    const { options, objection = "" } = this.#offers()[this.#kind.selectedIndex] ?? {};
    const title = this.#title.value.trim();
    const complaint = options
      ? this.#add({ puzzle: this.#puzzle, ...options, vary: String(this.#varies), ...(title && { title }) })
      : objection;
    this.#outcome.className = complaint ? "complaint" : "note good";
    this.#outcome.textContent = complaint || say(this.#place.root.language, "added");
    if (!complaint) this.#title.value = "";
  }
}
