// Python as students bring it, with no edit.
import { expect, longUnless, PUZZLES, test } from "./support/fixtures.js";
import { BACKTRACK, HANOI } from "./support/solutions.js";
import { pythonPrograms } from "./support/students.js";

const LOADING = { timeout: 60_000 };
test.describe.configure({ timeout: 240_000 });

const run = (puzzle, source) => puzzle.element.evaluate((element, source) => element.run(source), source);
const editor = (puzzle) => puzzle.element.getByRole("textbox", { name: /^Your Python program/ });
const withSource = (link, source) => `${link}&panel=program&source=${encodeURIComponent(source)}`;

for (const name of PUZZLES) {
  test(`${name}: programs of many shapes get their verdicts`, longUnless(name !== "flags"), async ({ open }) => {
    const puzzle = await open(name);
    for (const { shape, source, status, smallest, says = "" } of pythonPrograms(name)) {
      const expected = { status, message: expect.stringContaining(says), ...(smallest && { input: smallest }) };
      expect.soft(await run(puzzle, source), shape).toMatchObject(expected);
    }
  });
}

const METHODS = {
  hanoi: ["recursive", "tower-first", "tower-first&start=CCCBB&goal=CACBC"],
  flags: ["dijkstra", "one-pass"],
  knight: ["backtrack&size=5&start=a1", "warnsdorff&start=a1"],
  pascal: ["recursive", "additive", "multiplicative"],
  fibonacci: ["recursive", "memo", "iterative", "doubling"],
};

test("every listing of the Code panel passes, or is rightly called slow", async ({ page, open }) => {
  for (const [name, methods] of Object.entries(METHODS)) {
    const puzzle = await open(name);
    for (const method of methods) {
      const state = Object.fromEntries(new URLSearchParams(`panel=code&method=${method}`));
      await puzzle.element.evaluate((element, state) => Object.assign(element, { state }).ready, state);
      const report = await run(puzzle, await page.locator("[part=code]").textContent());
      const slow = { status: "timeout", message: expect.stringContaining("right so far, but slow") };
      const isSlow = method === "recursive" && name !== "hanoi";
      expect.soft(report, `${name} ${method}`).toMatchObject(isSlow ? slow : { status: "passed" });
    }
  }
});

test("a program that prints is stepped on the board, and scores in an exercise", async ({ open }) => {
  const puzzle = await open("hanoi?discs=2&mode=program");
  await run(puzzle, pythonPrograms("hanoi")[0].source);
  await expect(puzzle.panel).toContainText("I called");
  await expect(puzzle.element.locator(".stats")).toContainText("100%");
  await puzzle.press("Last step");
  await puzzle.expectProgress({ position: "CC" });
  await puzzle.press("First step");
  await puzzle.expectProgress({ position: "AA" });
});

test("a right tour is never shown in red, on a board with no tour or one too large to search", async ({ open }) => {
  for (const size of [4, 8]) {
    const puzzle = await open(`knight?size=${size}&start=a1`);
    expect(await run(puzzle, BACKTRACK)).toMatchObject({ status: "passed" });
    await puzzle.press("Last step");
    await expect(puzzle.status).toContainText(size === 4 ? "no tour" : "The tests passed");
    await expect(puzzle.element.locator(".bad")).toHaveCount(0);
  }
});

test("full-width punctuation is marked, explained and replaced in one press", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const source = `# 注释，不变\n${HANOI.replaceAll(",", "，").replaceAll(":", "：")}`;
  const puzzle = await open(withSource("hanoi?lang=zh-Hans", source));
  await puzzle.press("运行");
  await expect(puzzle.element.getByText(/invalid character.*全角/)).toBeInViewport(LOADING);
  await expect(puzzle.element.locator(".stray")).toHaveText("，");
  await puzzle.press("全部换成半角");
  await expect(puzzle.panel).toContainText("全部 10 个输入都通过了", LOADING);
  expect((await puzzle.state()).source).toBe(`# 注释，不变\n${HANOI}`);
});

test("where two functions disagree, one question settles it", async ({ open }) => {
  const { source } = pythonPrograms("fibonacci").find(({ shape }) => shape === "two that disagree");
  const puzzle = await open(withSource("fibonacci?n=6", source));
  await puzzle.press("Run");
  await expect(puzzle.panel).toContainText("Which function", LOADING);
  await puzzle.press("Test fib_loop");
  await expect(puzzle.panel).toContainText("Passed all", LOADING);
});

test("a download that stalls ends in a Try again that works", async ({ open, page }) => {
  await page.clock.install();
  const puzzle = await open(withSource("hanoi?discs=3", HANOI));
  await expect(editor(puzzle)).toBeVisible();
  await page.route("**/pyodide.asm.wasm", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/pyodide.asm.wasm"), puzzle.press("Run")]);
  await expect(puzzle.panel).toContainText("Loading Python");
  await expect(async () => {
    await page.clock.fastForward(21_000);
    await expect(puzzle.alert).toContainText("python/", { timeout: 500 });
  }).toPass();
  await puzzle.press("Try again");
  await expect(puzzle.panel).toContainText("Passed all", LOADING);
  await expect(puzzle.element.getByText("cannot be loaded")).toHaveCount(0);
});

test("a slow program is still called slow on the board", async ({ open }) => {
  const puzzle = await open("fibonacci");
  await run(puzzle, "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)");
  await puzzle.press("Show it on the board");
  await expect(puzzle.status).toContainText("right so far, but slow");
});
