import { dice, expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, press, shownTask } from "./support/sets.js";

const SAVED = { hanoi: { v: "1", "task.start": "AA", "task.goal": "CC", moves: "AB" } };
const KEPT_HERE = "Kept on this device";

/** A parent on another origin that only listens, until the test has it answer. */
async function framed({ page, site, otherSite }, query = "discs=2&mode=exercise", puzzle = "hanoi") {
  const listen = '<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
  await page.goto(
    site.put(
      "/page.html",
      `${listen}<iframe width="800" height="860" src="${otherSite.base}embed.html#${puzzle}?${query}"></iframe>`,
    ),
  );
  const heard = (subject) =>
    page.evaluate((subject) => window.heard.filter((message) => message.subject === subject), subject);
  async function answer(fields, question = 0) {
    await expect.poll(async () => (await heard("SPLICE.getState")).length).toBeGreaterThan(question);
    const { message_id } = (await heard("SPLICE.getState"))[question];
    await page.evaluate((message) => frames[0].postMessage(message, "*"), {
      subject: "SPLICE.getState.response",
      message_id,
      ...fields,
    });
  }
  return {
    hanoi: await Puzzle.in(page.frameLocator("iframe")),
    heard,
    answer,
    reports: () => heard("SPLICE.reportScoreAndState"),
  };
}

test("the example parent is told the score, restores the attempt, and fits the frame", async ({ page, site }) => {
  site.folders["/week/"] = ["examples/splice", "dist"];
  await page.goto(`${site.origin}/week/`);
  const hanoi = await Puzzle.in(page.frameLocator("iframe"));
  await hanoi.play("AB");
  await expect(page.locator("output")).toHaveText("Score: 0");
  await page.reload();
  await hanoi.expectProgress({ position: "BA" });
  await hanoi.play("AC BC");
  await expect(page.locator("output")).toHaveText("Score: 1");
  expect(await hanoi.element.evaluate(() => innerHeight)).toBeGreaterThanOrEqual(560);
});

test("with a silent parent it plays at once, and reports only after the learner acts", async ({
  page,
  site,
  otherSite,
}) => {
  const { hanoi, heard, reports } = await framed({ page, site, otherSite });
  await page.waitForTimeout(1500);
  expect(await reports()).toEqual([]);
  await hanoi.play("AC CB AC BC");
  await expect
    .poll(async () => (await reports()).at(-1))
    .toMatchObject({ score: 0.75, state: { hanoi: { moves: "AC,CB,AC,BC" } } });
  for (const message of await heard("lti.frameResize"))
    expect(Object.keys(message)).toEqual(["subject", "message_id", "height"]);
});

test("an error, a wrong id, another set-up and noise all change nothing", async ({ page, site, otherSite }) => {
  const { hanoi, answer, reports } = await framed({ page, site, otherSite });
  const roll = dice(4);
  const junk = [null, 7, "", "{", [], {}, "AB,AB", { v: {} }, true, "9".repeat(300_000)];
  await answer({ state: SAVED, error: { code: "unsupported_subject" } });
  await answer({ state: SAVED, message_id: "another" });
  await answer({ state: { hanoi: { ...SAVED.hanoi, "task.start": "AC" } } });
  for (let round = 0; round < 40; round++) {
    // A blank start is no fault: it is the default tower.
    const fault = roll.pick([
      { v: roll.pick(junk) },
      { "task.start": roll.pick([7, "{", "AB,AB", { v: {} }, true, "9".repeat(300_000)]) },
    ]);
    const broken = { ...SAVED.hanoi, ...fault, [roll.pick(["moves", "made", "best"])]: roll.pick(junk) };
    await answer({ state: roll.pick([roll.pick(junk), { hanoi: roll.pick(junk) }, { hanoi: broken }]) });
  }
  await hanoi.expectProgress({ moves: "0" });
  await answer({ state: SAVED });
  await hanoi.expectProgress({ position: "BA" });
  expect(await reports()).toEqual([]);
});

test("a late answer keeps the learner's board, and the saved score", async ({ page, site, otherSite }) => {
  const { hanoi, answer, reports } = await framed({ page, site, otherSite });
  await hanoi.play("AC");
  await page.waitForTimeout(1500);
  await expect(hanoi.element.locator(".record")).toHaveText(KEPT_HERE);
  await answer({ state: { hanoi: { ...SAVED.hanoi, moves: "AC,CB,AC,BC" } } });
  await expect.poll(reports).toMatchObject([{ score: 0.75, state: { hanoi: { moves: "AC", best: "AC,CB,AC,BC" } } }]);
  await expect(hanoi.element.locator(".record")).toHaveText("Sent to the course site");
});

