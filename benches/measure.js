// Timing, and the rows of the table. It runs in Node and in a browser.

/** @typedef {{work: string, target: string, ours: string, baseline?: string, met: boolean}} Row */
/** @typedef {typeof import("../js/solvers/solvers.d.ts") & {megabytes(): number}} Solvers */

/**
 * Milliseconds.
 * @param {() => unknown} work
 */
export function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * The median of several runs.
 * @param {() => unknown} work
 */
export const typical = (work, runs = 7) => median(Array.from({ length: runs }, () => time(work)));

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const [scale, unit] = milliseconds < 0.5 ? [1e3, "µs"] : milliseconds < 1000 ? [1, "ms"] : [1e-3, "s"];
  return `${Number((milliseconds * scale).toPrecision(2))} ${unit}`;
}

/**
 * A row whose target is a time.
 * @param {string} work
 * @param {number} most In milliseconds, as `ours` is.
 * @param {number} ours
 * @param {string} [baseline]
 * @returns {Row}
 */
export const timeRow = (work, most, ours, baseline) => ({
  work,
  target: duration(most),
  ours: duration(ours),
  baseline,
  met: ours <= most,
});

/**
 * Wasm never gives memory back, so what it holds is its peak.
 * @param {Solvers} solvers
 * @returns {Row}
 */
export const memoryRow = ({ megabytes }) => ({
  work: "… its memory",
  target: "256 MB",
  ours: `${Math.round(megabytes())} MB`,
  met: megabytes() <= 256,
});

/**
 * A time means nothing beside a wrong answer.
 * @param {unknown} ours
 * @param {unknown} expected
 */
export function agree(ours, expected) {
  if (ours !== expected)
    throw new Error(`The answers differ: ${String(ours).slice(0, 70)} and ${String(expected).slice(0, 70)}.`);
}

/**
 * A copy of the solver module with a memory of its own.
 * @param {string} name Different for each copy.
 * @returns {Promise<Solvers>}
 */
export async function loadSolvers(name) {
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  // The module does not export its memory, so it is caught on its way.
  Reflect.set(
    WebAssembly,
    "instantiate",
    async (/** @type {BufferSource} */ bytes, /** @type {WebAssembly.Imports} */ imports) => {
      const made = await instantiate(bytes, imports);
      memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
      return made;
    },
  );
  const solvers = await import(`../dist/solvers.js?${name}`);
  await solvers.default();
  WebAssembly.instantiate = instantiate;
  return { ...solvers, megabytes: () => memory.buffer.byteLength / 1e6 };
}
