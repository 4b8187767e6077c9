// One run's Python, as the page sees it. Whatever comes from it is only bytes, for Rust to judge.

/** @import { Batch } from "./messages.d.ts" */

/** For a call that the count of steps cannot stop. src/teaching/judge/finding.rs states it. */
const TIME_FOR_A_CALL = 10_000;
const LARGEST_REPLY = 32 * 2 ** 20;

let lastId = 0;

export class Interpreter {
  #id = ++lastId;
  #channel = new MessageChannel();
  #timer = 0;
  #sandbox;
  /** Ends the wait for the batch that is running. */
  #giveUp = () => {};

  /** @param {Window} sandbox */
  constructor(sandbox) {
    this.#sandbox = sandbox;
    sandbox.postMessage({ start: this.#id }, "*", [this.#channel.port2]);
  }

  /**
   * Gives the reports of the calls that ended, joined.
   * @param {Batch} batch
   */
  async run(batch) {
    const port = this.#channel.port1;
    /** @type {BlobPart[]} */
    const reports = [];
    let size = 0;
    await new Promise((resolve) => {
      this.#giveUp = () => resolve(undefined);
      const wait = () => {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(this.#giveUp, TIME_FOR_A_CALL);
      };
      port.onmessage = ({ data }) => {
        const isReport = data instanceof Uint8Array && reports.length < batch.calls.length;
        if (!isReport || size + data.length > LARGEST_REPLY) return this.#giveUp();
        size += data.length;
        reports.push(/** @type {Uint8Array<ArrayBuffer>} */ (data));
        wait();
      };
      port.postMessage(batch);
      wait();
    });
    port.onmessage = null;
    return new Uint8Array(await new Blob(reports).arrayBuffer());
  }

  end() {
    clearTimeout(this.#timer);
    this.#giveUp();
    this.#channel.port1.close();
    this.#sandbox.postMessage({ end: this.#id }, "*");
  }
}
