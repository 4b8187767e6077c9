// SPLICE: an exercise in a frame restores its state from the page around it, and reports its score there.
import { parsed } from "../storage.js";
import { Attempt, isExercise } from "./attempt.js";
import { tellParent } from "./frame.js";

const ROOM = 200_000;
/** How long unsolved work is held back for a parent that has not said what it holds. */
const PATIENCE = 10_000;

/**
 * @param {string} puzzle
 * @param {import("./page.js").Shown} element
 * @param {AbortSignal} signal
 */
export function connectSplice(puzzle, element, signal) {
  if (!isExercise(element)) return;
  const activity = element.state.activity ?? puzzle;
  const asked = performance.now();
  /** The answer may be late, an error, or never come. Only a state shows that the parent is listening. */
  let answer = /** @type {"none" | "error" | "state"} */ ("none");
  let hasReported = false;
  /** @type {import("./attempt.js").CourseSite} */
  const parent = {
    room: ROOM,
    save(score, saved) {
      // A report replaces what the parent holds. One that goes too soon is put right when the answer comes.
      if (answer === "none" && score === 0 && performance.now() - asked < PATIENCE) return false;
      tellParent("SPLICE.reportScoreAndState", { score, state: { [activity]: saved } });
      hasReported = true;
      return true;
    },
    record(isUpToDate) {
      if (answer !== "state") return "tab";
      if (!isUpToDate) return "saving";
      return hasReported ? "sent" : "ready";
    },
  };
  const attempt = new Attempt(element, parent, signal);
  const question = tellParent("SPLICE.getState");
  addEventListener(
    "message",
    ({ source, data }) => {
      const isAnswer = data?.subject === "SPLICE.getState.response" && data.message_id === question;
      if (source !== window.parent || !isAnswer) return;
      answer = data.error ? "error" : "state";
      if (data.error) attempt.flush();
      else attempt.restore(parsed(data.state)?.[activity], false);
    },
    { signal },
  );
}
