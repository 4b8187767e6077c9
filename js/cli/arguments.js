// What was typed on the command line.

import { parseArgs } from "node:util";
import { chooseLanguage, isOurLanguage } from "../language.js";
import { say } from "./words.js";

/** @typedef {ReturnType<typeof settingsFrom>} Settings */

const OPTIONS = /** @type {const} */ ({
  help: { type: "boolean", short: "h" },
  json: { type: "boolean" },
  input: { type: "string" },
  lang: { type: "string" },
  max: { type: "string" },
  site: { type: "string" },
  timeout: { type: "string" },
});
const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;

/**
 * It refuses nothing, so that a refusal can be in the language and the form that were asked for.
 * @param {string[]} args
 */
export function parse(args) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, tokens } = parseArgs({ args: args.slice(0, end), options: OPTIONS, strict: false, tokens: true });
  /** @type {string[]} */
  const words = [];
  /** @type {Record<string, string>} */
  const setup = {};
  // Any other option is the puzzle's, and a word after it is its value.
  let awaited = "";
  for (const token of tokens) {
    if (token.kind === "positional" && awaited) setup[awaited] = token.value;
    else if (token.kind === "positional") words.push(token.value);
    awaited = "";
    if (token.kind !== "option" || Object.hasOwn(OPTIONS, token.name)) continue;
    setup[token.name] = token.value ?? "";
    if (token.value === undefined) awaited = token.name;
  }
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const lang = chooseLanguage([String(values.lang), LC_ALL || LC_MESSAGES || LANG]);
  return { values, words, setup, lang, command: args.slice(end + 1) };
}

/** @param {ReturnType<typeof parse>} written */
export function settingsFrom({ values, words, setup, lang, command }) {
  /** @type {(key: string, ...parts: (string | number)[]) => Error} */
  const refusal = (key, ...parts) => new Error(say(lang, key, ...parts));
  /** @param {keyof typeof OPTIONS} name */
  function text(name) {
    const value = values[name];
    if (typeof value === "boolean") throw refusal("needsValue", name);
    return value;
  }
  const [verb, puzzle, extra] = words;
  if (verb !== "check" || !puzzle) throw refusal("usage");
  if (extra !== undefined) throw refusal("needsDashes", puzzle, words.slice(2).join(" "));
  if (!isOurLanguage(text("lang") ?? "en")) throw refusal("badLanguage");
  const seconds = Number(text("timeout") ?? USUAL_SECONDS);
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) throw refusal("badTimeout", MOST_SECONDS);
  const site = text("site") ?? new URL("./index.html", import.meta.url).href;
  if (!URL.canParse(site)) throw refusal("badSite");
  if (command.length === 0 && process.stdin.isTTY) throw refusal("nothingToJudge", puzzle);
  const [input, max] = [text("input"), text("max")];
  return { puzzle: puzzle.toLowerCase(), command, setup, lang, seconds, site, input, max, json: Boolean(values.json) };
}
