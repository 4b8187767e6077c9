// Each puzzle's challenges, easiest first.
import fibonacci from "./fibonacci.js";
import flags from "./flags.js";
import hanoi from "./hanoi.js";
import knight from "./knight.js";
import pascal from "./pascal.js";

/**
 * @typedef {object} Challenge
 * @property {string} options As in a link. Progress is stored under them, so a challenge that is changed is a new one.
 * @property {[string, string, string]} name In the three languages.
 * @property {[string, string, string]} lesson The one thing that it teaches.
 */

/** @type {Record<string, Challenge[]>} */
export const LADDERS = { hanoi, flags, knight, pascal, fibonacci };
