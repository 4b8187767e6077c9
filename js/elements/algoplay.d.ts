/** A puzzle's options, spelled as in its attributes and links. */
export type State = Record<string, string>;

export interface Progress {
  /** The position as text; the knight's is its square. */
  position: string;
  /** In decimal, the solver's moves included. */
  moves: string;
  /** The fewest moves from here, in decimal. Null while that is not known, and in an exercise. */
  remaining: string | null;
  solved: boolean;
  /** Whether a hint or the solver was used. */
  assisted: boolean;
}

export interface TestReport {
  status: "passed" | "failed" | "error" | "timeout";
  /** The smallest input that did not pass, as options. */
  input: State | null;
  line: number | null;
  /** For an error, it includes Python's own name for it. */
  message: string;
  /** How the program was called and read, unless it has a `solve` that does as the docs describe. */
  assumptions: string[];
}

export interface AlgoElement extends HTMLElement {
  /** Resolves once it is drawn, even if what it drew is an error. */
  readonly ready: Promise<void>;
  /** The options, moves included. Defaults may be left out. */
  state: State;
  /** Null before `ready`, after an error, and for Pascal and Fibonacci. */
  readonly progress: Progress | null;
  /** Shows a best move without making it. Does nothing in an exercise. */
  hint(): void;
  /** Plays to the end. Does nothing in an exercise. */
  solve(): void;
  reset(): void;
  /** Tests a Python program on many inputs, smallest first, and shows the outcome as the Run button does. */
  run(source: string): Promise<TestReport>;
}

/** A list of tasks, which are its children. */
export interface AlgoSet extends HTMLElement {
  readonly ready: Promise<void>;
  /** The set's options, with the learner and their work once there is one. */
  state: State;
  /** The mean of the tasks' scores, from 0 to 1. */
  readonly score: number;
  /** The set as the teacher made it, from `#set?` on. */
  readonly link: string;
  /** The learner's work as one line. Empty until the learner is known. */
  readonly handIn: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "algo-hanoi": AlgoElement;
    "algo-flags": AlgoElement;
    "algo-knight": AlgoElement;
    "algo-pascal": AlgoElement;
    "algo-fibonacci": AlgoElement;
    "algo-set": AlgoSet;
  }

  interface GlobalEventHandlersEventMap {
    "algo-move": CustomEvent<Progress>;
    "algo-solved": CustomEvent<Progress>;
    /** `state` may have changed. It does not bubble. */
    "algo-change": Event;
  }
}
