// The custom elements: attributes, members and events. What they draw is Rust's.
import { App } from "#elements-wasm";
import { create, styleSheet } from "../dom.js";
import { chooseLanguage, isOurLanguage, say } from "../words.js";
import { guard } from "./guards.js";
import { Host } from "./host.js";
import { languagesAround, watchSurroundings } from "./surroundings.js";
import { loadWasm } from "./wasm.js";

/** @import { AlgoElement, Progress, State } from "./algoplay.d.ts" */

const LOOK = ["lang", "theme", "controls"];

/**
 * What a course site's bridge may do with an element, beyond its public members.
 * @type {WeakMap<Element, {score(): number | null, save(room: number): State | null, restore(saved: unknown, trusted: boolean): boolean}>}
 */
export const bridges = new WeakMap();

/** False if another copy of the script got there first. */
export function defineElements() {
  const puzzles = Object.keys(ASSETS.puzzles).filter((puzzle) => !customElements.get(`algo-${puzzle}`));
  const sheet = styleSheet(ASSETS.css);
  for (const puzzle of puzzles) customElements.define(`algo-${puzzle}`, elementClass(puzzle, sheet));
  return puzzles.length > 0;
}

/**
 * @param {string} puzzle
 * @param {CSSStyleSheet} sheet
 * @returns {new () => AlgoElement}
 */
function elementClass(puzzle, sheet) {
  return class extends HTMLElement {
    static observedAttributes = ASSETS.puzzles[puzzle];

    #root = this.attachShadow({ mode: "open" });
    /** @type {{app: App, host: Host, unwatch(): void} | undefined} */
    #running;
    /**
     * The options while nothing is running, where they are no longer those of the attributes.
     * @type {State | undefined}
     */
    #parked;
    /**
     * As the page last heard it.
     * @type {Progress | null}
     */
    #told = null;
    #isReady = false;
    #becomeReady = () => {};
    /** @type {Promise<void>} */
    ready = new Promise((resolve) => {
      this.#becomeReady = () => {
        this.#isReady = true;
        resolve();
      };
    });

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      guard(this.#root);
      bridges.set(this, {
        score: () => this.#running?.app.score() ?? null,
        save: (room) => this.#running?.app.save(room) ?? null,
        restore: (saved, trusted) => this.#silently((app) => app.restore(saved, trusted)) ?? false,
      });
    }

    connectedCallback() {
      // A page may have set `state` before the script loaded, which hides the accessor.
      if (Object.hasOwn(this, "state")) {
        const early = this.state;
        Reflect.deleteProperty(this, "state");
        this.state = early;
      }
      loadWasm().then(
        () => this.#start(),
        () => this.#apologise(),
      );
    }

    disconnectedCallback() {
      // Hosts move elements, so it stops only if it stays away.
      setTimeout(() => this.isConnected || this.#stop());
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (before === value) return;
      const keepsGame = LOOK.includes(name) || (name === "method" && this.progress !== null);
      const given = this.#attributes()[name] ?? "";
      if (LOOK.includes(name) && this.#running) this.#running.app.restyle(name, given);
      else this.#open(keepsGame && (this.#running || this.#parked) ? { ...this.state, [name]: given } : undefined);
    }

    /** @returns {State} */
    get state() {
      return this.#running?.app.options() ?? { ...(this.#parked ?? this.#attributes()) };
    }

    set state(options) {
      const isPlain = typeof options === "object" && options !== null && !Array.isArray(options);
      this.#open(isPlain ? { ...this.#attributes(LOOK), ...options } : (options ?? {}));
    }

    /** @returns {Progress | null} */
    get progress() {
      if (!this.#isReady) return null;
      return this.#running ? this.#running.app.progress() : this.#told;
    }

    hint() {
      this.#command((app) => app.hint());
    }

    solve() {
      this.#command((app) => app.solve());
    }

    reset() {
      this.#command((app) => app.reset());
    }

    /** @param {(app: App) => void} order */
    #command(order) {
      if (this.#running) order(this.#running.app);
      else this.ready.then(() => this.#running && order(this.#running.app));
    }

    #attributes(names = ASSETS.puzzles[puzzle]) {
      // `lang` is HTML's own attribute, so a language that we lack is no error.
      const given = names.filter((name) => (name === "lang" ? isOurLanguage(this.lang) : this.hasAttribute(name)));
      return Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
    }

    /** @param {State | undefined} options Without them, the attributes. */
    #open(options) {
      this.#parked = this.#running ? undefined : options;
      this.#silently((app) => app.open(options ?? this.#attributes()));
    }

    /**
     * A change that the page made itself sets off no move event.
     * @template T
     * @param {(app: App) => T} change
     */
    #silently(change) {
      if (!this.#running) return undefined;
      const result = change(this.#running.app);
      this.#told = this.#running.app.progress();
      return result;
    }

    #start() {
      if (!this.isConnected) return;
      if (this.#running) return this.#running.host.measure();
      const ruler = create("div");
      this.#root.replaceChildren(ruler);
      const host = new Host(puzzle, this.#root, {
        tick: (seconds) => app.tick(seconds),
        drawn: this.#becomeReady,
        announce: () => this.#announce(),
      });
      const app = new App(puzzle, this.#root, host);
      const watch = watchSurroundings(this, ruler, (around) => app.surround(around));
      host.measure = watch.measure;
      this.#running = { app, host, unwatch: watch.stop };
      this.#open(this.#parked);
    }

    #stop() {
      if (!this.#running) return;
      const { app, host, unwatch } = this.#running;
      [this.#parked, this.#told, this.#running] = [app.options(), app.progress(), undefined];
      unwatch();
      host.stop();
      app.free();
      this.#root.replaceChildren();
    }

    #apologise() {
      const lang = chooseLanguage([this.state.lang, ...languagesAround(this)]);
      const message = create("p", { class: "refusal bad", role: "alert" }, say(lang, "noWasm"));
      this.#root.replaceChildren(
        create("div", { class: "element light", lang }, message, create("p", { role: "status" })),
      );
      this.#becomeReady();
    }

    #announce() {
      const [before, detail] = [this.#told, this.progress];
      this.#told = detail ?? before;
      /** @param {string} type */
      const tell = (type) => this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
      if (before && detail && (before.position !== detail.position || before.moves !== detail.moves)) {
        tell("algo-move");
        if (detail.solved && !before.solved && detail.moves !== "0") tell("algo-solved");
      }
      this.dispatchEvent(new Event("algo-change"));
    }
  };
}
