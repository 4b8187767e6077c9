// A hand-in as one line of text. It has no spaces or quotes, so it is found in any mail, list or CSV as it stands.
import { readFragment, writeFragment } from "../sharing/fragment.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const MARK = "algoplay-work";
const LETTER = String.raw`(?!${MARK})[\w%.*+=&,;~-]`;
/** Mail wraps a long line, and a reply quotes it. */
const WRAP = String.raw`[ \t]*\r?\n[> \t]*`;
/** A whole one, or else what there is of one that was cut short. */
const HAND_IN = new RegExp(String.raw`${MARK}\?(?:(?:${LETTER}|${WRAP})*?&(?:amp;)?end=\d+|(?:${LETTER})*)`, "gi");

/** @param {State} options */
export const writeHandIn = (options) => writeFragment(MARK, options).slice(1);

/**
 * The options of the first hand-in in `text`, or none.
 * @param {string} text
 * @returns {State}
 */
export const readHandIn = (text) => readFragment(text.match(HAND_IN)?.[0].replace(/[\s>]/g, "") ?? "").options;

/**
 * The hand-ins in a text, and its lines that have none.
 * @param {string} written
 */
export function findHandIns(written) {
  // A saved mail may be quoted-printable, in which only the sign of equality and the line breaks concern a hand-in.
  const text = written.includes(`${MARK}?v=3D`) ? written.replace(/=\r?\n/g, "").replaceAll("=3D", "=") : written;
  /** @type {string[]} */
  const handIns = [];
  const others = text
    .replace(HAND_IN, (handIn) => {
      handIns.push(handIn);
      return MARK;
    })
    .split(/[\r\n]+/);
  return {
    handIns,
    strays: others.filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.includes(MARK)),
  };
}
