// One element while its wasm app is alive: the app, its host, and what they listen to.
import { create, markRest } from "../dom.js";
import { Host } from "./host.js";
import { watchSurroundings } from "./surroundings.js";

/** @import { TestReport } from "./algoplay.d.ts" */

/**
 * @typedef {object} Owner
 * @property {() => void} changed The model has changed.
 * @property {(isAtRest: boolean) => void} announce Any number of changes have been drawn.
 * @property {() => void} drawn
 * @property {() => void} leaving The page may be about to go.
 * @property {() => void} trapped
 * @property {(event: StorageEvent) => void} stored Another tab has written to the device.
 * @property {(signal: import("./bridge.js").Signal) => void} signal
 */

export class Running {
  #listening = new AbortController();
  #host;
  #lastTicket = 0;
  /**
   * For each run of a program that the page waits for, the function that answers it.
   * @type {Map<number, (report: TestReport) => void>}
   */
  #runs = new Map();

  /**
   * @param {import("./runtime.js").Started} runtime
   * @param {string} puzzle
   * @param {ShadowRoot} root
   * @param {Owner} owner
   */
  constructor(runtime, puzzle, root, owner) {
    const { signal } = this.#listening;
    const ruler = create("div");
    root.replaceChildren(ruler);
    markRest(root, ruler, signal);
    runtime.trapListeners.add(owner.trapped);
    signal.onabort = () => runtime.trapListeners.delete(owner.trapped);
    this.#host = new Host(runtime, puzzle, root, () => this.app, {
      ...owner,
      changed: () => {
        owner.changed();
        this.#answerRuns();
      },
    });
    /** @type {import("#elements-wasm").App} */
    this.app = new runtime.glue.App(puzzle, root, this.#host);
    const element = /** @type {HTMLElement} */ (root.host);
    this.measure = watchSurroundings(element, ruler, (around) => this.app.surround(around), signal);
    addEventListener("storage", owner.stored, { signal });
    addEventListener("pagehide", owner.leaving, { signal });
    document.addEventListener("visibilitychange", owner.leaving, { signal });
  }

  /** @returns {import("./bridge.js").Grade | null} */
  grade() {
    const isFinished = this.app.isFinished();
    return isFinished === undefined
      ? null
      : { score: this.app.score() ?? null, isFinished, isUnrun: this.app.isUnrun() };
  }

  /**
   * @param {string} source
   * @returns {Promise<TestReport>}
   */
  run(source) {
    return new Promise((resolve) => {
      this.#runs.set(++this.#lastTicket, resolve);
      this.app.run(source, this.#lastTicket);
    });
  }

  #answerRuns() {
    for (const [ticket, resolve] of this.#runs) {
      const report = this.app.report(ticket);
      if (!report) continue;
      this.#runs.delete(ticket);
      const assumptions = report.assumptions ? report.assumptions.split("\n") : [];
      resolve({ ...report, assumptions, line: Number(report.line) || null });
    }
  }

  stop() {
    if (this.#runs.size > 0) this.app.stopProgram();
    this.#listening.abort();
    this.#host.stop();
    this.app.free();
  }
}
