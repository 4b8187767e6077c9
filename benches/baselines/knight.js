// The textbook's way with the knight's tour, and the npm package's.
import KnightsTour from "knightstour";

/** @import { Board, Square } from "../../js/solvers/solvers.d.ts" */
/** @typedef {Board & {path: Square[], closed?: boolean}} Case */

export const JUMPS = [-2, -1, 1, 2].flatMap((dx) => [-1, 1].map((sign) => [dx, sign * (3 - Math.abs(dx))]));

/**
 * Backtracking in Warnsdorff's order. True or false once it knows whether there is a tour, and undefined if time ran out.
 * @param {Case} position
 * @param {number} milliseconds
 */
export function backtrack({ width, height, blocked = [], path, closed }, milliseconds) {
  const until = performance.now() + milliseconds;
  // A border of two squares saves every bounds check.
  const stride = width + 4;
  const [free, offsets] = [new Uint8Array(stride * (height + 4)), JUMPS.map(([dx, dy]) => dx + dy * stride)];
  /** @param {Square} square */
  const index = ([x, y]) => (y + 2) * stride + x + 2;
  for (let y = 0; y < height; y++) free.fill(1, index([0, y]), index([width, y]));
  for (const square of [...blocked, ...path]) free[index(square)] = 0;
  const [first, wanted] = [index(path[0]), width * height - blocked.length - path.length];
  const exits = (/** @type {number} */ square) => offsets.reduce((count, offset) => count + free[square + offset], 0);
  // For each depth: the square, its jumps in order, and how many of them are still untried.
  const [squares, jumps, untried] = [
    new Int32Array(wanted + 1),
    new Uint8Array(8 * wanted + 8),
    new Uint8Array(wanted + 1),
  ];

  /** @type {(depth: number, square: number) => void} */
  const enter = (depth, square) => {
    squares[depth] = square;
    free[square] = untried[depth] = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (!free[square + offsets[direction]]) continue;
      const rank = exits(square + offsets[direction]) * 8 + direction;
      let place = 8 * depth + untried[depth]++;
      for (; place > 8 * depth && jumps[place - 1] < rank; place--) jumps[place] = jumps[place - 1];
      jumps[place] = rank;
    }
  };

  enter(0, index(path[path.length - 1]));
  for (let depth = 0, steps = 1; depth >= 0; steps++) {
    if (depth === wanted && (!closed || offsets.includes(first - squares[depth]))) return true;
    if (steps % 4096 === 0 && performance.now() > until) return undefined;
    if (untried[depth] === 0) {
      free[squares[depth--]] = 1;
    } else {
      const next = squares[depth] + offsets[jumps[8 * depth + --untried[depth]] % 8];
      enter(++depth, next);
    }
  }
  return false;
}

/**
 * True if `knightstour` finds a tour. It retries Warnsdorff's rule with random ties, so finding none proves nothing.
 * @param {Case} position
 * @param {number} milliseconds
 */
export function knightstour({ width, height, blocked = [], path, closed }, milliseconds) {
  const until = performance.now() + milliseconds;
  /** @param {Square} square */
  const index = ([x, y]) => y * width + x;
  const game = new KnightsTour({
    rows: height,
    cols: width,
    players: [{ moveIndexes: path.map(index) }],
    gameMode: closed ? "Closed" : "Open",
    disabledIndexes: blocked.map(index),
  });
  // Each retry is a call of `solve`, which is the only place to stop it.
  const solve = game.solve.bind(game);
  game.solve = (attempt) => performance.now() < until && solve(attempt);
  game.solve();
  return game.solved || undefined;
}
