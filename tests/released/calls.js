const CORNER = { width: 5, height: 5, path: [[0, 0]] };
const SET = "#set?1.puzzle=hanoi&1.discs=2&2.puzzle=pascal&2.blanks=4,1+4,2";
const HAND_IN =
  "algoplay-work?v=1&learner=%E7%8E%8B+S1001&set=fdincowd&1.start=AA&1.goal=CC&1.moves=AC,CB,AC,BC&2.blanks=4,1+4,2&2.answers=4,5&end=2";

/** A call of the solver module, with its result. */
export const ANSWERED = [
  [(api) => api.solveHanoi({ start: "CCCBB", goal: "CACBC" }).length, 20n],
  [(api) => api.solveHanoi({ start: "CCCBB", goal: "CACBC", method: "tower-first" }).length, 34n],
  [(api) => api.solveHanoi({ start: "AAA", rule: "adjacent" }).length, 26n],
  [(api) => api.solveHanoi({ start: "AAAAA", pegs: 4 }).length, 13n],
  [
    (api) => api.solveHanoi({ start: "AA" }).moves(1n, 9),
    [
      { disc: 2, from: "A", to: "C" },
      { disc: 1, from: "B", to: "C" },
    ],
  ],
  [(api) => api.solveHanoi({ start: "A".repeat(64) }).positionAt(2n ** 63n), `${"B".repeat(63)}C`],
  [(api) => api.sortFlags({ flags: "rwb" }), { swaps: [[0, 2]] }],
  [(api) => api.sortFlags({ flags: "bwr", order: "rwb", rule: "adjacent" }).swaps.length, 3],
  [(api) => api.sortFlags({ flags: "rwbrbwwrbwbrbwrbrw", method: "one-pass" }).swaps.length, 10],
  [(api) => api.knightTour(CORNER).squares.length, 25],
  [(api) => Object.keys(api.knightTour({ ...CORNER, closed: true })), ["status", "reason"]],
  [
    (api) =>
      api.knightTour({
        ...CORNER,
        blocked: [
          [1, 2],
          [2, 1],
        ],
      }).status,
    "impossible",
  ],
  [(api) => api.knightTour({ ...CORNER, budget: 0 }), { status: "undecided" }],
  [(api) => api.knightTour({ width: 8, height: 8, path: [[5, 4]], method: "warnsdorff" }).status, "stuck"],
  [
    (api) => api.knightRoute({ width: 3, height: 3, from: [0, 0], to: [1, 2] }),
    [
      [0, 0],
      [1, 2],
    ],
  ],
  [(api) => api.knightRoute({ width: 3, height: 3, from: [0, 0], to: [1, 1] }), null],
  [(api) => [api.binomial(52, 5n), api.binomial(3, 4)], [2598960n, 0n]],
  [(api) => api.binomialMod(2n ** 64n - 1n, 12345, 2), 1],
  [(api) => api.pascalRow(4), [1n, 4n, 6n, 4n, 1n]],
  [(api) => api.fibonacci(100), 354224848179261915075n],
  [
    (api) => [3, 17].map((discs) => api.solveHanoi({ start: "A".repeat(discs), pegs: 5, method: "best-known" }).proved),
    [true, false],
  ],
  [(api) => api.solveHanoi({ start: "CCCBB", goal: "CACBC", method: "tower-first" }).proved, false],
  [(api) => api.solveHanoi({ start: "AAA", method: "recursive" }).length, 7n],
  [(api) => api.knightTour({ ...CORNER, method: "backtrack" }).retreats, 16],
  [
    (api) => api.markSet({ set: SET, handIns: [HAND_IN] }),
    [{ learner: "王 S1001", scores: [0.75, 0.5], score: 0.625, problem: null }],
  ],
];

/** Options for `review`, with part of its result. */
export const REVIEWED = [
  [
    { puzzle: "hanoi", discs: "1", moves: "Tower of Hanoi\nA -> B\nB -> C" },
    { moves: 2, verdict: "proved", fewest: 1n, solved: true, score: 0.5, illegal: null, firstMistake: 1, skipped: [1] },
  ],
  [
    { puzzle: "hanoi", discs: "2", moves: "AC\n\nAC" },
    { moves: 1, score: 0, illegal: { move: 2, line: 3 } },
  ],
  [
    { puzzle: "flags", flags: "brw", moves: "swap 1 2", base: "0" },
    { score: 1, assumptions: ["Numbers were read as counting from 0."] },
  ],
  [
    { puzzle: "knight", size: "4", start: "a1", moves: "b3" },
    { verdict: "impossible", fewest: null },
  ],
];

/** A call that throws, with the error's code and a part of its message. */
export const REFUSED = [
  [(api) => api.solveHanoi({ start: "AXA" }), "invalid", "start"],
  [(api) => api.solveHanoi({ start: "AA", colour: "red" }), "invalid", "colour"],
  [(api) => api.solveHanoi(), "invalid", "options"],
  [(api) => api.solveHanoi({ start: "AA" }).positionAt(4n), "invalid", "step"],
  [(api) => api.solveHanoi({ start: "A".repeat(65) }), "limit", "64"],
  [(api) => api.solveHanoi({ start: `B${"A".repeat(14)}`, pegs: 4 }), "limit", "14"],
  [(api) => api.sortFlags({ flags: "rwq" }), "invalid", "flags"],
  [(api) => api.sortFlags({ flags: "r".repeat(1_000_001) }), "limit", "1,000,000"],
  [
    (api) =>
      api.knightTour({
        ...CORNER,
        path: [
          [0, 0],
          [1, 1],
        ],
      }),
    "invalid",
    "path",
  ],
  [(api) => api.knightTour({ ...CORNER, width: 1001 }), "limit", "width"],
  [(api) => api.knightRoute({ width: 3, height: 3, from: [0, 0], to: [3, 0] }), "invalid", "to"],
  [(api) => api.binomial(1.5, 1), "invalid", "n"],
  [(api) => api.binomial(1e8, 5e7), "limit", "digits"],
  [(api) => api.binomialMod(5, 2, 0), "invalid", "mod"],
  [(api) => api.pascalRow(10_001), "limit", "10,000"],
  [(api) => api.fibonacci(10_000_001), "limit", "10,000,000"],
  [(api) => api.review({ puzzle: "sudoku", moves: "" }), "invalid", "puzzle"],
];
