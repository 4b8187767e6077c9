// The site's navigation, and its menu.
import css from "../../styles/header.css";
import { create, markRest, styleSheet } from "../dom.js";
import { writeFragment } from "../sharing/fragment.js";
import { LANGUAGES, say as sayOnSite } from "../words.js";
import { LANGUAGE_NAMES, say } from "./words.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Command } from "../elements/bridge.js" */

const TEACHERS_PAGES = ["build", "mark"];
/** @type {Command[]} */
const COMMANDS = ["daily", "share", "present"];

export class Header {
  #header = /** @type {HTMLElement} */ (document.querySelector("header"));
  #places = [...Object.keys(PUZZLES), "challenges", "teachers"];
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
  #commands = COMMANDS.map(() => create("button", { type: "button" }));
  #automatic = create("button", { type: "button", hidden: "" });
  #about = create("p");
  #more = create("button", { type: "button", class: "more", "aria-expanded": "false" });

  /**
   * @param {(look: State) => void} restyle
   * @param {(puzzle: string, fragment: string) => void} go
   * @param {(name: Command) => void} command For the puzzle that is shown.
   */
  constructor(restyle, go, command) {
    this.#language.onchange = () => restyle({ lang: this.#language.value });
    this.#theme.onclick = () =>
      restyle({ theme: this.#theme.getAttribute("aria-pressed") === "true" ? "light" : "dark" });
    this.#closingMenu(this.#automatic, () => restyle({ theme: "auto" }));
    for (const [index, name] of COMMANDS.entries()) this.#closingMenu(this.#commands[index], () => command(name));
    for (const [puzzle, link] of this.#links) {
      link.onclick = (event) => {
        // With a key held, the link opens elsewhere.
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        this.#unfold(false);
        go(puzzle, link.hash);
      };
    }
    const forTeachers = [...this.#links.values()].slice(this.#places.length);
    const menu = create("div", { class: "menu" }, ...this.#commands, this.#automatic, ...forTeachers, this.#about);
    const settings = create("div", { class: "settings" }, this.#language, this.#theme, menu);
    this.#more.onclick = () => this.#unfold(this.#more.getAttribute("aria-expanded") === "false");
    const isInMenu = (/** @type {Event} */ event) =>
      event.composedPath().some((node) => node === settings || node === this.#more);
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, (event) => isInMenu(event) || this.#unfold(false), { capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#unfold(false));
    markRest(window, this.#header);
    this.#header.append(this.#nav, this.#more, settings);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(css)];
    this.#header.hidden = false;
  }

  /** @param {boolean} isPresented */
  present(isPresented) {
    this.#header.classList.toggle("lecture", isPresented);
  }

  /** @param {boolean} isOpen */
  #unfold(isOpen) {
    this.#more.setAttribute("aria-expanded", String(isOpen));
  }

  /**
   * @param {HTMLElement} item
   * @param {() => void} act
   */
  #closingMenu(item, act) {
    item.onclick = () => {
      this.#unfold(false);
      this.#more.focus();
      act();
    };
  }

  /**
   * @param {string} current
   * @param {import("../words.js").Language} language
   * @param {boolean} isDark
   */
  show(current, language, isDark) {
    for (const [puzzle, link] of this.#links) {
      const forms = Object.hasOwn(PUZZLES, puzzle) ? ["title", "short"] : [];
      const names = forms.map((form) => create("span", { class: form }, sayOnSite(language, `${puzzle}.${form}`)));
      link.replaceChildren(
        ...(names.length > 0 ? names : [create("span", {}, sayOnSite(language, `${puzzle}.title`))]),
      );
      const isCurrent = puzzle === current || (puzzle === "teachers" && TEACHERS_PAGES.includes(current));
      link.setAttribute("aria-current", isCurrent ? "page" : "false");
    }
    const options = PUZZLES[current];
    for (const [index, name] of COMMANDS.entries()) {
      this.#commands[index].textContent = say(language, name);
      this.#commands[index].hidden = !options || (name === "daily" && !options.includes(name));
    }
    this.#nav.setAttribute("aria-label", sayOnSite(language, "puzzles"));
    this.#language.setAttribute("aria-label", say(language, "language"));
    this.#language.value = language;
    for (const name of ["aria-label", "title"]) {
      this.#theme.setAttribute(name, say(language, "dark"));
      this.#more.setAttribute(name, say(language, "menu"));
    }
    this.#theme.setAttribute("aria-pressed", String(isDark));
    this.#automatic.textContent = say(language, "automatic");
    this.#about.textContent = say(language, "about");
  }

  /** @param {import("./visit.js").Visit} visit */
  pointLinks({ left, look }) {
    this.#automatic.hidden = (look.theme ?? "auto") === "auto";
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
