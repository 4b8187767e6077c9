// Several elements on one page.
import { duration, median, timeRow } from "../measure.js";
import { longestTask } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */
/** @import { Stage } from "./stage.js" */

const PUZZLES = ["hanoi", "flags", "knight", "pascal", "fibonacci"];

/**
 * @param {Stage} stage
 * @param {string} markup
 */
async function host({ page, site }, markup) {
  await page.goto(new URL("/", site).href);
  await page.setContent(`<!doctype html><script src="${site}algoplay.js"></script>${markup}`);
}

/**
 * In the page: how long an element takes to know the fewest moves, or at most five seconds.
 * @param {Record<string, string>} state
 */
async function search(state) {
  const element = /** @type {AlgoElement} */ (document.body.firstElementChild);
  await element.ready;
  const began = performance.now();
  element.state = state;
  while (!element.progress?.remaining && performance.now() - began < 5000)
    await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}

/**
 * The median for new positions, in the element that the markup begins with.
 * @param {Stage} stage
 * @param {string} markup
 * @param {(round: number) => Record<string, string>} stateOf
 * @param {(round: number) => void} [disturb] Runs in the page before each.
 */
export async function searchTime(stage, markup, stateOf, disturb) {
  await host(stage, markup);
  const times = [];
  for (let round = 0; round < 5; round++) {
    if (disturb) await stage.page.evaluate(disturb, round);
    await stage.page.waitForTimeout(300);
    times.push(await stage.page.evaluate(search, stateOf(round)));
  }
  return median(times);
}

/**
 * @param {Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const { page } = stage;
  const fifty = Array.from({ length: 50 }, (_, index) => `<algo-${PUZZLES[index % 5]}></algo-${PUZZLES[index % 5]}>`);
  const longest = await longestTask(page, async () => {
    await host(stage, fifty.join(""));
    await page.evaluate(() => Promise.all([.../** @type {any} */ (document.body.children)].map(({ ready }) => ready)));
  });

  const pair = "<algo-hanoi></algo-hanoi><algo-fibonacci></algo-fibonacci>";
  /** @param {number} round */
  const small = (round) => ({
    pegs: "4",
    start: `${"ABCDA"[round]}${round > 3 ? "C" : "B"}CDABCDAAA`,
    goal: "DCBADCBADDD",
  });
  const alone = await searchTime(stage, pair, small);
  const beside = await searchTime(stage, pair, small, (round) =>
    document.querySelector("algo-fibonacci")?.setAttribute("n", String(1e7 - round)),
  );
  const cancelling = await searchTime(stage, pair, small, (round) => {
    if (round === 0)
      setInterval(
        () => document.querySelector("algo-fibonacci")?.setAttribute("n", String(9e6 + (Date.now() % 1e5))),
        150,
      );
  });
  /** @type {(work: string, time: number) => import("../measure.js").Row} */
  const slowed = (work, time) => ({ ...timeRow(work, 2 * alone, time), target: `twice ${duration(alone)}` });
  return [
    timeRow("A page of 50 elements, all drawn: longest task", 50, longest),
    slowed("A small search, beside F(10⁷)", beside),
    slowed("… beside an element that keeps cancelling", cancelling),
  ];
}
