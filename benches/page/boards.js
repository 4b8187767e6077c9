import { duration, timeRow } from "../measure.js";
import { longestTask, open } from "./stage.js";

/** @import { Page } from "@playwright/test" */

/** The largest of each board. */
const BOARDS = {
  "Hanoi, 64 discs": "hanoi?discs=64",
  "Flags, 200 with adjacent swaps": `flags?rule=adjacent&flags=${"rgwb".repeat(50)}`,
  "Knight, 30×30": "knight?size=30&start=a1",
  "Knight, 1000×1000": "knight?size=1000&start=a1",
  "Pascal, 5,000 rows": "pascal?rows=5000&mod=6",
  "Fibonacci, n = 90": "fibonacci?n=90&method=recursive",
};

/** The largest run of each textbook method, with its code beside it. */
const METHODS = [
  "hanoi?discs=64&method=recursive",
  `hanoi?start=${"ABCC".repeat(16)}&method=tower-first`,
  `flags?flags=${"bwrwr".repeat(40)}&method=one-pass`,
  `flags?flags=${"bwrwr".repeat(40)}&method=dijkstra`,
  "knight?size=30&start=a1&method=warnsdorff",
  "knight?size=30&start=a1&method=backtrack",
  "pascal?row=60&col=30&method=recursive",
  "fibonacci?n=90&method=memo",
];

/**
 * Carries a piece, or the canvas or the scrubber, about and back to where it was.
 * @param {Page} page
 */
async function drag(page) {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator(".grab, canvas, [type=range]").first().boundingBox()) ?? {};
  const home = /** @type {const} */ ([x + width / 2, y + height / 2]);
  await page.mouse.move(...home);
  await page.mouse.down();
  await page.mouse.move(home[0] + 200, home[1] - 40, { steps: 30 });
  await page.mouse.move(...home, { steps: 30 });
  await page.mouse.up();
}

/**
 * The top speed ends most runs in one frame, so a second at the usual speed comes first.
 * @param {Page} page
 */
async function playBack(page) {
  await page.locator(".shell").dispatchEvent("keydown", { key: "p" });
  await page.waitForTimeout(1500);
  const speeds = page.locator(".playbar select");
  await speeds.selectOption({ index: (await speeds.locator("option").count()) - 1 });
  await page.locator("[aria-label=Play]").waitFor();
}

/** In the page. */
async function framesInASecond() {
  let [request, frames] = [requestAnimationFrame, 0];
  window.requestAnimationFrame = (callback) => ++frames && request(callback);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return frames;
}

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const { page } = stage;
  const rows = [];
  let idleFrames = 0;
  for (const [name, link] of Object.entries(BOARDS)) {
    await open(stage, link);
    const tasks = [await longestTask(page, () => drag(page)), await longestTask(page, () => playBack(page))];
    rows.push({
      ...timeRow(`${name}: longest task in a drag, and in playback`, 50, Math.max(...tasks)),
      ours: tasks.map(duration).join(", "),
    });
    await page.waitForTimeout(1000);
    idleFrames += await page.evaluate(framesInASecond);
  }
  const methodTasks = [];
  for (const link of METHODS) {
    await open(stage, `${link}&panel=code`);
    methodTasks.push(await longestTask(page, () => playBack(page)));
  }
  return [
    ...rows,
    timeRow("Eight textbook methods with Code open: longest task in playback", 50, Math.max(...methodTasks)),
    {
      work: "Frames requested in an idle second, all six",
      target: "0",
      ours: String(idleFrames),
      met: idleFrames === 0,
    },
  ];
}
