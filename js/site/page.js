// Our own pages, which name their kind in `<html data-algoplay>`. On anyone else's page this does nothing.
import pageCss from "../../styles/page.css";
import { create, styleSheet } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { runtimeFor } from "../elements/runtime.js";
import { chooseLanguage } from "../language.js";
import { readFragment, writeFragment } from "../sharing/fragment.js";
import { say } from "../words.js";
import { askForHeight } from "./frame.js";
import { FURTHER_PAGES, furtherPagesLoader } from "./further.js";
import { connectScorm } from "./scorm.js";
import { connectSplice } from "./splice.js";
import { Visit } from "./visit.js";

/**
 * A puzzle, a set, or one of the site's further pages.
 * @typedef {HTMLElement & Pick<import("../elements/algoplay.d.ts").AlgoElement, "ready" | "state">} Shown
 */

/**
 * @param {CSSStyleSheet} sheet The elements'.
 * @param {import("../start.js").Site} [site]
 */
export async function startPage(sheet, site) {
  const [kind, main] = [document.documentElement.dataset.algoplay, document.querySelector("main")];
  if (!kind || !main) return;
  document.adoptedStyleSheets = [styleSheet(pageCss)];
  await new Page(kind, main, sheet, kind === "site" ? site : undefined).follow();
  // Not before the puzzle is drawn, or the frame would collapse and open again.
  if (window.parent !== window) askForHeight();
  // Someone who plays may go on to another puzzle, perhaps with no connection by then.
  if (kind === "site") addEventListener("pointerup", () => runtimeFor("set").catch(() => {}), { once: true });
}

/**
 * Some clickers send these.
 * @type {Record<string, string | undefined>}
 */
const CLICKER = { ArrowUp: "pageup", ArrowDown: "pagedown" };

const firstPuzzle = () => Object.keys(ASSETS.puzzles)[0];

class Page {
  #kind;
  #main;
  #loadFurtherPages;
  /** @type {Shown | null} */
  #element;
  #address;
  #header;
  #visit = new Visit();
  /** @type {WeakSet<Element>} */
  #hasLoaded = new WeakSet();
  #heading = create("h1");
  #notice = create("p", { class: "notice", role: "alert" });
  /**
   * The notice's sentence, and the part that goes in it.
   * @type {[string, ...string[]] | undefined}
   */
  #trouble;
  #connection = new AbortController();

