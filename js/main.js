// The entry point of algoplay.js. scripts/bundle.js wraps it in one function, which is also what the worker runs.
import { styleSheet } from "./dom.js";
import { defineElements } from "./elements/element.js";
import { serveJobs } from "./elements/worker.js";
import { defineSet } from "./sets/element.js";
import { startPage } from "./site/page.js";

function start() {
  const sheet = styleSheet(ASSETS.css);
  if (!defineElements(sheet)) return;
  defineSet(sheet);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => startPage(sheet));
  else startPage(sheet);
}

if (!ASSETS.wasm) serveJobs();
else if (typeof document !== "undefined") start();
