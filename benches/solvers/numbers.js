import { fastDoubling, quotientOfProducts } from "../baselines/numbers.js";
import { agree, duration, timeRow, typical } from "../measure.js";

/**
 * @param {import("../measure.js").Solvers} solvers
 * @returns {import("../measure.js").Row[]}
 */
export default function ({ binomial, fibonacci }) {
  agree(binomial(1e6, 5e5), quotientOfProducts(1e6, 5e5));
  agree(fibonacci(1e6), fastDoubling(1e6));
  const [ours, textbook] = [fibonacci, fastDoubling].map((compute) => typical(() => compute(1e6), 21));
  return [
    timeRow(
      "C(10⁶, 5·10⁵)",
      500,
      typical(() => binomial(1e6, 5e5)),
      `${duration(typical(() => quotientOfProducts(1e6, 5e5), 3))} (BigInt product trees)`,
    ),
    { ...timeRow("F(10⁶)", textbook, ours, `${duration(textbook)} (BigInt fast doubling)`), target: "the baseline" },
  ];
}
