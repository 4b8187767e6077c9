// A class's marked hand-ins, as the figures and the file that a teacher needs.
import { percent } from "../words.js";

/** @import { Attempt, Row } from "../sets/types.d.ts" */
/** @typedef {Row & {number: number, file: string}} Entry A hand-in, with its place among them from 1. */
/** @typedef {Pick<typeof import("#elements-wasm").TaskSet, "best" | "mean">} Rules */

/**
 * @typedef {object} Learner
 * @property {string} name
 * @property {Entry[]} entries All their hand-ins.
 * @property {Entry[]} marked Those that count.
 * @property {(Attempt | null)[]} attempts For each task, the one that counts.
 */

/**
 * In the order of their first hand-ins. One with no name stands alone.
 * @param {Entry[]} entries
 * @param {number} tasks
 * @param {Rules} rules
 * @returns {Learner[]}
 */
export function learnersOf(entries, tasks, rules) {
  /** @type {Map<string | number, Entry[]>} */
  const byLearner = new Map();
  for (const entry of entries) {
    const learner = entry.learner || entry.number;
    if (!byLearner.has(learner)) byLearner.set(learner, []);
    byLearner.get(learner)?.push(entry);
  }
  return Array.from(byLearner.values(), (entries) => {
    const marked = entries.filter(({ problem }) => !problem);
    const attempts = Array.from({ length: tasks }, (_, task) => {
      const tries = marked.flatMap(({ attempts }) => attempts[task] ?? []);
      const best = rules.best(Float64Array.from(tries, ({ score }) => score ?? 0));
      return best === undefined ? null : tries[best];
    });
    return { name: (marked[0] ?? entries[0]).name, entries, marked, attempts };
  });
}

/**
 * Over the tasks that there are attempts at. Null while a program has not been run.
 * @param {(Attempt | null)[]} attempts
 * @param {Rules} rules
 */
export function totalOf(attempts, rules) {
  const scores = attempts.flatMap((attempt) => (attempt ? [attempt.score] : []));
  return scores.length === 0 || scores.includes(null) ? null : rules.mean(Float64Array.from(scores, Number));
}

/**
 * The tasks that anyone got wrong, worst first.
 * @param {Learner[]} learners
 * @param {number} tasks
 */
export function hardest(learners, tasks) {
  const summaries = Array.from({ length: tasks }, (_, task) => {
    const scores = learners.flatMap(({ attempts }) => attempts[task]?.score ?? []);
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
 * One row a learner, since a gradebook takes no more.
 * @param {string[]} headings
 * @param {Learner[]} learners
 * @param {Rules} rules
 * @param {(learner: Learner) => string} remarks For the last column.
 */
export function csv(headings, learners, rules, remarks) {
  /** @param {number | null | undefined} score */
  const figure = (score) => (typeof score === "number" ? String(percent(score, 2)) : "");
  const rows = learners.map((learner) => [
    text(learner.name),
    figure(totalOf(learner.attempts, rules)),
    ...learner.attempts.map((attempt) => figure(attempt?.score)),
    text(remarks(learner)),
  ]);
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
