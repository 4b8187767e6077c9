// Every test gets the release build on a sub-path, and fails on any page or console error.
import { spawnSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/static-server.js";
import { Puzzle } from "./puzzle.js";

export { dice } from "../../../scripts/dice.js";
export { expect };
export const PUZZLES = ["hanoi", "flags", "knight", "pascal", "fibonacci"];

/**
 * The details of a test that repeats a check, and that only `scripts/test --long` runs.
 * @param {boolean} isSample Whether this is one of the repeats that every run makes.
 */
export const longUnless = (isSample) => ({ tag: isSample ? [] : ["@long"] });

async function provideServer(use) {
  const [folders, pages] = [{ "/course/algoplay/": ["dist"] }, new Map()];
  const { origin, close } = await serve(folders, pages);
  const put = (path, body, headers) => pages.set(path, { body, headers }) && origin + path;
  await use({ origin, base: `${origin}/course/algoplay/`, folders, put });
  close();
}

export const test = base.extend({
  site: async ({ headless: _ }, use) => provideServer(use),
  otherSite: async ({ headless: _ }, use) => provideServer(use),
  /** Errors that a test expects, as patterns to add to. */
  tolerated: async ({ headless: _ }, use) => use([]),

  page: async ({ page, tolerated }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors.filter((error) => !tolerated.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  /** Opens the site at a fragment, or any address, and gives the puzzle there. */
  open: async ({ page, site }, use) => {
    await use(async (where) => {
      await page.goto("about:blank");
      await page.goto(where.includes("://") ? where : `${site.base}index.html#${where}`);
      return Puzzle.in(page);
    });
  },

  /** Opens a teacher's own page with `markup` in it. */
  host: async ({ page, site }, use) => {
    await use(async (markup, headers) => {
      const head = `<!doctype html><html lang="en"><title>Host</title><script src="${site.base}algoplay.js"></script>`;
      await page.goto(site.put("/host.html", `${head}<body>${markup}`, headers));
    });
  },
});

/** Skips the test, and says why, where a program is missing. In CI that is a failure. */
export function needs(...programs) {
  const missing = programs.filter((program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0);
  if (process.env.ALGOPLAY_NO_SKIPS) expect(missing).toEqual([]);
  if (missing.length > 0) console.warn(`Skipped "${test.info().title}": install ${missing.join(" and ")} to run it.`);
  test.skip(missing.length > 0);
}
