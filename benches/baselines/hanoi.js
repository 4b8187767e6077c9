// The textbook's ways with the Tower of Hanoi.

/**
 * The position after `step` moves from a tower on A to a tower on C: one binary digit for each disc.
 * @param {number} discs
 * @param {bigint} step
 */
export function towerPositionAt(discs, step) {
  let [from, spare, to, position] = ["A", "B", "C", ""];
  for (const digit of step.toString(2).padStart(discs, "0")) {
    position = (digit === "1" ? to : from) + position;
    if (digit === "1") [from, spare] = [spare, from];
    else [to, spare] = [spare, to];
  }
  return position;
}

/**
 * The fewest moves on four pegs, by breadth-first search from the start. A position is two bits a disc.
 * @param {string} start
 * @param {string} goal
 */
export function breadthFirst(start, goal) {
  const discs = start.length;
  const [first, last] = [start, goal].map((pegs) =>
    [...pegs].reduceRight((code, peg) => code * 4 + "ABCD".indexOf(peg), 0),
  );
  const [reached, queue, tops] = [new Uint8Array(4 ** discs), new Uint32Array(4 ** discs), new Int32Array(4)];
  [reached[first], queue[0]] = [1, first];
  for (let head = 0, tail = 1; reached[last] === 0; head++) {
    const position = queue[head];
    tops[0] = tops[1] = tops[2] = tops[3] = discs;
    for (let disc = discs - 1; disc >= 0; disc--) tops[(position >> (2 * disc)) & 3] = disc;
    for (let from = 0; from < 4; from++) {
      for (let to = 0; to < 4; to++) {
        if (tops[from] >= tops[to]) continue;
        const next = position ^ ((from ^ to) << (2 * tops[from]));
        if (reached[next] !== 0) continue;
        reached[next] = reached[position] + 1;
        queue[tail++] = next;
      }
    }
  }
  return reached[last] - 1;
}
