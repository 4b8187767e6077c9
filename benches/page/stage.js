// One puzzle on the site, and the main thread's longest task while something is done to it.

/** @import { Page } from "@playwright/test" */
/** @typedef {{page: Page, site: string}} Stage */

export const PUZZLE = "main > :last-child";

/**
 * Opens a link, and waits for any search that it starts.
 * @param {Stage} stage
 * @param {string} link
 */
export async function open({ page, site }, link) {
  await page.goto("about:blank");
  await page.goto(`${site}index.html#${link}`);
  await page.locator(".stats").waitFor();
  await page.locator("progress").first().waitFor({ state: "detached" });
  await page.waitForTimeout(500);
}

/**
 * In milliseconds, from Chromium's own trace.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function longestTask(page, act) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  /** @type {{name: string, pid: number, tid: number, dur?: number, args: {name?: string}}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThreads = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && mainThreads.includes(`${pid} ${tid}`));
  return tasks.map(({ dur = 0 }) => dur / 1000).reduce((one, other) => Math.max(one, other));
}
