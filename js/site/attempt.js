// Tells a course site's bridge when an exercise has something new to save.
import { bridges } from "../elements/element.js";
import { parsed } from "../storage.js";

/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */

/** Each report may be a write to a server. */
const DEBOUNCE = 800;

export class Attempt {
  #element;
  #room;
  #report;
  /** The state as it was last seen, and as the host has it. */
  #seen = "";
  #reported = "";
  #timer = 0;
  /** Whether the learner has done anything yet. */
  hasActed = false;

  /**
   * @param {AlgoElement} element
   * @param {number} room The most characters of state that the host keeps.
   * @param {(score: number, saved: State) => void} report
   * @param {AbortSignal} [signal]
   */
  constructor(element, room, report, signal) {
    this.#element = element;
    this.#room = room;
    this.#report = report;
    this.#seen = this.#reported = this.#snapshot();
    element.addEventListener("algo-change", () => this.#notice(), { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    signal?.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * @param {unknown} saved An object, or its JSON.
   * @param {boolean} trusted
   */
  restore(saved, trusted) {
    this.#notice();
    if (this.hasActed) return;
    bridges.get(this.#element)?.restore(parsed(saved), trusted);
    this.#seen = this.#reported = this.#snapshot();
  }

  flush() {
    clearTimeout(this.#timer);
    const [state, score] = [this.#snapshot(), bridges.get(this.#element)?.score()];
    // The score is null while the fewest moves are still being searched for.
    if (state === this.#reported || typeof score !== "number") return;
    this.#reported = state;
    this.#report(score, JSON.parse(state));
  }

  #snapshot() {
    return JSON.stringify(bridges.get(this.#element)?.save(this.#room));
  }

  #notice() {
    const state = this.#snapshot();
    if (state !== this.#seen) {
      [this.#seen, this.hasActed] = [state, true];
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.flush(), DEBOUNCE);
    }
    if (this.#element.progress?.solved) this.flush();
  }
}

/** @param {AlgoElement} element */
export const isExercise = (element) => element.progress !== null && element.state.mode === "exercise";
