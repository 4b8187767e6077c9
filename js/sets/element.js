// `<algo-set>`: its attributes and members. Its children are its tasks, and src/teaching/sets/ has its rules.
import { create, whenParsed } from "../dom.js";
import { bridges, fingerprint, takeEarlyState } from "../elements/bridge.js";
import { guard } from "../elements/guards.js";
import { isReturning, keyOnHostPage } from "../elements/memory.js";
import { runtimeFor, startRuntime } from "../elements/runtime.js";
import { ThemedRoot } from "../elements/themed.js";
import { isOurLanguage } from "../language.js";
import { writeFragment } from "../sharing/fragment.js";
import { say } from "../words.js";
import { OpenSet } from "./open-set.js";
import { join, split } from "./tasks.js";

/** @import { AlgoElement, AlgoSet, State } from "../elements/algoplay.d.ts" */

/**
 * Where a set is drawn. The slot stands outside Yew's nodes, since a task may be drawn by another copy of Yew.
 * @typedef {object} Frame
 * @property {import("#elements-wasm").SetFrame} app
 * @property {HTMLElement} container
 * @property {HTMLSlotElement} slot
 * @property {number} turn Goes up to move the focus to the shown task's button.
 * @property {OpenSet} [holder]
 */

const ATTRIBUTES = ["title", "activity", "learner", "lang", "theme"];

