// What a marked class comes to: what was flagged, what most went wrong, and the table with its replays.
import { button, create, download } from "../dom.js";
import { openDialog } from "../sets/parts.js";
import { percent, say as sayOnSite } from "../words.js";
import { csv, hardest, learnersOf, totalOf } from "./gradebook.js";
import { elementFor, scorePrograms } from "./programs.js";
import { say } from "./words.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Attempt } from "../sets/types.d.ts" */
/** @import { Entry, Learner } from "./gradebook.js" */

/** More rows than this are slow to lay out. */
const PAGE = 50;
const MOST_STRAYS_SHOWN = 200;

export class Results {
  #place;
  #container;
  #class;
  #signal;
  #rowsShown = PAGE;
  /** @type {Learner[]} */
  #learners = [];
  /** The CSV's button, or what stands in its way. */
  #action = create("div", { class: "row" });
  #hardest = create("section", { class: "card" });
  #search = create("input", { type: "text" });
  #body = create("tbody");

  /**
   * @param {import("./main.js").Place} place
   * @param {HTMLElement} container
   * @param {{own: State, tasks: State[], entries: Entry[], strays: string[]}} marked
   * @param {AbortSignal} signal
   */
  constructor(place, container, marked, signal) {
    this.#place = place;
    this.#container = container;
    this.#class = marked;
    this.#signal = signal;
  }

  /** @type {(key: string, ...parts: (string | number)[]) => string} */
  #say = (key, ...parts) => say(this.#place.root.language, key, ...parts);

