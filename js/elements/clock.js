// One element's frames. It asks for none while idle, and only for a slow timer while it cannot be seen.

const UNSEEN_INTERVAL = 500;
/** A longer gap than this is a stall, which should not skip what the user came to watch. */
const LONGEST_FRAME = 0.25;

export class Clock {
  #tick;
  #announce;
  #observer;
  #seen = true;
  #animating = false;
  #last = 0;
  /** @type {(() => void) | undefined} */
  #cancel;

  /**
   * @param {Element} element
   * @param {(seconds: number) => void} tick Runs each frame while animating.
   * @param {(isAtRest: boolean) => void} announce Runs once after any number of changes.
   */
  constructor(element, tick, announce) {
    this.#tick = tick;
    this.#announce = announce;
    this.#observer = new IntersectionObserver((entries) => {
      this.#seen = entries[entries.length - 1].isIntersecting;
    });
    this.#observer.observe(element);
  }

  /** @param {boolean} animating */
  wake(animating) {
    const goesOn = animating && this.#animating;
    if (!this.#animating) this.#last = performance.now();
    this.#animating = animating;
    if (this.#cancel) return;
    if (document.hidden || (goesOn && !this.#seen)) {
      const timer = setTimeout(() => this.#frame(Infinity), UNSEEN_INTERVAL);
      this.#cancel = () => clearTimeout(timer);
    } else {
      const frame = requestAnimationFrame(() => this.#frame(LONGEST_FRAME));
      this.#cancel = () => cancelAnimationFrame(frame);
    }
  }

  /** @param {number} longest */
  #frame(longest) {
    const now = performance.now();
    const seconds = Math.min((now - this.#last) / 1000, longest);
    this.#last = now;
    this.#cancel = undefined;
    if (this.#animating) this.#tick(seconds);
    // After Yew has drawn, so that a listener sees the board that the event describes.
    Promise.resolve().then(() => this.#announce(!this.#animating));
  }

  stop() {
    this.#cancel?.();
    // Left in place, so that nothing is asked for again.
    this.#cancel = () => {};
    this.#observer.disconnect();
  }
}
