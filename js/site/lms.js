// A session with a SCORM 1.2 course site. Every value is a string, and "false" is how it refuses.

/**
 * @typedef {object} Api
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/** @typedef {[name: string, value: string][]} Writes In order. A name may come twice. */

export const STATE = "cmi.suspend_data";
export const SCORE = "cmi.core.score.raw";
export const STATUS = "cmi.core.lesson_status";

/** As src/teaching/sets/mod.rs has it. */
const LONGEST_NAME = 100;

/** @param {unknown} result */
const isYes = (result) => String(result) === "true";

export class Lms {
  #api;
  #began = performance.now();
  #isFinished = false;
  /**
   * What the course site is known to hold.
   * @type {Record<string, string>}
   */
  held;
  isInReview;
  /** Open edX, which alone tells no status, says "true" before it has sent anything. */
  givesReceipts;
  /** Whether the last save failed. */
  hasRefused = false;

  /** Undefined if there is no course site to talk to. */
  static open() {
    const api = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
    return api && isYes(api.LMSInitialize("")) ? new Lms(api) : undefined;
  }

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    this.isInReview = api.LMSGetValue("cmi.core.lesson_mode") === "review";
    this.held = Object.fromEntries([STATE, SCORE, STATUS].map((name) => [name, String(api.LMSGetValue(name) ?? "")]));
    this.givesReceipts = this.held[STATUS] !== "";
  }

  /** Empty where the course site does not tell. */
  get learner() {
    return String(this.#api.LMSGetValue("cmi.core.student_id") ?? "")
      .trim()
      .slice(0, LONGEST_NAME);
  }

  /**
   * True if the course site took them all.
   * @param {Writes} writes
   */
  save(writes) {
    if (this.isInReview) return false;
    const values = Object.fromEntries(writes);
    if (this.hasRefused) {
      // Moodle sends only what has changed since its last try, even if that failed. So other values go first.
      const unsent = Object.entries(values).filter(([name, value]) => value !== this.held[name]);
      this.#commit(unsent.map(([name, value]) => [name, nearly(name, value)]));
    }
    this.hasRefused = !this.#commit(writes);
    if (!this.hasRefused) Object.assign(this.held, values);
    return !this.hasRefused;
  }

  /** @param {boolean} mayReturn The browser is keeping the page for Back, so the session must stay open. */
  leave(mayReturn) {
    if (this.#isFinished) return;
    if (!this.isInReview) this.#commit([["cmi.core.session_time", duration(performance.now() - this.#began)]]);
    if (mayReturn) return;
    this.#isFinished = true;
    this.#api.LMSFinish("");
  }

  /** @param {Writes} writes */
  #commit(writes) {
    if (this.#isFinished) return false;
    const results = writes.map(([name, value]) => this.#api.LMSSetValue(name, value));
    return [...results, this.#api.LMSCommit("")].every(isYes);
  }
}

/**
 * Another value that loses nothing, in case it is the last to arrive.
 * @param {string} name
 * @param {string} value
 */
function nearly(name, value) {
  if (name === STATE) return `${value} `;
  if (name === STATUS) return "incomplete";
  return name.includes("score") ? Math.abs(Number(value) - 0.001).toFixed(3) : "";
}

/**
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // A frame from another origin; one above it may still be ours.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

/** @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
