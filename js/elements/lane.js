// One worker and its jobs. Where no worker can start, they run on the page.
import { programText } from "../program.js";
import { Runner } from "./runner.js";
import { compileWasm, loadWasm } from "./wasm.js";

/** @import { News } from "./runner.js" */
/** @typedef {{puzzle: string, request: Uint8Array, needsWorker: boolean, listener(news: News): void, sent?: boolean}} Job */

const SLICE_ON_THE_PAGE = 10;
/** Wasm never gives memory back, so a worker that is left idle is ended. */
const IDLE_LIFE = 15_000;

export class Lane {
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  #lastId = 0;
  #idleTimer = 0;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * Set once it is known that no worker can start.
   * @type {Runner | undefined}
   */
  #fallback;

  get isIdle() {
    return this.#jobs.size === 0;
  }

  /**
   * Gives the function that cancels it.
   * @param {Job} job
   * @param {number} delay
   */
  run(job, delay) {
    const id = ++this.#lastId;
    this.#jobs.set(id, job);
    window.setTimeout(() => this.#send(id), delay);
    return () => {
      if (!this.#forget(id) || !job.sent) return;
      this.#fallback?.cancel(id);
      // Big-number arithmetic hears no messages until it ends.
      if (job.needsWorker) this.#replaceWorker();
      else this.#worker?.postMessage({ id });
    };
  }

  /** @param {number} id */
  #forget(id) {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = window.setTimeout(() => this.isIdle && this.#replaceWorker(), IDLE_LIFE);
    return this.#jobs.delete(id);
  }

  /** @type {(id: number, news: News) => void} */
  #hear = (id, news) => {
    const job = this.#jobs.get(id);
    if (job && typeof news !== "number") this.#forget(id);
    job?.listener(news);
  };

  /** @param {number} id */
  async #send(id) {
    const [module, glue] = await Promise.all([compileWasm(), loadWasm()]);
    const job = this.#jobs.get(id);
    if (!job || job.sent) return;
    job.sent = true;
    if (!this.#fallback) this.#worker ??= this.#startWorker(module);
    if (this.#worker) this.#worker.postMessage({ id, puzzle: job.puzzle, request: job.request });
    else if (job.needsWorker) this.#hear(id, null);
    else this.#fallback?.start(id, new glue.Work(job.puzzle, job.request));
  }

  /** Ends the worker, and sends its jobs again. */
  #replaceWorker() {
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker = undefined;
    for (const [id, job] of this.#jobs) {
      if (job.sent) this.#send(id);
      job.sent = false;
    }
  }

  /**
   * A blob worker starts cross-origin, in a sandbox and from disk. A security policy may still refuse it.
   * @param {WebAssembly.Module} module
   */
  #startWorker(module) {
    const url = URL.createObjectURL(new Blob([programText({})], { type: "text/javascript" }));
    let hasStarted = false;
    const doWithout = () => {
      this.#fallback = new Runner(SLICE_ON_THE_PAGE, this.#hear);
    };
    try {
      const started = new Worker(url);
      started.onmessage = ({ data }) => {
        if (data.started) URL.revokeObjectURL(url);
        hasStarted = true;
        this.#hear(data.id, data.news);
      };
      started.onerror = (event) => {
        event.preventDefault();
        if (this.#worker !== started) return;
        // A worker that did start has run out of memory, and would again.
        if (hasStarted) for (const [id] of [...this.#jobs].filter(([, job]) => job.sent)) this.#hear(id, null);
        else doWithout();
        this.#replaceWorker();
      };
      started.postMessage({ module });
      return started;
    } catch {
      doWithout();
      return undefined;
    }
  }
}
