// The textbook's ways with large numbers, on JavaScript's BigInt.

/** @param {number} n */
export function fastDoubling(n) {
  let [current, next] = [0n, 1n];
  for (const digit of n.toString(2)) {
    const [even, odd] = [current * (2n * next - current), current * current + next * next];
    [current, next] = digit === "1" ? [odd, even + odd] : [even, odd];
  }
  return current;
}

/** @type {(first: number, last: number) => bigint} */
const product = (first, last) => {
  const middle = (first + last) >> 1;
  return first === last ? BigInt(first) : product(first, middle) * product(middle + 1, last);
};

/** @type {(n: number, k: number) => bigint} */
export const quotientOfProducts = (n, k) => product(n - k + 1, n) / product(1, k);
