import { writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { timeRow } from "../measure.js";
import { longestTask } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */

const TASKS = [
  "puzzle=hanoi&start=CCCBB&goal=CACBC",
  "puzzle=flags&flags=rwbrbwwrbwbrbwrbrw",
  "puzzle=flags&method=dijkstra&mode=follow",
  "puzzle=knight&size=6&start=a1",
  "puzzle=pascal&row=8&col=4",
];
const SET = TASKS.map((task, index) => `${task}&vary`.replace(/(^|&)/g, `$1${index + 1}.`)).join("&");

/**
 * The hand-ins of a class that has solved everything, which is the most work to mark.
 * @param {import("./stage.js").Stage} stage
 * @param {number} size
 */
async function handIns({ page, site }, size) {
  await page.goto(`${site}index.html#set?${SET}`);
  return page.evaluate(async (size) => {
    const set = /** @type {HTMLElementTagNameMap["algo-set"]} */ (document.querySelector("algo-set"));
    await set.ready;
    const { link } = set;
    const scratch = ["hanoi", "flags", "flags", "knight"].map(
      (puzzle) => /** @type {AlgoElement} */ (document.body.appendChild(document.createElement(`algo-${puzzle}`))),
    );
    await Promise.all(scratch.map((element) => element.ready));
    const lines = [];
    for (let learner = 0; learner < size; learner++) {
      set.state = { ...Object.fromEntries(new URLSearchParams(link.slice(5))), learner: `s${learner}` };
      await set.ready;
      for (const [index, element] of scratch.entries()) {
        const task = /** @type {AlgoElement} */ (set.children[index]);
        element.state = { ...task.state, mode: "play", controls: "basic" };
        await Promise.resolve();
        element.shadowRoot
          ?.querySelector("[aria-label='Last step']")
          ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        task.state = { ...task.state, moves: element.state.moves };
      }
      lines.push(set.handIn);
    }
    return lines;
  }, size);
}

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const { page, site } = stage;
  const lines = await handIns(stage, 150);
  /** @param {number} size Of the class, in which several have one name and so one hand-in. */
  async function mark(size) {
    // The tab keeps what was dropped.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(`${site}index.html#mark?${SET}`);
    await page.getByRole("button", { name: "Open files" }).waitFor();
    const ids = Array.from({ length: size }, (_, index) => 10_000 + index);
    const submissions = ids.map((id, index) => [`name_${id}_1_work.txt`, strToU8(lines[index % lines.length])]);
    const gradebook = [
      "Student,ID,SIS User ID,Section",
      "Points Possible,,,",
      ...ids.map((id) => `N${id},${id},0${id},A`),
    ];
    // From disk, since Playwright would unpack a buffer in a long task of the page's.
    const files = ["target/submissions.zip", "target/gradebook.csv"];
    writeFileSync(files[0], zipSync(Object.fromEntries(submissions)));
    writeFileSync(files[1], gradebook.join("\n"));
    let time = 0;
    const longest = await longestTask(page, async () => {
      const began = performance.now();
      await page.locator("[type=file]").setInputFiles(files);
      await page.waitForFunction(() => document.querySelector("algo-mark")?.shadowRoot?.querySelector("table"));
      time = performance.now() - began;
    });
    await page.getByText(`Hand-ins: ${size}. Marked: ${size}.`).waitFor();
    return { time, longest };
  }
  const [small, large] = [await mark(150), await mark(1500)];
  return [
    timeRow("Marking 150 hand-ins of five varied tasks, from a zip and a gradebook", 1000, small.time),
    timeRow("… 1,500", 5000, large.time),
    timeRow("… the longest task", 50, Math.max(small.longest, large.longest)),
  ];
}
