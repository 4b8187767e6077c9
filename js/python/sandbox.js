// The one sandboxed frame that a page's programs run in.

import { create } from "../dom.js";
import { addressOf, fetchFiles } from "./files.js";

const RUNTIME = ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** A frame that a policy has blocked still says that it has loaded, so only its silence tells. */
const TIME_TO_GREET = 3000;
const TIME_TO_LOAD = 20_000;
const TIME_TO_START = 60_000;
/** The rest of the progress bar is for starting Python. */
const SHARE_OF_DOWNLOAD = 0.85;

/** @type {Promise<HTMLIFrameElement> | undefined} */
let opening;
/** @type {Set<(share: number) => void>} */
const waiting = new Set();

/**
 * Rejects where Python is out of reach, and then tries afresh when it is next asked.
 * @param {(share: number) => void} onProgress
 */
export async function openSandbox(onProgress) {
  waiting.add(onProgress);
  try {
    opening ??= open();
    // A page that replaces its body takes the frame with it.
    if (!(await opening).isConnected) opening = open();
    return /** @type {Window} */ ((await opening).contentWindow);
  } catch (error) {
    opening = undefined;
    throw error;
  } finally {
    waiting.delete(onProgress);
  }
}

async function open() {
  const frame = create("iframe", { sandbox: "allow-scripts", src: addressOf("sandbox.html"), hidden: "" });
  let percent = 0;
  /** @param {number} share */
  const tell = (share) => {
    if (Math.floor(100 * share) === percent) return;
    percent = Math.floor(100 * share);
    for (const onProgress of waiting) onProgress(SHARE_OF_DOWNLOAD * share);
  };
  try {
    await new Promise((resolve) => {
      frame.onload = resolve;
      setTimeout(resolve, TIME_TO_LOAD);
      document.head.append(frame);
    });
    await ask(frame, {}, TIME_TO_GREET);
    await ask(frame, { files: await fetchFiles(RUNTIME, tell) }, TIME_TO_START);
    return frame;
  } catch (error) {
    frame.remove();
    throw error;
  }
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {object} message
 * @param {number} patience
 */
async function ask(frame, message, patience) {
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(message, "*", [port2]);
  const hasSucceeded = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, patience);
  });
  if (!hasSucceeded) throw new Error("The sandbox did not start.");
}
