import { dice } from "../../scripts/dice.js";
import { dijkstra } from "../baselines/flags.js";
import { agree, duration, timeRow, typical } from "../measure.js";

/**
 * @param {import("../measure.js").Solvers} solvers
 * @returns {import("../measure.js").Row[]}
 */
export default function ({ sortFlags }) {
  const roll = dice(1);
  const million = Array.from({ length: 1e6 }, () => roll.pick("bwr")).join("");
  const tenths = Array.from({ length: 10 }, (_, index) => million.slice(index * 1e5, (index + 1) * 1e5));
  agree(sortFlags({ flags: tenths[0], method: "dijkstra" }).swaps.length, dijkstra(tenths[0]).length);
  // Ten short ropes are timed together, so that both sizes give the garbage collector the same work.
  const [[ours, growth], [textbook, textbookGrowth]] = [
    (/** @type {string} */ flags) => sortFlags({ flags }),
    dijkstra,
  ].map((sort) => {
    const whole = typical(() => sort(million), 11);
    return [whole, (10 * whole) / typical(() => tenths.map((rope) => sort(rope)), 11)];
  });
  return [
    timeRow("Flags, a million", 300, ours, `${duration(textbook)} (Dijkstra's partition, not the fewest)`),
    {
      work: "… against 100,000",
      target: "12 ×",
      ours: `${growth.toFixed(1)} ×`,
      baseline: `${textbookGrowth.toFixed(1)} ×`,
      met: growth <= 12,
    },
  ];
}
