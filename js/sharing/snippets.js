// Links and markup that lead to a puzzle. They use only addresses that this page knows to exist, or say that they may not.
import { create } from "../dom.js";
import { chooseLanguage } from "../language.js";
import { split } from "../sets/tasks.js";
import { say } from "../words.js";
import { writeFragment } from "./fragment.js";

/** @import { State } from "../elements/algoplay.d.ts" */

/** Empty for an inline script, and where a bundler has taken it in. */
const scriptAddress = globalThis.document?.currentScript?.getAttribute("src")
  ? /** @type {HTMLScriptElement} */ (document.currentScript).src
  : "";
/** The page fills its frame. These suit any width from 320 px. */
const FRAME_HEIGHTS = { full: 600, basic: 520, none: 450 };

const pageKind = () => document.documentElement.dataset.algoplay;

/** @param {string} address */
const canOpen = (address) => /^(https?|file):/.test(address);

/** @param {string} file One of the files that are published together. */
export function addressOf(file) {
  if (pageKind() === "site" && file === "index.html") return location.href.split(/[?#]/)[0];
  // In a notebook, the file has no address of its own.
  if (pageKind() === "single" && file === "index.html" && canOpen(location.href)) return location.href.split("#")[0];
  return canOpen(scriptAddress) ? new URL(file, scriptAddress).href : undefined;
}

/** A SCORM package holds the script in its page, and the folder beside that. */
export function pythonAddress() {
  const address =
    pageKind() === "scorm" ? new URL("python/python.js", location.href).href : addressOf("python/python.js");
  return address?.startsWith("http") ? address : undefined;
}

export function reach() {
  const site = addressOf("index.html");
  if (!site) return "unknown";
  const { protocol, hostname } = new URL(site);
  if (protocol === "file:" || /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)) return "local";
  return pageKind() ? "public" : "beside";
}

/**
 * @param {string} puzzle
 * @param {State} options
 */
export function linkTo(puzzle, options) {
  const fragment = writeFragment(puzzle, options);
  // On a teacher's own page, nothing says that the site is there too.
  if (pageKind() === "embed") return addressOf("index.html") + fragment;
  return pageKind() === "site" || pageKind() === "single" ? fragment : undefined;
}

/**
 * @param {string} puzzle
 * @param {State} options
 */
export function titleOf(puzzle, options) {
  const own = options.activity?.trim() || (puzzle === "set" && options.title?.trim());
  return own || say(chooseLanguage([options.lang]), `${puzzle}.title`);
}

/**
 * Built as nodes and then written out, so that users' text stays text.
 * @param {string} puzzle
 * @param {State} options
 */
export function elementMarkup(puzzle, options) {
  // A document without a window runs nothing, so the element is not brought to life.
  const inert = document.implementation.createHTMLDocument();
  /** @type {(puzzle: string, options: State) => HTMLElement} */
  const build = (puzzle, options) => {
    const element = inert.createElement(`algo-${puzzle}`);
    for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
    return element;
  };
  const { own, tasks } = split(options);
  const element = build(puzzle, own);
  for (const { puzzle, ...task } of tasks) element.append("\n  ", build(puzzle, task));
  if (tasks.length > 0) element.append("\n");
  return element.outerHTML;
}

/**
 * @param {string} kind
 * @param {string} puzzle
 * @param {State} options
 */
export function snippet(kind, puzzle, options) {
  const fragment = writeFragment(puzzle, options);
  // On a teacher's own page, the `index.html` beside the script may be the teacher's.
  if (kind === "answer") return pageKind() && addressOf("index.html")?.concat(fragment);
  if (kind === "link") return (addressOf("index.html") ?? "") + fragment;
  if (kind === "element") {
    // Our own pages may have started from another of our scripts.
    const address = pageKind() ? addressOf("algoplay.js") : scriptAddress;
    const src = address && reach() !== "local" ? address : "algoplay.js";
    return `${create("script", { src }).outerHTML}\n${elementMarkup(puzzle, options)}`;
  }
  const embed = addressOf("embed.html");
  const height = String(FRAME_HEIGHTS[/** @type {keyof FRAME_HEIGHTS} */ (options.controls ?? "full")]);
  const attributes = { title: titleOf(puzzle, options), width: "100%", height, allow: "fullscreen; clipboard-write" };
  const frame = embed && create("iframe", { src: embed + fragment, ...attributes });
  // Written as text, since a strict policy refuses even a detached `style` attribute.
  return frame ? frame.outerHTML.replace(/><\/iframe>$/, ' style="border: 0;"></iframe>') : undefined;
}
