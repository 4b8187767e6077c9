import { ENGINES } from "./support/engines.js";
import { expect, longUnless, needs, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import * as written from "./support/solutions.js";

const { HANOI, DIJKSTRA, BACKTRACK, PASCAL_BY_RECURSION, FIBONACCI_BY_LOOP, FIBONACCI_BY_MEMO } = written;
const LOADING = { timeout: 60_000 };
test.describe.configure({ timeout: 180_000 });

const run = (puzzle, source) => puzzle.element.evaluate((element, source) => element.run(source), source);
const editor = (puzzle) => puzzle.element.getByRole("textbox", { name: /^Your Python program/ });
const saying = (text) => expect.stringContaining(text);
const PASSED = { status: "passed", input: null, line: null };

function slip(source, right, wrong) {
  expect(source).toContain(right);
  return source.replace(right, wrong);
}

const CASES = {
  hanoi: () => [
    [HANOI, PASSED],
    [written.HANOI_BY_BITS, PASSED],
    [written.HANOI_BY_SEARCH, PASSED],
    [slip(HANOI, "a, c, b)", "a, b, c)"), { status: "failed", input: { start: "AA", goal: "CC" }, line: 5 }],
    [slip(HANOI, "n == 0", "False"), { status: "error", input: { start: "A" }, message: saying("RecursionError") }],
    [
      slip(HANOI, "move(a, c)", "print(a, c)"),
      { ...PASSED, assumptions: ["I called `solve(n)`.", "I read what it printed."] },
    ],
    [slip(HANOI, "move(a, c)", "pass"), { status: "failed", message: saying("No disc moved") }],
    [slip(HANOI, "n == 0:", "n == 0"), { status: "error", input: null, line: 2, message: saying("SyntaxError") }],
  ],
  flags: () => [
    [DIJKSTRA, { ...PASSED, message: saying("Dijkstra’s") }],
    [written.BUBBLE, PASSED],
    [slip(DIJKSTRA, "mid <= high", "mid < high"), { status: "failed", input: { flags: "wb" } }],
    [slip(DIJKSTRA, "high -= 1", "high -= 1; mid += 1"), { status: "failed", input: { flags: "wrb" } }],
    ["def solve(flags):\n    flags.sort()", { status: "failed", line: 2, message: saying("not by swaps") }],
    ["def solve(flags):\n    return sorted(flags)", { status: "failed", message: saying("new list") }],
  ],
  knight: () => [
    [BACKTRACK, PASSED],
    [written.FEWEST_EXITS_FIRST, PASSED],
    [slip(BACKTRACK, "    board[row][col] = 0\n", ""), { status: "failed", line: 8, message: saying("Write 0") }],
    [slip(BACKTRACK, "r < len(board)", "r <= len(board)"), { status: "error", message: saying("IndexError") }],
    [slip(BACKTRACK, "len(board[0]):", "len(board[0]) - 1:"), { status: "failed", message: saying("leaves 11") }],
  ],
  pascal: () => [
    [written.PASCAL_BY_ROWS, PASSED],
    [written.PASCAL_BY_PRODUCT, PASSED],
    [`from functools import cache\n@cache\n${PASCAL_BY_RECURSION}`, PASSED],
    [PASCAL_BY_RECURSION, { status: "timeout", input: { row: "19" }, message: saying("slow") }],
    [slip(written.PASCAL_BY_PRODUCT, "//", "/"), { status: "failed", message: saying("rounding") }],
    [slip(PASCAL_BY_RECURSION, " or col == row", ""), { status: "error", input: { row: "1", col: "1" } }],
  ],
  fibonacci: () => [
    [FIBONACCI_BY_LOOP, { ...PASSED, message: saying("Calls: 1.") }],
    [FIBONACCI_BY_MEMO, { ...PASSED, message: saying("Calls: 399.") }],
    [slip(FIBONACCI_BY_MEMO, "n in memo", "False"), { status: "timeout", input: { n: "23" }, message: saying("slow") }],
    [slip(FIBONACCI_BY_LOOP, "range(n)", "range(1, n)"), { status: "failed", input: { n: "1" } }],
    [slip(FIBONACCI_BY_LOOP, "return a", "a"), { status: "failed", message: saying("without return") }],
  ],
};

for (const [name, cases] of Object.entries(CASES)) {
  const details = longUnless(["hanoi", "flags"].includes(name));
  test(`${name}: right programs pass, and a classic bug gives its smallest input`, details, async ({ open }) => {
    const puzzle = await open(name);
    for (const [source, report] of cases()) expect.soft(await run(puzzle, source), source).toMatchObject(report);
  });
}

test("a draft is typed, kept, watched both ways, and shown where it fails", async ({ page, open }) => {
  const puzzle = await open("hanoi?discs=3&panel=program");
  await puzzle.press("Write Python");
  await editor(puzzle).fill(slip(HANOI, "    move(a, c)", '    print("disc", n)\n    move(a, b)'));
  await page.reload();
  await expect(editor(puzzle)).toContainText("move(a, b)");
  await puzzle.press("Run");
  await expect(puzzle.panel).toContainText("The smallest that fails is solve(1)", LOADING);
  await puzzle.press("Show it on the board");
  await expect(puzzle.status).toContainText(/should end on the pegs C,.* but they end on B/);
  await puzzle.expectProgress({ position: "B", moves: "1" });
  await expect(puzzle.panel).toContainText("disc 1");
  await puzzle.press("First step");
  await puzzle.expectProgress({ position: "A" });
  await puzzle.press("Step forward", "Step forward", "Step forward");
  await expect(page.locator("[part=frame]").last()).toContainText("hanoi(n=1");

  await puzzle.press("Edit");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), puzzle.press("Open .py")]);
  const buffer = Buffer.from(`\ufeff${HANOI.replaceAll("\n", "\r\n")}`);
  await chooser.setFiles({ name: "hanoi.py", mimeType: "text/x-python", buffer });
  await expect(editor(puzzle)).toContainText("move(a, c)");
  await puzzle.press("Run");
  await expect(puzzle.panel).toContainText("Passed all 10 inputs.", LOADING);
});

