// A hand-in's options as letters and digits of either case, which nothing between learner and teacher rewrites.
//
// Between START and END stand three fields: the name, the compressed options, and the name again. Each has its own
// checksum, so one name outlives any cut and any one change. Fields are in base 32, whose digits end at v.
import { deflateSync, Inflate, strToU8 } from "fflate";
import { CHECKSUM_LENGTH, checksum } from "../checksum.js";

/** @import { State } from "../elements/algoplay.d.ts" */

export const START = "v2zxwz";
export const END = "zwxzyw";
const [NAME, OPTIONS] = ["n", "o"];
/** More than twenty tasks take, each with the most moves or the longest programs. */
const MOST_BYTES = 5_000_000;
/** A byte may unpack to a thousand, so the size is looked at this often. */
const BYTES_AT_ONCE = 1000;

/**
 * The same bits in groups of another size, as far as they fill one.
 * @param {Iterable<number>} groups
 * @param {number} from
 * @param {number} to
 */
function regrouped(groups, from, to) {
  const result = [];
  let [held, count] = [0, 0];
  for (const group of groups) {
    held = (held << from) | group;
    for (count += from; count >= to; count -= to) result.push((held >> (count - to)) & ((1 << to) - 1));
  }
  return result;
}

/**
 * @param {string} kind
 * @param {Uint8Array} bytes
 */
function field(kind, bytes) {
  // The added byte fills the last digit.
  const digits = regrouped([...bytes, 0], 8, 5).slice(0, Math.ceil(bytes.length * 1.6));
  const text = kind + digits.map((digit) => digit.toString(32)).join("");
  return checksum(text) + text;
}

/** @param {string} field */
function bytesOf(field) {
  const digits = Array.from(field.slice(CHECKSUM_LENGTH + 1), (digit) => Number.parseInt(digit, 32));
  return Uint8Array.from(regrouped(digits, 5, 8));
}

/** @param {string} field */
const textOf = (field) => new TextDecoder().decode(bytesOf(field));

/**
 * Throws unless it holds JSON of a bounded size.
 * @param {string} field
 */
function optionsOf(field) {
  const [bytes, decoder] = [bytesOf(field), new TextDecoder()];
  let [json, size] = ["", 0];
  const inflate = new Inflate((part) => {
    size += part.length;
    json += decoder.decode(part, { stream: true });
  });
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    inflate.push(bytes.subarray(at, at + BYTES_AT_ONCE));
    if (size > MOST_BYTES) throw new RangeError();
  }
  return { ...JSON.parse(json) };
}

/** @param {State} options */
export function pack(options) {
  const name = field(NAME, strToU8(options.learner));
  return `${START}${name}z${field(OPTIONS, deflateSync(strToU8(JSON.stringify(options))))}z${name}${END}`;
}

/**
 * All the options, or else only the name, or else nothing.
 * @param {string} letters In lower case, with whatever stands around the hand-in.
 * @returns {State | undefined}
 */
export function unpack(letters) {
  const fields = letters.split(/[w-z]/);
  /** @param {string} kind */
  const whole = (kind) =>
    fields.find((field) => field[CHECKSUM_LENGTH] === kind && field.startsWith(checksum(field.slice(CHECKSUM_LENGTH))));
  try {
    return optionsOf(whole(OPTIONS) ?? "");
  } catch {
    const name = whole(NAME);
    if (name) return { v: "2", learner: textOf(name) };
    const rest = letters.split(START)[1]?.split(/[w-z]/)[0];
    // What there is of a name that was itself cut.
    const beginning = rest && textOf(rest).split("\ufffd")[0];
    return beginning ? { v: "2", learner: `${beginning}…` } : undefined;
  }
}
