// The entry point of algoplay.js. scripts/bundle.js wraps it in one function, which is also what the worker runs.
import { defineElements } from "./elements/element.js";
import { serveJobs } from "./elements/worker.js";
import { startPage } from "./site/page.js";

if (!ASSETS.wasm) {
  serveJobs();
} else if (typeof document !== "undefined" && defineElements()) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startPage);
  else startPage();
}
