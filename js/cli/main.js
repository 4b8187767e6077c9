// `algoplay check`: a thin shell over the judge in src/teaching/judge/, which the page uses too.

import { readFile } from "node:fs/promises";
import instantiate, { Trial } from "#solvers-wasm";
import { parse, settingsFrom } from "./arguments.js";
import { asJson, asText, showProgress } from "./report.js";
import { readPipe, runCommand } from "./run.js";
import { say } from "./words.js";

const NOT_PASSED = 1;
const NOT_JUDGED = 2;

/** @param {import("./arguments.js").Settings} settings */
async function check(settings) {
  const { puzzle, command, max, lang, setup } = settings;
  await instantiate({ module_or_path: await readFile(new URL("./solvers.wasm", import.meta.url)) });
  const trial = new Trial({ puzzle, kind: command.length > 0 ? "command" : "output", max, lang }, setup);
  for (let calls = trial.next(); calls.length > 0; calls = trial.next()) {
    for (const { arguments: input } of calls) {
      showProgress(say(lang, "trying", Math.floor(100 * trial.progress), input));
      const { ending, printed, complaint } = await (command.length > 0 ? runCommand(settings, input) : readPipe());
      trial.hearCommand(ending, printed, complaint);
    }
  }
  showProgress("");
  /** @type {import("./report.js").Report} */
  const report = trial.report();
  console.log(settings.json ? asJson(report, settings) : asText(report, settings));
  if (report.status === "passed") return 0;
  return report.input ? NOT_PASSED : NOT_JUDGED;
}

const written = parse(process.argv.slice(2));
try {
  if (written.values.help) console.log(say(written.lang, "help"));
  else process.exitCode = await check(settingsFrom(written));
} catch (error) {
  showProgress("");
  const { message } = /** @type {Error} */ (error);
  if (written.values.json) console.log(asJson({ status: "error", headline: message }));
  else console.error(`algoplay: ${message}`);
  process.exitCode = NOT_JUDGED;
}
