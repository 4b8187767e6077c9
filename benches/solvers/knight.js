import { dice } from "../../scripts/dice.js";
import { backtrack, JUMPS, knightstour } from "../baselines/knight.js";
import { agree, duration, memoryRow, time, timeRow, typical } from "../measure.js";

/** @import { Square } from "../../js/solvers/solvers.d.ts" */
/** @import { Case } from "../baselines/knight.js" */
/** @import { Row, Solvers } from "../measure.js" */

const ALLOWED = 50;

/**
 * The jumps from the end of the path to squares that are free.
 * @param {Case} position
 */
function exits({ width, height, blocked = [], path }) {
  const [x, y] = path[path.length - 1];
  const taken = new Set([...blocked, ...path].map(String));
  const targets = JUMPS.map(([dx, dy]) => /** @type {Square} */ ([x + dx, y + dy]));
  return targets.filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height && !taken.has(`${x},${y}`));
}

/** Boards of 3 to 14 a side and a few of 20 or 30: open and closed, some with holes, most with a path begun at random. */
function cases() {
  const roll = dice(7);
  return Array.from({ length: 600 }, (_, index) => {
    const [width, height] = [0, 1].map(() => (index % 30 === 0 ? roll.pick([20, 30]) : 3 + roll(12)));
    const chosen = new Set(Array.from({ length: roll.pick([1, 1, 3, 5]) }, () => roll(width * height)));
    const [start, ...blocked] = [...chosen].map(
      (square) => /** @type {Square} */ ([square % width, Math.floor(square / width)]),
    );
    const position = { width, height, blocked, path: [start], closed: roll(3) === 0 };
    for (let left = roll(4) && roll((width * height) / 4); left > 0 && exits(position).length > 0; left--)
      position.path.push(roll.pick(exits(position)));
    return position;
  });
}

/**
 * The longest wait for a verdict in a whole game of random jumps, where a jump that loses the tour is taken back.
 * @param {Solvers} solvers
 * @param {number} side
 */
function slowestVerdict({ knightTour }, side) {
  const roll = dice(side);
  /** @type {Case} */
  const game = { width: side, height: side, path: [[0, 0]] };
  let [known, slowest] = [knightTour(game), 0];
  while (known.status === "tour" && game.path.length < side * side) {
    const path = [...game.path, roll.pick(exits(game))];
    const began = performance.now();
    const verdict = knightTour({ ...game, path });
    slowest = Math.max(slowest, performance.now() - began);
    agree(verdict.status === "undecided", false);
    if (verdict.status === "tour") known = verdict;
    game.path.push(known.squares[game.path.length]);
  }
  return slowest;
}

/**
 * @param {Solvers} solvers
 * @returns {Row[]}
 */
export default function (solvers) {
  const positions = cases();
  /** @param {(position: Case) => boolean | undefined} decide */
  const attempt = (decide) =>
    positions.map((position) => {
      const began = performance.now();
      return { exists: decide(position), took: performance.now() - began };
    });
  /** @type {Record<string, boolean>} */
  const existence = { tour: true, impossible: false };
  const ours = attempt((position) => existence[solvers.knightTour(position).status]);
  const others = [backtrack, knightstour].map((other) => attempt((position) => other(position, ALLOWED)));
  for (const [index, { exists }] of others.flatMap((results) => [...results.entries()]))
    if (exists !== undefined) agree(ours[index].exists, exists);
  const [share, backtracking, packaged] = [ours, ...others].map((results) => {
    const decided = results.filter(({ exists, took }) => exists !== undefined && took <= ALLOWED);
    return Math.floor((100 * decided.length) / results.length);
  });

  /** @type {(side: number) => Case} */
  const empty = (side) => ({ width: side, height: side, path: [[side >> 1, side >> 1]] });
  /** @param {number} side */
  const tour = (side) => solvers.knightTour(empty(side));
  agree(tour(1000).status, "tour");
  const [large, memory] = [typical(() => tour(1000)), memoryRow(solvers)];
  // Ten small boards are timed together, so that both sizes give the garbage collector the same work.
  const growth = large / 1000 ** 2 / (typical(() => Array(10).fill(316).map(tour)) / (10 * 316 ** 2));
  let found;
  const textbook = time(() => (found = backtrack(empty(1000), 5000)));
  return [
    {
      work: `Knight, ${positions.length} positions: decided in ${ALLOWED} ms`,
      target: "100%",
      ours: `${share}%`,
      baseline: `${backtracking}% (backtracking), ${packaged}% (\`knightstour\`)`,
      met: share === 100,
    },
    timeRow("… the slowest", ALLOWED, Math.max(...ours.map(({ took }) => took))),
    timeRow(
      "Knight, random play on sides 8, 12, 20 and 30: slowest verdict",
      100,
      Math.max(...[8, 12, 20, 30].map((side) => slowestVerdict(solvers, side))),
    ),
    timeRow("Knight, 1000×1000", 1000, large, `${found ? "" : "no tour in "}${duration(textbook)} (backtracking)`),
    memory,
    { work: "… time per square, against 316×316", target: "1.5 ×", ours: `${growth.toFixed(1)} ×`, met: growth <= 1.5 },
  ];
}
