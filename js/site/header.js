// The site's navigation, and its choice of language and theme.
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
  #about = create("p", { class: "about" });
  #more = create("button", { type: "button", class: "more", "aria-expanded": "false" });

  /**
   * @param {(look: State) => void} restyle
   * @param {(puzzle: string, fragment: string) => void} go
   */
  constructor(restyle, go) {
    this.#language.onchange = () => restyle({ lang: this.#language.value });
    this.#theme.onclick = () =>
      restyle({ theme: this.#theme.getAttribute("aria-pressed") === "true" ? "light" : "dark" });
    for (const [puzzle, link] of this.#links) {
      link.onclick = (event) => {
        // With a key held, the link opens elsewhere.
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        go(puzzle, link.hash);
      };
    }
    const settings = create("div", { class: "settings" }, this.#language, this.#theme, this.#about);
    /** @param {boolean} isOpen */
    const unfold = (isOpen) => this.#more.setAttribute("aria-expanded", String(isOpen));
    this.#more.onclick = () => unfold(this.#more.getAttribute("aria-expanded") === "false");
    const isInMenu = (/** @type {Event} */ event) =>
      event.composedPath().some((node) => node === settings || node === this.#more);
    addEventListener("pointerdown", (event) => isInMenu(event) || unfold(false), { capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && unfold(false));
    document.querySelector("header")?.append(this.#nav, this.#more, settings);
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
    for (const name of ["aria-label", "title"]) {
      this.#theme.setAttribute(name, say(language, "dark"));
      this.#more.setAttribute(name, say(language, "settings"));
    }
    this.#theme.setAttribute("aria-pressed", String(isDark));
    this.#about.textContent = say(language, "about");
  }

  /** @param {import("./visit.js").Visit} visit */
  pointLinks({ left, look }) {
    for (const [puzzle, link] of this.#links) link.href = writeFragment(puzzle, { ...left[puzzle]?.options, ...look });
  }

  /** @param {string} puzzle */
  focus(puzzle) {
    this.#links.get(puzzle)?.focus();
  }
}
