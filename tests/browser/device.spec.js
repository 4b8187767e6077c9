// Work is kept on the device: the cases that need real tabs. The rules are tested in src/model/tests/keeping.rs.
import { readFile } from "node:fs/promises";
import { CHALLENGES_KEPT, SETS_KEPT } from "../released/devices.js";
import { expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, member, press, shownTask, signIn } from "./support/sets.js";
import { FIBONACCI_BY_LOOP } from "./support/solutions.js";

const EXERCISE = "index.html#hanoi?discs=2&mode=exercise";
const SET = "index.html#set?1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=pascal&2.row=4&2.col=2";
const EARLIER = /This is earlier work, from \d{4}-\d\d-\d\d \d\d:\d\d\./;
const editor = (page) => page.getByRole("textbox", { name: /^Your Python program/ });
const keptKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("work")));

/** Closes the tab, and opens `link` in a new one. */
async function comeBack(page, link, name) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(link);
  if (name) await signIn(next, name);
  return next;
}

async function isWarnedOnClosing(page) {
  const warning = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => true));
  const outcome = Promise.any([warning, page.waitForEvent("close").then(() => false)]);
  await page.close({ runBeforeUnload: true });
  return outcome;
}

test("an exercise, a challenge and a draft outlive their tab, and say that they are earlier work", async ({
  page,
  site,
}) => {
  for (const link of [EXERCISE, "index.html#challenges?puzzle=hanoi&task=2"]) {
    const find = (page) => (link === EXERCISE ? Puzzle.in(page) : Puzzle.in(page, "algo-hanoi"));
    page = await comeBack(page, site.base + link);
    await (await find(page)).play("AB");
    page = await comeBack(page, site.base + link);
    const hanoi = await find(page);
    await hanoi.expectProgress({ position: "BA" });
    await expect(hanoi.element).toContainText(EARLIER);
    if (link === EXERCISE) await expect(hanoi.element).toContainText("Kept on this device");
    await hanoi.press("Start afresh");
    await hanoi.expectProgress({ position: "AA" });
    await hanoi.press("Open the work");
    await hanoi.expectProgress({ position: "BA" });
  }
  page = await comeBack(page, `${site.base}index.html#pascal?panel=program`);
  await editor(page).fill("# mine");
  page = await comeBack(page, `${site.base}index.html#pascal?row=5`);
  await press(page, "Check my program");
  await expect(editor(page)).toHaveText("# mine");
  await expect(page.getByText(EARLIER)).toBeVisible();
});

test("a set's work belongs to its name, outlives a mended set, and is removed on request", async ({ page, site }) => {
  page = await comeBack(page, site.base + SET, "Ann");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await complete(await shownTask(page));
  page = await comeBack(page, site.base + SET, "Bo");
  expect(await member(page, "score")).toBe(0);
  await expect(page.getByText(/Ann|earlier work/)).toHaveCount(0);

  const mended = `${site.base}index.html#set?1.puzzle=flags&2.puzzle=hanoi&2.start=BCA&2.goal=CAB&2.vary`;
  page = await comeBack(page, mended, " ann");
  await expect(page.getByRole("button", { name: "Task 2: 100%" })).toHaveAttribute("aria-current", "step");
  await expect(page.getByText(EARLIER)).toBeVisible();
  await press(page, "Start afresh");
  expect(await member(page, "score")).toBe(0);
  await expect(page.getByRole("button", { name: "Open my best work" })).toBeVisible();
  await press(page, "Hand in");
  await page.getByRole("dialog").getByRole("button", { name: "Open my best work" }).click();
  expect(await member(page, "score")).toBe(0.5);
  await expect(page.getByText("This device has better work")).toHaveCount(0);
  await press(page, "Remove my work from this device");
  expect(await keptKeys(page)).toEqual([]);
});

test("two tabs on one set agree, and an older hand-in loses nothing", async ({ page, site }) => {
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await tab.goto(site.base + SET);
    await signIn(tab, "王小明");
  }
  await press(page, "Task 2");
  await (await shownTask(page)).element.getByRole("textbox").fill("99");
  await page.keyboard.press("Enter");
  const older = await member(page, "handIn");
  await complete(await shownTask(other));
  await press(other, "Task 2");
  await complete(await shownTask(other));
  const score = await member(other, "score");
  expect(score).toBeGreaterThan(0.5);
  await expect.poll(() => member(page, "score")).toBe(score);

  await press(page, "Hand in");
  await press(page, "Change the name");
  await page.getByText("Go on from a saved hand-in").click();
  await page.getByRole("textbox", { name: "The line of your hand-in" }).fill(older);
  await press(page, "Go on");
  expect(await member(page, "score")).toBe(score);
});

