// What a marked class comes to: what was flagged, what most went wrong, and the table with its replays.
import { button, create, download } from "../dom.js";
import { openDialog } from "../sets/parts.js";
import { percent, say as sayOnSite } from "../words.js";
import { csv, hardest, totalOf } from "./gradebook.js";
import { say } from "./words.js";

/** @import { AlgoElement, State } from "../elements/algoplay.d.ts" */
/** @import { Entry } from "./gradebook.js" */

/**
 * What the teacher has added to a hand-in, under its line: that it is the one to count, and its programs' scores.
 * @typedef {Record<string, {isChosen?: boolean, scores?: (number | null)[]} | undefined>} Notes
 */

/** More rows than this are slow to lay out. */
const PAGE = 50;
const MOST_STRAYS_SHOWN = 200;

export class Results {
  #place;
  #container;
  #class;
  #signal;
  #rowsShown = PAGE;
  #flagsShown = PAGE;
  #filter = "";
  /**
   * While the programs are being run.
   * @type {AbortController | undefined}
   */
  #running;
  #body = create("tbody");

  /**
   * @param {import("./main.js").Place} place
   * @param {HTMLElement} container
   * @param {{own: State, tasks: State[], entries: Entry[], strays: string[], notes: Notes, keep: () => void}} marked
   * @param {AbortSignal} signal
   */
  constructor(place, container, marked, signal) {
    this.#place = place;
    this.#container = container;
    this.#class = marked;
    this.#signal = signal;
    for (const entry of marked.entries) {
      const { isChosen, scores } = marked.notes[entry.line] ?? {};
      if (isChosen && entry.isDuplicate) this.#prefer(entry);
      for (const [task, attempt] of entry.attempts.entries()) attempt.score ??= scores?.[task] ?? null;
    }
  }

  /** @type {(key: string, ...parts: (string | number)[]) => string} */
  #say = (key, ...parts) => say(this.#place.root.language, key, ...parts);

  /** @param {Entry} entry */
  #total = (entry) => totalOf(entry, this.#place.glue.TaskSet.mean);

  #counted = () => this.#class.entries.filter(({ problem }) => !problem);

