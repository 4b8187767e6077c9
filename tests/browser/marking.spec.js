import init, { markSet } from "../../dist/solvers.js";
import { findHandIns } from "../../js/pages/finding.js";
import { readHandIn, writeHandIn } from "../../js/sets/hand-in.js";
import RELEASED from "../released/hand-ins.js";
import { downloaded } from "./support/course-files.js";
import { expect, longUnless, PUZZLES, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, member, play, press, shownTask, signIn } from "./support/sets.js";
import { BACKTRACK, DIJKSTRA, FIBONACCI_BY_LOOP } from "./support/solutions.js";

const LOADING = { timeout: 120_000 };
const [[PROGRAMS, WITH_PROGRAMS], , [FIVE_KINDS, FIRST_VERSION]] = RELEASED;
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

test.beforeAll(() => init());

const csvRows = async (page) => (await downloaded(page, "Download CSV")).split("\r\n").slice(1, -1);

async function mark(page, site, link, handIns) {
  await page.goto(`${site.base}index.html${link.replace("#set", "#mark")}`);
  await textbox(page, "Hand-ins").fill(handIns.join("\n"));
}

/** The line that a learner hands in after going on from `work`, or at the start. */
async function handInAt(page, site, link, options) {
  await page.goto("about:blank");
  await page.goto(`${site.base}index.html${link}&${new URLSearchParams(options)}`);
  return member(page, "handIn");
}

/** The hand-in `blank`, of one program task, under another name and with this work. */
function withProgram(blank, learner, work) {
  const options = readHandIn(blank);
  const [id] = Object.keys(options)
    .find((name) => name.endsWith(".puzzle"))
    .split(".");
  const keys = Object.entries(work).map(([name, value]) => [`${id}.${name}`, value]);
  return writeHandIn({ ...options, learner, ...Object.fromEntries(keys) });
}

