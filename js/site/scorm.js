// SCORM 1.2: an exercise's score, status and resumption.
import { bridges } from "../elements/bridge.js";
import { percent } from "../words.js";
import { Attempt, isExercise } from "./attempt.js";
import { Lms } from "./lms.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const SUSPEND_DATA_ROOM = 4096;

/**
 * False if there is no course site to talk to.
 * @param {Element} element
 */
export function connectScorm(element) {
  const lms = Lms.open();
  if (!lms) {
    bridges.get(element)?.record?.("alone");
    return false;
  }
  // Open edX never tells the status, so only saved work shows that there was an earlier visit.
  const isFirstVisit =
    ["not attempted", ""].includes(lms.held["cmi.core.lesson_status"]) && !lms.held["cmi.suspend_data"];
  // Moodle turns an untouched status into "completed".
  const opening = isExercise(element) ? "incomplete" : "completed";
  lms.save({ "cmi.core.exit": "suspend", ...(isFirstVisit && { "cmi.core.lesson_status": opening }) });

  if (isExercise(element)) {
    if (lms.learner) bridges.get(element)?.identify?.(lms.learner);
    const attempt = new Attempt(element, {
      room: SUSPEND_DATA_ROOM,
      save: (score, saved, isFinished) => lms.save(progress(lms.held, score, saved, isFinished)),
      record(isUpToDate) {
        if (lms.isInReview) return "review";
        if (lms.hasRefused) return "refused";
        if (!isUpToDate) return "saving";
        return lms.held["cmi.suspend_data"] ? "saved" : "ready";
      },
    });
    attempt.restore(lms.held["cmi.suspend_data"], true);
  }
  // After the attempt's own listener, which saves what is left.
  addEventListener("pagehide", (event) => lms.leave(event.persisted));
  return true;
}

/**
 * The values that record an attempt. They never lower what the course site holds.
 * @param {import("./lms.js").Values} held
 * @param {number} score
 * @param {State} saved
 * @param {boolean} isFinished
 */
function progress(held, score, saved, isFinished) {
  const best = Math.max(Number(held["cmi.core.score.raw"]) || 0, percent(score, 2));
  const hasPassed = (isFinished && score > 0) || held["cmi.core.lesson_status"] === "passed";
  const unpassed = isFinished ? "failed" : "incomplete";
  const status = hasPassed ? "passed" : unpassed;
  // Moodle can take any score, even 0, as the end of the attempt. Brightspace sets no grade without the maximum.
  const grade = { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(best) };
  return {
    "cmi.core.exit": "suspend",
    "cmi.suspend_data": JSON.stringify(saved),
    ...((status !== "incomplete" || score > 0) && grade),
    // Open edX publishes the grade when the status arrives, so that comes last.
    "cmi.core.lesson_status": status,
  };
}
