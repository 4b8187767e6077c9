import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import init, { markSet } from "../../dist/solvers.js";
import { expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, member, press, shownTask } from "./support/sets.js";
import { FIBONACCI_BY_LOOP } from "./support/solutions.js";

const MARKUP = `<algo-hanoi start="BCA" goal="CAB" mode="exercise" vary></algo-hanoi>
  <algo-flags flags="rwbrbwwb" method="dijkstra" mode="follow" vary></algo-flags>`;
const LINK = "#set?title=Week+3&1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=pascal&2.row=5&2.col=2&2.vary";
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

async function signIn(page, name) {
  await textbox(page, "Your name or number").fill(name);
  await press(page, "Start");
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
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

  await press(page, "Mark a class");
  const [wang, formula, ann] = handIns.map((line) => line.trim());
  const form = `Time,Answer\r\n12:00,"${wang}"\r\n12:05,"${ann.slice(0, -30)}"\r\n12:06,"${ann.replace(/learner=[^&]*/, "learner=Bo")}"`;
  await textbox(page, "Hand-ins").fill(`> ${formula.replace(/.{60}/g, "$&\n> ")}\n${wang}`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open files")]);
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await chooser.setFiles([
    file("form.csv", Buffer.from(form)),
    file("ann.txt", Buffer.from(`\ufeff${ann}`, "utf16le")),
  ]);
  await expect(page.getByText("Hand-ins: 6. Marked: 3. Flagged: 3.")).toBeVisible();
  await expect(page.getByText("1 of 3 fell short")).toBeVisible();
  await page.reload();
  expect((await downloaded(page, "Download CSV")).split("\r\n")).toEqual([
    '\ufeff"Learner","Score","1. Four discs","2. Flags","Not counted"',
    `"'=1+1",50,100,0,""`,
    '"王小明",100,100,100,"#3: It is a second hand-in from this learner. The first is number 2."',
    '"Ann ""A"" Lee",100,100,100,"#4: It is cut short. Ask for the whole line, or for the file."',
    '"Bo",,,,"#5: Task 1 is not on this learner’s position."',
    "",
  ]);
  await press(page, "王小明, 1. Four discs: 100%");
  await (await Puzzle.in(page.getByRole("dialog"))).expectProgress({ solved: true, moves: "15" });
});

