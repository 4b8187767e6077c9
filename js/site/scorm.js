// SCORM 1.2: an exercise's score, status and resumption.
import { checksum } from "../checksum.js";
import { bridges } from "../elements/bridge.js";
import { scoreOfSavedSet } from "../sets/earlier-format.js";
import { isSavedSet } from "../sets/learner-work.js";
import { percent } from "../words.js";
import { Attempt, isExercise } from "./attempt.js";
import { Lms, SCORE, STATE, STATUS } from "./lms.js";
import { Spare } from "./spare.js";
import { pack, packMost, unpack } from "./suspend-data.js";

/** @import { SaveState } from "../elements/bridge.js" */
/** @import { Writes } from "./lms.js" */

/** @type {Writes[number]} */
const SUSPEND = ["cmi.core.exit", "suspend"];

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
  const isFirstVisit = ["not attempted", ""].includes(lms.held[STATUS]) && !lms.held[STATE];
  // Moodle turns an untouched status into "completed".
  const opening = isExercise(element) ? "incomplete" : "completed";
  lms.save(isFirstVisit ? [SUSPEND, [STATUS, opening]] : [SUSPEND]);
  if (isExercise(element)) follow(element, lms);
  // After the attempt's own listener, which saves what is left.
  addEventListener("pagehide", (event) => lms.leave(event.persisted));
  return true;
}

/**
 * Resumes an exercise, and records it from then on.
 * @param {Element} element
 * @param {Lms} lms
 */
function follow(element, lms) {
  const bridge = bridges.get(element);
  const { learner } = lms;
  const given = lms.held[STATE].trim();
  // The id is in the state, and so outlasts a mended package, whose address and tasks both change.
  const { top, cut, attempt: id = Math.random().toString(36).slice(2), ...saved } = unpack(given) ?? {};
  const spare = new Spare(learner, id, given);
  // Open edX never tells the score either, so the state carries it.
  let best = Math.max(Number(lms.held[SCORE]) || 0, Number(top) || 0);
  let isBestKnown = true;
  /** @type {SaveState} */
  let outcome = cut ? "score" : given ? "saved" : "ready";

  if (learner) bridge?.identify?.(learner);
  const attempt = new Attempt(element, {
    save({ score, isFinished, whole }) {
      if (lms.isInReview || !isBestKnown) return false;
      best = Math.max(best, percent(score, 2));
      const notes = { top: String(best), attempt: id };
      const state = JSON.parse(whole);
      const all = pack({ ...state, ...notes });
      // With the checksum, two drafts that are both left out give different states.
      const text = all ?? packMost((room) => bridge?.save?.(room), state, { ...notes, cut: checksum(whole) });
      const isOnDevice = spare.keep(whole, text);
      outcome = all ? "saved" : isOnDevice ? "partly" : "score";
      const isNew = text !== lms.held[STATE] || lms.hasRefused;
      if (isNew && !lms.save([SUSPEND, [STATE, text], ...grade(best, isFinished, lms.held[STATUS])])) return false;
      if (all && (lms.givesReceipts || (text === given && !isNew))) spare.remove();
      return true;
    },
    record(isUpToDate) {
      if (lms.isInReview) return "review";
      if (lms.hasRefused) return "refused";
      return isUpToDate ? outcome : "saving";
    },
  });
  const isMended = isSavedSet(saved) && saved.set !== Object(bridge?.save?.(4096)).set;
  if (!top && isMended && !lms.givesReceipts) {
    isBestKnown = false;
    scoreOfSavedSet(saved).then((score) => {
      [best, isBestKnown] = [Math.max(best, percent(score, 2)), true];
      attempt.flush();
    });
  }
  attempt.restore(spare.found ?? (given ? saved : null), true);
  // A state without `top` may have earned a grade that Open edX never published.
  const isUngraded = !top && !isMended && bridge?.grade?.()?.score !== 0;
  if (spare.found || (given && isUngraded)) attempt.resend();
}

/**
 * The writes that record a score. Moodle locks an attempt with a final status, so it has none while it can improve.
 * @param {number} best From 0 to 100.
 * @param {boolean} isFinished
 * @param {string} status As the course site has it.
 * @returns {Writes}
 */
function grade(best, isFinished, status) {
  // Moodle can take any score, even 0, as the end of the attempt.
  if (best === 0 && !isFinished) return [[STATUS, "incomplete"]];
  // Open edX publishes a grade only on a final status, and after "failed" only "passed" gives more than 0.
  // Moodle is sent only the last value before a commit.
  const passing = best === 100 || status === "passed" ? ["passed"] : ["passed", "incomplete"];
  return /** @type {Writes} */ ([
    ["cmi.core.score.min", "0"],
    // Brightspace sets no grade without the maximum.
    ["cmi.core.score.max", "100"],
    [SCORE, String(best)],
    ...(best === 0 ? ["failed"] : passing).map((value) => [STATUS, value]),
  ]);
}
