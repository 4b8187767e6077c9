// Keeps the address bar in step with the puzzle, so that it is always a link to the position shown.
import { writeFragment } from "../sharing/fragment.js";

/** @import { State } from "../elements/algoplay.d.ts" */

/** Safari throws after 100 changes in 30 seconds. So there is a burst for play by hand, and then a slow trickle. */
const BURST = 30;
const REFILL_INTERVAL = 500;
/** Playback and dragging change something every frame. */
const LEAST_INTERVAL = 100;
/** A link of thousands of moves is slow to write, and may take only this share of the time. */
const SHARE_OF_TIME = 0.05;

export class Address {
  #allowance = BURST;
  #lastLook = 0;

  /**
   * @param {string} puzzle
   * @param {import("./page.js").Shown} element
   * @param {AbortSignal} signal
   * @param {boolean} isFresh A link stays as it was typed until the user changes something.
   * @param {(state: State) => void} remember
   */
  keepCurrent(puzzle, element, signal, isFresh, remember) {
    const isRefused = () => Boolean(element.shadowRoot?.querySelector(".refusal"));
    let hash = location.hash;
    let written = isFresh && !isRefused() ? writeFragment(puzzle, element.state) : hash;
    let timer = 0;
    let cost = 0;
    const write = () => {
      clearTimeout(timer);
      timer = 0;
      // The user has gone elsewhere, and the page has yet to hear of it.
      if (location.hash !== hash || isRefused()) return;
      const [now, state] = [performance.now(), element.state];
      const fragment = writeFragment(puzzle, state);
      this.#allowance = Math.min(BURST, this.#allowance + (now - this.#lastLook) / REFILL_INTERVAL);
      this.#lastLook = now;
      remember(state);
      if (fragment === written) return;
      this.#allowance -= 1;
      history.replaceState(history.state, "", fragment);
      written = fragment;
      hash = location.hash;
      cost = performance.now() - now;
    };
    const schedule = () => {
      const interval = Math.max(this.#allowance < 1 ? REFILL_INTERVAL : LEAST_INTERVAL, cost / SHARE_OF_TIME);
      // In a task of its own, so that it never holds up a frame.
      timer ||= window.setTimeout(write, this.#lastLook + interval - performance.now());
    };
    if (!isRefused()) remember(element.state);
    if (!isFresh) schedule();
    element.addEventListener("algo-change", schedule, { signal });
    // A finish does not wait its turn.
    const hurry = () => {
      clearTimeout(timer);
      timer = window.setTimeout(write);
    };
    addEventListener("algo-solved", hurry, { signal });
    addEventListener("beforeunload", write, { signal });
    const isOnLink = (/** @type {Event} */ event) =>
      event.composedPath().some((node) => node instanceof HTMLAnchorElement);
    addEventListener("click", (event) => isOnLink(event) && write(), { signal, capture: true });
    signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
