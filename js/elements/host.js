// What Rust asks of the page around an element. src/ui/host.rs declares and explains each method.
import { download } from "../dom.js";
import { savePackage } from "../sharing/packages.js";
import { linkTo, reach, snippet } from "../sharing/snippets.js";
import { Clock } from "./clock.js";
import { keepFocus } from "./guards.js";
import { runJob } from "./jobs.js";
import { pictureOf } from "./picture.js";

/** @import { AlgoElement, State } from "./algoplay.d.ts" */

export class Host {
  #puzzle;
  #root;
  #clock;
  #drawn;
  #restoreFocus = () => {};
  /** Looks at the element's surroundings again. */
  measure = () => {};
  linkTo = linkTo;
  reach = reach;

  /**
   * @param {string} puzzle
   * @param {ShadowRoot} root
   * @param {{tick(seconds: number): void, drawn(): void, announce(): void}} element
   */
  constructor(puzzle, root, { tick, drawn, announce }) {
    this.#puzzle = puzzle;
    this.#root = root;
    this.#drawn = drawn;
    this.#clock = new Clock(root.host, tick, announce);
  }

  stop() {
    this.#clock.stop();
  }

  /** @param {boolean} animating */
  changed(animating) {
    this.#clock.wake(animating);
  }

  willRender() {
    this.#restoreFocus = keepFocus(this.#root);
  }

  rendered() {
    this.#restoreFocus();
    this.#drawn();
  }

  /**
   * @param {Uint8Array} request
   * @param {boolean} needsWorker
   * @param {(word: import("./runner.js").Word) => void} listener
   */
  run(request, needsWorker, listener) {
    return runJob({ puzzle: this.#puzzle, request, needsWorker, listener });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveText(name, text) {
    download(name, new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "text/plain" }));
  }

  saveBoard() {
    pictureOf(this.#root)?.toBlob((blob) => blob && download(`${this.#puzzle}.png`, blob));
  }

  /**
   * @param {string} kind
   * @param {State} options
   */
  savePackage(kind, options) {
    savePackage(kind === "scorm", this.#puzzle, options);
  }

  /**
   * Unlike `file.text()`, a FileReader heeds a UTF-16 byte-order mark, which PowerShell's `>` writes.
   * @param {File} file
   */
  readText(file) {
    return new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.result);
      reader.readAsText(file);
    });
  }

  /** @param {string} text */
  async copy(text) {
    await navigator.clipboard.writeText(text);
  }

  /**
   * @param {string} kind
   * @param {State} options
   */
  snippet(kind, options) {
    return snippet(kind, this.#puzzle, options);
  }

  /**
   * @param {Element} container
   * @param {State} options
   */
  preview(container, options) {
    const sample = container.firstElementChild ?? container.appendChild(document.createElement(`algo-${this.#puzzle}`));
    /** @type {AlgoElement} */ (sample).state = options;
  }
}
