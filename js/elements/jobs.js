// Every element's long work, in one shared worker.
import { programText } from "../program.js";
import { Runner } from "./runner.js";
import { compileWasm, loadWasm } from "./wasm.js";

/** @import { News } from "./runner.js" */
/** @typedef {{puzzle: string, request: Uint8Array, needsWorker: boolean, listener(news: News): void, sent?: boolean}} Job */

const SLICE_ON_THE_PAGE = 10;
/** Wasm never gives memory back, so a worker that is left idle is ended. */
const IDLE_LIFE = 15_000;
/** Work that cannot pause waits this long, in case the user is only passing through. */
const PATIENCE = 120;

/** @type {Map<number, Job>} */
const jobs = new Map();
let lastId = 0;
let idleTimer = 0;
/** @type {Worker | undefined} */
let worker;
/**
 * Set once it is known that no worker can start.
 * @type {Runner | undefined}
 */
let fallback;

/**
 * Gives the function that cancels it. The listener is never called before this returns, or after a cancel.
 * @param {Job} job
 */
export function runJob(job) {
  const id = ++lastId;
  jobs.set(id, job);
  window.setTimeout(() => send(id), job.needsWorker ? PATIENCE : 0);
  return () => {
    if (!forget(id) || !job.sent) return;
    fallback?.cancel(id);
    // Big-number arithmetic hears no messages until it ends.
    if (job.needsWorker) replaceWorker();
    else worker?.postMessage({ id });
  };
}

/** @param {number} id */
function forget(id) {
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => jobs.size === 0 && replaceWorker(), IDLE_LIFE);
  return jobs.delete(id);
}

/**
 * @param {number} id
 * @param {News} news
 */
function hear(id, news) {
  const job = jobs.get(id);
  if (job && typeof news !== "number") forget(id);
  job?.listener(news);
}

/** @param {number} id */
async function send(id) {
  const [module, glue] = await Promise.all([compileWasm(), loadWasm()]);
  const job = jobs.get(id);
  if (!job || job.sent) return;
  job.sent = true;
  if (!fallback) worker ??= startWorker(module);
  if (worker) worker.postMessage({ id, puzzle: job.puzzle, request: job.request });
  else if (job.needsWorker) hear(id, null);
  else fallback?.start(id, new glue.Work(job.puzzle, job.request));
}

/** Ends the worker, and sends its jobs again. */
function replaceWorker() {
  if (!worker) return;
  worker.terminate();
  worker = undefined;
  for (const [id, job] of jobs) {
    if (job.sent) send(id);
    job.sent = false;
  }
}

/**
 * A blob worker starts cross-origin, in a sandbox and from disk. A security policy may still refuse it.
 * @param {WebAssembly.Module} module
 */
function startWorker(module) {
  const url = URL.createObjectURL(new Blob([programText({})], { type: "text/javascript" }));
  let hasStarted = false;
  const doWithout = () => {
    fallback = new Runner(SLICE_ON_THE_PAGE, hear);
  };
  try {
    const started = new Worker(url);
    started.onmessage = ({ data }) => {
      if (data.started) URL.revokeObjectURL(url);
      hasStarted = true;
      hear(data.id, data.news);
    };
    started.onerror = (event) => {
      event.preventDefault();
      if (worker !== started) return;
      // A worker that did start has run out of memory, and would again.
      if (hasStarted) for (const [id] of [...jobs].filter(([, job]) => job.sent)) hear(id, null);
      else doWithout();
      replaceWorker();
    };
    started.postMessage({ module });
    return started;
  } catch {
    doWithout();
    return undefined;
  }
}
