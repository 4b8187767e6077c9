// One run's Python, as the page sees it. Whatever comes from it is only bytes, for Rust to judge.

import { openSandbox } from "./sandbox.js";

/** @import { Request } from "./messages.d.ts" */

/** For a call that the count of steps cannot stop. src/teaching/python/finding.rs states it. */
const TIME_FOR_A_CALL = 10_000;
/** A program may have left work of its own running. */
const IDLE_LIFE = 2000;
const LARGEST_REPLY = 16 * 2 ** 20;

let lastId = 0;

export class Interpreter {
  #id = ++lastId;
  #channel = new MessageChannel();
  #timer = 0;
  /** @type {Window | undefined} */
  #sandbox;
  hasEnded = false;

  /**
   * Gives the reports of the calls that ended, joined. Rejects where Python is out of reach.
   * @param {Request} request
   * @param {(share: number) => void} onProgress
   */
  async run(request, onProgress) {
    clearTimeout(this.#timer);
    if (!this.#sandbox) {
      const sandbox = await openSandbox(onProgress);
      if (this.hasEnded) return new Uint8Array();
      sandbox.postMessage({ start: this.#id }, "*", [this.#channel.port2]);
      this.#sandbox = sandbox;
    }
    const reports = await this.#reports(request);
    return new Uint8Array(await new Blob(reports).arrayBuffer());
  }

  /**
   * @param {Request} request
   * @returns {Promise<BlobPart[]>}
   */
  #reports(request) {
    const port = this.#channel.port1;
    const calls = request.calls.split("\n").length;
    /** @type {BlobPart[]} */
    const reports = [];
    let size = 0;
    return new Promise((resolve) => {
      /** @param {number} patience */
      const endIn = (patience) => {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => {
          this.end();
          resolve(reports);
        }, patience);
      };
      port.onmessage = ({ data }) => {
        if (data instanceof Uint8Array && reports.length < calls && size + data.length <= LARGEST_REPLY) {
          size += data.length;
          reports.push(/** @type {Uint8Array<ArrayBuffer>} */ (data));
          return endIn(TIME_FOR_A_CALL);
        }
        port.onmessage = null;
        endIn(reports.length === calls ? IDLE_LIFE : 0);
        resolve(reports);
      };
      port.postMessage(request);
      endIn(TIME_FOR_A_CALL);
    });
  }

  end() {
    this.hasEnded = true;
    clearTimeout(this.#timer);
    this.#channel.port1.close();
    this.#sandbox?.postMessage({ end: this.#id }, "*");
  }
}
