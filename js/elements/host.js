// What Rust asks of the page around an element. src/ui/host.rs declares and explains each method.
import { download, readText } from "../dom.js";
import { savePackage } from "../sharing/packages.js";
import { linkTo, reach, snippet } from "../sharing/snippets.js";
import { Clock } from "./clock.js";
import { keepBest } from "./daily.js";
import { keepFocus } from "./guards.js";
import { pictureOf } from "./picture.js";
import { PythonHost } from "./python.js";
import { isFullScreen } from "./surroundings.js";

/** @import { AlgoElement, State } from "./algoplay.d.ts" */

const LARGEST_STAGE = 4000;

export class Host {
  #runtime;
  #puzzle;
  #root;
  #app;
  #owner;
  #clock;
  #python;
  /** @type {(() => void) | undefined} */
  #restoreFocus;
  /**
   * For each job, the function that cancels it.
   * @type {Map<number, () => void>}
   */
  #jobs = new Map();
  /** @type {Element | null} */
  #stage = null;
  #stageSize = "";
  #stageObserver = new ResizeObserver(() => this.#measureStage());
  linkTo = linkTo;
  reach = reach;

  /**
   * @param {import("./runtime.js").Runtime} runtime
   * @param {string} puzzle
   * @param {ShadowRoot} root
   * @param {() => import("#elements-wasm").App} app
   * @param {import("./running.js").Owner} owner
   */
  constructor(runtime, puzzle, root, app, owner) {
    this.#runtime = runtime;
    this.#puzzle = puzzle;
    this.#root = root;
    this.#app = app;
    this.#owner = owner;
    this.#clock = new Clock(root.host, (seconds) => app().tick(seconds), owner.announce);
    this.#python = new PythonHost(root, app);
  }

  stop() {
    this.#clock.stop();
    this.#python.stop();
    this.#stageObserver.disconnect();
    for (const cancel of this.#jobs.values()) cancel();
  }

  /** @param {boolean} animating */
  changed(animating) {
    this.#owner.changed();
    this.#clock.wake(animating);
  }

  willRender() {
    // A second drawing may begin before the first has ended, when the focus is gone already.
    this.#restoreFocus ??= keepFocus(this.#root);
  }

  rendered() {
    this.#restoreFocus?.();
    this.#restoreFocus = undefined;
    const stage = this.#root.querySelector(".stage");
    if (stage !== this.#stage) {
      this.#stage = stage;
      this.#stageObserver.disconnect();
      if (stage) this.#stageObserver.observe(stage);
      this.#measureStage();
    }
    // The board comes in the next drawing, once its room is known.
    if (!stage || stage.querySelector(".board, canvas")) this.#owner.drawn();
  }

  /** The style sheet gives the stage its size, whatever it holds. */
  #measureStage() {
    const { clientWidth = 0, clientHeight = 0 } = this.#stage ?? {};
    const size = `${clientWidth} ${clientHeight}`;
    // A hidden slide has no size, and keeps its last.
    if (!this.#stage || (clientWidth === 0 && this.#stageSize) || size === this.#stageSize) return;
    this.#stageSize = size;
    this.#app().resize(Math.min(clientWidth, LARGEST_STAGE), Math.min(clientHeight, LARGEST_STAGE));
  }

  /** @param {() => void} callback */
  nextFrame(callback) {
    this.#stage?.setAttribute("aria-busy", "true");
    requestAnimationFrame(callback);
  }

  painted() {
    this.#stage?.removeAttribute("aria-busy");
  }

  /**
   * @param {number} id
   * @param {Uint8Array} request
   * @param {boolean} needsWorker
   */
  startJob(id, request, needsWorker) {
    const job = { puzzle: this.#puzzle, request, needsWorker, listener: this.#listener(id) };
    this.#jobs.set(id, this.#runtime.runJob(job));
  }

  /**
   * @param {number} id
   * @param {import("../python/messages.d.ts").Request} request
   */
  startPython(id, request) {
    this.#jobs.set(id, this.#python.run(request, this.#listener(id)));
  }

  /**
   * @param {number} id
   * @returns {(news: import("./runner.js").News) => void}
   */
  #listener(id) {
    return (news) => {
      if (typeof news === "number") this.#app().hear(id, news, undefined);
      else this.#app().hear(id, undefined, news ?? undefined);
    };
  }

  /** @param {Parameters<PythonHost["showEditor"]>} view */
  showEditor(...view) {
    this.#python.showEditor(...view);
  }

  /** @param {number} id */
  cancelJob(id) {
    this.#jobs.get(id)?.();
    this.#jobs.delete(id);
  }

  /**
   * Not at once, since the page may answer by stopping this element.
   * @param {import("./bridge.js").Signal} name
   */
  signal(name) {
    queueMicrotask(() => this.#owner.signal(name));
  }

  /**
   * @param {string} date
   * @param {string} moves
   */
  keepBest(date, moves) {
    keepBest(this.#puzzle, date, moves);
  }

  /** @param {boolean} isWanted */
  fillScreen(isWanted) {
    const element = this.#root.host;
    // A refusal leaves the large type on, which is most of what was asked for.
    if (isWanted && document.fullscreenEnabled) element.requestFullscreen().catch(() => {});
    else if (isFullScreen(element)) document.exitFullscreen();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} utf8
   */
  saveText(name, utf8) {
    download(name, new Blob([utf8], { type: name.endsWith(".csv") ? "text/csv" : "text/plain" }));
  }

  saveBoard() {
    pictureOf(this.#root)?.toBlob((blob) => blob && download(`${this.#puzzle}.png`, blob));
  }

  /**
   * @param {"file" | "scorm" | "answer"} kind
   * @param {State} options
   */
  savePackage(kind, options) {
    savePackage(kind, this.#puzzle, options).catch(() => this.#python.sayOutOfReach());
  }

  /**
   * @param {File} file
   * @param {(text: unknown) => void} then
   */
  readText(file, then) {
    readText(file).then(then);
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
