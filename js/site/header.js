// The site's navigation, its choice of language and theme, and its footer.
import { create } from "../dom.js";
import { writeFragment } from "../sharing/fragment.js";
import { LANGUAGE_NAMES, LANGUAGES, say } from "../words.js";

/** @import { State } from "../elements/algoplay.d.ts" */

export class Header {
  #links = new Map(Object.keys(ASSETS.puzzles).map((puzzle) => [puzzle, create("a", { href: `#${puzzle}` })]));
  #nav = create("nav", {}, ...this.#links.values());
  #language = create(
    "select",
    {},
    ...LANGUAGES.map((lang, index) => create("option", { value: lang, lang }, LANGUAGE_NAMES[index])),
  );
  #theme = create("button", { type: "button", class: "theme" });
  #footer = create("footer");
  /**
   * Where each puzzle was left, so that looking at another loses nothing.
   * @type {Map<string, State>}
   */
  #left = new Map();

  /** @param {(look: State) => void} restyle */
  constructor(restyle) {
    this.#language.onchange = () => restyle({ lang: this.#language.value });
    this.#theme.onclick = () =>
      restyle({ theme: this.#theme.getAttribute("aria-pressed") === "true" ? "light" : "dark" });
    document.querySelector("header")?.append(this.#nav, this.#language, this.#theme);
    document.body.append(this.#footer);
  }

  /**
   * @param {string} current
   * @param {import("../words.js").Language} language
   * @param {boolean} isDark
   */
  show(current, language, isDark) {
    for (const [puzzle, link] of this.#links) {
      link.replaceChildren(
        ...["title", "short"].map((form) => create("span", { class: form }, say(language, `${puzzle}.${form}`))),
      );
      link.setAttribute("aria-current", puzzle === current ? "page" : "false");
    }
    this.#nav.setAttribute("aria-label", say(language, "puzzles"));
    this.#language.setAttribute("aria-label", say(language, "language"));
    this.#language.value = language;
    for (const name of ["aria-label", "title"]) this.#theme.setAttribute(name, say(language, "dark"));
    this.#theme.setAttribute("aria-pressed", String(isDark));
    this.#footer.textContent = say(language, "about");
  }

  /**
   * The language and theme go along to every puzzle.
   * @param {string} current
   * @param {State} state
   */
  remember(current, { lang, theme, ...game }) {
    this.#left.set(current, game);
    const look = { ...(lang && { lang }), ...(theme && { theme }) };
    for (const [puzzle, link] of this.#links) link.href = writeFragment(puzzle, { ...this.#left.get(puzzle), ...look });
  }

  /** @param {string} puzzle */
  focus(puzzle) {
    this.#links.get(puzzle)?.focus();
  }
}
