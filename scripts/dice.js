/**
 * A seeded source of whole numbers from 0 up to `below`, for the tests and the benchmark.
 * @param {number} seed
 */
export function dice(seed) {
  let state = seed;
  /** @param {number} below */
  const roll = (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  /** @type {<T>(items: ArrayLike<T>) => T} */
  const pick = (items) => items[roll(items.length)];
  return Object.assign(roll, { pick });
}
