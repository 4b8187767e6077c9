import { dice } from "../../scripts/dice.js";
import { breadthFirst, towerPositionAt } from "../baselines/hanoi.js";
import { agree, duration, memoryRow, time, timeRow, typical } from "../measure.js";

/** @import { Row, Solvers } from "../measure.js" */

/**
 * Random pairs whose largest discs differ, so that no disc can be left out.
 * @param {number} count
 * @param {number} discs
 * @param {number} pegs
 */
function pairs(count, discs, pegs) {
  const roll = dice(discs);
  const smaller = () => Array.from({ length: discs - 1 }, () => "ABCDE"[roll(pegs)]).join("");
  return Array.from({ length: count }, () => ({ start: `${smaller()}A`, goal: `${smaller()}B`, pegs }));
}

/**
 * @param {Solvers} solvers
 * @returns {Row[]}
 */
export default function (solvers) {
  const { solveHanoi, review } = solvers;
  const [large, step] = [pairs(1000, 64, 3), 0x3a5f_9c17_2be4_80d6n];
  agree(solveHanoi({ start: "A".repeat(64) }).positionAt(step), towerPositionAt(64, step));
  const direct = typical(() => large.map(solveHanoi).map((plan) => plan.positionAt(plan.length / 3n))) / large.length;
  const digits = typical(() => large.map(() => towerPositionAt(64, step))) / large.length;

  const ten = pairs(20, 10, 4);
  for (const pair of ten) agree(Number(solveHanoi(pair).length), breadthFirst(pair.start, pair.goal));
  const [ours, plain] = [
    typical(() => ten.map(solveHanoi)),
    typical(() => ten.map(({ start, goal }) => breadthFirst(start, goal))),
  ];

  /** @param {ReturnType<typeof pairs>} among */
  const slowest = (among) =>
    among
      .map((pair) => ({ ...pair, took: time(() => solveHanoi(pair)) }))
      .reduce((one, other) => (one.took > other.took ? one : other));
  const [onFour, onFive] = [4, 5].map((pegs) =>
    slowest(pairs(5, 64, pegs).map((pair) => ({ ...pair, method: "best-known" }))),
  );
  const memoryOfPlans = memoryRow(solvers);
  const [twelve, fourteen] = [slowest(pairs(30, 12, 4)), slowest(pairs(12, 14, 4))];
  const memory = memoryRow(solvers);

  const moves = solveHanoi({ start: "A".repeat(17) })
    .moves(0n, 100_000)
    .map(({ disc, from, to }) => `Move disc ${disc} from ${from} to ${to}`)
    .join("\n");
  return [
    {
      ...timeRow(
        "Hanoi, 3 pegs, 64 discs: solve any pair and read a position",
        3 * digits,
        direct,
        `${duration(digits)} (binary digits, towers only)`,
      ),
      target: "3 × the baseline",
    },
    {
      work: "Hanoi, 4 pegs, 10 discs: mean of 20 pairs",
      target: "20 × baseline's speed",
      ours: `${duration(ours / ten.length)} (${Math.floor(plain / ours)} ×)`,
      baseline: `${duration(plain / ten.length)} (breadth-first)`,
      met: plain >= 20 * ours,
    },
    timeRow(
      "Hanoi, 4 pegs, 12 discs: worst of 30 pairs",
      200,
      twelve.took,
      `${duration(time(() => breadthFirst(twelve.start, twelve.goal)))} (breadth-first)`,
    ),
    timeRow("Hanoi, 4 pegs, 14 discs: worst of 12 pairs", 2000, fourteen.took),
    memory,
    timeRow("Hanoi, 4 pegs, 64 discs, `best-known`: worst of 5 pairs", 2000, onFour.took),
    timeRow("Hanoi, 5 pegs, 64 discs, `best-known`: worst of 5 pairs", 2000, onFive.took),
    memoryOfPlans,
    timeRow(
      "Review of 100,000 printed Hanoi moves, none wasted",
      1000,
      typical(() => agree(review({ puzzle: "hanoi", discs: "17", moves }).moves, 100_000), 3),
    ),
  ];
}
