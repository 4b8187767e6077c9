// Marking a class: the set's link and the hand-ins go in, and src/teaching/sets/ works out every score again.
import { button, create, field, readText } from "../dom.js";
import { nextTask } from "../next-task.js";
import { readHandIn } from "../sets/hand-in.js";
import { optionsOfLink, split } from "../sets/tasks.js";
import { parsed, read, write } from "../storage.js";
import { say as sayOnSite } from "../words.js";
import { findHandIns } from "./finding.js";
import { Results } from "./results.js";
import { mapInSlices } from "./slices.js";
import { say } from "./words.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const MOST_MEGABYTES = 20;
const STORED_AS = "hand-ins";
/** More than this would make the box slow, so it is held as a file is. */
const LONGEST_SHOWN = 50_000;

export class Marking {
  #place;
  /** @type {State} */
  #options = {};
  #link = create("input", { type: "text", autocomplete: "off" });
  #pasted = create("textarea", { rows: "4", spellcheck: "false", wrap: "off" });
  /** @type {{name: string, text: string}[]} */
  #files = [];
  #held = create("p", { class: "note" });
  #complaint = create("p", { class: "complaint", role: "alert" });
  #results = create("div", { class: "results" });
  #marking = new AbortController();

  /** @param {import("./main.js").Place} place */
  constructor(place) {
    this.#place = place;
    const { box } = place.root;
    box.ondragover = (event) => event.preventDefault();
    box.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#openFiles([...event.dataTransfer.files]);
    };
    this.#pasted.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      this.#openFiles([new File([text], say(place.root.language, "pastedText"))]);
    };
  }

  /** @type {import("./main.js").Page["open"]} */
  open(options, _key, mayResume) {
    const { kit } = this.#place;
    this.#link.value = split(options).tasks.length > 0 ? (kit.snippet("link", "set", options) ?? "") : "";
    const kept = (mayResume && parsed(read("sessionStorage", STORED_AS))) || {};
    this.#pasted.value = kept.pasted ?? "";
    this.#files = kept.files ?? [];
    this.#options = options;
    this.restyle();
  }

  restyle() {
    const { language, box } = this.#place.root;
    const chooser = create("input", { type: "file", multiple: "", hidden: "" });
    chooser.onchange = async () => {
      await this.#openFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    const actions = [
      button(say(language, "mark"), () => this.#mark(), "primary"),
      button(say(language, "openFiles"), () => chooser.click()),
    ];
    const inputs = create(
      "section",
      { class: "card" },
      field(say(language, "setLink"), this.#link),
      field(say(language, "handIns"), this.#pasted),
      create("div", { class: "row" }, ...actions, this.#held, chooser),
      this.#complaint,
    );
    const heading = create("h2", {}, sayOnSite(language, "mark.title"));
    box.replaceChildren(
      create("div", { class: "page" }, heading, create("p", {}, say(language, "aboutMarking")), inputs, this.#results),
    );
    this.#results.replaceChildren();
    this.#showFiles();
    if (this.#pasted.value || this.#files.length > 0) this.#mark();
  }

  state() {
    return this.#options;
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    const size = [...files.map(({ size }) => size), ...this.#files.map(({ text }) => text.length)].reduce(
      (sum, size) => sum + size,
      0,
    );
    if (size > MOST_MEGABYTES * 1e6) {
      this.#complaint.textContent = say(this.#place.root.language, "tooLarge", MOST_MEGABYTES);
      return;
    }
    for (const file of files) this.#files.push({ name: file.name, text: (await readText(file)) ?? "" });
    await this.#mark();
  }

  #showFiles() {
    const { language } = this.#place.root;
    const forget = () => {
      this.#files = [];
      this.#mark();
    };
    const contents = [
      `${say(language, "files", this.#files.length)} `,
      button(say(language, "forgetFiles"), forget, "small"),
    ];
    this.#held.replaceChildren(...(this.#files.length > 0 ? contents : []));
  }

  /** Undefined once it has said what is wrong with the link. */
  #readSet() {
    const { glue, root } = this.#place;
    const { lang: _lang, theme: _theme, ...options } = optionsOfLink(this.#link.value);
    try {
      if (split(options).tasks.length === 0) throw new Error(say(root.language, "notASet"));
      const set = new glue.TaskSet(options, root.language);
      this.#options = options;
      this.#place.changed();
      return set;
    } catch (error) {
      this.#complaint.textContent = /** @type {Error} */ (error).message;
      return undefined;
    }
  }

  async #mark() {
    const { language } = this.#place.root;
    this.#marking.abort();
    this.#marking = new AbortController();
    const { signal } = this.#marking;
    write("sessionStorage", STORED_AS, JSON.stringify({ pasted: this.#pasted.value, files: this.#files }));
    this.#showFiles();
    this.#complaint.textContent = "";
    this.#results.replaceChildren();
    const set = this.#readSet();
    if (!set) return;
    await nextTask();
    const found = [{ name: "", text: this.#pasted.value }, ...this.#files].map(({ name, text }) => ({
      name,
      ...findHandIns(text),
    }));
    const handIns = found.flatMap(({ name, handIns }) => handIns.map((text) => ({ file: name, text })));
    const strays = found.flatMap(({ name, handIns, strays }) =>
      name && handIns.length === 0 ? [say(language, "emptyFile", name)] : strays,
    );
    const progress = create("progress", { max: String(handIns.length), "aria-label": say(language, "mark") });
    this.#results.append(progress);
    const entries = await mapInSlices(
      handIns,
      ({ file, text }, index) => {
        progress.value = index;
        return { ...set.read(readHandIn(text), language), number: index + 1, file };
      },
      signal,
    );
    if (entries) new Results(this.#place, this.#results, { ...split(set.options()), entries, strays }, signal).show();
    set.free();
  }
}
