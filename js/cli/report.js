// The verdict, for a person or for a program.

import { writeFragment } from "../sharing/fragment.js";
import { say } from "./words.js";

/** @import { Settings } from "./arguments.js" */

/**
 * As src/api/solvers/trial.rs gives it.
 * @typedef {object} Report
 * @property {string} status
 * @property {string} headline
 * @property {string} [detail]
 * @property {string} [printed] Where it could not be read.
 * @property {string[]} [assumptions]
 * @property {number} [passed]
 * @property {number} [earned] Those of them that count towards the score.
 * @property {number} [tests]
 * @property {Record<string, string> | null} [input]
 * @property {Record<string, string>} [shown] The input with the program's legal moves.
 */

/**
 * @param {Report} report
 * @param {Settings} [settings]
 */
function linkTo({ input, shown = {} }, settings) {
  return input && settings ? new URL(writeFragment(settings.puzzle, shown), settings.site).href : null;
}

/** @param {(string | null | undefined)[]} parts */
const lines = (...parts) => parts.filter(Boolean).join("\n");

/**
 * @param {Report} report
 * @param {Settings} settings
 */
export function asText(report, settings) {
  const { headline, detail, printed, assumptions = [] } = report;
  const [link, { lang }] = [linkTo(report, settings), settings];
  const quoted = printed && lines(say(lang, "itPrinted"), printed.replace(/^/gm, "    "));
  return lines(headline, detail, quoted, ...assumptions, link && say(lang, "seeIt"), link);
}

/**
 * @param {Report} report
 * @param {Settings} [settings]
 */
export function asJson(report, settings) {
  const { status, input = null, headline, detail, printed, assumptions = [], passed = 0, tests = 0 } = report;
  const [message, link] = [lines(headline, detail, printed), linkTo(report, settings)];
  const score = (report.earned ?? passed) / (tests || 1);
  return JSON.stringify({ status, input, message, assumptions, passed, tests, score, link });
}

/**
 * On a terminal, one line that the next replaces.
 * @param {string} text
 */
export function showProgress(text) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, 60)}`);
}
