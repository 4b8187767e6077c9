// Carries an element's work to and from the device's storage. What to keep is decided in src/model/keeping/.
import { canKeep, isFragile, keep, parsed, read } from "../storage.js";
import { readableTime } from "./daily.js";

/** @import { App } from "#elements-wasm" */

/**
 * Like elements on one page each have their own work, in the order that they start.
 * @type {Map<string, Keeper>}
 */
const holders = new Map();

/**
 * Work stays at risk when its element has left the page.
 * @type {Set<string | Keeper>}
 */
const atRisk = new Set();

/** @param {BeforeUnloadEvent} event */
function warn(event) {
  event.preventDefault();
  // Before Chrome 119, only this asks.
  event.returnValue = true;
}

export class Keeper {
  #element;
  /**
   * What a set calls the work. Without a name it is known by its task, and with `null` nothing is kept.
   * @type {string | null | undefined}
   */
  name;
  /** @type {string | undefined} */
  key;
  /** @type {"tab" | "device" | "fragile" | "nowhere"} */
  status = "tab";

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {App} app */
  sync(app) {
    const key = this.#findKey(app);
    // An exercise says before the first move whether it will be kept.
    if (key !== this.key) this.#note(app.isFinished() === undefined || canKeep());
    this.key = key;
    if (key === undefined) {
      this.status = "tab";
      return;
    }
    const compare = () => app.sync(parsed(read("localStorage", key)), Date.now(), readableTime(new Date()));
    const wanted = compare();
    if (!wanted) return;
    const isKept = keep(key, wanted.v ? JSON.stringify(wanted) : undefined);
    this.#note(isKept);
    if (isKept) compare();
  }

  /** @param {App} app */
  guardLeaving(app) {
    if (app.isAtRisk()) atRisk.add(this.key ?? this);
    else atRisk.delete(this.key ?? this);
    // Only while it is needed, since a page that listens may not be kept for Back.
    if (atRisk.size > 0) addEventListener("beforeunload", warn);
    else removeEventListener("beforeunload", warn);
  }

  /** @param {boolean} isKept */
  #note(isKept) {
    if (isKept) this.status = isFragile() ? "fragile" : "device";
    else this.status = "nowhere";
  }

  /** @param {App} app */
  #findKey(app) {
    if (this.name === null) return undefined;
    if (this.name) return `work ${this.name}`;
    const task = app.taskKey();
    if (!task || this.key?.startsWith(`work ${task} `)) return task && this.key;
    for (let number = 1; ; number++) {
      const key = `work ${task} ${number}`;
      const holder = holders.get(key);
      if (holder?.key === key && holder.#element.isConnected) continue;
      holders.set(key, this);
      return key;
    }
  }
}

/** Counts the changes that the learner makes to the work, as against those that storage or a course site make. */
export class Acts {
  #work;
  #count = 0;
  /**
   * Undefined until someone asks for the count.
   * @type {string | undefined}
   */
  #seen;

  /** @param {() => string} work */
  constructor(work) {
    this.#work = work;
  }

  count() {
    const work = this.#work();
    if (work !== (this.#seen ?? work)) this.#count++;
    this.#seen = work;
    return this.#count;
  }

  add() {
    this.#count++;
  }

  /** @param {() => void} change */
  except(change) {
    if (this.#seen === undefined) return change();
    this.count();
    change();
    this.#seen = this.#work();
  }
}
