import { duration, median, timeRow } from "../measure.js";
import { longestTask, open, PUZZLE } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */

/** From just over a pixel a cell to cells with numbers in them; at 42 rows there are the most joints, and at 23 the most numbers. */
const ROWS_IN_VIEW = [700, 100, 42, 23, 13];

/**
 * In the page: pans down and up, and times each redraw until its pixels can be read.
 * @param {Element} element
 */
async function redraws({ shadowRoot }) {
  const canvas = /** @type {HTMLCanvasElement} */ (shadowRoot?.querySelector("canvas"));
  const rows = () => shadowRoot?.querySelector(".stats")?.textContent;
  if (canvas.width !== 1280 || canvas.height !== 720)
    throw new Error(`The canvas is ${canvas.width}×${canvas.height}.`);
  const times = [];
  for (let pan = 0; pan < 31; pan++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [before, began] = [rows(), performance.now()];
    canvas.dispatchEvent(
      new KeyboardEvent("keydown", { key: pan % 2 ? "ArrowUp" : "ArrowDown", shiftKey: true, bubbles: true }),
    );
    await new Promise((resolve) => queueMicrotask(() => resolve(undefined)));
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
    if (rows() === before) throw new Error("The view did not move.");
  }
  return times;
}

/**
 * In the page: the time from asking for 5,000 rows until they are painted.
 * @param {Element} element
 */
async function manyRows(element) {
  const began = performance.now();
  /** @type {AlgoElement} */ (element).state = { rows: "5000", mod: "6" };
  do await new Promise(requestAnimationFrame);
  while (element.shadowRoot?.querySelector(".stage[aria-busy]"));
  return performance.now() - began;
}

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const { page } = stage;
  const element = page.locator(PUZZLE);
  /** @param {string} query */
  const openAtFullSize = async (query) => {
    await open(stage, `pascal?${query}`);
    await page.addStyleTag({ content: `${PUZZLE}::part(board) { width: 1280px; height: 720px }` });
    await page.waitForTimeout(200);
  };
  const rows = [];
  for (const [name, row] of [
    ["1,000", "1000&col=500"],
    ["10¹²", "10^12"],
  ]) {
    const times = [];
    for (const inView of ROWS_IN_VIEW) {
      await openAtFullSize(`mod=6&row=${row}&rows=${inView}`);
      times.push(median(await element.evaluate(redraws)));
    }
    const slowest = timeRow(
      `Pascal, 1280×720 redraw near row ${name}, at ${ROWS_IN_VIEW.join(", ")} rows in view`,
      16,
      Math.max(...times),
    );
    rows.push({ ...slowest, ours: times.map(duration).join(", ") });
  }
  await openAtFullSize("");
  let whole = 0;
  const longest = await longestTask(page, async () => (whole = await element.evaluate(manyRows)));
  return [...rows, timeRow("Pascal, 5,000 rows modulo 6", 200, whole), timeRow("… its longest task", 50, longest)];
}