  /**
   * @param {string} kind `site`, `embed`, `single` or `scorm`.
   * @param {HTMLElement} main
   * @param {CSSStyleSheet} sheet
   * @param {import("../start.js").Site} [site]
   */
  constructor(kind, main, sheet, site) {
    this.#loadFurtherPages = furtherPagesLoader(sheet);
    this.#kind = kind;
    this.#main = main;
    this.#element = /** @type {Shown | null} */ (main.firstElementChild);
    main.prepend(this.#heading, this.#notice);
    this.#address = site && new site.Address();
    /** @param {import("../elements/bridge.js").Command} name */
    const command = (name) => this.#element && bridges.get(this.#element)?.command?.(name);
    this.#header = site && new site.Header(this.#restyle.bind(this), this.#go.bind(this), command);
    // Two entries of the history may have one link, so `hashchange` would miss some.
    if (kind !== "scorm") addEventListener("popstate", () => this.follow());
    addEventListener("keydown", (event) => this.#passOn(event));
  }

  get #puzzle() {
    return this.#element?.localName.replace("algo-", "") ?? firstPuzzle();
  }

  /** Shows what the address asks for. A file's own element stands unless the address names a puzzle. */
  async follow() {
    const { puzzle, options } = readFragment(this.#kind === "scorm" ? "" : location.hash);
    this.#connection.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const isFurther = this.#kind === "site" && FURTHER_PAGES.includes(puzzle);
    const isPuzzle = Object.hasOwn(ASSETS.puzzles, puzzle);
    const isKnown = isPuzzle || puzzle === "set" || (isFurther && (await this.#loadFurtherPages()));
    if (signal.aborted) return;
    this.#trouble = puzzle && !isKnown ? [isFurther ? "noPages" : "noSuchPuzzle", puzzle.slice(0, 24)] : undefined;
    const isHome = !puzzle && ["site", "embed"].includes(this.#kind);
    const element = this.#elementFor(isHome ? firstPuzzle() : isKnown ? puzzle : this.#puzzle);
    // A course site keeps a package's game, and another learner may be next in the same tab.
    const game = this.#kind === "scorm" ? undefined : this.#visit.game(this.#puzzle);
    const isFresh = game?.isFresh ?? true;
    const opensLink = isKnown || isHome;
    const opened = opensLink ? options : element.state;
    const bridge = bridges.get(element);
    if (opensLink || !this.#hasLoaded.has(element)) {
      bridge?.load(this.#header ? this.#visit.withLook(opened, isFresh) : opened, game?.key, !isFresh);
    }
    this.#hasLoaded.add(element);
    if (this.#header) {
      bridge?.setNextStep?.("challenge", () => {
        const won = writeFragment("", element.state);
        this.#go("challenges", writeFragment("challenges", { puzzle: this.#puzzle, won, ...this.#visit.look }));
      });
    }
    this.#refresh();
    await element.ready;
    // So that a refusal has been drawn.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    element.addEventListener("algo-change", () => this.#refresh(), { signal });
    this.#header?.pointLinks(this.#visit);
    // A set's address stays the teacher's link, so that passing it on gives away no name and no work.
    const address = this.#puzzle === "set" ? undefined : this.#address;
    // Later, a link to today's puzzle or to the next challenge would open another.
    address?.keepCurrent(this.#puzzle, element, signal, isFresh && !("daily" in options) && !isFurther, (state) => {
      this.#visit.remember(this.#puzzle, game?.key ?? "", state);
      this.#header?.pointLinks(this.#visit);
      this.#header?.present(state.present === "true");
    });
    if (this.#kind === "scorm" && !connectScorm(element)) this.#trouble = ["notRecorded"];
    if (this.#kind !== "scorm" && window.parent !== window) connectSplice(this.#puzzle, element, signal);
    this.#refresh();
  }

  /** @param {string} puzzle */
  #elementFor(puzzle) {
    if (!this.#element || puzzle !== this.#puzzle) {
      const hadFocus = this.#element === document.activeElement;
      if (this.#element) bridges.get(this.#element)?.keep();
      this.#element?.remove();
      this.#element = /** @type {Shown} */ (this.#main.appendChild(document.createElement(`algo-${puzzle}`)));
      if (hadFocus) this.#header?.focus(puzzle);
    }
    return this.#element;
  }

  /**
   * Goes to a puzzle as it was left.
   * @param {string} puzzle
   * @param {string} fragment
   */
  #go(puzzle, fragment) {
    const isLadder = puzzle === "challenges";
    if (puzzle === this.#puzzle && !this.#trouble && !isLadder) return;
    const key = isLadder ? undefined : this.#visit.left[puzzle]?.key;
    history.pushState(key ? { game: key } : null, "", fragment);
    this.follow();
  }

  /** @param {Record<string, string>} look */
  #restyle(look) {
    this.#visit.choose(look);
    this.#header?.pointLinks(this.#visit);
    for (const [name, value] of Object.entries(look)) {
      if (this.#element) bridges.get(this.#element)?.setOption(name, value);
    }
  }

  /**
   * The page is the puzzle's own, so a presenter's clicker works before anything in it has the focus.
   * @param {KeyboardEvent} event
   */
  #passOn(event) {
    const element = this.#element;
    if (!element || event.altKey || event.metaKey || !/^(Arrow|Page|Escape)/.test(event.key)) return;
    const [bridge, isPresented] = [bridges.get(element), Boolean(element.state.present)];
    // Leaving the full screen ends a presentation. One that a link began has none to leave.
    if (event.key === "Escape" && isPresented && this.#header) bridge?.setOption("present", "false");
    const isTaken = event.key.startsWith("Arrow") && event.target instanceof HTMLSelectElement && !isPresented;
    const key = (isPresented && CLICKER[event.key]) || event.key.toLowerCase();
    if (event.target !== element && !isTaken && bridge?.press?.(key)) event.preventDefault();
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