/** @param {CSSStyleSheet} sheet */
export function defineSet(sheet) {
  /** @implements {AlgoSet} */
  class SetElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #root = new ThemedRoot(this, [sheet]);
    #observer = new MutationObserver((changes) => {
      if (changes.some(({ type, target }) => type === "childList" || target !== this)) this.#reopen(true);
    });
    /** @type {OpenSet | undefined} */
    #openSet;
    /** @type {import("#elements-wasm").TaskSet | undefined} */
    #set;
    /**
     * In place of the attributes, and of the children if it has tasks.
     * @type {State | undefined}
     */
    #given;
    #lastGiven = "";
    /**
     * Where one of our own pages says what the work is kept under.
     * @type {{key: string | undefined, mayResume: boolean} | undefined}
     */
    #memory;
    /** @type {object | undefined} */
    #carried;
    /** @type {Frame | undefined} */
    #frame;
    #turn = 0;
    /** @type {Promise<void>} */
    #opening = Promise.resolve();
    #hasConnected = () => {};
    #connection = new Promise((resolve) => {
      this.#hasConnected = () => resolve(undefined);
    });

    constructor() {
      super();
      guard(this.#root.shadow);
      this.#observer.observe(this, {
        childList: true,
        subtree: true,
        attributeFilter: [...new Set(Object.values(ASSETS.puzzles).flat())],
      });
      this.addEventListener("algo-change", (event) => event.target === this || this.#changed(), { capture: true });
      bridges.set(this, {
        load: (options, key, mayResume) => {
          this.#memory = { key, mayResume };
          this.#given = options;
          this.#reopen();
        },
        setOption: (name, value) => this.#restyle({ [name]: value }),
        keep: () => this.#keep(),
        grade: () => (this.#openSet ? (this.#openSet.learnerWork?.grade() ?? { score: 0, isFinished: false }) : null),
        save: (room) => this.#openSet?.learnerWork?.save(room) ?? null,
        restore: (saved, trusted) => this.#openSet?.restore(saved, trusted),
        record: (record) => this.#openSet?.record(record),
        isInherited: () => this.#openSet?.learnerWork?.isInherited() ?? false,
        acts: () => this.#tasks().reduce((sum, task) => sum + (bridges.get(task)?.acts?.() ?? 0), 0),
        identify: (name) => this.#openSet?.identifyByHost(name),
      });
      this.#reopen();
    }

    connectedCallback() {
      takeEarlyState(this);
      this.#hasConnected();
      this.#watchForTraps();
    }

    disconnectedCallback() {
      this.#watchForTraps();
    }

    async #watchForTraps() {
      const runtime = await runtimeFor("set").catch(() => undefined);
      if (this.isConnected) runtime?.trapListeners.add(this.#giveUp);
      else runtime?.trapListeners.delete(this.#giveUp);
    }

    /** After a trap nothing more is kept or reported, so that a reload finds the work as it was. */
    #giveUp = () => {
      this.#openSet = undefined;
      this.#set = undefined;
      this.#frame = undefined;
      this.#refuse(say(this.#root.language, "setTrapped"));
    };

    /** @param {string} message */
    #refuse(message) {
      this.#root.box.replaceChildren(create("div", { class: "refusal bad" }, create("p", { role: "alert" }, message)));
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (before === value) return;
      if (this.#openSet && (name === "lang" || name === "theme"))
        return this.#restyle({ [name]: this.#attributes()[name] ?? "" });
      this.#given = undefined;
      this.#lastGiven = "";
      this.#reopen(name !== "learner");
    }

    get ready() {
      return this.#settled();
    }

    /** @returns {State} */
    get state() {
      const learnerWork = this.#openSet?.learnerWork;
      if (!this.#set) return this.#options();
      const { lang: _lang, theme: _theme, ...set } = this.#set.options();
      return {
        ...set,
        ...this.#root.look,
        ...(learnerWork && { learner: learnerWork.name, task: String(learnerWork.at + 1), work: learnerWork.handIn() }),
      };
    }

    set state(options) {
      const given = fingerprint(options ?? {});
      if (given === this.#lastGiven) return;
      this.#lastGiven = given;
      const entries = Object.entries(options ?? {}).filter(([, value]) => value !== null && value !== undefined);
      this.#given = {
        ...this.#attributes(),
        ...Object.fromEntries(entries.map(([name, value]) => [name, String(value)])),
      };
      if (this.#memory) this.#memory.mayResume = false;
      this.#reopen();
    }

    get score() {
      return this.#openSet?.learnerWork?.score() ?? 0;
    }

    get link() {
      const { learner: _learner, task: _task, work: _work, ...options } = this.#set?.options() ?? this.#options();
      return writeFragment("set", options);
    }

    get handIn() {
      return this.#openSet?.learnerWork?.handIn() ?? "";
    }

    /** @returns {Promise<void>} */
    async #settled() {
      const opening = this.#opening;
      await opening;
      if (opening !== this.#opening) await this.#settled();
    }

    #tasks() {
      return /** @type {AlgoElement[]} */ (
        [...this.children].filter((child) => child.localName.replace("algo-", "") in ASSETS.puzzles)
      );
    }

    /** @returns {State} */
    #attributes() {
      const given = ATTRIBUTES.filter((name) => (name === "lang" ? isOurLanguage(this.lang) : this.hasAttribute(name)));
      return Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
    }

    /** @returns {State} */
    #options() {
      const options = this.#given ?? this.#attributes();
      if (split(options).tasks.length > 0) return options;
      const tasks = this.#tasks().map((task) => ({
        puzzle: task.localName.replace("algo-", ""),
        ...bridges.get(task)?.given?.(),
      }));
      return join(options, tasks);
    }

    /** With `keepsWork`, the learner's work stays on the tasks that the set still has. */
    #reopen(keepsWork = false) {
      this.#carried = keepsWork ? (this.#openSet?.save() ?? this.#carried) : undefined;
      this.#keep();
      this.#opening = this.#open(++this.#turn);
    }

    /** @param {number} turn A later one takes over. */
    async #open(turn) {
      await this.#connection;
      await new Promise(whenParsed);
      const runtime = await startRuntime("set");
      if (turn !== this.#turn) return;
      const { learner, task, work, ...options } = this.#options();
      this.#openSet = undefined;
      if (this.#frame) this.#frame.holder = undefined;
      this.#set?.free();
      this.#set = undefined;
      this.#root.restyle({ lang: options.lang ?? "", theme: options.theme ?? "" });
      try {
        if (typeof runtime === "string") throw new Error(say(this.#root.language, runtime));
        const { glue } = runtime;
        const set = new glue.TaskSet(options, this.#root.language);
        this.#set = set;
        if (this.#given && split(this.#given).tasks.length > 0) this.#replaceTasks(split(set.options()).tasks);
        const elements = this.#tasks();
        await Promise.all(elements.map((element) => element.ready));
        if (turn !== this.#turn) return;
        const { key, mayResume } = this.#memory ?? { key: keyOnHostPage(`set ${set.id()}`), mayResume: isReturning() };
        const course = new OpenSet(glue, set, {
          root: this.#root,
          frame: this.#showFrame(glue),
          elements,
          key,
          changed: () => this.#changed(),
        });
        course.open({ learner, task, work }, mayResume);
        course.restore(this.#carried, true);
        this.#openSet = course;
      } catch (error) {
        this.#refuse(/** @type {Error} */ (error).message);
      }
      this.#changed();
    }

    /** @param {import("../elements/wasm.js").Glue} glue */
    #showFrame(glue) {
      const container = this.#frame?.container ?? create("div", { class: "frame" });
      this.#frame ??= { app: new glue.SetFrame(container), container, slot: create("slot"), turn: 0 };
      if (!container.isConnected) this.#root.box.replaceChildren(container, this.#frame.slot);
      return this.#frame;
    }

    /** @param {State[]} tasks */
    #replaceTasks(tasks) {
      const made = tasks.map(({ puzzle, ...options }) => {
        const element = document.createElement(`algo-${puzzle}`);
        for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
        return element;
      });
      const present = this.#tasks();
      const isSame =
        made.length === present.length && made.every((element, index) => element.isEqualNode(present[index]));
      if (!isSame) this.replaceChildren(...made);
      this.#observer.takeRecords();
    }

    /** @param {State} look */
    #restyle(look) {
      this.#root.restyle(look);
      if (this.#given) this.#given = { ...this.#given, ...look };
      for (const [name, value] of Object.entries(look)) {
        for (const task of this.#tasks()) bridges.get(task)?.setOption(name, value);
      }
      this.#changed();
    }

    #keep() {
      this.#openSet?.keep();
      if (this.#openSet) for (const task of this.#tasks()) bridges.get(task)?.keep();
    }

    #changed() {
      this.#openSet?.draw();
      this.#openSet?.keep();
      this.dispatchEvent(new Event("algo-change"));
    }
  }
  customElements.define("algo-set", SetElement);
}
