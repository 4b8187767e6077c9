// The solver module's public functions. The work is done in wasm; this file checks types and builds the results.
import instantiate, * as wasm from "#solvers-wasm";
import { onceLoaded } from "../once.js";
import { readHandIn } from "../sets/hand-in.js";
import { optionsOfLink } from "../sets/tasks.js";
import { keptPlan } from "./plans.js";

/** @import * as Api from "./solvers.d.ts" */

const MOST_MOVES_AT_ONCE = 1_000_000;
const MOST_SQUARES = 1_000_000;
const LARGEST_U64 = 2n ** 64n - 1n;
const LARGEST_BINOMIAL_ARGUMENT = 2n ** 1024n;
const PEGS = "ABCDE";

let loaded = false;

/** @type {typeof Api.default} */
const init = onceLoaded(async () => {
  await load();
  loaded = true;
});
export default init;

async function load() {
  const url = new URL("./solvers.wasm", import.meta.url);
  try {
    return await instantiate({ module_or_path: await bytesAt(url) });
  } catch (cause) {
    throw new Error(`Could not load ${url}, which must be published beside the solver module. ${cause}`, { cause });
  }
}

/** @param {URL} url */
async function bytesAt(url) {
  if (url.protocol !== "file:") {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return response.arrayBuffer();
  }
  // Node cannot fetch a file. The name is a variable so that bundlers for the browser leave it alone.
  const fileSystem = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ fileSystem);
  return readFile(url);
}

function solvers() {
  if (!loaded) throw Object.assign(new Error("Await init() before the first call."), { code: "invalid" });
  return wasm;
}

/**
 * @param {"invalid" | "limit"} code
 * @param {string} name
 * @param {string} cause
 */
function refusal(code, name, cause) {
  return Object.assign(new Error(`Option “${name}”: ${cause}`), { code });
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function natural(name, value) {
  const whole = typeof value === "bigint" ? value : Number.isInteger(value) ? BigInt(Number(value)) : -1n;
  if (whole < 0n) throw refusal("invalid", name, "It must be a whole number, 0 or more.");
  return whole;
}

/**
 * A value that is too large for the wasm side still meets the limit there.
 * @param {bigint} value
 * @param {bigint} most
 */
const clamped = (value, most = LARGEST_U64) => (value < most ? value : most);

/**
 * @param {string} name
 * @param {unknown} squares
 */
function flatSquares(name, squares) {
  const refuse = () => refusal("invalid", name, "A square is [x, y]: two whole numbers, counted from 0.");
  if (!Array.isArray(squares)) throw refuse();
  if (squares.length > MOST_SQUARES) throw refusal("limit", name, "A board has 1000 squares a side at most.");
  const flat = new Uint16Array(2 * squares.length);
  for (const [index, square] of squares.entries()) {
    if (!Array.isArray(square) || square.length !== 2) throw refuse();
    for (const axis of [0, 1]) {
      if (!Number.isInteger(square[axis]) || square[axis] < 0) throw refuse();
      flat[2 * index + axis] = Math.min(square[axis], 0xffff);
    }
  }
  return flat;
}

/** @param {Uint16Array | Uint32Array} flat */
function pairs(flat) {
  /** @type {[number, number][]} */
  const paired = new Array(flat.length / 2);
  for (let index = 0; index < paired.length; index++) paired[index] = [flat[2 * index], flat[2 * index + 1]];
  return paired;
}

/** @type {typeof Api.solveHanoi} */
export function solveHanoi(options) {
  // The caller may go on to change its object.
  const own = typeof options === "object" && options && !Array.isArray(options) ? { ...options } : options;
  const plan = keptPlan(() => new (solvers().HanoiPlan)(own));
  const length = plan().length();
  return {
    length,
    proved: plan().proved,
    moves(first, count) {
      const from = clamped(natural("first", first), length);
      const wanted = Number(clamped(natural("count", count), length - from));
      if (wanted > MOST_MOVES_AT_ONCE) throw refusal("limit", "count", "One call lists 1,000,000 moves at most.");
      const bytes = plan().moves(from, wanted);
      return Array.from({ length: wanted }, (_, index) => ({
        disc: bytes[3 * index],
        from: PEGS[bytes[3 * index + 1]],
        to: PEGS[bytes[3 * index + 2]],
      }));
    },
    positionAt(step) {
      const whole = natural("step", step);
      if (whole > length) throw refusal("invalid", "step", `The steps are 0 to ${length}.`);
      return plan().position_at(whole);
    },
  };
}

/** @type {typeof Api.sortFlags} */
export function sortFlags(options) {
  return { swaps: pairs(solvers().sort_flags(options)) };
}

/** @type {typeof Api.knightTour} */
export function knightTour(options) {
  const { blocked, path, ...rest } = options ?? {};
  const tour = solvers().knight_tour(rest, flatSquares("blocked", blocked ?? []), flatSquares("path", path ?? []));
  const { status, squares, reason, work } = tour;
  tour.free();
  const counts = work.length > 0 ? { jumps: work[0], retreats: work[1] } : {};
  if (status === "tour" || status === "stuck") return { status, squares: pairs(squares), ...counts };
  return status === "impossible" ? { status, reason, ...counts } : { status: "undecided" };
}

/** @type {typeof Api.knightRoute} */
export function knightRoute(options) {
  const { blocked, from, to, ...rest } = options ?? {};
  const [start, target] = [flatSquares("from", [from]), flatSquares("to", [to])];
  const route = solvers().knight_route(rest, flatSquares("blocked", blocked ?? []), start, target);
  return route ? pairs(route) : null;
}

/** @type {typeof Api.binomial} */
export function binomial(n, k) {
  const [row, column] = [natural("n", n), natural("k", k)];
  if (column > row) return 0n;
  if (row >= LARGEST_BINOMIAL_ARGUMENT) throw refusal("limit", "n", "It must be below 2^1024.");
  return BigInt(solvers().binomial(row.toString(16), column.toString(16)));
}

/** @type {typeof Api.binomialMod} */
export function binomialMod(n, k, mod) {
  const [row, column, modulus] = [natural("n", n), natural("k", k), clamped(natural("mod", mod))];
  if (row > LARGEST_U64) throw refusal("limit", "n", "It must be below 2^64.");
  const residue = solvers().binomial_mod(row, clamped(column), modulus);
  return column > row ? 0 : residue;
}

/** @type {typeof Api.pascalRow} */
export function pascalRow(n) {
  const row = solvers().pascal_row(clamped(natural("n", n)));
  return row.map(BigInt);
}

/** @type {typeof Api.fibonacci} */
export function fibonacci(n) {
  return BigInt(solvers().fibonacci(clamped(natural("n", n))));
}

/** @type {typeof Api.review} */
export function review(options) {
  return solvers().review(options);
}

/** @type {typeof Api.markSet} */
export function markSet(options) {
  const { set: link, handIns } = options ?? {};
  if (typeof link !== "string") throw refusal("invalid", "set", "It must be a set’s link.");
  if (!Array.isArray(handIns)) throw refusal("invalid", "handIns", "It must be a list of hand-ins.");
  const { TaskSet } = solvers();
  const set = new TaskSet(optionsOfLink(link), "en");
  const count = set.length();
  const rows = handIns.map((handIn) => {
    /** @type {import("../sets/types.d.ts").Row} */
    const { name, problem, caveat, score, attempts } = set.read(readHandIn(String(handIn)), "en");
    const scores = Array.from({ length: count }, (_, task) => attempts[task]?.score ?? null);
    return { learner: name, scores, score, problem, ...(caveat && { caveat }) };
  });
  set.free();
  return rows;
}
