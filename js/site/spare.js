// The device's copy of work that a SCORM site may lack. It opens only beside a state that it grew from.
import { checksum } from "../checksum.js";
import { keep, parsed, read } from "../storage.js";

export class Spare {
  #key;
  /** Any write may be the last to arrive, so the course site may come back with any of these. */
  #states;
  /**
   * The whole saved state's JSON, if the device had it for what the course site gave back.
   * @type {string | undefined}
   */
  found;

  /**
   * @param {string} learner Without one, nothing is kept.
   * @param {string} id Of this learner's attempt at this exercise.
   * @param {string} given What the course site gave back.
   */
  constructor(learner, id, given) {
    this.#key = learner && `scorm ${learner} ${id}`;
    this.#states = new Set([checksum(given)]);
    const kept = parsed(read("localStorage", this.#key));
    if (kept?.states?.includes(checksum(given))) this.found = kept.whole;
  }

  /**
   * Whether it was stored.
   * @param {string} whole
   * @param {string} sent What goes to the course site for it.
   */
  keep(whole, sent) {
    this.#states.add(checksum(sent));
    return Boolean(this.#key) && keep(this.#key, JSON.stringify({ states: [...this.#states], whole }));
  }

  remove() {
    keep(this.#key, undefined);
  }
}