  /** @param {number} task */
  #titleOf(task) {
    const { title, puzzle } = this.#class.tasks[task];
    return `${task + 1}. ${title || sayOnSite(this.#place.root.language, `${puzzle}.short`)}`;
  }

  show() {
    const { entries } = this.#class;
    const flagged = entries.filter(({ problem }) => problem);
    const marked = entries.length - flagged.length;
    const summary = create("p", { role: "status" }, this.#say("summary", entries.length, marked, flagged.length));
    this.#container.replaceChildren(
      create("div", { class: "row" }, summary, ...(entries.length > 0 ? [this.#action] : [])),
      ...this.#flags("flagged", flagged),
      ...this.#flags(
        "shortened",
        entries.filter(({ caveat }) => caveat),
      ),
      ...this.#strays(),
      ...(marked > 0 ? [this.#hardest, this.#table()] : []),
    );
    this.#showScores();
    this.#runPrograms();
  }

  #showScores() {
    const { entries, tasks } = this.#class;
    this.#learners = learnersOf(entries, tasks.length, this.#place.glue.TaskSet);
    this.#fillHardest();
    this.#fillTable();
  }

  /** The CSV waits for them, since a blank total erases a grade in a gradebook. */
  async #runPrograms() {
    const { entries, tasks } = this.#class;
    const programs = entries.flatMap(({ attempts }) =>
      attempts.flatMap((attempt, task) => (attempt?.work ? [{ task: tasks[task], attempt }] : [])),
    );
    /** @type {(done: number, total: number) => void} */
    const showProgress = (done, total) => {
      const words = this.#say("runningPrograms", done, total);
      const progress = create("progress", { value: String(done), max: String(total), "aria-label": words });
      this.#action.replaceChildren(create("p", { class: "note" }, words), progress);
    };
    if (programs.length > 0) {
      const haveScores = await scorePrograms(this.#place, programs, showProgress, this.#signal);
      if (this.#signal.aborted) return;
      if (!haveScores) {
        const complaint = create("p", { class: "complaint", role: "alert" }, this.#say("noPython"));
        const again = button(this.#say("tryAgain"), () => this.#runPrograms());
        return this.#action.replaceChildren(complaint, again);
      }
      this.#showScores();
    }
    this.#action.replaceChildren(button(this.#say("csv"), () => this.#saveCsv(), "primary"));
  }

  /**
   * @param {"flagged" | "shortened"} heading
   * @param {Entry[]} entries
   */
  #flags(heading, entries) {
    if (entries.length === 0) return [];
    const list = create("ul", { class: "flags-raised" });
    const showMore = () => {
      const shown = list.childElementCount;
      for (const { number, name, file, problem, caveat } of entries.slice(shown, shown + PAGE))
        list.append(create("li", {}, create("b", {}, `#${number} ${name || file} `), problem ?? caveat ?? ""));
      if (list.childElementCount === entries.length) more.remove();
    };
    const more = button(this.#say("more"), showMore, "small");
    const card = create("section", { class: "card" }, create("h3", { class: "bad" }, this.#say(heading)), list, more);
    showMore();
    return [card];
  }

  #strays() {
    const { strays } = this.#class;
    const lines = strays.slice(0, MOST_STRAYS_SHOWN).map((line) => create("li", { class: "note" }, line.slice(0, 200)));
    return strays.length > 0
      ? [create("details", {}, create("summary", {}, this.#say("strays", strays.length)), create("ul", {}, ...lines))]
      : [];
  }

  #fillHardest() {
    const items = hardest(this.#learners, this.#class.tasks.length)
      .slice(0, 3)
      .map(({ task, short, marked, mean }) =>
        create(
          "li",
          {},
          create("b", {}, `${this.#titleOf(task)} `),
          this.#say("fellShort", short, marked, percent(mean)),
        ),
      );
    this.#hardest.hidden = items.length === 0;
    this.#hardest.replaceChildren(create("h3", {}, this.#say("hardest")), create("ul", {}, ...items));
  }

  #table() {
    this.#search.placeholder = this.#say("find");
    this.#search.setAttribute("aria-label", this.#say("find"));
    this.#search.oninput = () => this.#fillTable();
    const headings = this.#headings().map((heading) => create("th", { scope: "col", title: heading }, heading));
    const table = create("table", { class: "marks" }, create("thead", {}, create("tr", {}, ...headings)), this.#body);
    return create(
      "section",
      { class: "card" },
      this.#search,
      create("p", { class: "note" }, this.#say("aboutReplay")),
      create("div", { class: "wide" }, table),
    );
  }

  #headings() {
    return [this.#say("learner"), this.#say("total"), ...this.#class.tasks.map((_, task) => this.#titleOf(task))];
  }

  #fillTable() {
    const wanted = this.#search.value.trim().toLowerCase();
    const matching = this.#learners
      .filter(({ name, marked }) => marked.length > 0 && name.toLowerCase().includes(wanted))
      .flatMap(({ name, marked, attempts }) => [
        { name, attempts, number: 0 },
        ...(marked.length > 1 ? marked.map((entry) => ({ ...entry, name })) : []),
      ]);
    const rows = matching.slice(0, this.#rowsShown).map((row) => this.#row(row));
    const more = button(
      this.#say("more"),
      () => {
        this.#rowsShown += PAGE;
        this.#fillTable();
      },
      "small",
    );
    this.#body.replaceChildren(
      ...rows,
      ...(matching.length > rows.length ? [create("tr", {}, create("td", {}, more))] : []),
    );
  }

  /**
   * A learner's best scores, or those of their hand-in with this `number`.
   * @param {{name: string, attempts: (Attempt | null)[], number: number}} row
   */
  #row({ name, attempts, number }) {
    const heading = number ? this.#say("handInNumber", number) : name;
    const whose = number ? `${name}, ${heading}` : name;
    const cells = attempts.map((attempt, task) => {
      if (!attempt) return create("td", { class: "not-set" }, this.#say("absent"));
      const figure = this.#figure(attempt.score);
      const style = attempt.score === 1 ? "small good" : "small lacking";
      const replay = button(figure, () => this.#replay(whose, task, attempt), style);
      replay.setAttribute("aria-label", `${whose}, ${this.#titleOf(task)}: ${figure}`);
      return create("td", {}, replay);
    });
    return create(
      "tr",
      number ? { class: "hand-in" } : {},
      create("th", { scope: "row", title: whose }, heading),
      create("td", {}, create("b", {}, this.#figure(totalOf(attempts, this.#place.glue.TaskSet)))),
      ...cells,
    );
  }

  /** @param {number | null} score */
  #figure = (score) => (score === null ? "–" : `${percent(score)}%`);

  /**
   * @param {string} whose
   * @param {number} task
   * @param {Attempt} attempt
   */
  #replay(whose, task, { replay }) {
    const { language, box } = this.#place.root;
    const element = elementFor(this.#place, this.#class.tasks[task].puzzle, replay);
    openDialog(language, box, { heading: `${whose} · ${this.#titleOf(task)}`, style: "stage-dialog" }, element);
  }

  /** @param {Learner} learner */
  #remarks = ({ entries, marked, attempts }) => {
    const lacking = attempts.flatMap((attempt, task) => (attempt ? [] : [task + 1]));
    const flags = entries
      .filter(({ problem, caveat }) => problem ?? caveat)
      .map(({ number, problem, caveat }) => `#${number}: ${problem ?? caveat}`);
    if (marked.length > 0 && lacking.length > 0) flags.push(this.#say("lacks", lacking.join(", ")));
    return flags.join(" ");
  };

  #saveCsv() {
    const headings = [...this.#headings(), this.#say("flagged")];
    const text = csv(headings, this.#learners, this.#place.glue.TaskSet, this.#remarks);
    download(`${this.#class.own.title || "marks"}.csv`, new Blob([text], { type: "text/csv" }));
  }
}
