// The entry point of algoplay.js and of each puzzle's own script. The build wraps it in one function, which the worker runs too.
import { styleSheet, whenParsed } from "./dom.js";
import { defineElements } from "./elements/element.js";
import { ownRuntime } from "./elements/runtime.js";
import { serveJobs } from "./elements/worker.js";
import { defineSet } from "./sets/element.js";
import { startPage } from "./site/page.js";

function start() {
  // One puzzle's script may have loaded this one, to borrow its wasm.
  const script = Object.assign(document.currentScript ?? {}, { answer: ownRuntime });
  const sheet = styleSheet(ASSETS.css);
  if (!defineElements(sheet)) return;
  defineSet(sheet);
  whenParsed(() => startPage(sheet, Reflect.get(script, "site")));
}

if (!ASSETS.wasm) serveJobs();
else if (typeof document !== "undefined") start();
