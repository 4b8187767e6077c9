// Nothing is lost: the cases that need a real tab. The rest are in src/model/tests/.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const visit = (page, name) => page.getByRole("link", { name }).click();

test("a game outlives a reload on another puzzle", async ({ open, page }) => {
  const hanoi = await open("");
  await hanoi.play("AB AC BC");
  await visit(page, "Flag rope");
  await page.reload();
  await visit(page, "Tower of Hanoi");
  await hanoi.expectProgress({ position: "CCAA", moves: "3" });
});

test("Back finds the game as it is now, and leaves the theme alone", async ({ open, page }) => {
  const hanoi = await open("");
  await hanoi.play("AB AC");
  await visit(page, "Flag rope");
  await visit(page, "Tower of Hanoi");
  await hanoi.play("BC AB CA");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.goBack();
  await expect(page.locator("algo-flags .element")).toHaveClass(/dark/);
  await page.goBack();
  await hanoi.expectProgress({ moves: "5" });
  await hanoi.expectState({ theme: "dark" });
});

test("a reload straight after a move keeps it, with redo and the undo of a Restart", async ({ open, page }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.play("AC AB");
  await hanoi.press("Restart");
  await hanoi.play("AB");
  await page.reload();
  await hanoi.press("Undo", "Undo");
  await hanoi.expectProgress({ position: "CBA", moves: "2" });
  await page.reload();
  await hanoi.press("Redo", "Redo");
  await hanoi.expectProgress({ position: "BAA", moves: "1" });
});

test("a reload keeps a game that was kept in place of a faulty link", async ({ open, page }) => {
  const hanoi = await open("hanoi?moves=AB");
  await page.evaluate(() => location.assign("#hanoi?colour=red"));
  await hanoi.press("Keep the current game");
  await page.reload();
  await hanoi.expectProgress({ position: "BAAA" });
  await expect(hanoi.alert).toHaveCount(0);
});

test("a reload keeps a long count and a method's step", async ({ open, page }) => {
  const hanoi = await open("hanoi?discs=14");
  await hanoi.press("Solve", "Last step");
  await page.reload();
  await hanoi.expectProgress({ moves: "16383", solved: true });

  const rope = await open("flags?method=dijkstra");
  await rope.type("Step", "8");
  await page.reload();
  await expect(rope.field("Step")).toHaveValue("8");
  await rope.press("Last step");
  await rope.expectProgress({ moves: "12", solved: true });
});

test("a link that is opened afresh decides what opens", async ({ open, page }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.play("AB");
  await page.evaluate(() => location.assign("#hanoi?discs=2"));
  await hanoi.expectProgress({ position: "AA", moves: "0" });
  await (await open("hanoi?discs=3")).expectProgress({ position: "AAA", moves: "0" });
});

test("language and theme are remembered between visits, and go along Fibonacci's link", async ({
  open,
  page,
  context,
  site,
}) => {
  const explorer = await open("fibonacci?panel=why");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.getByLabel("Language").selectOption("zh-Hans");
  await explorer.panel.getByRole("link").click();
  await (await Puzzle.in(page, "algo-pascal")).expectState({ lang: "zh-Hans", theme: "dark" });
  const later = await context.newPage();
  await later.goto(site.base);
  await (await Puzzle.in(later)).expectState({ lang: "zh-Hans", theme: "dark" });
});

const EXERCISE = 'discs="3" mode="exercise"';

test("an exercise outlives a reload in a frame from another origin", async ({ page, site, otherSite }) => {
  const frame = `<iframe width="900" height="560" src="${otherSite.base}embed.html#hanoi?discs=3&mode=exercise"></iframe>`;
  await page.goto(site.put("/page.html", frame));
  const hanoi = await Puzzle.in(page.frameLocator("iframe"));
  await hanoi.play("AC AB");
  await page.reload();
  await hanoi.expectProgress({ position: "CBA", moves: "2" });
});

test("like elements each keep their own game through a reload", async ({ host, page }) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await host(`<algo-hanoi id="one" ${EXERCISE}></algo-hanoi><algo-hanoi id="two" ${EXERCISE}></algo-hanoi>`);
  const [one, two] = [await Puzzle.in(page, "#one"), await Puzzle.in(page, "#two")];
  await one.play("AC");
  await two.play("AB AC");
  await page.reload();
  await one.expectProgress({ position: "CAA" });
  await two.expectProgress({ position: "BCA" });
});

test("the single file keeps its game through a reload", async ({ open, page }, info) => {
  const teacher = await open("hanoi?discs=3");
  await teacher.press("Share", "Exercise", "File");
  writeFileSync(info.outputPath("task.html"), await teacher.download("Download"));
  const learner = await open(String(pathToFileURL(info.outputPath("task.html"))));
  await learner.play("AC AB");
  await page.reload();
  await learner.expectProgress({ position: "CBA", moves: "2" });
});

async function trapOnHint(page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      const trap = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return Object.defineProperty(instance, "exports", { value: { ...instance.exports, app_command: trap } });
    };
  });
}

test("after a trap in the wasm, every element says so and reopens its game", async ({ host, page, tolerated }) => {
  tolerated.push(/unreachable/);
  await trapOnHint(page);
  await host('<algo-hanoi discs="3"></algo-hanoi><algo-flags flags="rwb" moves="1-2"></algo-flags>');
  const [hanoi, rope] = [await Puzzle.in(page), await Puzzle.in(page, "algo-flags")];
  await hanoi.play("AC AB");
  await expect.poll(() => page.evaluate(() => Object.values(sessionStorage).length)).toBe(2);
  await page.waitForTimeout(1000);
  await hanoi.element.evaluate((element) => setTimeout(() => element.hint()));
  for (const puzzle of [hanoi, rope]) {
    await expect(puzzle.alert).toContainText("Your game was kept");
    await puzzle.press("Reopen the game");
  }
  await hanoi.press("Undo");
  await hanoi.expectProgress({ position: "CAA" });
  await rope.expectProgress({ position: "wrb" });
});

test("after a trap a set says so, and a reload finds its work", async ({ host, page, tolerated }) => {
  tolerated.push(/unreachable/);
  await trapOnHint(page);
  await host('<algo-set learner="Ann"><algo-hanoi discs="3" mode="exercise"></algo-hanoi></algo-set>');
  await page.locator("algo-set").evaluate((set) => set.ready);
  const hanoi = await Puzzle.in(page);
  await hanoi.play("AC AB");
  await page.waitForTimeout(1000);
  await hanoi.element.evaluate((element) => setTimeout(() => element.hint()));
  await expect(page.getByText("reload the page to go on")).toBeVisible();
  await page.reload();
  await (await Puzzle.in(page)).expectProgress({ position: "CBA" });
});

test("hand-ins too large for the tab's storage cost no game", async ({ open, page }) => {
  const hanoi = await open("");
  await hanoi.play("AB AC");
  await page.evaluate(() => location.assign("#mark?1.puzzle=hanoi"));
  const buffer = Buffer.from("no hand-in here ".repeat(400_000));
  await page.locator("algo-mark input[type=file]").setInputFiles({ name: "all.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("button", { name: "Take them out" })).toBeVisible();
  await page.reload();
  await page.goBack();
  await (await Puzzle.in(page)).expectProgress({ position: "BCAA" });
});
