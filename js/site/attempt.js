// Tells a course site's bridge when an exercise has something new to save, and the learner what became of it.
import { bridges } from "../elements/bridge.js";
import { parsed } from "../storage.js";

/** @import { Bridge, SaveState } from "../elements/bridge.js" */

/**
 * @typedef {object} Report
 * @property {number} score
 * @property {boolean} isFinished
 * @property {string} whole The saved state's JSON, with nothing left out.
 * @property {boolean} mayBeAnothers It began as work from the tab or the device.
 */

/**
 * @typedef {object} CourseSite
 * @property {(report: Report) => boolean} save False if it should be offered again later.
 * @property {(isUpToDate: boolean) => SaveState} record What to tell the learner.
 */

/** Each report may be a write to a server. */
const DEBOUNCE = 800;
const RETRY = 5000;
/** More than any saved state needs. */
const AMPLE_ROOM = 1e8;

export class Attempt {
  #bridge;
  #site;
  /** The state as it was last seen, and as the course site has it. */
  #seen;
  #reported = "";
  #actsAtOpening;
  #actsReported;
  #wasInherited = false;
  #timer = 0;
  /** @type {SaveState | undefined} */
  #shown;

  /**
   * @param {Element} element
   * @param {CourseSite} site
   * @param {AbortSignal} [signal]
   */
  constructor(element, site, signal) {
    this.#bridge = /** @type {Bridge} */ (bridges.get(element));
    this.#site = site;
    this.#seen = this.#snapshot();
    this.#actsAtOpening = this.#actsReported = this.#acts();
    if (!this.#isInherited()) this.#reported = this.#seen;
    element.addEventListener("algo-change", () => this.#notice(), { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    signal?.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#show("tab");
    });
  }

  /**
   * Takes what the course site holds. If the learner has moved, the model keeps the board and the better attempt.
   * @param {unknown} saved An object, or its JSON.
   * @param {boolean} trusted
   */
  restore(saved, trusted) {
    this.#look();
    this.#bridge.restore?.(parsed(saved), trusted);
    this.#seen = this.#snapshot();
    this.#shown = undefined;
    // An earlier report may have replaced what has just come.
    if (this.#hasActed()) this.#actsReported = -1;
    else if (!this.#isInherited()) this.#reported = this.#seen;
    this.flush();
  }

  /** Reports without waiting for the learner to act. Only for work that is known to be theirs. */
  resend() {
    this.#reported = "";
    this.#actsReported = -1;
    this.flush();
  }

  flush() {
    clearTimeout(this.#timer);
    this.#look();
    if (this.#isDue()) {
      const { score, isFinished = false } = this.#bridge.grade?.() ?? {};
      const [whole, mayBeAnothers] = [this.#seen, this.#wasInherited];
      // The score is null while the fewest moves are still being searched for.
      if (typeof score !== "number") this.#flushIn(DEBOUNCE);
      else if (this.#site.save({ score, isFinished, whole, mayBeAnothers })) this.#reported = whole;
      else this.#flushIn(RETRY);
    }
    const isReported = this.#seen === this.#reported;
    if (isReported) this.#actsReported = this.#acts();
    if (this.#isDue()) this.#show(this.#site.record(false));
    else this.#show(!isReported && this.#isInherited() ? "tab" : this.#site.record(true));
  }

  /** @param {number} delay */
  #flushIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), delay);
  }

  #snapshot() {
    return JSON.stringify(this.#bridge.save?.(AMPLE_ROOM));
  }

  /** Whether the state has changed since the last look. */
  #look() {
    const before = this.#seen;
    this.#seen = this.#snapshot();
    this.#isInherited();
    return this.#seen !== before;
  }

  #acts() {
    return this.#bridge.acts?.() ?? 0;
  }

  #hasActed() {
    return this.#acts() !== this.#actsAtOpening;
  }

  #isInherited() {
    const isInherited = Boolean(this.#bridge.isInherited?.());
    this.#wasInherited ||= isInherited;
    return isInherited;
  }

  /** A report replaces what the course site holds, so it waits for an act. Inherited work waits for a new one. */
  #isDue() {
    if (this.#seen === this.#reported) return false;
    return this.#acts() !== this.#actsReported || (this.#hasActed() && !this.#isInherited());
  }

  #notice() {
    if (!this.#look()) return;
    if (!this.#isDue() || this.#bridge.grade?.()?.isFinished) return this.flush();
    this.#flushIn(DEBOUNCE);
    this.#show(this.#site.record(false));
  }

  /** @param {SaveState} record */
  #show(record) {
    if (record !== this.#shown) this.#bridge.record?.(record);
    this.#shown = record;
  }
}

/** @param {Element} element */
export const isExercise = (element) => Boolean(bridges.get(element)?.grade?.());
