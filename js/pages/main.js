// The entry point of pages.js: the site's challenges, and the teacher's pages. It answers on its own script element.
import init, { App } from "#pages-wasm";
import css from "../../styles/pages.css";
import teachersCss from "../../styles/teachers.css";
import { styleSheet } from "../dom.js";
import { Host } from "./host.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Kit } from "../site/further.js" */

/**
 * Each page is an element, so that the site treats it as it does a puzzle.
 * @param {Kit} kit
 * @param {CSSStyleSheet[]} sheets
 * @param {string} page
 */
function pageClass(kit, sheets, page) {
  return class extends HTMLElement {
    #root = new kit.ThemedRoot(this, sheets);
    #changed = () => this.dispatchEvent(new Event("algo-change"));
    #host = new Host(kit, this.#root, this.#changed);
    #app = new App(page, this.#root.box, this.#host);
    /** Yew draws in a microtask. */
    ready = new Promise((resolve) => setTimeout(resolve));

    constructor() {
      super();
      kit.bridges.set(this, {
        load: ({ lang = "", theme = "", ...options } = {}, key = "") => {
          this.#restyle({ lang, theme });
          this.#app.open(options, key);
        },
        setOption: (name, value) => {
          this.#restyle({ [name]: value });
          this.#changed();
        },
        keep: () => {
          for (const bridge of this.#host.bridges) bridge.keep();
        },
        press: (key) => this.#host.bridges.at(-1)?.press?.(key) ?? false,
      });
    }

    /** @param {State} look */
    #restyle(look) {
      this.#root.restyle(look);
      this.#app.restyle(this.#root.language, this.#root.look);
      for (const bridge of this.#host.bridges) {
        for (const [name, value] of Object.entries(look)) bridge.setOption(name, value);
      }
    }

    disconnectedCallback() {
      this.#app.free();
    }

    get state() {
      return { ...this.#host.address, ...this.#root.look };
    }
  };
}

/** @param {Kit} kit */
async function definePages(kit) {
  await init({ module_or_path: await kit.unpacked(PAGES_WASM) });
  const sheets = [kit.sheet, styleSheet(css + teachersCss)];
  for (const page of kit.pages) customElements.define(`algo-${page}`, pageClass(kit, sheets, page));
}

Object.assign(document.currentScript ?? {}, { answer: definePages });