test("an exercise is scored by the share passed, and its hand-in runs only when asked", async ({ page, open }) => {
  let puzzle = await open(`fibonacci?mode=program&starter=${encodeURIComponent("def solve(n):\n    return 1")}`);
  await expect(editor(puzzle)).toContainText("return 1");
  await run(puzzle, slip(FIBONACCI_BY_MEMO, "n in memo", "False"));
  await expect(puzzle.element.locator(".stats")).toContainText("84%");
  await puzzle.press("Hand in");
  const link = await puzzle.field("Text to copy").inputValue();

  // The teacher's device does not hold the student's run.
  await open("hanoi");
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  puzzle = await open(link);
  await expect(editor(puzzle)).toContainText("if False");
  await expect(puzzle.element.locator(".stats")).toHaveText("Score –");
  expect(fetched.filter((address) => address.includes("pyodide"))).toEqual([]);
  await puzzle.press("Run");
  await expect(puzzle.element.locator(".stats")).toContainText("84%", LOADING);
});

test("what never ends is ended, and the next run is unaffected", async ({ open }) => {
  const puzzle = await open("fibonacci");
  const endless = [
    ["while True: pass", "timeout", "A loop may never end"],
    ['while True: print("x" * 1000)', "timeout", "printing"],
    ["table = [0] * 10 ** 8", "error", "MemoryError"],
    ["return sum(iter(int, 1))", "timeout", "10 seconds"],
    ["import builtins; builtins.range = None; return -1", "failed", "-1"],
  ];
  for (const [body, status, reason] of endless) {
    expect(await run(puzzle, `def solve(n):\n    ${body}`), body).toMatchObject({ status, message: saying(reason) });
    expect(await run(puzzle, FIBONACCI_BY_LOOP)).toMatchObject(PASSED);
  }
  const stopped = run(puzzle, "def solve(n):\n    return sum(iter(int, 1))");
  await puzzle.press("Stop");
  expect(await stopped).toMatchObject({ status: "error", message: "The run was stopped." });
  expect(await run(puzzle, FIBONACCI_BY_LOOP)).toMatchObject(PASSED);
});

test("a program reaches neither a server nor the page's storage", async ({ page, open, otherSite, tolerated }) => {
  tolerated.push(/Content Security Policy/);
  const puzzle = await open("fibonacci");
  const address = otherSite.put("/heard", "yes", { "access-control-allow-origin": "*" });
  /** Pyodide's `js` is empty, so this takes the way round it that a curious student would. */
  const inWorker = async (script) => {
    const source = `from pyodide.ffi import to_js
def solve(n):
    return to_js([]).constructor.constructor(${JSON.stringify(script)})()`;
    return (await run(puzzle, source)).message;
  };
  const request = `const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send();`;
  expect(await inWorker(`${request} return request.responseText`)).toMatch(/NetworkError|EvalError/);
  expect(await inWorker('return indexedDB.open("algoplay")')).toMatch(/SecurityError|EvalError/);
  expect((await run(puzzle, "from js import fetch\ndef solve(n): pass")).message).toContain("ImportError");
  const frame = page.frames().find((frame) => frame.url().endsWith("sandbox.html"));
  expect(await frame.evaluate((address) => fetch(address).catch(() => origin), address)).toBe("null");
});

test("nothing of Python loads until it is used, and without it the paste box stays", async ({
  page,
  site,
  host,
  tolerated,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await host("<algo-hanoi panel=program></algo-hanoi>", { "content-security-policy": "frame-src 'none'" });
  const puzzle = await Puzzle.in(page);
  expect(fetched.filter((address) => address.startsWith(`${site.base}python/`))).toEqual([]);
  tolerated.push(/Content Security Policy/);
  expect(await run(puzzle, HANOI)).toMatchObject({ status: "error", message: saying("cannot be loaded here") });
  await expect(puzzle.alert).toContainText("python/");
  await expect(puzzle.panel.getByRole("textbox")).toBeVisible();
});

for (const name of ["Firefox", "WebKit"]) {
  test(`${name} tests a program`, async ({ site }) => {
    needs(...ENGINES[name].programs);
    const browser = await ENGINES[name].launch();
    try {
      await browser.goto(`${site.base}index.html#hanoi`);
      const element = 'document.querySelector("algo-hanoi")';
      await expect.poll(() => browser.evaluate(`Boolean(${element}?.run)`)).toBe(true);
      await browser.evaluate(
        `void ${element}.run(${JSON.stringify(HANOI)}).then((report) => { window.report = report })`,
      );
      await expect.poll(() => browser.evaluate("window.report?.message"), LOADING).toBeTruthy();
      expect(await browser.evaluate("window.report")).toMatchObject(PASSED);
    } finally {
      await browser.close();
    }
  });
}

test("on a phone the verdict is in view, however far the editor was scrolled", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const puzzle = await open(`hanoi?panel=program&source=${encodeURIComponent(HANOI)}`);
  await editor(puzzle).click();
  await puzzle.keys("Control+End Control+Enter");
  await expect(puzzle.element.getByText("Passed all")).toBeInViewport({ ratio: 1, ...LOADING });
});