test("a solution that went before the answer is put right by a better one", async ({ page, site, otherSite }) => {
  const { hanoi, answer, reports } = await framed({ page, site, otherSite });
  await hanoi.play("AC CB AC BC");
  await answer({ state: { hanoi: { ...SAVED.hanoi, moves: "AB,AC,BC" } } });
  await expect.poll(async () => (await reports()).at(-1)).toMatchObject({ score: 1 });
});

test("a parent that answers with nothing is reported to, but never taken for a gradebook", async ({
  page,
  site,
  otherSite,
}) => {
  await page.clock.install();
  const { hanoi, answer, heard, reports } = await framed({ page, site, otherSite });
  await answer({ state: null });
  await hanoi.play("AB AC BC");
  await expect.poll(async () => (await reports()).at(-1)?.score).toBe(1);
  for (const [index, state] of [null, {}, SAVED, "", undefined].entries()) {
    await page.clock.fastForward(10_000);
    await answer({ state }, index + 1);
  }
  await hanoi.press("Restart");
  await page.clock.runFor(30_000);
  expect(await heard("SPLICE.getState")).toHaveLength(6);
  await hanoi.expectProgress({ moves: "0" });
  await expect(hanoi.element.locator(".record")).toHaveText(KEPT_HERE);
  await hanoi.press("Hand in");
  await expect(hanoi.element.getByRole("dialog")).not.toContainText("nothing to send");
});

test("a parent that gives a report back keeps things, and that answer moves nothing", async ({
  page,
  site,
  otherSite,
}) => {
  const { hanoi, answer, reports } = await framed({ page, site, otherSite });
  await answer({ state: null });
  await hanoi.play("AB");
  await expect.poll(reports).toHaveLength(1);
  await expect(hanoi.element.locator(".record")).toHaveText(KEPT_HERE);
  await hanoi.play("AC");
  const [{ state }] = await reports();
  await answer({ state: JSON.stringify({ hanoi: Object.fromEntries(Object.entries(state.hanoi).reverse()) }) }, 1);
  await expect(hanoi.element.locator(".record")).toHaveText("Sent to the course site");
  await hanoi.expectProgress({ position: "BC" });
});

test("the device's earlier work is only offered to a learner of whom the parent holds nothing", async ({
  page,
  site,
  otherSite,
}) => {
  await page.clock.install();
  const earlier = await framed({ page, site, otherSite });
  await earlier.hanoi.play("AC CB AC BC");
  await earlier.hanoi.expectProgress({ solved: true });
  await page.goto("about:blank");

  const idle = await framed({ page, site, otherSite });
  await idle.hanoi.expectProgress({ solved: true });
  await page.clock.runFor(30_000);
  expect(await idle.reports()).toEqual([]);
  await page.goto("about:blank");

  const { hanoi, answer, reports } = await framed({ page, site, otherSite });
  await hanoi.expectProgress({ solved: true });
  await hanoi.press("Restart");
  await page.clock.runFor(1000);
  expect(await reports()).toEqual([]);
  await answer({ state: null });
  await expect.poll(reports).toMatchObject([{ score: 0 }]);
  await expect(hanoi.element).toContainText("This device has other work");
  await hanoi.press("Open the work");
  await expect.poll(async () => (await reports()).at(-1).score).toBe(0.75);
});

test("outside an exercise it only asks for its height", async ({ page, site, otherSite }) => {
  const { hanoi } = await framed({ page, site, otherSite }, "discs=1");
  await hanoi.play("AC");
  await hanoi.expectProgress({ solved: true });
  const subjects = () => page.evaluate(() => [...new Set(window.heard.map(({ subject }) => subject))]);
  await expect.poll(subjects).toEqual(["lti.frameResize"]);
});

test("a set reports one score, and is restored with its learner's name", async ({ page, site, otherSite }) => {
  const open = () =>
    framed({ page, site, otherSite }, "1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=flags", "set");
  const frame = page.frameLocator("iframe");
  const { answer, reports } = await open();
  await answer({ state: null });
  await frame.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await press(frame, "Start");
  await complete(await shownTask(frame));
  await expect.poll(async () => (await reports()).at(-1)?.score).toBe(0.5);
  const { state } = (await reports()).at(-1);
  await page.frames()[1].evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await page.goto("about:blank");
  await (await open()).answer({ state });
  await expect(frame.getByRole("button", { name: "Task 1: 100%" })).toBeVisible();
});