test("a program is run on handing in, and its file restores the best run and the draft", async ({
  page,
  site,
  browser,
}) => {
  const link = `${site.base}index.html#set?1.puzzle=fibonacci&1.mode=program`;
  page = await comeBack(page, link, "Ann");
  await editor(page).fill(FIBONACCI_BY_LOOP);
  await press(page, "Hand in");
  await expect(page.getByRole("dialog")).toContainText("Score100%", { timeout: 90_000 });
  page = await comeBack(page, link, "Ann");
  await editor(page).fill("# later");
  await press(page, "Hand in");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await elsewhere.getByText("Go on from a saved hand-in").click();
  const [chooser] = await Promise.all([elsewhere.waitForEvent("filechooser"), press(elsewhere, "Open the file")]);
  await chooser.setFiles(await download.path());
  await expect(editor(elsewhere)).toHaveText("# later");
  expect(await member(elsewhere, "score")).toBe(1);
  await elsewhere.close();
});

const TROUBLES = {
  full: () => {
    for (let size = 2 ** 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`host ${size}`, " ".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble} it says so, warns on leaving, and saves a file in one press`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(cause);
    await page.goto(site.base + SET);
    await signIn(page, "Ann");
    const task = await shownTask(page);
    await expect(task.element).toContainText("Not kept");
    await complete(task);
    expect(await isWarnedOnClosing(page)).toBe(true);
    const [download] = await Promise.all([page.waitForEvent("download"), task.press("Save a file")]);
    expect(await readFile(await download.path(), "utf8")).toBe(`${await member(page, "handIn")}\n`);
    expect(await isWarnedOnClosing(page)).toBe(false);
  });
}

test.describe("in Safari", () => {
  test.use({
    userAgent: "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/605.1.15",
  });

  test("another site's frame says that its work may be lost", async ({ page, site, otherSite }) => {
    const frame = `<iframe width="900" height="560" src="${otherSite.base}${EXERCISE.replace("index", "embed")}"></iframe>`;
    await page.goto(site.put("/page.html", frame));
    await expect((await Puzzle.in(page.frameLocator("iframe"))).element).toContainText("May be lost");
  });
});

test("only work that was handed in makes room", async ({ open, page }) => {
  const hanoi = await open(EXERCISE.split("#")[1]);
  await page.evaluate(() => {
    const held = (fields) => JSON.stringify({ v: "1", ...fields, "1.work.source": " ".repeat(999_950) });
    localStorage.setItem("algoplay:work sent", held({ spare: "true" }));
    localStorage.setItem("algoplay:work unsent", held({}));
  });
  await hanoi.play("AB");
  await expect
    .poll(async () => (await keptKeys(page)).sort())
    .toEqual([expect.stringContaining("hanoi"), "algoplay:work unsent"]);
});

test("like elements keep their own work, and a script that opens the task again gets it clean", async ({
  host,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  const markup = ["one", "two"].map((id) => `<algo-hanoi id="${id}" discs="2" mode="exercise"></algo-hanoi>`).join("");
  await host(markup);
  await (await Puzzle.in(page, "#two")).play("AB");
  await page.goto("about:blank");
  await host(markup);
  const two = await Puzzle.in(page, "#two");
  await two.expectProgress({ position: "BA" });
  await (await Puzzle.in(page, "#one")).expectProgress({ position: "AA" });
  await two.element.evaluate((element) => Object.assign(element, { state: { discs: "2", mode: "exercise" } }));
  await expect(two.button("Open the work")).toBeVisible();
  await two.expectProgress({ position: "AA" });
});

test("what earlier releases kept on the device opens, and stays", async ({ page, site }) => {
  const hold = async (stored) => {
    page = await comeBack(page, `${site.base}icon.svg`);
    await page.evaluate(() => localStorage.clear());
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  };
  for (const [stored, set, name, score, third] of SETS_KEPT) {
    await hold(stored);
    for (const _visit of ["first", "second"]) {
      page = await comeBack(page, `${site.base}index.html#set?${set}`, name);
      await expect(page.getByText("This is earlier work")).toBeVisible();
      expect(await member(page, "score")).toBeCloseTo(score);
      expect(await page.locator("algo-set").evaluate((set) => set.children[2].state)).toMatchObject(third);
    }
  }
  for (const [stored, challenge] of CHALLENGES_KEPT) {
    await hold(stored);
    await page.goto(`${site.base}index.html#challenges`);
    await expect(page.getByRole("link", { name: challenge })).toContainText("★★★");
  }
});
