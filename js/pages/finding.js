// Finding the hand-ins in whatever a teacher pastes or opens: a mail, a chat's log, a web page or a CSV.
import { BEGINNING, FIRST_VERSION_END, plain, spaced } from "../sets/hand-in.js";
import { END } from "../sets/packing.js";

const ENDING = new RegExp(spaced(END), "gi");

/**
 * The text of each hand-in, whole or not, and the lines that have none.
 * @param {string} written
 */
export function findHandIns(written) {
  const text = plain(written);
  const starts = Array.from(text.matchAll(BEGINNING), ({ index }) => index);
  /** @type {string[]} */
  const handIns = [];
  /** @type {string[][]} */
  const others = [];
  for (const [number, start] of [0, ...starts].entries()) {
    const part = text.slice(start, starts[number]);
    let taken = 0;
    // A second ending is that of a hand-in whose beginning was lost.
    for (const { index, 0: ending } of part.matchAll(ENDING)) {
      handIns.push(part.slice(taken, index + ending.length));
      taken = index + ending.length;
    }
    if (number > 0 && taken === 0) {
      handIns.push(part);
      taken = FIRST_VERSION_END.exec(part)?.index ?? 0;
    }
    // The first and last lines may be those of a hand-in.
    const lines = part.slice(taken).split(/[\r\n]+/);
    others.push(lines.slice(number > 0 || taken > 0 ? 1 : 0, number < starts.length ? -1 : undefined));
  }
  return { handIns, strays: others.flat().filter((line) => /[\p{L}\p{N}]/u.test(line)) };
}
