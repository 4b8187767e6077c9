import { median, timeRow } from "../measure.js";
import { longestTask, open, PUZZLE } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */

const HANOI = `def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        move(a, c)
        hanoi(n - 1, b, a, c)

def solve(n):
    hanoi(n, "A", "B", "C")
`;

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  await open(stage, "hanoi");
  const run = () =>
    stage.page.locator(PUZZLE).evaluate(async (/** @type {AlgoElement} */ element, source) => {
      const began = performance.now();
      const { status, message } = await element.run(source);
      if (status !== "passed") throw new Error(message);
      return performance.now() - began;
    }, HANOI);
  await run();
  const times = [];
  for (let again = 0; again < 5; again++) {
    // Nobody presses Run again at once, and a spare interpreter starts meanwhile.
    await stage.page.waitForTimeout(1500);
    times.push(await run());
  }
  return [
    timeRow("A right Hanoi in Python, once loaded: tested and ready to play", 1000, median(times)),
    timeRow("… its longest task", 50, await longestTask(stage.page, run)),
  ];
}
