// A hand-in as one line of text, and how it is read after mail, chat or a form has carried it.
// Every pattern here takes time in proportion to the text.
import { readFragment } from "../sharing/fragment.js";
import { pack, START, unpack } from "./packing.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const MARK = "algoplay-work?";
/** A character as an address, quoted-printable mail or JSON writes it. */
const ESCAPE = String.raw`[%=](?:25)?[\da-f]{2}|\\[nrt]`;
const NOISE = String.raw`${ESCAPE}|[^a-z\d]`;
const GAP = `(?:${NOISE}){0,200}`;

/**
 * A pattern for these letters, whatever has come between them.
 * @param {string} letters
 */
export const spaced = (letters) => [...letters].join(GAP);

const MARKED = spaced("algoplaywork") + GAP;
/** The mark or either version's first letters, since the other may be damaged. A stray letter does not part them. */
export const BEGINNING = new RegExp(
  `(?:${MARKED}(?:[a-z\\d]${GAP})?)?(?:${spaced(START)}|${spaced("v1learner")})|${MARKED}(?:\\?|[%=]3f)`,
  "gi",
);
export const FIRST_VERSION_END = new RegExp(`${[..."&end="].join("[^\\w&]{0,200}")}(?:3d)?[^\\w&]{0,200}\\d+`, "i");

/** @param {State} options */
export const writeHandIn = (options) => MARK + pack(options);

/**
 * Without full-width letters and HTML's markup.
 * @param {string} text
 */
export const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/<\/?[a-z][a-z\d:]*(?:[\s/=][^<>]*)?>/gi, (tag) => (tag.search(BEGINNING) < 0 ? "\n" : tag))
    .replace(/&((?:[#\w]|=\r?\n){2,10});/g, (_, written) => {
      const name = written.replace(/[=\s]/g, "").toLowerCase();
      const code = name === "amp" ? 38 : name === "quest" ? 63 : Number(name.replace("#", "0"));
      return String.fromCharCode(code || 32);
    });

/**
 * The options of the first hand-in in `text`. Of one that is not whole, they are at most its version and name.
 * @param {string} text
 * @returns {State}
 */
export function readHandIn(text) {
  const all = plain(text);
  const [first, second] = all.matchAll(BEGINNING);
  const line = all.slice(first?.index, second?.index);
  const letters = line.replace(new RegExp(NOISE, "gi"), "").toLowerCase();
  return unpack(letters) ?? readFirstVersion(line) ?? (first ? { v: "2" } : {});
}

/** @param {string} text */
const squeezed = (text) => text.replace(/[\s>\u00ad\u200b]/g, "");

/**
 * It is an address's query, with no checksum.
 * @param {string} line
 */
function readFirstVersion(line) {
  // It may stand in a link, encoded once more.
  const once = /learner%3d/i.test(line) ? line.replace(/%[23][\da-f]/gi, decodeURIComponent) : line;
  const end = FIRST_VERSION_END.exec(once);
  const whole = end ? once.slice(0, end.index + end[0].length) : once;
  // Of quoted-printable, only the sign of equality and the line breaks concern it.
  const unquoted = squeezed(whole.replace(/=\r?\n/g, ""));
  const text = /v=3d/i.test(unquoted.slice(0, 40)) ? unquoted.replace(/=3d/gi, "=") : squeezed(whole);
  const query = /(?:v=\d&)?learner=[\w%.*+=&,;~-]*/i.exec(text)?.[0];
  return query ? readFragment(`?${query}`).options : undefined;
}
