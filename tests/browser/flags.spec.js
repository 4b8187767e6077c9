import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/puzzle.js";

test("drag, click-click and keys each swap", async ({ open }) => {
  const rope = await open("flags?flags=rrwbwb");
  await rope.drag(rope.flag(1), rope.flag(6));
  await rope.flag(2).click();
  await rope.flag(4).click();
  await rope.expectProgress({ position: "bbwrwr", remaining: "1" });
  await rope.keys("Enter ArrowRight Enter");
  await rope.expectProgress({ position: "bbwwrr", moves: "3", solved: true });
});

test("hints name a pair or a cycle", async ({ open }) => {
  const rope = await open("flags?flags=wrb");
  await rope.press("Hint");
  await expect(rope.status).toContainText("Flags 1, 3, 2 form a cycle");
  await rope.drag(rope.flag(1), rope.flag(3));
  await rope.press("Hint", "Hint");
  await expect(rope.status).toContainText("Swap flags 2 and 3. Look for a pair");
});

test("the adjacent rule refuses a long swap", async ({ open }) => {
  const rope = await open("flags?flags=rwb&rule=adjacent");
  await rope.drag(rope.flag(1), rope.flag(3));
  await expect(rope.status).toHaveText("Only neighbours may be swapped.");
  await rope.expectProgress({ moves: "0", remaining: "3" });
});

test("Dijkstra's method shows its pointers, also in steps that swap nothing", async ({ open }) => {
  const rope = await open("flags?flags=wrb&method=dijkstra");
  await rope.press("Code");
  await rope.element.getByLabel("Step by").selectOption("By move");
  await rope.press("Step forward");
  await rope.expectProgress({ position: "wrb", moves: "0" });
  await expect(rope.element.locator(".pointer")).toHaveText(["lo", "i", "hi"]);
  await expect(rope.panel.locator("[part=code] [aria-current]")).toHaveText("i += 1");
  await rope.press("Last step");
  await rope.expectProgress({ position: "bwr", moves: "2" });
});

test("the methods' counts stand side by side", async ({ open }) => {
  const rope = await open("flags");
  await rope.press("Why");
  await expect(rope.methods()).toHaveText(["Optimal 6", "One pass 10", "Dijkstra 12"]);
});

test("flags are painted, removed, added, typed and ordered", async ({ open }) => {
  const rope = await open("flags?flags=bwr");
  await rope.press("Arrange", "green");
  await rope.flag(1).click();
  await rope.press("Remove");
  await rope.flag(2).click();
  await rope.expectProgress({ position: "gr", moves: "0" });
  await rope.type("The rope as text", "blue, red, red");
  await rope.element.getByRole("combobox", { name: "Wanted order" }).selectOption("red, blue, white");
  await rope.expectState({ flags: "brr", order: "rbw" });
  await rope.press("Increase: Flags");
  await expect(rope.flag(4)).toBeVisible();
  await rope.type("Flags", "201");
  await expect(rope.alert).toContainText("from 1 to 200");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("200 flags can be tapped and dragged", async ({ open }) => {
    const rope = await open(`flags?flags=${"rwbg".repeat(50)}`);
    await rope.tap(rope.flag(1), rope.flag(3));
    await rope.touchDrag(rope.flag(2), rope.flag(28));
    await rope.expectState({ moves: "1-3,2-28" });
    const [first, second] = [await rope.flag(1).boundingBox(), await rope.flag(2).boundingBox()];
    expect(second.x - first.x).toBeGreaterThanOrEqual(24);
  });
});
