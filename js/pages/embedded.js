// A puzzle's element, or a set's, on one of the further pages. src/pages/view/host.rs declares its methods.

/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */

/**
 * `Setup` in src/pages/view/board.rs.
 * @typedef {{puzzle: string, options: State, game?: string, work?: string, nextStep: "rung" | "replay" | "", solves: boolean}} Setup
 */

export class Embedded {
  #element;
  #bridge;
  #listening = new AbortController();

  /**
   * @param {import("../site/further.js").Kit} kit
   * @param {Element} container
   * @param {Setup} setup
   * @param {(signal: string) => void} listener
   */
  constructor(kit, container, { puzzle, options, game, work, nextStep, solves }, listener) {
    const { signal } = this.#listening;
    this.#element = /** @type {AlgoElement} */ (document.createElement(`algo-${puzzle}`));
    this.#bridge = kit.bridges.get(this.#element);
    this.#bridge?.load(options, game, true, work ? { name: work, isApart: false } : undefined);
    if (nextStep) this.#bridge?.setNextStep?.(nextStep, (name) => signal.aborted || listener(name));
    this.#element.addEventListener("algo-change", () => listener("change"), { signal });
    container.append(this.#element);
    this.#element.ready.then(() => signal.aborted || listener("change"));
    if (solves) for (const command of /** @type {const} */ (["slowly", "solve"])) this.#bridge?.command?.(command);
  }

  get isOnPage() {
    return !this.#listening.signal.aborted;
  }

  get bridge() {
    return this.#bridge;
  }

  score() {
    const grade = this.#bridge?.grade?.();
    return grade?.isFinished ? (grade.score ?? undefined) : undefined;
  }

  offers() {
    return this.#bridge?.offers?.() ?? [];
  }

  remove() {
    this.#listening.abort();
    this.#bridge?.keep();
    this.#element.remove();
  }
}
