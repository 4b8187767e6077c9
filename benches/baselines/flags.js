/**
 * The swaps of Dijkstra's partition into blue, white and red.
 * @param {string} flags
 */
export function dijkstra(flags) {
  const rope = new TextEncoder().encode(flags);
  const [blue, red] = new TextEncoder().encode("br");
  /** @type {[number, number][]} */
  const swaps = [];
  /** @type {(one: number, other: number) => void} */
  const swap = (one, other) => {
    const held = rope[one];
    rope[one] = rope[other];
    rope[other] = held;
    if (one !== other) swaps.push([one, other]);
  };
  for (let left = 0, index = 0, right = rope.length - 1; index <= right; ) {
    if (rope[index] === blue) swap(left++, index++);
    else if (rope[index] === red) swap(index, right--);
    else index++;
  }
  return swaps;
}
