// Runs jobs in turn, a slice at a time: in the worker, or on the page where no worker can start.

/** @import { Work } from "#elements-wasm" */

/**
 * Progress from 0 to 1, the answer's bytes, or null for a failure.
 * @typedef {number | Uint8Array | null} News
 */

const PROGRESS_INTERVAL = 100;

export class Runner {
  /** @type {Map<number, {work: Work, toldAt: number}>} */
  #queue = new Map();
  #scheduled = false;
  #slice;
  #tell;

  /**
   * @param {number} slice In milliseconds.
   * @param {(id: number, news: News) => void} tell
   */
  constructor(slice, tell) {
    this.#slice = slice;
    this.#tell = tell;
  }

  /**
   * @param {number} id
   * @param {Work} work
   */
  start(id, work) {
    this.#queue.set(id, { work, toldAt: performance.now() });
    this.#schedule();
  }

  /** @param {number} id */
  cancel(id) {
    this.#queue.get(id)?.work.free();
    this.#queue.delete(id);
  }

  #schedule() {
    if (this.#scheduled || this.#queue.size === 0) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      const [next] = this.#queue;
      if (next) this.#advance(...next);
      this.#schedule();
    });
  }

  /**
   * @param {number} id
   * @param {{work: Work, toldAt: number}} job
   */
  #advance(id, job) {
    const until = performance.now() + this.#slice;
    /** @type {News} */
    let news;
    do news = job.work.step();
    while (typeof news === "number" && performance.now() < until);
    this.#queue.delete(id);
    if (typeof news === "number") this.#queue.set(id, job);
    else job.work.free();
    if (typeof news === "number" && until - job.toldAt < PROGRESS_INTERVAL) return;
    job.toldAt = until;
    this.#tell(id, news);
  }
}
