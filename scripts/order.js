// Puts like functions side by side in a wasm, which then packs about 2% smaller than in the order of their names.

const CODE_SECTION = 10;
/** Two functions are alike by the runs of so many bytes that they share, unless more functions than the next have it. */
const RUN = 6;
const COMMON = 150;
/** How much of its pull a function keeps with each one that follows it. */
const FADE = 0.96;

/**
 * The same wasm, with names that sort in the wanted order. wasm-opt does the moving.
 * @param {Buffer} wasm
 */
export function namedInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const order = byLikeness(bodiesOf(wasm));
  /** @param {number[]} bytes */
  const sized = (bytes) => [...leb128(bytes.length), ...bytes];
  const names = order.flatMap((_, index) => {
    const name = `f${String(order.indexOf(index)).padStart(6, "0")}`;
    return [...leb128(imports.length + index), ...sized([...Buffer.from(name)])];
  });
  const section = [...sized([...Buffer.from("name")]), 1, ...sized([...leb128(order.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([0, ...sized(section)])]);
}

/**
 * @param {number} number
 * @returns {number[]}
 */
const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >> 7)]);

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  let at = 8;
  /** @returns {number} */
  function number() {
    const byte = wasm[at++];
    return byte < 128 ? byte : byte - 128 + 128 * number();
  }
  function sized() {
    const length = number();
    at += length;
    return wasm.subarray(at - length, at);
  }
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * Greedily: the next is the one that shares the most with those just before it, for its size.
 * @param {Buffer[]} bodies
 */
function byLikeness(bodies) {
  const runs = bodies.map((body) => new Set(Array.from(body.subarray(RUN), (_, at) => body.readUIntLE(at, RUN))));
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
  }
  const [order, pull] = [[0], new Float64Array(bodies.length)];
  for (let last = 0; order.length < bodies.length; order.push(last)) {
    pull[last] = -Infinity;
    for (const run of runs[last]) {
      const others = holders.get(run) ?? [];
      if (others.length < COMMON)
        for (const other of others) pull[other] += 1 / others.length / (runs[other].size + 30);
    }
    for (const index of pull.keys()) {
      pull[index] *= FADE;
      if (pull[index] > pull[last]) last = index;
    }
  }
  return order;
}
