import type { State } from "../elements/algoplay.d.ts";

/** One hand-in, as src/api/sets.rs marks it. */
export interface Row {
  /** As it was typed, and as it is compared. */
  name: string;
  learner: string;
  /** Why it does not count. */
  problem: string | null;
  /** A sentence, where a task had more moves than a hand-in holds. */
  caveat: string | null;
  /** The mean over the tasks that it has. Null with a problem, or a program. */
  score: number | null;
  /** By the tasks of the set as it is now, with null for one that it lacks. Empty if there is a problem. */
  attempts: (Attempt | null)[];
}

export interface Attempt {
  /** Null for a program that has not been run. */
  score: number | null;
  /** They open it as the learner left it. For a program, they are only the task. */
  options: State;
  /** A program, as it was handed in. The counts are the learner's own word. */
  work?: { source?: string; best?: string; passed?: string; tests?: string };
}

/** A task's options, with its `puzzle`. */
export type Task = State;
