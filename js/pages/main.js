// The entry point of pages.js: the site's challenges, and the teacher's two pages. It answers on its own script element.
import init, { App } from "#pages-wasm";
import css from "../../styles/pages.css";
import { styleSheet } from "../dom.js";
import { Builder } from "./builder.js";
import { Host } from "./host.js";
import { Marking } from "./marking.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Kit } from "../site/further.js" */

/**
 * @typedef {object} Place
 * @property {Kit} kit
 * @property {import("../elements/wasm.js").Glue} glue
 * @property {import("../elements/themed.js").ThemedRoot} root
 * @property {() => void} changed Its state has.
 */

/**
 * @typedef {object} Page
 * @property {(options: State, key: string | undefined, mayResume: boolean) => void} open
 * @property {() => void} restyle The language or the theme has changed.
 * @property {() => State} state What the address holds.
 */

/**
 * Each page is an element, so that the site treats it as it does a puzzle.
 * @param {Kit} kit
 * @param {CSSStyleSheet[]} sheets
 * @param {new (place: Place) => Page} Content
 */
function elementClass(kit, sheets, Content) {
  return class extends HTMLElement {
    #root = new kit.ThemedRoot(this, sheets);
    /** @type {Page | undefined} */
    #page;
    #changed = () => this.dispatchEvent(new Event("algo-change"));
    ready = kit.loadWasm().then((glue) => {
      const place = { kit, glue, root: this.#root, changed: this.#changed };
      // A page keeps nothing in the wasm, so after a trap it only needs the next instance.
      kit.trapListeners.add(async () => {
        place.glue = await kit.loadWasm();
      });
      this.#page = new Content(place);
    });

    constructor() {
      super();
      kit.bridges.set(this, {
        load: ({ lang = "", theme = "", ...options } = {}, key, mayResume) => {
          this.#root.restyle({ lang, theme });
          this.ready.then(() => this.#page?.open(options, key, mayResume));
        },
        setOption: (name, value) => {
          this.#root.restyle({ [name]: value });
          this.#page?.restyle();
          this.#changed();
        },
        keep: () => {},
      });
    }

    get state() {
      return { ...this.#page?.state(), ...this.#root.look };
    }
  };
}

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
  const sheets = [kit.sheet, styleSheet(css)];
  customElements.define("algo-challenges", pageClass(kit, sheets, "challenges"));
  customElements.define("algo-build", elementClass(kit, sheets, Builder));
  customElements.define("algo-mark", elementClass(kit, sheets, Marking));
}

Object.assign(document.currentScript ?? {}, { answer: definePages });
