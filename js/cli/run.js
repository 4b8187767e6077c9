// Runs a student's command once, within limits of time and output. It is no sandbox.

import { spawn, spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { say } from "./words.js";

/**
 * @typedef {object} Run
 * @property {"ended" | "crashed" | "flooded" | "killed"} ending
 * @property {string} printed
 * @property {string} complaint Its standard error, or the limit that it met.
 */

const MOST_MEGABYTES = 10;
const MOST_BYTES = MOST_MEGABYTES * 1e6;
/** Java names an error at the top of its trace, and Python at the bottom. */
const COMPLAINT_LINES = { first: 8, last: 6 };
const MOST_COMPLAINT = 500_000;
/** What Java, Python and Node say when they start, but are given no such program. */
const NO_PROGRAM = /Could not find or load main class|Unable to access jarfile|can't open file|Cannot find module/;

/** @type {number | undefined} */
let runningId;

/** With all that it has started. */
function killRunning() {
  if (runningId === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/T", "/F", "/PID", String(runningId)]);
    else process.kill(-runningId, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
  runningId = undefined;
}

// In a group of its own, the command does not hear the terminal's Ctrl+C.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.once(signal, () => {
    killRunning();
    process.kill(process.pid, signal);
  });
}

/**
 * PowerShell's `>` writes UTF-16 with a byte-order mark, and Node has no FileReader to heed one.
 * @param {Buffer[]} chunks
 */
function decoded(chunks) {
  const bytes = Buffer.concat(chunks);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return stripVTControlCharacters(new TextDecoder(encoding).decode(bytes));
}

/** @param {string} text */
function abridged(text) {
  const lines = text.trim().split(/\r?\n/);
  const { first, last } = COMPLAINT_LINES;
  if (lines.length > first + last + 1) lines.splice(first, lines.length - first - last, "…");
  return lines.map((line) => line.slice(0, 300)).join("\n");
}

/**
 * The command's words and its standard input.
 * @param {import("./arguments.js").Settings} settings
 * @param {string} input A number, or a list of flags.
 */
function filledIn({ command, input: form }, input) {
  /** @type {number | number[]} */
  const value = JSON.parse(input);
  const [n, flags] = Array.isArray(value) ? [value.length, value.join(" ")] : [value, ""];
  /** @param {string} text */
  const fill = (text) => text.replaceAll("{n}", String(n)).replaceAll("{flags}", flags);
  const typed = form?.replaceAll("\\n", "\n") ?? (flags ? "{n}\n{flags}" : "{n}");
  return { words: command.map(fill), typed: `${fill(typed)}\n` };
}

/**
 * Rejects if the command does not start.
 * @param {import("./arguments.js").Settings} settings
 * @param {string} input
 * @returns {Promise<Run>}
 */
export function runCommand(settings, input) {
  const { words, typed } = filledIn(settings, input);
  const child = spawn(words[0], words.slice(1), { detached: process.platform !== "win32" });
  runningId = child.pid;
  /** @type {Record<string, Buffer[]>} */
  const { output, errors } = { output: [], errors: [] };
  let [bytes, errorBytes] = [0, 0];
  return new Promise((resolve, reject) => {
    /** @type {(ending: Run["ending"], complaint: string | number) => void} */
    const finish = (ending, complaint) => {
      clearTimeout(timer);
      killRunning();
      child.removeAllListeners("close").removeAllListeners("exit");
      for (const stream of child.stdio) stream?.destroy();
      resolve({ ending, printed: ending === "ended" ? decoded(output) : "", complaint: String(complaint) });
    };
    const timer = setTimeout(() => finish("killed", settings.seconds), 1000 * settings.seconds);
    child.on("error", (/** @type {NodeJS.ErrnoException} */ { code }) => {
      clearTimeout(timer);
      reject(new Error(say(settings.lang, code === "ENOENT" ? "notFound" : "didNotStart", words[0], String(code))));
    });
    child.stdout.on("data", (chunk) => {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) finish("flooded", MOST_MEGABYTES);
      else output.push(chunk);
    });
    child.stderr.on("data", (chunk) => {
      if (errorBytes < MOST_COMPLAINT) errors.push(chunk);
      errorBytes += chunk.length;
    });
    // A child that it leaves behind would keep the pipes open.
    child.on("exit", killRunning);
    child.on("close", (code, signal) => {
      const complaint = abridged([decoded(errors).trim(), signal].filter(Boolean).join("\n"));
      if (code !== 0 && NO_PROGRAM.test(complaint)) reject(new Error(complaint));
      // A `void main` in C ends with any code at all.
      const hasEnded = code === 0 || (complaint === "" && bytes > 0);
      finish(hasEnded ? "ended" : "crashed", complaint || say(settings.lang, "exitCode", String(code)));
    });
    // It need not read its input.
    child.stdin.on("error", () => {}).end(typed);
  });
}

/**
 * One output, from a pipe or a file.
 * @returns {Promise<Run>}
 */
export async function readPipe() {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return { ending: "flooded", printed: "", complaint: String(MOST_MEGABYTES) };
    chunks.push(chunk);
  }
  return { ending: "ended", printed: decoded(chunks), complaint: "" };
}
