// SCORM 1.2: score, status and resumption. Every value is a string.
import { Attempt, isExercise } from "./attempt.js";

/**
 * @typedef {object} Lms
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

const SUSPEND_DATA_ROOM = 4096;

/**
 * False if there is no course site to talk to.
 * @param {import("../elements/algoplay.d.ts").AlgoElement} element
 */
export function connectScorm(element) {
  const lms = findLms(window) ?? findLms(window.opener) ?? findLms(window.top?.opener);
  if (!lms || String(lms.LMSInitialize("")) !== "true") return false;
  const began = performance.now();
  let isWritable = lms.LMSGetValue("cmi.core.lesson_mode") !== "review";
  /** @param {Record<string, string>} values In the order to write them. */
  const write = (values) => {
    if (!isWritable) return;
    for (const [name, value] of Object.entries(values)) lms.LMSSetValue(name, value);
    lms.LMSCommit("");
  };

  let status = lms.LMSGetValue("cmi.core.lesson_status");
  let best = Number(lms.LMSGetValue("cmi.core.score.raw")) || 0;
  // Moodle turns an untouched status into "completed".
  const opening = isExercise(element) ? "incomplete" : "completed";
  write({
    "cmi.core.exit": "suspend",
    ...(["not attempted", ""].includes(status) && { "cmi.core.lesson_status": opening }),
  });

  if (isExercise(element)) {
    const attempt = new Attempt(element, SUSPEND_DATA_ROOM, (score, saved) => {
      // Rounded down, so that only the fewest moves score 100.
      best = Math.max(best, Math.floor(score * 10_000 + 1e-6) / 100);
      status = score > 0 || status === "passed" ? "passed" : "incomplete";
      // Open edX publishes the grade when the status arrives, so that comes last.
      write({
        "cmi.suspend_data": JSON.stringify(saved),
        "cmi.core.score.raw": String(best),
        "cmi.core.lesson_status": status,
      });
    });
    attempt.restore(lms.LMSGetValue("cmi.suspend_data"), true);
  }

  const finish = () => {
    write({ "cmi.core.session_time": duration(performance.now() - began) });
    isWritable = false;
    lms.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
  return true;
}

/**
 * @param {Window | null} frame
 * @returns {Lms | undefined}
 */
function findLms(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Lms} */ (frame.API);
  } catch {
    // A frame from another origin; one above it may still be ours.
  }
  return frame.parent === frame ? undefined : findLms(frame.parent);
}

/** @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
