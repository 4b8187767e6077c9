import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/puzzle.js";

test("the knight is placed, then moved by click, drag and keys", async ({ open }) => {
  const knight = await open("knight");
  await knight.square("a1").click();
  await knight.square("b3").click();
  await knight.drag(knight.square("b3"), knight.square("c5"));
  await knight.keys("ArrowUp ArrowUp ArrowLeft Enter");
  await knight.expectProgress({ position: "b7", moves: "3", remaining: "60" });
  await expect(knight.status).toHaveText("c5 to b7. A tour is still possible.");
  await knight.square("c5").click();
  await expect(knight.status).toContainText("c5");
  await knight.press("Solve");
  await knight.expectProgress({ solved: true, moves: "63" });
  expect((await knight.state()).moves).toMatch(/^b3,c5,b7,/);
});

test("a lost tour says why, marks the squares, and offers the way back", async ({ open }) => {
  const knight = await open("knight?size=5&start=c3&moves=a2,c1,b3,d4,c2,e3");
  await expect(knight.status).toContainText("a1");
  await expect(knight.element.locator(".culprit").first()).toBeVisible();
  await knight.expectProgress({ remaining: null });
  await knight.press("Go back");
  await expect(knight.status).toContainText("the last position known to have a solution");
  expect((await knight.progress()).remaining).not.toBeNull();
  await knight.press("Redo");
  await knight.expectProgress({ remaining: null });
});

test("Warnsdorff's rule gets stuck from f5, and the complete solver rescues it", async ({ open }) => {
  const knight = await open("knight");
  await knight.press("Arrange", "Warnsdorff gets stuck", "Solve", "Last step");
  await expect(knight.status).toHaveText("The knight has no jump left from e1.");
  await knight.press("Rescue");
  await knight.expectProgress({ solved: true, moves: "63" });
});

test("blocks, a target and a closed tour are arranged", async ({ open }) => {
  const knight = await open("knight?start=a1");
  await knight.press("Arrange", "Route");
  await knight.expectProgress({ remaining: "6" });
  await knight.press("Block");
  for (const square of ["b3", "c2"]) await knight.square(square).click();
  await expect(knight.status).toContainText("h8");
  await knight.type("Blocked squares, such as c3, d4", "");
  await knight.press("Closed tour", "Solve", "Last step");
  await knight.expectProgress({ solved: true, moves: "63" });
  await expect(knight.element.locator(".closing")).toHaveCount(1);
});

test("onward exits are shown on request", async ({ open }) => {
  const knight = await open("knight?start=a1");
  await knight.press("Why");
  await knight.element.getByRole("checkbox").check();
  await expect(knight.element.locator(".jump")).toHaveText(["5", "5"]);
});

test("a million squares are solved, played back and zoomed on a canvas", async ({ open }) => {
  const knight = await open("knight?size=1000&start=c7");
  const picture = () => knight.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const pictures = new Set([await picture()]);
  await knight.press("Solve", "Last step");
  await knight.expectProgress({ solved: true, moves: "999999" });
  for (const button of ["Zoom in", "Zoom in", "Reset the view"]) {
    pictures.add(await picture());
    await knight.press(button);
  }
  pictures.add(await picture());
  expect(pictures.size).toBe(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 30×30 board scrolls within the page, and takes taps and touch drags", async ({ open, page }) => {
    const knight = await open("knight?size=30&start=a30");
    await knight.tap(knight.square("b28"));
    await knight.touchDrag(knight.square("b28"), knight.square("d27"));
    await knight.expectState({ moves: "b28,d27" });
    expect((await knight.square("a1").boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a board that is wider than a phone opens at the knight", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await expect((await open("knight?size=16&start=p1")).square("p1")).toBeInViewport({ ratio: 1 });
});
