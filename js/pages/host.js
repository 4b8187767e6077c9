// What the further pages ask of the site around them. src/pages/view/host.rs declares and explains each method.
import { optionsOfLink } from "../sets/tasks.js";
import { writeFragment } from "../sharing/fragment.js";
import { keysOf, read, write } from "../storage.js";
import { Embedded } from "./embedded.js";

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
