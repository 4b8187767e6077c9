/** Loads the solvers. Await it once, before any other call. */
export default function init(): Promise<unknown>;

/** What bad input throws. The message names the option or the limit, and the module keeps working. */
export interface InputError extends Error {
  code: "invalid" | "limit";
}

export interface HanoiMove {
  /** Disc 1 is the smallest. */
  disc: number;
  from: string;
  to: string;
}

export interface HanoiPlan {
  length: bigint;
  /** Whether it is proved that no plan is shorter. */
  proved: boolean;
  /** Up to `count` moves (a million at most), from move `first`, counted from 0. It stops at the end. */
  moves(first: bigint, count: number): HanoiMove[];
  /** The position after `step` moves, from 0 to `length`. */
  positionAt(step: bigint): string;
}

/** A shortest solution. Positions give one peg letter per disc, smallest disc first. */
export function solveHanoi(options: {
  start: string;
  goal?: string;
  pegs?: number;
  /** `classic`, `cyclic` or `adjacent`. */
  rule?: string;
  /**
   * `optimal`, which on four or five pegs refuses many discs that are far from their goal; `best-known`, which never
   * refuses for want of a proof; or the textbook's `recursive` or `tower-first`.
   */
  method?: string;
}): HanoiPlan;

/** The fewest swaps, as places counted from 0 with the left one first. */
export function sortFlags(options: {
  flags: string;
  order?: string;
  /** `any` or `adjacent`. */
  rule?: string;
  /** `optimal`, or the textbook's `one-pass` or `dijkstra`. */
  method?: string;
}): { swaps: [number, number][] };

/** Counted from 0: a1 is [0, 0] and b1 is [1, 0]. */
export type Square = [x: number, y: number];
export type Board = { width: number; height: number; blocked?: Square[] };

/** Finishes the tour that begins with `path`, or proves that it cannot be finished. */
export function knightTour(
  options: Board & {
    path: Square[];
    closed?: boolean;
    /** `complete`, or the textbook's `warnsdorff` or `backtrack`, which counts its `jumps` and `retreats`. */
    method?: string;
    /** The work allowed before the answer is "undecided", in looks at a square. */
    budget?: number;
  },
):
  | { status: "tour"; squares: Square[]; jumps?: number; retreats?: number }
  | { status: "impossible"; reason: string; jumps?: number; retreats?: number }
  | { status: "undecided" }
  | { status: "stuck"; squares: Square[] };

/** A shortest route, both ends included, or null if there is none. */
export function knightRoute(options: Board & { from: Square; to: Square }): Square[] | null;

/** C(n, k), which is 0 when k > n. */
export function binomial(n: bigint | number, k: bigint | number): bigint;
/** C(n, k) modulo `mod`, for n below 2^64 and any `mod` from 1 to 10^6. */
export function binomialMod(n: bigint | number, k: bigint | number, mod: number): number;
export function pascalRow(n: number): bigint[];
export function fibonacci(n: bigint | number): bigint;

export interface Review {
  /** Legal moves played. */
  moves: number;
  /** Whether `fewest` and `firstMistake` could be established. */
  verdict: "proved" | "impossible" | "undecided";
  fewest: bigint | null;
  solved: boolean;
  /** Fewest ÷ moves when solved with no illegal move, else 0. */
  score: number;
  /** Counted from 1. Reading stops there. */
  illegal: { move: number; line: number; message: string } | null;
  /** The first legal move after which the best result was out of reach. */
  firstMistake: number | null;
  /** Lines with text but no move, counted from 1. */
  skipped: number[];
  /** What was assumed in reading `moves`, as sentences. */
  assumptions: string[];
  /** When set, nothing was judged: there are no moves, it is not solved, and the score is 0. */
  unreadable: { reason: "no-moves" | "ambiguous" | "source-code" | "other-task"; message: string } | null;
  /** The textbook methods whose moves these are, exactly. */
  follows: string[];
  /** What is wrong with legal moves that stop short of the goal, as a sentence. */
  diagnosis: string | null;
}

/** Marks an attempt. It takes the puzzle's text options; `moves` may be a program's printed output. */
export function review(options: { puzzle: string; moves: string; [option: string]: string }): Review;

export interface MarkedHandIn {
  learner: string;
  /** By the tasks of the set. Null for one that the hand-in lacks, for a program, and wherever there is a problem. */
  scores: (number | null)[];
  /** The mean over the tasks that it has. Null while one of them is a program, which only the page can run. */
  score: number | null;
  /** Why it does not count: unreadable, cut short or changed, with no task of this set, or on another learner's positions. */
  problem: string | null;
  /** Only where a task had more moves than a hand-in holds, so that its score may be too low. */
  caveat?: string;
}

/** One row for each hand-in, in order. `set` is a set's link, whole or from the `#`. */
export function markSet(options: { set: string; handIns: string[] }): MarkedHandIn[];
