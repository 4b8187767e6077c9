// This build beside an earlier one, in the same run. ALGOPLAY_BASE names the earlier dist/.
import { duration } from "../measure.js";
import { searchTime } from "./crowd.js";
import { SLOW_4G, timeToPlay } from "./loading.js";

/** @import { Stage } from "./stage.js" */

/**
 * In the page: the median time of one call of the solver module.
 * @param {[string, "hanoi" | "knight"]} asked
 */
async function timeOfCall([site, work]) {
  /** @type {import("../measure.js").Solvers} */
  const { default: init, solveHanoi, knightTour } = await import(`${site}solvers.js`);
  const { typical } = await import(new URL("/benches/measure.js", site).href);
  await init();
  if (work === "knight") return typical(() => knightTour({ width: 1000, height: 1000, path: [[500, 500]] }));
  /** @param {number} seed */
  const position = (seed) =>
    Array.from({ length: 64 }, (_, disc) => "ABC"[Math.floor(Math.abs(Math.sin(seed * 64 + disc)) * 999) % 3]).join("");
  const pairs = Array.from({ length: 1000 }, (_, seed) => ({ start: position(seed), goal: position(seed + 1000) }));
  return typical(() => pairs.map(solveHanoi).map((plan) => plan.positionAt(plan.length / 3n)), 21) / pairs.length;
}

/** @type {(work: "hanoi" | "knight") => (stage: Stage) => Promise<number>} */
const call =
  (work) =>
  async ({ page, site }) => {
    await page.goto(new URL("/", site).href);
    return page.evaluate(timeOfCall, /** @type {[string, typeof work]} */ ([site, work]));
  };

/** @type {[string, number, (stage: Stage) => Promise<number>][]} */
const COMPARED = [
  ["Playable, CPU slowed 4 times", 0.65, timeToPlay],
  ["… on slow 4G", 0.65, (stage) => timeToPlay(stage, SLOW_4G)],
  ["Knight, 1000×1000, in the solver module", 1, call("knight")],
  [
    "… in an element",
    1,
    (stage) => searchTime(stage, "<algo-knight></algo-knight>", (round) => ({ size: "1000", start: `a${round + 1}` })),
  ],
  ["Hanoi, 64 discs: solve and read a position", 1, call("hanoi")],
  [
    "Hanoi, 4 pegs, 13 discs, in an element",
    1,
    (stage) =>
      searchTime(stage, "<algo-hanoi></algo-hanoi>", (round) => ({
        pegs: "4",
        start: `${"ABCDA"[round]}BCDABCDABAAA`,
        goal: `DCBADCBADC${round > 3 ? "B" : "D"}DD`,
      })),
  ],
];

/**
 * @param {Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const rows = [];
  for (const [work, share, measure] of process.env.ALGOPLAY_BASE ? COMPARED : []) {
    const earlier = await measure({ ...stage, site: new URL("/base/", stage.site).href });
    const ours = await measure(stage);
    const figure = `${(ours / earlier).toFixed(2)} (${duration(ours)} against ${duration(earlier)})`;
    rows.push({ work, target: `${share.toFixed(2)} of the earlier build`, ours: figure, met: ours <= share * earlier });
  }
  return rows;
}
