// A session with a SCORM 1.2 course site. Every value is a string, and "false" is how it refuses.

/**
 * @typedef {object} Api
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/** @typedef {Record<string, string>} Values In the order to write them. */

/** The fields that are read when the session opens. */
const READ = ["cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"];

/** As src/sets/mod.rs has it. */
const LONGEST_NAME = 100;

/** @param {unknown} result */
const isYes = (result) => String(result) === "true";

export class Lms {
  #api;
  #began = performance.now();
  #isFinished = false;
  /**
   * What the course site is known to hold.
   * @type {Values}
   */
  held;
  isInReview;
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
    this.held = Object.fromEntries(READ.map((name) => [name, String(api.LMSGetValue(name) ?? "")]));
  }

  /** Empty where the course site does not tell. */
  get learner() {
    return String(this.#api.LMSGetValue("cmi.core.student_id") ?? "")
      .trim()
      .slice(0, LONGEST_NAME);
  }

  /**
   * True if the course site took them all.
   * @param {Values} values
   */
  save(values) {
    if (this.isInReview) return false;
    if (this.hasRefused) this.#takeBack(Object.keys(values));
    this.hasRefused = !this.#commit(values);
    if (!this.hasRefused) Object.assign(this.held, values);
    return !this.hasRefused;
  }

  /** @param {boolean} mayReturn The browser is keeping the page for Back, so the session must stay open. */
  leave(mayReturn) {
    if (this.#isFinished) return;
    if (!this.isInReview) this.#commit({ "cmi.core.session_time": duration(performance.now() - this.#began) });
    if (mayReturn) return;
    this.#isFinished = true;
    this.#api.LMSFinish("");
  }

  /**
   * Moodle sends only what has changed since its last try, even if that failed. So the old values go back first.
   * @param {string[]} names
   */
  #takeBack(names) {
    const old = { ...this.held };
    // A package may not write "not attempted".
    if (["", "not attempted"].includes(old["cmi.core.lesson_status"])) old["cmi.core.lesson_status"] = "incomplete";
    this.#commit(Object.fromEntries(names.map((name) => [name, old[name] ?? ""])));
  }

  /** @param {Values} values */
  #commit(values) {
    if (this.#isFinished) return false;
    const results = Object.entries(values).map(([name, value]) => this.#api.LMSSetValue(name, value));
    return [...results, this.#api.LMSCommit("")].every(isYes);
  }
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
