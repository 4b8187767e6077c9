// Tells a course site's bridge when an exercise has something new to save, and the learner what became of it.
import { bridges } from "../elements/bridge.js";
import { parsed } from "../storage.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { SaveState } from "../elements/bridge.js" */

/**
 * @typedef {object} CourseSite
 * @property {number} room The most characters of state that it keeps.
 * @property {(score: number, saved: State, isFinished: boolean) => boolean} save False if it should be offered again later.
 * @property {(isUpToDate: boolean) => SaveState} record What to tell the learner.
 */

/** Each report may be a write to a server. */
const DEBOUNCE = 800;
const RETRY = 5000;

export class Attempt {
  #element;
  #site;
  /** The state as it was last seen, and as the course site has it. */
  #seen = "";
  #reported = "";
  #hasActed = false;
  #timer = 0;
  /** @type {SaveState | undefined} */
  #shown;

  /**
   * @param {Element} element
   * @param {CourseSite} site
   * @param {AbortSignal} [signal]
   */
  constructor(element, site, signal) {
    this.#element = element;
    this.#site = site;
    this.#seen = this.#reported = this.#snapshot();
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
    this.#hasActed ||= this.#snapshot() !== this.#seen;
    bridges.get(this.#element)?.restore?.(parsed(saved), trusted);
    this.#seen = this.#snapshot();
    // A report replaces what the course site holds, so none is due before the learner acts.
    if (!this.#hasActed) this.#reported = this.#seen;
    this.flush();
  }

  flush() {
    clearTimeout(this.#timer);
    const [state, grade] = [this.#snapshot(), bridges.get(this.#element)?.grade?.()];
    if (state !== this.#reported) {
      [this.#seen, this.#hasActed] = [state, true];
      // The score is null while the fewest moves are still being searched for.
      if (typeof grade?.score !== "number") this.#flushIn(DEBOUNCE);
      else if (this.#site.save(grade.score, JSON.parse(state), grade.isFinished)) this.#reported = state;
      else this.#flushIn(RETRY);
    }
    this.#show(this.#site.record(state === this.#reported));
  }

  /** @param {number} delay */
  #flushIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), delay);
  }

  #snapshot() {
    return JSON.stringify(bridges.get(this.#element)?.save?.(this.#site.room));
  }

  #notice() {
    const state = this.#snapshot();
    if (state === this.#seen) return;
    [this.#seen, this.#hasActed] = [state, true];
    if (bridges.get(this.#element)?.grade?.()?.isFinished) return this.flush();
    this.#flushIn(DEBOUNCE);
    this.#show(this.#site.record(false));
  }

  /** @param {SaveState} record */
  #show(record) {
    if (record !== this.#shown) bridges.get(this.#element)?.record?.(record);
    this.#shown = record;
  }
}

/** @param {Element} element */
export const isExercise = (element) => Boolean(bridges.get(element)?.grade?.());
