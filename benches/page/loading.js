import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, timeRow } from "../measure.js";
import { PUZZLE } from "./stage.js";

/** @import { AlgoElement } from "../../js/elements/algoplay.d.ts" */

/** 1.6 Mbit/s, with a round trip of 150 ms. */
export const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/**
 * From navigation, with the processor slowed 4 times.
 * @param {import("./stage.js").Stage} stage
 * @param {typeof SLOW_4G} [network] Without it, over loopback.
 */
export async function timeToPlay({ page, site }, network) {
  const waits = [];
  for (let visit = 0; visit < 7; visit++) {
    // A new context has nothing cached.
    const fresh = await /** @type {import("@playwright/test").Browser} */ (page.context().browser()).newPage();
    // Chromium starts a spare process for the next tab, which would compete for the processor.
    await fresh.waitForTimeout(2000);
    const session = await fresh.context().newCDPSession(fresh);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    if (network) await session.send("Network.emulateNetworkConditions", network);
    await fresh.addInitScript((selector) => {
      const drawn = async () => {
        await new Promise((resolve) => addEventListener("load", resolve));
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
  /** @param {string} file */
  const size = (file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1000;
  /** @type {(work: string, target: number, size: number) => import("../measure.js").Row} */
  const sizeRow = (work, target, size) => ({
    work,
    target: `${target} kB`,
    ours: `${Math.round(size)} kB`,
    met: size <= target,
  });
  const ownScripts = readdirSync("dist").filter((file) => file.startsWith("algoplay-"));
  const beforeAny = size("index.html") + size("icon.svg") + size("start.js");
  return [
    ...ownScripts.map((file) =>
      sizeRow(`Gzipped, before the first board plays: \`${file}\``, 400, beforeAny + size(file)),
    ),
    sizeRow("`algoplay.js`, gzipped", 500, size("algoplay.js")),
    timeRow("From navigation to a playable board, CPU slowed 4 times", 1000, await timeToPlay(stage)),
  ];
}
