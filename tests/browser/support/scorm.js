// SCORM packages, and the example course site that runs them.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { Puzzle } from "./puzzle.js";
import { press } from "./sets.js";

/** `task` is a puzzle's link, or the builder's. */
export async function makeZip(open, task, name = "") {
  const teacher = await open(task);
  if (task.startsWith("build")) return zipOfSet(teacher.page);
  await teacher.press("Share", "Exercise", "SCORM");
  await teacher.type("Name of the exercise (optional)", name);
  return teacher.download("Download");
}

async function zipOfSet(page) {
  await press(page, "Share the set");
  await press(page, "SCORM");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return readFileSync(await download.path());
}

export const makePackage = async (...choices) => unzipSync(await makeZip(...choices));

/** The example course site, with every call to its runtime logged. */
export async function course({ open, page, site }, task, setUp = "") {
  for (const [name, body] of Object.entries(await makePackage(open, task))) site.put(`/lms/package/${name}`, body);
  site.folders["/lms/"] = ["node_modules/scorm-again/dist"];
  const spy = `calls = []; ${setUp}
    for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const real = API[name].bind(API);
      API[name] = (...parts) => { const result = real(...parts); calls.push([name, ...parts, API.LMSGetLastError()]); return result; };
    }`;
  await page.goto(
    site.put(
      "/lms/index.html",
      readFileSync("examples/scorm/index.html", "utf8").replace("<iframe", `<script>${spy}</script><iframe`),
    ),
  );
  return Puzzle.in(page.frameLocator("iframe"));
}

export const record = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("cmi")));

export const saveState = (puzzle) => puzzle.element.locator(".record");

export async function close(page) {
  await page.locator("iframe").evaluate((frame) => frame.remove());
  return page.evaluate(() => window.calls);
}

export const [STATE, SCORE, STATUS] = ["cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"];
export const HANOI = '<algo-hanoi discs="2" mode="exercise"></algo-hanoi>';
export const PROGRAM = '<algo-fibonacci mode="program"></algo-fibonacci>';
export const TWO_DISCS = { v: "1", "task.start": "AA", "task.goal": "CC" };

export const SET = "build?1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=pascal&2.row=4&2.col=2&2.vary";
export const scoreOfSet = (frame) => frame.locator("algo-set").evaluate((set) => set.score);
