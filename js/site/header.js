// The site's navigation, and its choice of language and theme.
import { create } from "../dom.js";
import { writeFragment } from "../sharing/fragment.js";
import { LANGUAGE_NAMES, LANGUAGES, say } from "../words.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const TEACHERS_PAGES = ["build", "mark"];

export class Header {
  #places = [...Object.keys(ASSETS.puzzles), "challenges"];
  #links = new Map(
    [...this.#places, ...TEACHERS_PAGES].map((place) => [place, create("a", { href: `#${place}`, class: place })]),
  );
  #nav = create("nav", {}, ...[...this.#links.values()].slice(0, this.#places.length));
  #language = create(
    "select",
    {},
    ...LANGUAGES.map((lang, index) => create("option", { value: lang, lang }, LANGUAGE_NAMES[index])),
  );
  #theme = create("button", { type: "button", class: "theme" });
  #about = create("p");
  #teachers = create("b");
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
        this.#more.setAttribute("aria-expanded", "false");
        go(puzzle, link.hash);
      };
    }
    const about = create(
      "div",
      { class: "about" },
      this.#about,
      this.#teachers,
      ...[...this.#links.values()].slice(this.#places.length),
    );
    const settings = create("div", { class: "settings" }, this.#language, this.#theme, about);
    /** @param {boolean} isOpen */
    const unfold = (isOpen) => this.#more.setAttribute("aria-expanded", String(isOpen));
    this.#more.onclick = () => unfold(this.#more.getAttribute("aria-expanded") === "false");
    const isInMenu = (/** @type {Event} */ event) =>
      event.composedPath().some((node) => node === settings || node === this.#more);
    addEventListener("pointerdown", (event) => isInMenu(event) || unfold(false), { capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && unfold(false));
    const header = /** @type {HTMLElement} */ (document.querySelector("header"));
    header.append(this.#nav, this.#more, settings);
    header.hidden = false;
  }

  /**
   * @param {string} current
   * @param {import("../words.js").Language} language
   * @param {boolean} isDark
   */
  show(current, language, isDark) {
    for (const [puzzle, link] of this.#links) {
      const forms = Object.hasOwn(ASSETS.puzzles, puzzle) ? ["title", "short"] : [];
      const names = forms.map((form) => create("span", { class: form }, say(language, `${puzzle}.${form}`)));
      link.replaceChildren(...(names.length > 0 ? names : [create("span", {}, say(language, `${puzzle}.title`))]));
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
    this.#teachers.textContent = say(language, "forTeachers");
  }

  /** @param {import("./visit.js").Visit} visit */
  pointLinks({ left, look }) {
    for (const [place, link] of this.#links) {
      // The way to the challenges is always their list.
      link.href = writeFragment(place, { ...(place !== "challenges" && left[place]?.options), ...look });
    }
  }

  /** @param {string} puzzle */
  focus(puzzle) {
    this.#links.get(puzzle)?.focus();
  }
}
