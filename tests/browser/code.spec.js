import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";

const SLIDES = [
  "hanoi?discs=4&method=recursive&step=5",
  "hanoi?start=CCCBB&goal=CACBC&method=tower-first&step=9",
  "flags?method=one-pass&step=8&code=java",
  "knight?size=5&start=a1&method=backtrack&step=25&code=c",
  "pascal?row=6&col=3&method=recursive&step=30",
  "fibonacci?method=memo&step=17",
];

test("a clicker steps through the recursion, and the listing runs as it is copied", async ({ page, open }) => {
  const puzzle = await open("hanoi?discs=2");
  await puzzle.press("Code");
  for (let line = 0; line < 10; line++) await page.keyboard.press("PageDown");
  await expect(page.locator("[part=code] [aria-current]")).toHaveText('print(n, source, "->", target)');
  await expect(page.locator("[part=frame]")).toHaveText([
    "hanoi(n=2, source=A, spare=B, target=C)",
    "hanoi(n=1, source=A, spare=C, target=B)",
  ]);
  await page.reload();
  await expect(page.locator("[part=frame]")).toHaveCount(2);
  const input = await page.locator("[part=code]").textContent();
  expect(execFileSync("python3", { input, encoding: "utf8" })).toBe("1 A -> B\n2 A -> C\n1 B -> C\n");
  await page.getByLabel("Programming language").selectOption("Java");
  await expect(page.locator("[part=code] [aria-current]")).toContainText("System.out.println");
});

for (const [width, height, look] of [
  [1280, 720, "&present"],
  [390, 664, ""],
]) {
  test(`board, line and stack show together at ${width}×${height}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    for (const slide of SLIDES) {
      await open(`${slide}&panel=code${look}`);
      for (const part of ["[part=board]", "[part=code] [aria-current]", "[part=frame]:last-child", "[part=playbar]"]) {
        await expect(page.locator(part), `${part} in ${slide}`).toBeInViewport({ ratio: 0.9 });
      }
    }
  });
}

test("beside the solver's own moves, Code offers the textbook methods in view", async ({ open }) => {
  const rope = await open("flags");
  await rope.press("Solve", "Last step", "Code");
  await expect(rope.button("Run Dijkstra")).toBeInViewport({ ratio: 1 });
  await rope.press("Run Dijkstra", "Last step");
  await rope.expectProgress({ moves: "12" });
});

test("the listing has half a laptop's width, and six lines on a phone on its side", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open("flags?panel=code&code=java");
  const listing = page.locator("[part=code]");
  expect((await listing.boundingBox()).width).toBeGreaterThan(600);
  await expect(listing.getByText("class")).toBeHidden();
  await page.getByRole("button", { name: "Imports, main and printing" }).click();
  await expect(listing.getByText("class")).toBeVisible();
  await page.setViewportSize({ width: 740, height: 360 });
  await expect.poll(async () => (await listing.boundingBox()).height).toBeGreaterThan(6 * 17.5);
  await expect(page.locator("[part=playbar]")).toBeInViewport({ ratio: 1 });
});

test("an element with its code open fits a laptop's window", async ({ page, site }) => {
  const element = '<div style="width: 720px"><algo-hanoi panel="code"></algo-hanoi></div>';
  site.put("/course/column.html", `<!doctype html><script src="algoplay/algoplay.js"></script>${element}`);
  await page.goto(new URL("../column.html", site.base).href);
  await expect(page.locator("[part=code]")).toBeVisible();
  expect((await page.locator("algo-hanoi").boundingBox()).height).toBeLessThan(640);
});
