// An element's editor and interpreter, which come from the folder python/ when they are first needed.

import { loadScript } from "../dom.js";
import { pythonAddress } from "../sharing/snippets.js";

/** @import { Python, Request } from "../python/messages.d.ts" */

/** @type {Promise<Python> | undefined} */
let loading;

/** Rejects where the folder is out of reach, and then tries afresh when it is next asked. */
export function loadPython() {
  loading ??= /** @type {Promise<Python>} */ (loadScript(pythonAddress()));
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

export class PythonHost {
  #root;
  #app;
  #isStopped = false;
  /** @type {InstanceType<Python["Editor"]> | undefined} */
  #editor;
  /** @type {InstanceType<Python["Interpreter"]> | undefined} */
  #interpreter;

  /**
   * @param {ShadowRoot} root
   * @param {() => import("#elements-wasm").App} app
   */
  constructor(root, app) {
    this.#root = root;
    this.#app = app;
  }

  /** @param {Parameters<InstanceType<Python["Editor"]>["show"]>} view */
  async showEditor(...view) {
    const python = await loadPython().catch(() => this.sayOutOfReach());
    if (!python || this.#isStopped) return;
    this.#editor ??= new python.Editor(this.#root, (text) => this.#isStopped || this.#app().typeProgram(text));
    this.#editor.show(...view);
  }

  sayOutOfReach() {
    if (!this.#isStopped) this.#app().lackPython();
  }

  /**
   * Gives the function that cancels it, as `runJob` does.
   * @param {Request} request
   * @param {(news: import("./runner.js").News) => void} listener
   */
  run(request, listener) {
    let isOver = false;
    /** @param {import("./runner.js").News} news */
    const tell = (news) => {
      if (isOver) return;
      isOver = typeof news !== "number";
      listener(news);
    };
    const running = loadPython().then(({ Interpreter }) => {
      if (isOver) return null;
      if (request.fresh) this.#interpreter?.end();
      if (this.#interpreter?.hasEnded !== false) this.#interpreter = new Interpreter();
      return this.#interpreter.run(request, tell);
    });
    running.then(tell, () => tell(null));
    return () => {
      if (!isOver) this.#interpreter?.end();
      isOver = true;
    };
  }

  stop() {
    this.#isStopped = true;
    this.#editor?.destroy();
  }
}
