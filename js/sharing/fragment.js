// A puzzle and its options as the part of an address from `#` on: `#hanoi?start=CCCBB&moves=CA,CB`.

/** @import { State } from "../elements/algoplay.d.ts" */

/**
 * @param {string} puzzle
 * @param {State} options
 */
export function writeFragment(puzzle, options) {
  // Commas are legal here, and moves are easier to read with them.
  const query = new URLSearchParams(options).toString().replaceAll("%2C", ",");
  return query ? `#${puzzle}?${query}` : `#${puzzle}`;
}

/**
 * @param {string} fragment
 * @returns {{puzzle: string, options: State}}
 */
export function readFragment(fragment) {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)/s.exec(fragment) ?? [];
  // An address copied out of HTML may still have its `&amp;`.
  const entries = [...new URLSearchParams(query.replaceAll("&amp;", "&"))];
  const options = Object.fromEntries(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
  return { puzzle: path.toLowerCase(), options };
}
