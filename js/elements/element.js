// The custom elements: attributes, members and events. What they draw is Rust's.
import { button, create } from "../dom.js";
import { chooseLanguage, isOurLanguage } from "../language.js";
import { isAbout } from "../storage.js";
import { say } from "../words.js";
import { bridges, fingerprint, takeEarlyState } from "./bridge.js";
import { guard } from "./guards.js";
import { Acts, Keeper } from "./keeper.js";
import { isReturning, keyOnHostPage, Memory, recall } from "./memory.js";
import { Running } from "./running.js";
import { startRuntime } from "./runtime.js";
import { languagesAround } from "./surroundings.js";
import { hurry, startInTurn } from "./turns.js";

/** @import { AlgoElement, Progress, State } from "./algoplay.d.ts" */
/** @import { Bridge, SaveState } from "./bridge.js" */
/** @import { App } from "#elements-wasm" */

/** The options that change how a game is shown, and keep it. */
const APPEARANCE = ["lang", "theme", "controls", "present", "conceal", "title", "code", "panel"];
/** Present but empty, these mean yes. */
const SWITCHES = ["present", "conceal"];
const ROOM_TO_COMPARE = 200_000;

/**
 * False if another copy of the script got there first.
 * @param {CSSStyleSheet} sheet
 */
export function defineElements(sheet) {
  const puzzles = Object.keys(ASSETS.puzzles).filter((puzzle) => !customElements.get(`algo-${puzzle}`));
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
    /** @type {Running | undefined} */
    #running;
    #memory = new Memory((room) => {
      this.#sync();
      this.#lastOptions = this.state;
      return this.#running?.app.snapshot(room);
    });
    #keeper = new Keeper(this);
    #acts = new Acts(() => JSON.stringify(this.#running?.app.save(ROOM_TO_COMPARE)));
    /** Whether one of our own pages says what the game is kept under. */
    #isKeyedByPage = false;
    /**
     * What to open when it next runs: options other than the attributes, and a whole game to take up after them.
     * @type {{options?: State, snapshot?: string, wasRunning?: boolean, isApart?: boolean}}
     */
    #parked = {};
    /**
     * As the page last heard it.
     * @type {Progress | null}
     */
    #told = null;
    /**
     * For after a trap, when the wasm cannot be asked.
     * @type {State}
     */
    #lastOptions = {};
    /** @type {SaveState} */
    #record = "tab";
    #shownRecord = "";
    /** @type {{kind: string, listener?: (signal: import("./bridge.js").Signal) => void}} */
    #nextStep = { kind: "" };
    /** What `state` was last set to, as JSON. */
    #lastGiven = "";
    #isReady = false;
    #becomeReady = () => {};
    /** @type {Promise<void>} */
    #ready = new Promise((resolve) => {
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
        grade: () => this.#running?.grade() ?? null,
        save: (room) => this.#running?.app.save(room) ?? null,
        restore: (saved, trusted) => this.#acts.except(() => this.#silently((app) => app.restore(saved, trusted))),
        record: (record) => {
          this.#record = record;
          this.#showRecord();
        },
        isInherited: () => this.#running?.app.isInherited() ?? false,
        acts: () => this.#acts.count(),
        earlier: () => this.#running?.app.earlier(),
        hasBetter: () => this.#running?.app.hasBetter() ?? false,
        order: (order) => {
          if (order === "claim") this.#acts.add();
          const apply = () => this.#silently((app) => app.keep(order));
          if (order === "aside") this.#acts.except(apply);
          else apply();
          this.#sync();
          return ["device", "fragile"].includes(this.#keeper.status);
        },
        load: (...parts) => this.#acts.except(() => this.#load(...parts)),
        setOption: (name, value) => this.#setOption(name, value),
        keep: () => this.#memory.save(),
        command: (name) => {
          this.#running?.measure();
          this.#command(name);
        },
        press: (key) => this.#running?.app.press(key) ?? false,
        given: () => this.#attributes(),
        work: () => this.#running?.app.work() ?? this.state,
        offers: () => this.#running?.app.offers() ?? [],
        setNextStep: (kind, listener) => {
          this.#nextStep = { kind, listener };
          this.#running?.app.nextStep(kind);
        },
      });
    }

    get ready() {
      hurry(this);
      return this.#ready;
    }

    connectedCallback() {
      takeEarlyState(this);
      if (!this.#root.hasChildNodes()) this.#root.append(create("div", { class: "placeholder" }));
      this.#wake();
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
      const keepsGame = APPEARANCE.includes(name) || (name === "method" && this.progress !== null);
      const given = this.#attributes()[name] ?? (SWITCHES.includes(name) ? "false" : "");
      if (keepsGame) this.#setOption(name, given);
      else this.#open({});
    }

    /**
     * @param {string} name
     * @param {string} value
     */
    #setOption(name, value) {
      this.#silently((app) => app.setOption(name, value));
      if (this.#parked.options) this.#parked.options = { ...this.#parked.options, [name]: value };
      // A snapshot has its own method and panel, which would outrank these.
      if (name === "method" || name === "panel") this.#parked.snapshot = undefined;
    }

    /** @returns {State} */
    get state() {
      return this.#running?.app.options() ?? { ...(this.#parked.options ?? this.#attributes()) };
    }

    set state(options) {
      const isPlain = typeof options === "object" && options !== null && !Array.isArray(options);
      // React sets it again at every render.
      const given = isPlain ? fingerprint(options) : "";
      if (isPlain && given === this.#lastGiven) return;
      this.#open({ options: isPlain ? { ...this.#attributes(APPEARANCE), ...options } : (options ?? {}) });
      this.#lastGiven = given;
    }

    /** @returns {Progress | null} */
    get progress() {
      if (!this.#isReady) return null;
      return this.#running ? this.#running.app.progress() : this.#told;
    }

    hint() {
      this.#command("hint");
    }

    solve() {
      this.#command("solve");
    }

    reset() {
      this.#command("reset");
    }

    /** @param {string} source */
    async run(source) {
      await this.ready;
      if (!this.#running) throw new Error("A program can run only in an element that is on the page.");
      return this.#running.run(String(source));
    }

    /** @param {import("./bridge.js").Command} name */
    #command(name) {
      if (this.#running) this.#running.app.command(name);
      else this.ready.then(() => this.#running?.app.command(name));
    }

    #attributes(names = ASSETS.puzzles[puzzle]) {
      // `lang` is HTML's own attribute, so a language that we lack is no error.
      const given = names.filter((name) => (name === "lang" ? isOurLanguage(this.lang) : this.hasAttribute(name)));
      return Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
    }

    /** @type {Bridge["load"]} */
    #load(options, key, mayResume, work) {
      this.#memory.save();
      this.#isKeyedByPage = true;
      this.#memory.key = key;
      this.#keeper.name = key === undefined ? null : work?.name;
      const snapshot = key !== undefined && mayResume ? recall(key) : undefined;
      this.#open({ options, snapshot, isApart: work?.isApart ?? false });
    }

    /** @param {{options?: State, snapshot?: string, isApart?: boolean}} game Without options, the attributes. */
    #open(game) {
      this.#lastGiven = "";
      this.#parked = game;
      if (this.#running) this.#openParked();
    }

    #openParked() {
      const { options = this.#attributes(), snapshot, wasRunning, isApart } = this.#parked;
      this.#parked = {};
      this.#lastOptions = options;
      // A set and a package each say for themselves what is kept.
      const isSample = this.closest(".preview, algo-set, [data-algoplay=scorm]");
      if (!this.#isKeyedByPage) this.#keeper.name = isSample ? null : undefined;
      this.#silently((app) => {
        if (options?.daily !== undefined) this.#running?.measure();
        const task = app.taskKey();
        app.open(options);
        // A script that opens the same task again means what it says.
        if (isApart ?? task === app.taskKey()) app.keep("apart");
        const isKnown = this.#isKeyedByPage || wasRunning || this.closest(".preview");
        const game = snapshot ?? (isKnown ? undefined : this.#takeKey(app));
        if (game) app.resume(game);
      });
      this.#sync();
    }

    /** Brings the element and the device's storage into step. Work that comes from there is no move. */
    #sync() {
      const app = this.#running?.app;
      if (!app) return;
      const before = JSON.stringify(app.progress());
      this.#acts.except(() => this.#keeper.sync(app));
      if (JSON.stringify(app.progress()) !== before) this.#told = app.progress();
      this.#showRecord();
      this.#keeper.guardLeaving(app);
    }

    /**
     * On someone else's page a game is known by the options that it opened with. Gives what a reload left under them.
     * @param {App} app
     */
    #takeKey(app) {
      const { lang: _lang, theme: _theme, ...game } = app.options();
      this.#memory.key = keyOnHostPage(`${puzzle} ${JSON.stringify(game)}`);
      return isReturning() ? recall(this.#memory.key) : undefined;
    }

    /**
     * A change that the page made itself sets off no move event.
     * @param {(app: App) => void} change
     */
    #silently(change) {
      if (!this.#running) return;
      change(this.#running.app);
      this.#told = this.#running.app.progress();
    }

    async #wake() {
      const runtime = await startRuntime(puzzle);
      if (typeof runtime === "string") this.#apologise(runtime);
      else if (this.#isReady) this.#start(runtime);
      else startInTurn(this, () => this.#start(runtime));
    }

    /** @param {import("./runtime.js").Started} runtime */
    #start(runtime) {
      if (!this.isConnected) return;
      if (this.#running) return this.#running.measure();
      this.#running = new Running(runtime, puzzle, this.#root, {
        changed: () => this.#memory.markStale(),
        announce: (isAtRest) => this.#announce(isAtRest),
        drawn: this.#becomeReady,
        leaving: () => this.#memory.save(),
        trapped: () => this.#survive(),
        stored: (event) => isAbout(event, this.#keeper.key) && this.#sync(),
        signal: (signal) => this.#nextStep.listener?.(signal),
      });
      this.#running.app.nextStep(this.#nextStep.kind);
      this.#shownRecord = "";
      this.#showRecord();
      this.#openParked();
    }

    #showRecord() {
      const record = this.#record === "tab" ? this.#keeper.status : this.#record;
      if (record !== this.#shownRecord) this.#running?.app.record(record);
      this.#shownRecord = record;
    }

    #stop() {
      if (!this.#running) return;
      this.#memory.save();
      this.#parked = { options: this.state, snapshot: this.#memory.latest, wasRunning: true };
      this.#told = this.progress;
      this.#running.stop();
      this.#running = undefined;
      this.#root.replaceChildren();
    }

    #survive() {
      const lang = this.#root.querySelector(".element")?.getAttribute("lang");
      this.#memory.stop();
      this.#running?.stop();
      this.#running = undefined;
      this.#parked = { options: this.#lastOptions, snapshot: this.#memory.latest, wasRunning: true };
      this.#apologise("trapped", lang);
    }

    /**
     * @param {"noScript" | "noWasm" | "trapped"} trouble
     * @param {string | null} [shownIn]
     */
    #apologise(trouble, shownIn) {
      const lang = chooseLanguage([shownIn, this.state.lang, ...languagesAround(this)]);
      const notice = create("div", { class: "refusal bad" }, create("p", { role: "alert" }, say(lang, trouble)));
      const again = button(say(lang, trouble === "trapped" ? "reopen" : "retry"), () => this.#wake());
      if (trouble !== "noWasm") notice.append(create("div", { class: "row" }, again));
      const theme = this.#root.querySelector(".element.dark") ? "dark" : "light";
      this.#root.replaceChildren(
        create("div", { class: `element ${theme}`, lang }, notice, create("p", { role: "status" })),
      );
      this.#becomeReady();
    }

    /** @param {boolean} isAtRest */
    #announce(isAtRest) {
      if (!this.#running) return;
      if (isAtRest) this.#sync();
      this.#memory.noteChange(isAtRest);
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
