import { pathToFileURL } from "node:url";
import init, { markSet, solveHanoi } from "../../dist/solvers.js";
import { readHandIn } from "../../js/sets/hand-in.js";
import { expect, test } from "./support/fixtures.js";
import { complete, member, press, shownTask, signIn } from "./support/sets.js";

const MARKUP = `<algo-hanoi start="BCA" goal="CAB" mode="exercise" vary></algo-hanoi>
  <algo-flags flags="rwbrbwwb" method="dijkstra" mode="follow" vary></algo-flags>`;
const LINK = "#set?title=Week+3&1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=pascal&2.row=5&2.col=2&2.vary";
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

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

  const rows = markSet({ set: `https://example.org/${link}`, handIns: [handIn, handIn.slice(0, 100), "hello"] });
  expect(rows[0]).toEqual({ learner: "s1001", scores: [1, 0], score: 0.5, problem: null });
  expect(rows.slice(1).map(({ score, problem }) => [score, Boolean(problem)])).toEqual(Array(2).fill([null, true]));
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
  await page.goto("about:blank");
  await page.goto(link);
  await signIn(page, " ann");
  expect(await member(page, "score")).toBe(0.5);
  await press(page, "Hand in");
  const handIn = await textbox(page, "Text to copy").inputValue();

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
  expect(Object.keys(readHandIn(handIns[0]))).toContainEqual(expect.stringMatching(/\.blanks$/));
  expect(handIns[1]).toBe(handIns[0]);
});

test("a program's output for one's own position is marked from its moves", async ({ page, host }) => {
  await init();
  await host(`<algo-set learner="Ann"><algo-hanoi start="BCA" goal="CAB" mode="output" vary></algo-hanoi></algo-set>`);
  const task = await shownTask(page);
  const { start, goal } = await task.state();
  await expect(task.panel).toContainText(
    `Start  A: [${[3, 2, 1].filter((disc) => start[disc - 1] === "A").join(", ")}]`,
  );
  const moves = solveHanoi({ start, goal }).moves(0n, 100);
  for (const printed of [moves.map(({ from, to }) => `Move from ${from} to ${to}`).join("\n"), "A -> B"]) {
    await task.field("Your program’s output").fill(printed);
    await task.press("Check it");
    await expect(task.element.locator(".stats")).toContainText("100%");
  }
  const [set, handIn] = [await member(page, "link"), await member(page, "handIn")];
  expect(markSet({ set, handIns: [handIn] })).toEqual([{ learner: "Ann", scores: [1], score: 1, problem: null }]);
});
