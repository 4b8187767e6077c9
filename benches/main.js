// Runs the benchmark and prints its tables. Arguments name the parts to run; without any, all are run.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/static-server.js";
import { run } from "./solvers/run.js";

/** @import { Row } from "./measure.js" */

const asked = process.argv.slice(2);
/** @param {string[]} parts */
const chosen = (parts) => parts.filter((part) => asked.length === 0 || asked.includes(part));
/** @param {(string | undefined)[]} cells */
const printRow = (...cells) => console.log(`| ${cells.map((cell) => cell ?? "–").join(" | ")} |`);
/** @param {string[]} titles */
const printHead = (...titles) => console.log(`\n| ${titles.join(" | ")} |\n|${" --- |".repeat(titles.length)}`);
/** @param {Row} row */
const figure = ({ ours, met }) => (met ? ours : `**${ours}, missed**`);

const blankPage =
  '<!doctype html><script type="importmap">{"imports": {"knightstour": "/node_modules/knightstour/index.js"}}</script>';
const folders = Object.fromEntries(
  ["dist", "benches", "scripts", "node_modules/knightstour"].map((folder) => [`/${folder}/`, [folder]]),
);
if (process.env.ALGOPLAY_BASE) folders["/base/"] = [process.env.ALGOPLAY_BASE];
const { origin, close } = await serve(folders, new Map([["/index.html", { body: blankPage }]]), new Map());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, headless Chromium ${browser.version()}.`,
);

printHead("Solver module", "Target", "Node", "Baseline in Node", "Chromium", "Baseline in Chromium");
for (const part of chosen(["hanoi", "flags", "knight", "numbers"])) {
  await page.goto(origin);
  /** @type {Row[]} */
  const inChromium = await page.evaluate(`import("/benches/solvers/run.js").then(({ run }) => run("${part}"))`);
  for (const [index, row] of (await run(part)).entries()) {
    // The baselines are named once in a row.
    printRow(
      row.work,
      row.target,
      figure(row),
      row.baseline,
      figure(inChromium[index]),
      inChromium[index].baseline?.replace(/ \(.*?\)/g, ""),
    );
  }
}

if (chosen(["plans"]).length > 0) {
  printHead("Hanoi without proof", "Target", "Moves, against the fewest");
  const command = "bench --quiet --profile test --no-default-features --bench plans";
  execFileSync("cargo", command.split(" "), { stdio: "inherit" });
}

printHead("Page", "Target", "Chromium");
for (const part of chosen([
  "loading",
  "pascal",
  "boards",
  "exports",
  "program",
  "command",
  "marking",
  "crowd",
  "against",
])) {
  const { default: measure } = await import(`./page/${part}.js`);
  for (const row of await measure({ page, site: `${origin}/dist/` })) printRow(row.work, row.target, figure(row));
}

await browser.close();
close();