  /** @param {number} task */
  #titleOf(task) {
    const { title, puzzle } = this.#class.tasks[task];
    return `${task + 1}. ${title || sayOnSite(this.#place.root.language, `${puzzle}.short`)}`;
  }

  draw() {
    const { entries } = this.#class;
    const counted = this.#counted();
    const flagged = entries.filter(({ problem }) => problem);
    const summary = create(
      "p",
      { role: "status" },
      this.#say("summary", entries.length, counted.length, flagged.length),
    );
    const actions = [button(this.#say("csv"), () => this.#saveCsv(), "primary")];
    const unrun = counted.some((entry) => this.#total(entry) === null);
    const runner = button(this.#say("runPrograms"), () => this.#runPrograms(runner));
    this.#container.replaceChildren(
      create("div", { class: "row" }, summary, ...(entries.length > 0 ? actions : []), ...(unrun ? [runner] : [])),
      ...(unrun ? [create("p", { class: "caution" }, this.#say("aboutPrograms"))] : []),
      ...this.#flags(flagged),
      ...this.#strays(),
      ...this.#hardest(counted),
      ...(counted.length > 0 ? [this.#table()] : []),
    );
  }

  /** @param {Entry[]} flagged */
  #flags(flagged) {
    if (flagged.length === 0) return [];
    const items = flagged.slice(0, this.#flagsShown).map((entry) => {
      const words = create("p", {}, create("b", {}, `#${entry.number} ${entry.name} `), entry.problem ?? "");
      const choice = button(
        this.#say("countThis", this.#figure(this.#total(entry))),
        () => {
          this.#prefer(entry);
          this.draw();
        },
        "small",
      );
      return create("li", { class: "row" }, words, ...(entry.isDuplicate ? [choice] : []));
    });
    const more = button(
      this.#say("more"),
      () => {
        this.#flagsShown += PAGE;
        this.draw();
      },
      "small",
    );
    const list = create("ul", { class: "flags-raised" }, ...items);
    return [
      create(
        "section",
        { class: "card" },
        create("h3", { class: "bad" }, this.#say("flagged")),
        list,
        ...(flagged.length > items.length ? [more] : []),
      ),
    ];
  }

  /** @param {Entry} chosen */
  #prefer(chosen) {
    for (const entry of this.#class.entries) {
      if (entry.learner !== chosen.learner || (entry.problem && !entry.isDuplicate)) continue;
      entry.isDuplicate = entry !== chosen;
      entry.problem = entry.isDuplicate ? this.#say("setAside", chosen.number) : null;
      this.#note(entry, { isChosen: entry.line === chosen.line });
    }
  }

  /**
   * @param {Entry} entry
   * @param {Notes[string]} note
   */
  #note({ line }, note) {
    this.#class.notes[line] = { ...this.#class.notes[line], ...note };
    this.#class.keep();
  }

  #strays() {
    const { strays } = this.#class;
    const lines = strays.slice(0, MOST_STRAYS_SHOWN).map((line) => create("li", { class: "note" }, line.slice(0, 200)));
    return strays.length > 0
      ? [create("details", {}, create("summary", {}, this.#say("strays", strays.length)), create("ul", {}, ...lines))]
      : [];
  }

  /** @param {Entry[]} counted */
  #hardest(counted) {
    const items = hardest(counted, this.#class.tasks.length)
      .slice(0, 3)
      .map(({ task, short, marked, mean }) =>
        create(
          "li",
          {},
          create("b", {}, `${this.#titleOf(task)} `),
          this.#say("fellShort", short, marked, percent(mean)),
        ),
      );
    return items.length > 0
      ? [create("section", { class: "card" }, create("h3", {}, this.#say("hardest")), create("ul", {}, ...items))]
      : [];
  }

  #table() {
    const search = create("input", {
      type: "text",
      value: this.#filter,
      placeholder: this.#say("find"),
      "aria-label": this.#say("find"),
    });
    search.oninput = () => {
      this.#filter = search.value;
      this.#fillTable();
    };
    const headings = this.#headings().map((heading) => create("th", { scope: "col", title: heading }, heading));
    const table = create("table", { class: "marks" }, create("thead", {}, create("tr", {}, ...headings)), this.#body);
    this.#fillTable();
    return create(
      "section",
      { class: "card" },
      search,
      create("p", { class: "note" }, this.#say("aboutReplay")),
      create("div", { class: "wide" }, table),
    );
  }

  #headings() {
    return [this.#say("learner"), this.#say("total"), ...this.#class.tasks.map((_, task) => this.#titleOf(task))];
  }

  #fillTable() {
    const wanted = this.#filter.trim().toLowerCase();
    const matching = this.#counted().filter(({ name }) => name.toLowerCase().includes(wanted));
    const rows = matching.slice(0, this.#rowsShown).map((entry) => {
      const cells = entry.attempts.map(({ score }, task) => {
        const replay = button(
          this.#figure(score),
          () => this.#replay(entry, task),
          score === 1 ? "small good" : "small lacking",
        );
        replay.setAttribute("aria-label", `${entry.name}, ${this.#titleOf(task)}: ${this.#figure(score)}`);
        return create("td", {}, replay);
      });
      return create(
        "tr",
        {},
        create("th", { scope: "row" }, entry.name),
        create("td", {}, create("b", {}, this.#figure(this.#total(entry)))),
        ...cells,
      );
    });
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

  /** @param {number | null} score */
  #figure = (score) => (score === null ? "–" : `${percent(score)}%`);

  /**
   * @param {Entry} entry
   * @param {number} task
   */
  #element(entry, task) {
    const { kit, root } = this.#place;
    const element = /** @type {AlgoElement} */ (document.createElement(`algo-${this.#class.tasks[task].puzzle}`));
    kit.bridges.get(element)?.load({ ...entry.attempts[task].replay, ...root.look }, undefined, false);
    return element;
  }

  /**
   * @param {Entry} entry
   * @param {number} task
   */
  #replay(entry, task) {
    const { language, box } = this.#place.root;
    openDialog(
      language,
      box,
      { heading: `${entry.name} · ${this.#titleOf(task)}`, style: "stage-dialog" },
      this.#element(entry, task),
    );
  }

  /**
   * The same button stops it.
   * @param {HTMLElement} runner
   */
  async #runPrograms(runner) {
    if (this.#running) return this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#signal.addEventListener("abort", () => this.#running?.abort(), { signal });
    const waiting = this.#counted().flatMap((entry) =>
      entry.attempts.flatMap(({ score }, task) => (score === null ? [{ entry, task }] : [])),
    );
    let hasPython = true;
    for (const [done, { entry, task }] of waiting.entries()) {
      if (signal.aborted || !hasPython) break;
      runner.textContent = this.#say("stopPrograms", done, waiting.length);
      hasPython = await this.#runProgram(entry, task, signal);
    }
    this.#running = undefined;
    if (this.#signal.aborted) return;
    this.draw();
    if (!hasPython)
      this.#container.firstElementChild?.after(
        create("p", { class: "complaint", role: "alert" }, this.#say("noPython")),
      );
  }

  /**
   * Notes its score. False if Python is out of reach, which must not be taken for a program that failed.
   * @param {Entry} entry
   * @param {number} task
   * @param {AbortSignal} signal
   */
  async #runProgram(entry, task, signal) {
    const element = Object.assign(this.#element(entry, task), { hidden: true });
    // Not in the container, which may be drawn afresh meanwhile.
    this.#place.root.shadow.append(element);
    await element.ready;
    // An element that leaves the page stops its run.
    signal.onabort = () => element.remove();
    /** @param {string} source */
    const reachesAnInput = async (source) => {
      const report = signal.aborted ? undefined : await element.run(source);
      return report !== undefined && (report.status === "passed" || report.input !== null);
    };
    const hasBegun = await reachesAnInput(entry.attempts[task].replay.source ?? "");
    const score = this.#place.kit.bridges.get(element)?.grade?.()?.score ?? null;
    const hasPython = hasBegun || (await reachesAnInput("def solve(*arguments): return"));
    element.remove();
    if (signal.aborted) return true;
    if (hasPython) entry.attempts[task].score = score;
    this.#note(entry, { scores: entry.attempts.map(({ score }) => score) });
    return hasPython;
  }

  #saveCsv() {
    const text = csv([...this.#headings(), this.#say("flagged")], this.#class.entries, this.#total);
    download(`${this.#class.own.title || "marks"}.csv`, new Blob([text], { type: "text/csv" }));
  }
}
