// What the further pages ask of the site around them. src/pages/view/host.rs declares and explains each method.
import { download } from "../dom.js";
import { nextTask } from "../next-task.js";
import { readHandIn, writeHandIn } from "../sets/hand-in.js";
import { optionsOfLink } from "../sets/tasks.js";
import { writeFragment } from "../sharing/fragment.js";
import { keysOf, read, write } from "../storage.js";
import { Embedded } from "./embedded.js";
import { Opener } from "./files.js";
import { findHandIns } from "./finding.js";
import { scoreProgram } from "./programs.js";

/** @import { State } from "../elements/algoplay.d.ts" */

export class Host {
  #kit;
  #root;
  #changed;
  /** @type {Embedded[]} */
  #embedded = [];
  /** @type {State} */
  address = {};
  read = read;
  write = write;
  keysOf = keysOf;
  writeFragment = writeFragment;
  readLink = optionsOfLink;
  findHandIns = findHandIns;
  readHandIn = readHandIn;
  writeHandIn = writeHandIn;
  nextTask = nextTask;
  reach = () => this.#kit.reach();
  /** @type {(form: string, set: State) => string | undefined} */
  snippet = (form, set) => this.#kit.snippet(form, "set", set);
  /** @type {(form: "file" | "scorm", set: State) => Promise<void>} */
  savePackage = (form, set) => this.#kit.savePackage(form, "set", set);
  /** @type {(name: string, text: string) => void} */
  saveCsv = (name, text) => download(name, new Blob([text], { type: "text/csv" }));
  /** @param {State} task */
  scoreProgram = (task) => scoreProgram(this.#kit, this.#root.shadow, task);
  /** @type {(files: File[], mostBytes: number, mostFiles: number) => Promise<unknown>} */
  openFiles = (files, mostBytes, mostFiles) => new Opener(mostBytes, mostFiles).openAll(files);

  /**
   * @param {import("../site/further.js").Kit} kit
   * @param {import("../elements/themed.js").ThemedRoot} root
   * @param {() => void} changed The address has.
   */
  constructor(kit, root, changed) {
    this.#kit = kit;
    this.#root = root;
    this.#changed = changed;
  }

  /** Those of the elements that are on the page. */
  get bridges() {
    return this.#embedded.flatMap(({ isOnPage, bridge }) => (isOnPage && bridge ? [bridge] : []));
  }

  /** @param {State} options */
  setAddress(options) {
    this.address = options;
    // The site answers by asking for the state, which must not be in the middle of a drawing.
    queueMicrotask(this.#changed);
  }

  /** @param {string} link */
  go(link) {
    queueMicrotask(() => location.assign(link));
  }

  /**
   * @param {Element} container
   * @param {import("./embedded.js").Setup} setup
   * @param {(signal: string) => void} listener
   */
  embed(container, setup, listener) {
    const options = { ...setup.options, ...this.#root.look };
    const embedded = new Embedded(this.#kit, container, { ...setup, options }, listener);
    this.#embedded = [...this.#embedded.filter(({ isOnPage }) => isOnPage), embedded];
    return embedded;
  }
}
