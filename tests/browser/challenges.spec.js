import { LADDERS } from "../../js/pages/ladders/index.js";
import { expect, longUnless, test } from "./support/fixtures.js";
import { complete, press, shownTask } from "./support/sets.js";
import { FIBONACCI_BY_LOOP } from "./support/solutions.js";

const link = (page, name) => page.getByRole("link", { name });

for (const [puzzle, ladder] of Object.entries(LADDERS)) {
  test(`every ${puzzle} challenge can be done in full`, longUnless(puzzle === "hanoi"), async ({ page, site }) => {
    await page.goto(`${site.base}index.html#challenges?puzzle=${puzzle}`);
    for (const [index, { lesson, options }] of ladder.entries()) {
      const task = await shownTask(page);
      await expect(task.element).toContainText(lesson[0]);
      if (options === "mode=program")
        await task.element.evaluate((element, source) => element.run(source), FIBONACCI_BY_LOOP);
      else await complete(task);
      await expect(page.getByRole("button", { name: `Task ${index + 1}: 100%` })).toBeVisible();
      await task.press("Next");
    }
    await expect(page.getByRole("heading", { name: "8 / 8" })).toBeVisible();
  });
}

test("a finished run leads to a challenge, whose progress is remembered and can be cleared", async ({
  page,
  open,
  site,
}) => {
  const explorer = await open("fibonacci?n=3&method=memo");
  await explorer.press("Last step", "Next challenge");
  await expect(page).toHaveURL(/#challenges\?puzzle=fibonacci/);
  await page.evaluate(() => location.assign("#challenges?puzzle=hanoi"));
  await expect(page.locator("algo-set > algo-hanoi").first()).toBeVisible();
  let task = await shownTask(page);
  await task.play("AB BC");
  await expect(page.getByRole("button", { name: "Task 1: 50%" })).toBeVisible();
  await press(page, "Start over");
  await task.play("AC");
  await task.press("Next");
  await task.play("AB");
  await press(page, "All");
  await link(page, "The spare peg").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh-Hans");
  await page.reload();
  task = await shownTask(page);
  await expect(task.element).toContainText(LADDERS.hanoi[1].lesson[1]);
  await task.expectProgress({ position: "BA" });

  const later = await page.context().newPage();
  await later.goto(`${site.base}index.html#hanoi?lang=en`);
  await link(later, "Challenges").click();
  await expect(link(later, "One disc")).toContainText("✓");
  await expect(link(later, "The spare peg")).toHaveAttribute("aria-current", "step");
  await press(later, "Clear my progress");
  await later.reload();
  await expect(link(later, "One disc")).toHaveAttribute("aria-current", "step");
});
