// Our own pages, which name their kind in `<html data-algoplay>`. On anyone else's page this does nothing.
import pageCss from "../../styles/page.css";
import { create, styleSheet } from "../dom.js";
import { readFragment } from "../sharing/fragment.js";
import { chooseLanguage, say } from "../words.js";
import { Address } from "./address.js";
import { askForHeight } from "./frame.js";
import { Header } from "./header.js";
import { connectScorm } from "./scorm.js";
import { connectSplice } from "./splice.js";

/** @import { AlgoElement } from "../elements/algoplay.d.ts" */

export async function startPage() {
  const [kind, main] = [document.documentElement.dataset.algoplay, document.querySelector("main")];
  if (!kind || !main) return;
  document.adoptedStyleSheets = [styleSheet(pageCss)];
  await new Page(kind, main).follow();
  // Not before the puzzle is drawn, or the frame would collapse and open again.
  if (window.parent !== window) askForHeight();
}

class Page {
  #kind;
  #main;
  /** @type {AlgoElement | null} */
  #element;
  #address;
  #header;
  #heading = create("h1");
  #notice = create("p", { class: "notice", role: "alert" });
  /**
   * The notice's sentence, and the part that goes in it.
   * @type {[string, string?] | undefined}
   */
  #trouble;
  #connection = new AbortController();

  /**
   * @param {string} kind `site`, `embed`, `single` or `scorm`.
   * @param {HTMLElement} main
   */
  constructor(kind, main) {
    this.#kind = kind;
    this.#main = main;
    this.#element = /** @type {AlgoElement | null} */ (main.firstElementChild);
    main.prepend(this.#heading, this.#notice);
    this.#address = kind === "site" ? new Address() : undefined;
    this.#header = kind === "site" ? new Header((look) => this.#restyle(look)) : undefined;
    if (kind !== "scorm") addEventListener("hashchange", () => this.follow());
  }

  get #puzzle() {
    return this.#element?.localName.replace("algo-", "") ?? Object.keys(ASSETS.puzzles)[0];
  }

  /** Shows what the address asks for. A file's own element stands unless the address names a puzzle. */
  async follow() {
    const { puzzle, options } = readFragment(this.#kind === "scorm" ? "" : location.hash);
    const isKnown = Object.hasOwn(ASSETS.puzzles, puzzle);
    this.#trouble = puzzle && !isKnown ? ["noSuchPuzzle", puzzle.slice(0, 24)] : undefined;
    this.#connection.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const element = this.#elementFor(isKnown ? puzzle : this.#puzzle);
    if (isKnown || (!puzzle && ["site", "embed"].includes(this.#kind))) {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      element.state = options;
    }
    this.#refresh();
    await element.ready;
    if (signal.aborted) return;
    element.addEventListener("algo-change", () => this.#refresh(), { signal });
    this.#address?.keepCurrent(this.#puzzle, element, signal, (state) => this.#header?.remember(this.#puzzle, state));
    if (this.#kind === "scorm" && !connectScorm(element)) this.#trouble = ["notRecorded"];
    if (this.#kind !== "scorm" && window.parent !== window) connectSplice(this.#puzzle, element, signal);
    this.#refresh();
  }

  /** @param {string} puzzle */
  #elementFor(puzzle) {
    if (!this.#element || puzzle !== this.#puzzle) {
      const hadFocus = this.#element === document.activeElement;
      this.#element?.remove();
      this.#element = /** @type {AlgoElement} */ (this.#main.appendChild(document.createElement(`algo-${puzzle}`)));
      if (hadFocus) this.#header?.focus(puzzle);
    }
    return this.#element;
  }

  /** @param {Record<string, string>} look */
  #restyle(look) {
    for (const [name, value] of Object.entries(look)) this.#element?.setAttribute(name, value);
  }

  /** The page takes its language and theme from what the element has drawn. */
  #refresh() {
    const drawn = this.#element?.shadowRoot?.querySelector(".element");
    const root = document.documentElement;
    const language = chooseLanguage([drawn?.getAttribute("lang"), root.lang, ...navigator.languages]);
    const isDark = drawn?.classList.contains("dark") ?? root.classList.contains("dark");
    const summary = JSON.stringify([language, isDark, this.#puzzle, this.#trouble]);
    if (!drawn || summary === this.#main.dataset.shown) return;
    this.#main.dataset.shown = summary;
    root.lang = language;
    root.className = isDark ? "dark" : "light";
    this.#heading.textContent = say(language, `${this.#puzzle}.title`);
    this.#notice.textContent = this.#trouble ? say(language, ...this.#trouble) : "";
    if (["site", "embed"].includes(this.#kind)) document.title = `${this.#heading.textContent} · Algoplay`;
    this.#header?.show(this.#puzzle, language, isDark);
  }
}
