import { expect, longUnless, PUZZLES, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, press } from "./support/sets.js";
import { FIBONACCI_BY_LOOP } from "./support/solutions.js";

const link = (page, name) => page.getByRole("link", { name });
const stars = (page) => page.locator(".banner").getByRole("img");

async function shownTask(page) {
  const element = page.locator(".holder > *");
  await element.getByRole("status").first().waitFor();
  return new Puzzle(element);
}

async function chooseAsDijkstra(task) {
  const choices = { b: "与 lo 交换", w: "不动", r: "与 hi 交换" };
  const flags = [...(await task.state()).flags];
  for (let [lo, i, hi] = [0, 0, flags.length - 1]; await task.button("提示").count(); ) {
    const colour = flags[i];
    await task.press(choices[colour]);
    await expect(task.status).toContainText("对了");
    const partner = { b: lo, w: i, r: hi }[colour];
    [flags[i], flags[partner]] = [flags[partner], colour];
    if (colour === "r") hi--;
    else [lo, i] = [lo + Number(colour === "b"), i + 1];
  }
}

for (const puzzle of PUZZLES) {
  test(
    `the ${puzzle} ladder is climbed on a phone in Chinese`,
    longUnless(puzzle === "flags"),
    async ({ page, site }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.goto(`${site.base}index.html#challenges?puzzle=${puzzle}&lang=zh-Hans`);
      for (let number = 1; number <= 8; number++) {
        await expect(page).toHaveURL(new RegExp(`task=${number}`));
        await expect(stars(page)).toHaveCount(0);
        const task = await shownTask(page);
        const { mode, method } = await task.state();
        if (mode === "program")
          await task.element.evaluate((element, source) => element.run(source), FIBONACCI_BY_LOOP);
        else if (method === "dijkstra") await chooseAsDijkstra(task);
        else await complete(task);
        await expect(stars(page)).toHaveText("★★★");
        for (const part of [page.locator(".banner"), task.button("下一题")])
          await expect(part).toBeInViewport({ ratio: 1 });
        await task.press("下一题");
      }
      await expect(page.getByRole("heading", { name: "8 / 8" })).toBeVisible();
    },
  );
}

test("help costs stars, and Try again gives a fresh position", async ({ page, site }) => {
  await page.goto(`${site.base}index.html#challenges?puzzle=hanoi&task=2`);
  await (await shownTask(page)).press("Hint");
  await page.reload();
  await (await shownTask(page)).play("AB AC BC");
  await expect(stars(page)).toHaveText("★★☆");
  await press(page, "Try again");
  await expect(stars(page)).toHaveCount(0);
  const { start, goal } = await (await shownTask(page)).state();
  expect(`${start} ${goal}`).not.toBe("AA CC");
  await press(page, "Show me");
  await expect(page.locator(".banner")).toContainText("Try again to earn stars");
  await (await shownTask(page)).expectProgress({ position: goal, moves: "3" });
  await press(page, "Try again");
  await expect(page.locator(".banner")).not.toContainText("Try again");
  await complete(await shownTask(page));
  await expect(stars(page)).toHaveText("★★★");
  await link(page, "See the code").click();
  await expect(page.locator("[part=code]")).toContainText("def hanoi");
});

test("Back opens the task that was left, with its work", async ({ page, site }) => {
  await page.goto(`${site.base}index.html#challenges`);
  await link(page, "Twice two, and one").click();
  await (await shownTask(page)).play("AC");
  await link(page, /^All$/).click();
  await link(page, "Scattered discs").click();
  await expect(page.locator(".banner")).toContainText("Scattered discs");
  await page.goBack();
  await page.goBack();
  await expect(page.locator(".banner")).toContainText("Twice two, and one");
  await (await shownTask(page)).expectProgress({ position: "CAA" });
});

test("a won game leads to a challenge, whose progress is remembered and can be cleared", async ({
  page,
  open,
  site,
}) => {
  const game = await open("hanoi?discs=2");
  await game.play("AB AC BC");
  await game.press("Next challenge");
  await expect(page).toHaveURL(/#challenges\?puzzle=hanoi&task=3$/);
  await link(page, "One disc").click();
  await expect(page.locator(".banner")).toContainText("One disc");
  await (await shownTask(page)).play("AC");
  await press(page, "Next");
  await expect(page.locator(".banner")).toContainText("The spare peg");
  await (await shownTask(page)).play("AB");
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh-Hans");
  await expect(page).toHaveURL(/zh-Hans/);
  await page.reload();
  await expect(page.locator(".banner")).toContainText("借一根柱子");
  await (await shownTask(page)).expectProgress({ position: "BA" });

  const later = await page.context().newPage();
  await later.goto(`${site.base}index.html#hanoi?lang=en`);
  await link(later, "Challenges").click();
  await expect(link(later, "One disc")).toContainText("★★★");
  await expect(link(later, "The spare peg")).toHaveAttribute("aria-current", "step");
  await press(later, "Clear my progress");
  await later.reload();
  await expect(link(later, "One disc")).toHaveAttribute("aria-current", "step");
});
