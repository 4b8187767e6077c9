// The shadow root of an element that JavaScript draws, in the same language and theme as a puzzle would take.
import { create } from "../dom.js";
import { chooseLanguage } from "../language.js";
import { fillsItsBox, languagesAround } from "./surroundings.js";

/** @import { State } from "./algoplay.d.ts" */

export class ThemedRoot {
  #host;
  /** The empty title keeps the host's own from showing as a tooltip. */
  box = create("div", { title: "" });
  /**
   * `lang` and `theme`, where they were chosen.
   * @type {State}
   */
  look = {};

  /**
   * @param {HTMLElement} host
   * @param {CSSStyleSheet[]} sheets
   */
  constructor(host, sheets) {
    this.#host = host;
    this.shadow = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    this.shadow.adoptedStyleSheets = sheets;
    this.shadow.append(this.box);
    // Held by the root alone, so that the listener goes when the element does.
    this.darkness = matchMedia("(prefers-color-scheme: dark)");
    this.darkness.onchange = () => {
      this.restyle({});
      host.dispatchEvent(new Event("algo-change"));
    };
  }

  get language() {
    return chooseLanguage([this.look.lang, ...languagesAround(this.#host)]);
  }

  /** @param {State} change */
  restyle(change) {
    const { lang, theme } = { ...this.look, ...change };
    this.look = { ...(lang && { lang }), ...(theme && { theme }) };
    const isDark = theme === "dark" || (theme !== "light" && this.darkness.matches);
    this.box.className = `element ${isDark ? "dark" : "light"} ${fillsItsBox(this.#host) ? "filling" : "natural"}`;
    this.box.lang = this.language;
  }
}