test("a set is built, worked by three learners on their own positions, and marked into a CSV", async ({
  page,
  open,
  browser,
}) => {
  await open("hanoi");
  await press(page, "Settings and about");
  await page.getByRole("link", { name: "Build a set" }).click();
  await textbox(page, "Title of the set").fill("Week <3>");
  await press(page, "Fibonacci");
  await expect(page.getByRole("combobox", { name: "What to ask" })).toContainText("Count the calls");
  await press(page, "Add to the set");
  await expect(page.getByText("every learner gets this one")).toBeVisible();
  await press(page, "Flags");
  await (await Puzzle.in(page)).type("The rope as text", "rwbrbwwb");
  await page.getByRole("combobox", { name: "What to ask" }).selectOption("Follow: Dijkstra");
  await press(page, "Add to the set");
  await press(page, "Hanoi");
  await expect(page.getByRole("combobox", { name: "What to ask" })).toContainText("Tower first");
  await textbox(page, "Title of the task").fill("Four discs");
  await press(page, "Add to the set");
  await press(page, "Remove task 1");
  await press(page, "Move task 2 up");
  await page.reload();
  await expect(textbox(page, "Title of task 1")).toHaveValue("Four discs");
  await press(page, "Preview");
  await expect(page.getByRole("dialog")).toContainText("Learner 1");
  await page.keyboard.press("Escape");
  await press(page, "Share the set");
  const link = await textbox(page, "Text to copy").inputValue();
  await page.keyboard.press("Escape");

  const [handIns, positions] = [[], new Set()];
  for (const [name, tasks] of [
    ["王小明", 2],
    ["=1+1", 1],
    ['Ann "A" Lee', 2],
  ]) {
    const learner = await browser.newPage();
    await learner.goto(link);
    await signIn(learner, name);
    positions.add(JSON.stringify(await (await shownTask(learner)).state()));
    for (let done = 0; done < tasks; done++) {
      await press(learner, `Task ${done + 1}`);
      await complete(await shownTask(learner));
    }
    await press(learner, "Hand in");
    handIns.push(await downloaded(learner, "Download"));
    await learner.close();
  }
  expect(positions.size).toBe(3);

  await page.getByRole("link", { name: "Mark a class" }).click();
  const [wang, formula, ann] = handIns.map((line) => line.trim());
  const form = `Time,Answer\r\n12:00,"${wang}"\r\n12:05,"${ann.slice(0, -90)}"\r\n12:06,"${writeHandIn({ ...readHandIn(ann), learner: "Bo" })}"`;
  await textbox(page, "Hand-ins").fill(`> ${formula.replace(/.{60}/g, "$&\n> ")}\n${wang}`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open files")]);
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await chooser.setFiles([
    file("form.csv", Buffer.from(form)),
    file("ann.txt", Buffer.from(`\ufeff${ann}`, "utf16le")),
  ]);
  await expect(page.getByText("Hand-ins: 6. Marked: 4. Flagged: 2.")).toBeVisible();
  await expect(page.getByText("1 of 3 fell short")).toBeVisible();
  await page.reload();
  expect((await downloaded(page, "Download CSV")).split("\r\n")).toEqual([
    '\ufeff"Learner","Score","1. Four discs","2. Flags","Not counted"',
    `"'=1+1",50,100,0,""`,
    '"王小明",100,100,100,""',
    '"Ann ""A"" Lee",100,100,100,"#4: It was cut short or changed on its way. Ask for it again, or for the file."',
    '"Bo",,,,"#5: Task 2 is not on this learner’s position."',
    "",
  ]);
  await press(page, "王小明, 1. Four discs: 100%");
  await (await Puzzle.in(page.getByRole("dialog"))).expectProgress({ solved: true, moves: "15" });
});

const wrapped = (line, width, between) => line.match(new RegExp(`.{1,${width}}`, "g")).join(between);
const fullWidth = (line) => line.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const quotedPrintable = (line) => line.replaceAll("=", "=3D").replace(/.{70}[^=]{2}/g, "$&=\r\n");
const WRAPS = ["\n", "\r\n> > ", "<wbr>", "<br />\n&gt;&nbsp;", " ", "\u200b"];
/** What mail, chat and forms do to a line, and either version outlives. */
const JOURNEYS = [
  ...WRAPS.flatMap((between) => [1, 5, 13, 60, 72, 76].map((width) => (line) => wrapped(line, width, between))),
  ...["%3F", "？", "&#63;", "=3F", ""].map((sign) => (line) => line.replace("?", sign)),
  (line) => `12:00,"${line}",2026`,
  (line) => `Dear teacher, <${line}>. Thanks, Zoe`,
  (line) => `<p><input value="${line.replaceAll("&", "&amp;")}"></p>`,
  (line) => `**${line}**`,
  (line) => `https://example.org/#set?work=${encodeURIComponent(line)}&task=2`,
  (line) => line.replace("play", "pay"),
  fullWidth,
  quotedPrintable,
];
const NEWER_JOURNEYS = [
  (line) => line.toUpperCase(),
  (line) => wrapped(line, 9, "_*"),
  (line) => JSON.stringify(wrapped(line, 60, "\n")),
  (line) => wrapped(line, 60, "=20=\r\n"),
  (line) => encodeURIComponent(wrapped(line, 60, "\n")),
  (line) => line.slice(30),
];
const markText = (text) => markSet({ set: FIVE_KINDS, handIns: findHandIns(text).handIns });
const RIGHT = { learner: "王小明", scores: [1, 1, 1, 1, 1], score: 1, problem: null };

test("a hand-in of either version outlives mail, chat and forms", async ({ page, site }) => {
  const current = await handInAt(page, site, FIVE_KINDS, { work: FIRST_VERSION });
  expect(current).toMatch(/^algoplay-work\?[a-z\d]+$/);
  for (const [line, journeys] of [
    [FIRST_VERSION, JOURNEYS],
    [current, [...JOURNEYS, ...NEWER_JOURNEYS]],
  ]) {
    for (const arrived of journeys.map((journey) => journey(line))) {
      expect(markSet({ set: FIVE_KINDS, handIns: [arrived] }), arrived).toEqual([RIGHT]);
      expect(markText(`Hello\n${arrived}\n${arrived}\n1 more thing`), arrived).toEqual([RIGHT, RIGHT]);
    }
  }
  expect(findHandIns(`Hello\n> ${wrapped(current, 60, "\n> ")}\nI forgot`).strays).toEqual(["Hello", "I forgot"]);
});

test("a damaged hand-in is marked rightly or flagged by name, and spares the next", async ({ page, site }) => {
  const line = await handInAt(page, site, FIVE_KINDS, { work: FIRST_VERSION });
  const flagged = { learner: "王小明", scores: Array(5).fill(null), score: null, problem: expect.any(String) };
  // The mark, the version, and the name with its checksum.
  const head = 14 + 6 + 23;
  for (let at = 0; at < line.length; at++) {
    const [before, after] = [line.slice(0, at), line.slice(at + 1)];
    const damaged = [before + after, `${before}7${after}`, `${before}k${line.slice(at)}`];
    for (const text of at > head ? [...damaged, before] : damaged) {
      const rows = markText(`${text}\n${line}`);
      expect(rows, text).toEqual([rows[0].problem ? flagged : RIGHT, RIGHT]);
    }
  }
  expect(markText(line.slice(0, head - 4))).toEqual([{ ...flagged, learner: "王小…" }]);
  expect(markText(FIRST_VERSION.slice(0, -40))).toEqual([flagged]);
});

test("neither long noise nor a line that unpacks without end holds up marking", () => {
  const cut = FIRST_VERSION.slice(0, -40);
  for (const noise of ["\n    ", "&", "<a ", "=\n", "%25", "a ", "&end"])
    expect(markText(cut + noise.repeat(200_000)), noise).toMatchObject([{ learner: "王小明" }]);
  for (const size of [300_000, 20_000_000]) {
    const line = writeHandIn({ v: "2", learner: "Bo", moves: "A".repeat(size), end: "5" });
    expect(markText(line)).toMatchObject([{ learner: "Bo", score: null, problem: expect.any(String) }]);
  }
  expect(readHandIn(writeHandIn({ learner: "Bo", moves: "A".repeat(6_000_000) })).moves).toBeUndefined();
});

test("five tasks and a program fit a form's answer", async ({ page, site }) => {
  const tasks = await handInAt(page, site, FIVE_KINDS, { work: FIRST_VERSION });
  const line = withProgram(tasks, "王小明", { source: BACKTRACK, best: DIJKSTRA, passed: "18", tests: "18" });
  expect(line.length).toBeLessThan(4000);
});

test("released hand-ins keep their marks, also in a mended set", () => {
  for (const [set, handIn, learner, scores] of RELEASED)
    expect(markSet({ set, handIns: [handIn] })).toMatchObject([{ learner, scores, problem: null }]);
  const replaced = FIVE_KINDS.replace("3.size=3x4", "3.size=5x5");
  const mended = replaced.replaceAll("&1.", "&0.").replaceAll("&5.", "&1.").replaceAll("&0.", "&5.");
  expect(markSet({ set: mended, handIns: [FIRST_VERSION] })).toEqual([{ ...RIGHT, scores: [1, 1, null, 1, 1] }]);
  const [longer] = markSet({ set: `${PROGRAMS}&6.puzzle=knight`, handIns: [WITH_PROGRAMS] });
  expect(longer.scores.slice(0, 2)).toEqual([0.75, 1]);
});

test("a learner gets their best score on each task of a mended set, and every hand-in can be replayed", async ({
  page,
  site,
  browser,
}) => {
  const link = "#set?1.puzzle=hanoi&1.discs=2&2.puzzle=pascal&2.blanks=4,1+4,2&3.puzzle=flags";
  const handIns = [];
  for (const [learner, moves] of [
    ["Ann", ["AB", "AC", "BC"]],
    ["ann", ["AC", "CB", "AC", "BC"]],
  ]) {
    const device = await browser.newPage();
    await handInAt(device, site, link, { learner });
    await play(await shownTask(device), moves);
    await press(device, "Task 2");
    if (learner === "ann") await complete(await shownTask(device));
    handIns.push(await member(device, "handIn"));
    await device.close();
  }
  const mended = "#set?1.puzzle=knight&2.puzzle=pascal&2.blanks=4,1+4,2&3.puzzle=hanoi&3.discs=2";
  expect(markSet({ set: mended, handIns })).toEqual([
    { learner: "Ann", scores: [null, 0, 1], score: 0.5, problem: null },
    { learner: "ann", scores: [null, 1, 0.75], score: 0.875, problem: null },
  ]);
  await mark(page, site, mended, handIns);
  await expect(page.getByRole("row", { name: /^Ann/ }).getByText("Not in it")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download CSV" })).toHaveCount(0);
  await press(page, "Leave it out of their mean");
  expect(await csvRows(page)).toEqual([
    '"Ann",100,,100,100,"Not in their hand-ins, and left out of the mean: task 1."',
  ]);
  await press(page, "Ann, Hand-in #2, 3. Hanoi: 75%");
  await (await Puzzle.in(page.getByRole("dialog"))).expectProgress({ solved: true, moves: "4" });
});

test("programs are run unasked, and the CSV waits for them", async ({ page, site }) => {
  test.setTimeout(180_000);
  const link = "#set?1.puzzle=fibonacci&1.mode=program";
  const blank = await handInAt(page, site, link, { learner: "Eve" });
  await mark(page, site, link, [
    withProgram(blank, "Ann", { source: "def solve(n", best: FIBONACCI_BY_LOOP }),
    withProgram(blank, "Bo", { source: "def solve(n):\n    return 1", passed: "25", tests: "25" }),
    withProgram(blank, "Cy", { source: FIBONACCI_BY_LOOP, best: "def solve(n):\n    return 1" }),
    withProgram(blank, "Di", { passed: "25", tests: "25" }),
  ]);
  await expect(page.getByRole("progressbar", { name: /^Running the programs.* of 3$/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Download CSV" })).toHaveCount(0);
  await page.getByRole("button", { name: "Download CSV" }).waitFor(LOADING);
  expect(await csvRows(page)).toEqual(['"Ann",100,100,""', '"Bo",8,8,""', '"Cy",100,100,""', '"Di",0,0,""']);
  await press(page, "Ann, 1. Fibonacci: 100%");
  await expect(page.getByRole("dialog").getByRole("textbox")).toContainText("range(n)");
});

test("without Python there is no CSV until it comes back", async ({ page, site, tolerated }) => {
  test.setTimeout(180_000);
  tolerated.push(/Failed to load/);
  await page.route("**/python/**", (route) => route.abort());
  await mark(page, site, PROGRAMS, [WITH_PROGRAMS]);
  await expect(page.getByRole("alert").filter({ hasText: "Python cannot be loaded" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Download CSV" })).toHaveCount(0);
  await page.unroute("**/python/**");
  await press(page, "Try again");
  await page.getByRole("button", { name: "Download CSV" }).waitFor(LOADING);
  expect(await csvRows(page)).toEqual([`"Ann O'Lee",55,75,100,100,0,0,""`]);
});

for (const name of PUZZLES) {
  const details = longUnless(["knight", "pascal"].includes(name));
  test(`${name}: a starter with a comment, or pass, earns nothing`, details, async ({ open }) => {
    const { element } = await open(`${name}?mode=program`);
    await expect(element.getByRole("textbox")).toContainText("def solve");
    const lines = await element.locator(".cm-line").allTextContents();
    const idle = `${name === "hanoi" ? "def solve(start, goal):" : lines[0]} pass`;
    for (const source of [`${lines.join("\n")}# mine`, idle]) {
      const report = await element.evaluate((element, source) => element.run(source), source);
      expect(report.input, source).not.toBeNull();
      await expect(element.locator(".stats"), source).toHaveText("Score 0%");
    }
  });
}
