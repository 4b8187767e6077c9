// The list of challenges, and one puzzle's ladder of them, which is a set. Progress stays on the device.
import { button, create } from "../dom.js";
import { join } from "../sets/tasks.js";
import { readFragment, writeFragment } from "../sharing/fragment.js";
import { keysOf, parsed, read, write } from "../storage.js";
import { LANGUAGES, percent, say as sayOnSite } from "../words.js";
import { LADDERS } from "./ladders/index.js";
import { say } from "./words.js";

/** @import { AlgoSet, State } from "../elements/algoplay.d.ts" */

const STORED_AS = "challenges";
/** How the keys begin under which a ladder's tasks keep their work. */
const WORK_STORED_AS = "work challenge ";
/** Part of the key of the games in the tab, so that clearing the progress leaves those behind too. */
const CLEARED_AT = "challenges cleared";

/**
 * Each challenge's best score, under its link.
 * @returns {Record<string, number | undefined>}
 */
const readProgress = () => ({ ...parsed(read("localStorage", STORED_AS)) });

/** @param {string} puzzle */
function scoresOf(puzzle) {
  const progress = readProgress();
  return LADDERS[puzzle]
    .map(({ options }) => progress[`${puzzle}?${options}`])
    .map((score) => (typeof score === "number" ? score : undefined));
}

/**
 * The first that is not done, or else the first that could be done better.
 * @param {string} puzzle
 */
function nextOf(puzzle) {
  const scores = scoresOf(puzzle);
  return [scores.indexOf(undefined), scores.findIndex((score) => score !== 1)].find((index) => index >= 0);
}

export class Challenges {
  #place;
  /** @type {{puzzle: string, set: AlgoSet, task: string, noted: number[]} | undefined} */
  #ladder;

  /** @param {import("./main.js").Place} place */
  constructor(place) {
    this.#place = place;
  }

  /** @type {import("./main.js").Page["open"]} */
  open({ puzzle, task }, _key, mayResume) {
    const next = Object.hasOwn(LADDERS, puzzle ?? "") ? Number(task) - 1 || (task ? 0 : nextOf(puzzle)) : undefined;
    this.#ladder = undefined;
    if (next === undefined) return this.#drawList();
    const set = document.createElement("algo-set");
    this.#ladder = { puzzle, set, task: String(next + 1), noted: [] };
    set.addEventListener("algo-change", () => this.#noteProgress(set));
    this.#place.root.box.replaceChildren(set);
    this.#load(mayResume);
  }

  /** @param {boolean} mayResume */
  #load(mayResume) {
    if (!this.#ladder) return;
    const { kit, root } = this.#place;
    const { puzzle, set, task } = this.#ladder;
    const key = `challenges ${puzzle} ${read("sessionStorage", CLEARED_AT)}`;
    const tasks = LADDERS[puzzle].map(({ options, lesson }) => ({
      puzzle,
      ...readFragment(`?${options}`).options,
      title: lesson[LANGUAGES.indexOf(root.language)],
    }));
    const leave = () => location.assign(writeFragment("challenges", root.look));
    kit.bridges.get(set)?.practise?.({ earlier: () => scoresOf(puzzle), leave });
    const title = sayOnSite(root.language, `${puzzle}.title`);
    kit.bridges.get(set)?.load(join({ title, task, ...root.look }, tasks), key, mayResume);
  }

  /** @param {AlgoSet} set */
  #noteProgress(set) {
    if (this.#ladder?.set !== set) return;
    const { puzzle, noted } = this.#ladder;
    const progress = readProgress();
    for (const [index, task] of [...set.children].entries()) {
      const grade = this.#place.kit.bridges.get(task)?.grade?.();
      const link = `${puzzle}?${LADDERS[puzzle][index].options}`;
      // Each score is noted once, so that this tab does not put back what another has cleared.
      if (!grade?.isFinished || !grade.score || grade.score === noted[index]) continue;
      noted[index] = grade.score;
      if (grade.score <= (progress[link] ?? 0)) continue;
      progress[link] = grade.score;
      write("localStorage", STORED_AS, JSON.stringify(progress));
    }
    this.#ladder.task = set.state.task ?? this.#ladder.task;
    this.#place.changed();
  }

  restyle() {
    if (this.#ladder) this.#load(true);
    else this.#drawList();
  }

  /** @returns {State} */
  state() {
    return this.#ladder ? { puzzle: this.#ladder.puzzle, task: this.#ladder.task } : {};
  }

  /** @param {[string, string | undefined][]} [cleared] The progress and work that have just been cleared, to put back. */
  #drawList(cleared) {
    const { language, box } = this.#place.root;
    const keys = keysOf("localStorage").filter((key) => key === STORED_AS || key.startsWith(WORK_STORED_AS));
    const toggle = button(
      say(language, cleared ? "undoClear" : "clear"),
      () => {
        /** @type {[string, string | undefined][]} */
        const stored = keys.map((key) => [key, read("localStorage", key)]);
        for (const [key, value] of cleared ?? stored) write("localStorage", key, cleared && value);
        write("sessionStorage", CLEARED_AT, String(Date.now()));
        this.#drawList(cleared ? undefined : stored);
        /** @type {HTMLElement | null} */ (box.querySelector(".page > .row button"))?.focus();
      },
      "small",
    );
    const foot = create(
      "div",
      { class: "row" },
      create("p", { class: "note" }, say(language, "aboutProgress")),
      ...(keys.length > 0 || cleared ? [toggle] : []),
    );
    const ladders = create("div", { class: "ladders" }, ...Object.keys(LADDERS).map((puzzle) => this.#card(puzzle)));
    const heading = create("h2", {}, sayOnSite(language, "challenges.title"));
    box.replaceChildren(
      create("div", { class: "page" }, heading, create("p", {}, say(language, "aboutChallenges")), ladders, foot),
    );
  }

  /** @param {string} puzzle */
  #card(puzzle) {
    const { language, look } = this.#place.root;
    const [scores, next] = [scoresOf(puzzle), nextOf(puzzle)];
    const rungs = LADDERS[puzzle].map(({ name }, index) => {
      const score = scores[index];
      const href = writeFragment("challenges", { puzzle, task: String(index + 1), ...look });
      const result = create(
        "b",
        { class: score === 1 ? "good" : "note" },
        score === undefined ? "" : score === 1 ? "✓" : `${percent(score)}%`,
      );
      const label = create("span", {}, name[LANGUAGES.indexOf(language)]);
      const link = create(
        "a",
        { href, "aria-current": index === next ? "step" : "false" },
        create("span", { class: "note" }, String(index + 1)),
        label,
        result,
      );
      return create("li", {}, link);
    });
    const done = `${scores.filter((score) => score !== undefined).length} / ${scores.length}`;
    const heading = create("h3", {}, sayOnSite(language, `${puzzle}.short`), create("span", { class: "note" }, done));
    return create("section", { class: "card" }, heading, create("ol", { class: "rungs" }, ...rungs));
  }
}
