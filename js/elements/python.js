// An element's editor and judge, which come from the folder python/ when they are first needed.

import { loadScript } from "../dom.js";
import { onceLoaded } from "../once.js";
import { pythonAddress } from "../sharing/snippets.js";

/** @import { Python, Request } from "../python/messages.d.ts" */

const PATIENCE = 30_000;

let failures = 0;

/** A browser would make a second request for the same address wait on one that has stalled. */
function address() {
  const plain = pythonAddress();
  return plain && failures > 0 ? `${plain}${plain.includes("?") ? "&" : "?"}try=${failures}` : plain;
}

/** Rejects where the folder is out of reach, and then tries afresh when it is next asked. */
export const loadPython = onceLoaded(() => {
  const loading = /** @type {Promise<Python>} */ (loadScript(address(), PATIENCE));
  loading.catch(() => failures++);
  return loading;
});

export class PythonHost {
  #root;
  #app;
  #isStopped = false;
  /** @type {InstanceType<Python["Editor"]> | undefined} */
  #editor;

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
    const running = new AbortController();
    /** @param {import("./runner.js").News} news */
    const tell = (news) => running.signal.aborted || listener(news);
    loadPython()
      .then(({ judge }) => judge(request, tell, running.signal))
      .then(tell, () => tell(null));
    return () => running.abort();
  }

  stop() {
    this.#isStopped = true;
    this.#editor?.destroy();
  }
}
