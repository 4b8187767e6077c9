// SPLICE: an exercise in a frame restores its state from the page around it, and reports its score there.
import { bridges } from "../elements/bridge.js";
import { parsed } from "../storage.js";
import { Attempt, isExercise } from "./attempt.js";
import { tellParent } from "./frame.js";

const ROOM = 200_000;
/** How long work is held back for a parent that has not said what it holds. */
const PATIENCE = 10_000;
/** The waits before asking for a report back. Each question may be a read from a server. */
const CHECKS = [500, 1000, 2000, 4000, 8000];

/**
 * @param {string} puzzle
 * @param {import("./page.js").Shown} element
 * @param {AbortSignal} signal
 */
export function connectSplice(puzzle, element, signal) {
  if (!isExercise(element)) return;
  const activity = element.state.activity ?? puzzle;
  const asked = performance.now();
  /** The answer may be late, an error, or never come. */
  let hasAnswered = false;
  /** Only a state shows it: Runestone gives an empty answer to a reader who is not logged in. */
  let keepsWork = false;
  /** @type {import("../elements/bridge.js").SaveState} */
  let outcome = "ready";
  /** The states that a check may give back, and the ids of those checks. */
  const [reported, checks] = [new Set(), new Set()];
  let timer = 0;

  function checkSoon() {
    clearTimeout(timer);
    if (keepsWork || checks.size === CHECKS.length) return;
    timer = window.setTimeout(() => signal.aborted || checks.add(tellParent("SPLICE.getState")), CHECKS[checks.size]);
  }

  /** @type {import("./attempt.js").CourseSite} */
  const parent = {
    save({ score, whole, mayBeAnothers }) {
      // A report replaces what the parent holds. One that goes too soon is put right when the answer comes.
      if (!hasAnswered && (score === 0 || mayBeAnothers) && performance.now() - asked < PATIENCE) return false;
      const saved = bridges.get(element)?.save?.(ROOM);
      tellParent("SPLICE.reportScoreAndState", { score, state: { [activity]: saved } });
      // Counts in place of moves are not believed when they come back, so the device must keep such work too.
      outcome = JSON.stringify(saved) === whole && !/"(made|bestCount)":/.test(whole) ? "sent" : "tab";
      if (!keepsWork && checks.size < CHECKS.length) reported.add(canonical(saved));
      checkSoon();
      return true;
    },
    record(isUpToDate) {
      if (!keepsWork || outcome === "tab") return "tab";
      return isUpToDate ? outcome : "saving";
    },
  };
  const attempt = new Attempt(element, parent, signal);
  const question = tellParent("SPLICE.getState");
  addEventListener(
    "message",
    ({ source, data }) => {
      if (source !== window.parent || data?.subject !== "SPLICE.getState.response") return;
      const held = data.error ? undefined : parsed(parsed(data.state)?.[activity]);
      if (data.message_id === question) {
        hasAnswered = true;
        keepsWork ||= Boolean(held?.v);
        if (held?.v) return attempt.restore(held, false);
        bridges.get(element)?.order?.("aside");
        attempt.flush();
      } else if (checks.has(data.message_id)) {
        keepsWork ||= reported.has(canonical(held));
        if (keepsWork) attempt.flush();
        else checkSoon();
      }
    },
    { signal },
  );
}

/**
 * The same whatever order a database gives the keys back in.
 * @param {unknown} state
 */
function canonical(state) {
  return JSON.stringify(state, (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)) : value,
  );
}