test("the element gives each learner's positions, score, link and hand-in, which markSet marks", async ({
  page,
  host,
}) => {
  await init();
  const positions = () =>
    page.locator("algo-set").evaluate((set) => set.ready.then(() => [...set.children].map((task) => task.state)));
  await host(`<algo-set title="Week 3" learner="S1001 ">${MARKUP}</algo-set>`);
  const drawn = await positions();
  await host(`<algo-set title="Week 3" learner="s1001">${MARKUP}</algo-set>`);
  expect(await positions()).toEqual(drawn);
  await expect(page.locator("algo-flags")).toBeHidden();
  await complete(await shownTask(page));
  await page.reload();
  expect(await member(page, "score")).toBe(0.5);
  const [link, handIn, state] = [await member(page, "link"), await member(page, "handIn"), await member(page, "state")];
  expect(link).toMatch(/^#set\?title=Week\+3&1.puzzle=hanoi&1.start=BCA/);

  const rows = markSet({ set: `https://example.org/${link}`, handIns: [handIn, handIn, handIn.slice(0, -1), "hello"] });
  expect(rows[0]).toEqual({ learner: "s1001", scores: [1, 0], score: 0.5, problem: null });
  expect(rows.slice(1).map(({ score, problem }) => [score, Boolean(problem)])).toEqual(Array(3).fill([null, true]));
  expect(() => markSet({ set: "#hanoi", handIns: [] })).toThrow("1.puzzle");

  await host("<algo-set></algo-set>");
  await expect(page.getByRole("alert")).toContainText("1.puzzle");
  await page.locator("algo-set").evaluate((set, state) => Object.assign(set, { state }), state);
  expect(await member(page, "score")).toBe(0.5);
  await page.locator("algo-set").evaluate((set) => set.setAttribute("title", "Mended"));
  expect(await member(page, "score")).toBe(0.5);
  await page.locator("algo-set").evaluate((set) => set.setAttribute("learner", "s1002"));
  expect(await member(page, "score")).toBe(0);
});

test("a learner comes back by reload, by name, on the same device, or with their hand-in", async ({
  page,
  site,
  browser,
}) => {
  const link = `${site.base}index.html${LINK}`;
  await page.goto(link);
  await press(page, "Start");
  await expect(page.getByRole("alert").last()).toContainText("Give a name");
  await signIn(page, "Ann");
  await complete(await shownTask(page));
  await (await shownTask(page)).press("Next");
  await page.reload();
  await expect((await shownTask(page)).element).toContainText("hidden cells");
  expect(page.url()).toBe(link);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto("about:blank");
  await page.goto(link);
  await signIn(page, " ann");
  expect(await member(page, "score")).toBe(0.5);
  await press(page, "Hand in");
  const handIn = await textbox(page, "Text to copy").inputValue();
  await page.getByRole("checkbox", { name: "Keep my work" }).check();

  const tomorrow = await page.context().newPage();
  await tomorrow.goto(link);
  await signIn(tomorrow, "ANN");
  expect(await member(tomorrow, "score")).toBe(0.5);
  await expect((await shownTask(tomorrow)).element).toContainText("Kept on this device");

  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await elsewhere.getByText("Go on from a saved hand-in").click();
  await textbox(elsewhere, "The line of your hand-in").fill(handIn);
  await press(elsewhere, "Go on");
  await press(elsewhere, "Task 2");
  await complete(await shownTask(elsewhere));
  expect(await member(elsewhere, "score")).toBe(1);
});

test("a set works as one file from disk, and as an element's markup", async ({ page, site, host }, testInfo) => {
  await page.goto(`${site.base}index.html#build`);
  await textbox(page, "A set’s link, to edit it").fill(site.base + LINK);
  await press(page, "Open");
  await press(page, "Share the set");
  await press(page, "Element");
  const markup = await textbox(page, "Text to copy").inputValue();
  await press(page, "File");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  await download.saveAs(testInfo.outputPath("set.html"));
  const handIns = [];
  for (const go of [
    () => page.goto(pathToFileURL(testInfo.outputPath("set.html")).href),
    () => host(markup.replace(/<script.*/, "")),
  ]) {
    await go();
    await signIn(page, "Ann");
    handIns.push(await member(page, "handIn"));
  }
  expect(handIns[0]).toContain("2.blanks=");
  expect(handIns[1]).toBe(handIns[0]);
});

test("a class's programs have no score until the teacher runs them", async ({ page, site }) => {
  const set = "1.puzzle=fibonacci&1.mode=program";
  const handIns = [];
  for (const [learner, source] of [
    ["Ann", FIBONACCI_BY_LOOP],
    ["Bo", "def solve(n):\n    return n"],
  ]) {
    await page.goto(`${site.base}index.html#set?${set}&learner=${learner}`);
    await expect(page.getByText(learner, { exact: true })).toBeVisible();
    await page.getByRole("textbox", { name: /^Your Python program/ }).fill(`${source} # mine`);
    await expect.poll(() => member(page, "handIn")).toContain("mine");
    handIns.push(await member(page, "handIn"));
  }
  await page.goto(`${site.base}index.html#mark?${set}`);
  await textbox(page, "Hand-ins").fill(handIns.join("\n"));
  await press(page, "Mark");
  await expect(page.getByRole("row", { name: /^Ann/ })).toContainText("–");
  await press(page, "Run the programs");
  await page.getByRole("button", { name: /^Stop/ }).click();
  await press(page, "Run the programs");
  await expect(page.getByRole("row", { name: /^Ann/ })).toContainText("100%", { timeout: 90_000 });
  await expect(page.getByRole("row", { name: /^Bo/ })).toContainText("12%");
});

test("neither a second tab nor an older hand-in loses work that is kept on the device", async ({ page, site }) => {
  const [link, other] = [`${site.base}index.html${LINK}`, await page.context().newPage()];
  await page.goto(link);
  await page.getByRole("checkbox", { name: "Keep my work" }).check();
  await signIn(page, "王小明");
  const older = await member(page, "handIn");
  await other.goto(link);
  await signIn(other, "王 小明");
  await complete(await shownTask(other));
  await other.getByRole("button", { name: "Task 1: 100%" }).waitFor();
  await press(page, "Task 2");
  await complete(await shownTask(page));
  await expect.poll(() => member(page, "score")).toBe(1);

  await press(page, "Hand in");
  await press(page, "Change the name");
  await page.getByText("Go on from a saved hand-in").click();
  await textbox(page, "The line of your hand-in").fill(older);
  await press(page, "Go on");
  expect(await member(page, "score")).toBe(1);
});

test("the teacher's choice between two hand-ins outlives a reload, and a saved mail is read", async ({
  page,
  site,
}) => {
  await page.goto(`${site.base}index.html${LINK}&learner=Ann`);
  const first = await member(page, "handIn");
  await complete(await shownTask(page));
  const second = await member(page, "handIn");
  await page.goto(`${site.base}index.html${LINK.replace("#set", "#mark")}`);
  await textbox(page, "Hand-ins").fill(
    [first, second].map((line) => line.replaceAll("=", "=3D").replace(/.{70}/g, "$&=\n")).join("\n"),
  );
  await press(page, "Mark");
  await press(page, "Count this one instead: 50%");
  await page.reload();
  await expect(page.getByRole("row", { name: /^Ann/ })).toContainText("50%");
});
