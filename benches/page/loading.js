import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, timeRow } from "../measure.js";
import { PUZZLE } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */

/**
 * From navigation, with the processor slowed 4 times.
 * @param {import("./stage.js").Stage} stage
 */
export async function timeToPlay({ page, site }) {
  const waits = [];
  for (let visit = 0; visit < 7; visit++) {
    // A new context has nothing cached.
    const fresh = await /** @type {import("@playwright/test").Browser} */ (page.context().browser()).newPage();
    // Chromium starts a spare process for the next tab, which would compete for the processor.
    await fresh.waitForTimeout(2000);
    await (await fresh.context().newCDPSession(fresh)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await fresh.addInitScript((selector) => {
      const drawn = async () => {
        await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
        await /** @type {AlgoElement} */ (document.querySelector(selector)).ready;
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        console.info(performance.now());
      };
      if (location.host) drawn();
    }, PUZZLE);
    const [message] = await Promise.all([fresh.waitForEvent("console"), fresh.goto(site)]);
    waits.push(Number(message.text()));
    await fresh.close();
  }
  return median(waits);
}

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const size = gzipSync(readFileSync("dist/algoplay.js"), { level: 9 }).length / 1000;
  return [
    { work: "`algoplay.js`, gzipped", target: "500 kB", ours: `${Math.round(size)} kB`, met: size <= 500 },
    timeRow("From navigation to a playable board, CPU slowed 4 times", 1000, await timeToPlay(stage)),
  ];
}
