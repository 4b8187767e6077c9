import type { State } from "../elements/algoplay.d.ts";

/** One hand-in, as src/api/sets.rs marks it. */
export interface Row {
  /** As it was typed, and as it is compared. */
  name: string;
  learner: string;
  /** Why it does not count. */
  problem: string | null;
  isDuplicate: boolean;
  /** One for each task, or none if it could not be marked. A program has no score. */
  attempts: { score: number | null; options: State; replay: State }[];
}

/** A task's options, with its `puzzle`. */
export type Task = State;
