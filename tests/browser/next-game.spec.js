// A calm first screen, and always a next game.
import { expect, PUZZLES, test } from "./support/fixtures.js";
import { centre, PHONE, Puzzle } from "./support/puzzle.js";

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("each puzzle opens on ten controls at most, its board among them", async ({ open }) => {
    for (const name of PUZZLES) {
      const { element, status } = await open(name);
      await expect(status).not.toBeEmpty();
      const controls = element.locator("button, input, select, a, [tabindex]").filter({ visible: true });
      expect(await controls.count(), name).toBeLessThanOrEqual(10);
    }
  });

  test("three games follow each other with no panel opened", async ({ open, page }) => {
    const hanoi = await open("hanoi?discs=2");
    await hanoi.tap(...[..."ABACBC"].map(hanoi.peg));
    await hanoi.button("One size up").tap();
    await hanoi.expectState({ start: "AAA" });
    await hanoi.button("New puzzle").tap();
    await expect.poll(async () => (await hanoi.state()).start).not.toBe("AAA");
    await hanoi.button("Undo").tap();
    await hanoi.expectState({ start: "AAA" });
    await page.getByRole("link", { name: "Knight" }).tap();
    const knight = await Puzzle.in(page, "algo-knight");
    await knight.tap(...Array(3).fill(await centre(knight.button("Decrease"))));
    await knight.expectState({ size: "5x5" });
  });

  test("Learn leads to the panels and back, and the focus goes along", async ({ open }) => {
    const rope = await open("flags");
    await rope.button("Learn").focus();
    await rope.keys("Enter");
    await expect(rope.element.locator(".tabs :focus")).toBeVisible();
    await rope.press("Code", "Close the panel");
    await expect(rope.button("Learn")).toBeFocused();
  });

  test("the menu has Share and Present, closes behind the focus, and leads back to the automatic theme", async ({
    open,
    page,
  }) => {
    const hanoi = await open("hanoi");
    const header = page.locator("header");
    const [more, item] = [header.locator(".more"), (name) => header.getByRole("button", { name })];
    await more.tap();
    await expect(item("Present")).toBeVisible();
    await item("Dark theme").tap();
    await hanoi.expectState({ theme: "dark" });
    await item("Automatic theme").tap();
    await page.reload();
    expect((await hanoi.state()).theme).toBeUndefined();
    await more.tap();
    await header.getByRole("link", { name: "Mark a class" }).focus();
    await hanoi.keys("Tab");
    await expect(more).toHaveAttribute("aria-expanded", "false");
    await more.tap();
    await item("Share").tap();
    await expect(hanoi.field("Text to copy")).toBeVisible();
  });
});

test.describe("the daily puzzle", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("it goes by the reader's calendar, and its result is copied and remembered", async ({ open, page, site }) => {
    await page.clock.setFixedTime("2027-02-28T20:00:00Z");
    const hanoi = await open("hanoi?daily");
    await expect(page).toHaveURL(/#hanoi\?start=ABBAC&goal=BCCCA$/);
    const moves = await page.evaluate(async (base) => {
      const { default: init, solveHanoi } = await import(`${base}solvers.js`);
      await init();
      return solveHanoi({ start: "ABBAC", goal: "BCCCA" }).moves(0n, 100);
    }, site.base);
    await hanoi.play(moves.map(({ from, to }) => from + to).join(" "));
    await hanoi.press("Copy result");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(`2027-03-01\nMy moves: ${moves.length}. The fewest: ${moves.length}.`);
    expect(copied).toContain(`${site.base}index.html#hanoi?daily`);
    await expect((await open("hanoi")).element.getByText(`Your best: ${moves.length}`)).toBeVisible();
  });
});
