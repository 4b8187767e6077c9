// The options and keys that a lecture is given with.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

test("a clicker steps before anything has the focus", async ({ open }) => {
  const rope = await open("flags?method=dijkstra&panel=code");
  await rope.keys("PageDown PageDown PageDown PageUp");
  await expect(rope.field("Step")).toHaveValue("2");
});

test("Present fills the screen with large type, until it is pressed again", async ({ open, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const explorer = await open("fibonacci?panel=code");
  await explorer.press("Present", "Step forward", "Step forward");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("algo-fibonacci");
  for (const part of [explorer.status, explorer.element.locator("[part=code] [aria-current]")]) {
    await expect(part).toHaveCSS("font-size", "24px");
  }
  for (const part of ["board", "code", "frame"]) {
    await expect(explorer.element.locator(`[part=${part}]`).last()).toBeInViewport({ ratio: 1 });
  }
  await explorer.press("Stop presenting");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  await expect(explorer.status).toHaveCSS("font-size", "16px");
});

test("Escape ends a presentation that a link began", async ({ open, page }) => {
  const slide = await open("hanoi?discs=3&moves=AC&present");
  await slide.keys("Escape");
  await expect(page).not.toHaveURL(/present/);
  await slide.expectProgress({ moves: "1" });
});

test("Share makes a slide: a title as text, one panel, large type and hidden answers", async ({ open }) => {
  const teacher = await open("hanoi?discs=3&panel=code");
  await teacher.press("Share", "Playback");
  await teacher.type("Your words above the board (optional)", "How many? <b>Guess</b>");
  for (const name of ["Large type", "Hide answers"]) await teacher.element.getByRole("checkbox", { name }).check();
  const slide = await open(await teacher.field("Text to copy").inputValue());
  await slide.expectState({ panel: "code", present: "true", conceal: "true", controls: "basic" });
  await expect(slide.element.locator(".brief")).toHaveText("How many? <b>Guess</b>");
  await expect(slide.element.locator("[part=code]")).toBeVisible();
  await expect(slide.button("Why")).toHaveCount(0);
  await expect(slide.element.locator(".stats")).not.toContainText("7");
  await slide.press("Last step");
  await expect(slide.element.locator(".stats")).toContainText("Fewest 7");
});

test("a link and a reload keep Pascal's view", async ({ open, page }) => {
  const sender = await open("pascal?row=10^12&col=5&rows=40");
  await sender.board.focus();
  await sender.keys("Shift+ArrowDown Shift+ArrowDown");
  await page.reload();
  // A link holds the view to the nearest cell.
  const rows = /Rows 100000000000[78] – 100000000004[67]/;
  await expect(sender.element.locator(".stats")).toHaveText(rows);
  await expect((await open(await sender.share())).element.locator(".stats")).toHaveText(rows);
});

const PLAN = [...readFileSync("docs/teaching.md", "utf8").matchAll(/^\|[^|]+\| `#(.*?)` \|/gm)].map(([, link]) => link);

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
]) {
  test(`each lecture of the plan is given by arrow keys at ${width}×${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    expect(PLAN).toHaveLength(6);
    for (const link of PLAN) {
      const slide = await open(`${link}&present`);
      const first = Number(await slide.field("Step").inputValue());
      await slide.keys("ArrowRight ArrowDown ArrowRight ArrowLeft");
      for (const control of [page.getByLabel("Programming language"), page.getByRole("slider"), slide.field("Step")]) {
        await control.focus();
        await slide.keys("ArrowRight ArrowDown ArrowUp");
      }
      await expect(slide.field("Step")).toHaveValue(String(first + 5));
      expect((await slide.state()).code).toBeUndefined();
      for (const part of ["[part=board]", "[part=code] [aria-current]", "[part=frame]:last-child", "[role=status]"])
        await expect(slide.element.locator(part), `${part} in ${link}`).toBeInViewport({ ratio: 0.9 });
    }
  });

  test(`a presented answer is whole at ${width}×${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const slide = await open("pascal?row=10&col=4&pattern=row-sum&present");
    for (const equation of await slide.element.locator(".equation").all())
      await expect(equation).toBeInViewport({ ratio: 1 });
    expect((await slide.element.locator("[part=board]").boundingBox()).width).toBeGreaterThan(0.9 * width);
  });
}

test("a lecture's controls show only when the pointer moves or Tab reaches them", async ({ open, page }) => {
  const slide = await open("flags?method=dijkstra&panel=code&present");
  const playbar = slide.element.locator("[part=playbar]");
  for (const control of [playbar, page.locator("header")]) await expect(control).toHaveCSS("opacity", "0");
  await slide.board.hover();
  await expect(playbar).toHaveCSS("opacity", "1");
  await slide.board.focus();
  await slide.keys("ArrowRight");
  await expect(slide.field("Step")).toHaveValue("1");
  await expect(playbar).toHaveCSS("opacity", "0");
  await slide.keys("Tab");
  await expect(playbar).toHaveCSS("opacity", "1");
});
