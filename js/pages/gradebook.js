// A class's marked hand-ins, as the figures and the file that a teacher needs.
import { percent } from "../words.js";

/** @import { Row } from "../sets/types.d.ts" */
/** @typedef {Row & {number: number, line: string}} Entry A hand-in, with its place among them from 1. */

/**
 * Null while a program has not been run.
 * @param {Entry} entry
 * @param {(scores: Float64Array) => number} mean
 */
export function totalOf({ attempts }, mean) {
  const scores = attempts.map(({ score }) => score);
  return scores.includes(null) ? null : mean(Float64Array.from(scores, Number));
}

/**
 * The tasks that anyone got wrong, worst first.
 * @param {Entry[]} counted
 * @param {number} tasks
 */
export function hardest(counted, tasks) {
  const summaries = Array.from({ length: tasks }, (_, task) => {
    const scores = counted.map(({ attempts }) => attempts[task].score).filter((score) => score !== null);
    const sum = scores.reduce((sum, score) => sum + score, 0);
    return {
      task,
      marked: scores.length,
      short: scores.filter((score) => score < 1).length,
      mean: sum / scores.length,
    };
  });
  return summaries.filter(({ short }) => short > 0).sort((one, other) => one.mean - other.mean);
}

/**
 * One row a learner, since a gradebook takes no more. Their hand-ins that do not count are in its last column.
 * @param {string[]} headings
 * @param {Entry[]} entries
 * @param {(entry: Entry) => number | null} total
 */
export function csv(headings, entries, total) {
  /** @type {Map<string | number, Entry[]>} */
  const byLearner = new Map();
  for (const entry of entries) {
    const learner = entry.learner || entry.number;
    byLearner.set(learner, [...(byLearner.get(learner) ?? []), entry]);
  }
  /** @param {number | null | undefined} score */
  const figure = (score) => (typeof score === "number" ? String(percent(score, 2)) : "");
  const rows = [...byLearner.values()].map((theirs) => {
    const counted = theirs.find(({ problem }) => !problem);
    const scores = headings.slice(3).map((_, task) => figure(counted?.attempts[task].score));
    const problems = theirs.filter(({ problem }) => problem).map(({ number, problem }) => `#${number}: ${problem}`);
    return [text((counted ?? theirs[0]).name), figure(counted && total(counted)), ...scores, text(problems.join(" "))];
  });
  // Without the byte-order mark, Excel reads Chinese names in the computer's own encoding.
  return `\ufeff${[headings.map(text), ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet would run a cell that begins like a formula.
 * @param {string} value
 */
function text(value) {
  const inert = /^[\s]*[=+\-@＝＋－＠]/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}
