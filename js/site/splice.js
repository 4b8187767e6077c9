// SPLICE: an exercise in a frame restores its state from the page around it, and reports its score there.
import { parsed } from "../storage.js";
import { Attempt, isExercise } from "./attempt.js";
import { tellParent } from "./frame.js";

const ROOM = 200_000;

/**
 * @param {string} puzzle
 * @param {import("../elements/algoplay.d.ts").AlgoElement} element
 * @param {AbortSignal} signal
 */
export function connectSplice(puzzle, element, signal) {
  if (!isExercise(element)) return;
  // OpenDSA takes the state's first key as the exercise's name.
  const activity = element.state.activity ?? puzzle;
  const attempt = new Attempt(
    element,
    ROOM,
    (score, saved) => tellParent("SPLICE.reportScoreAndState", { score, state: { [activity]: saved } }),
    signal,
  );
  // The answer may be late, an error, or never come.
  const question = tellParent("SPLICE.getState");
  addEventListener(
    "message",
    ({ source, data }) => {
      const isAnswer = data?.subject === "SPLICE.getState.response" && data.message_id === question;
      if (source === window.parent && isAnswer && !data.error) attempt.restore(parsed(data.state)?.[activity], false);
    },
    { signal },
  );
}
