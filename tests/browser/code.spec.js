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
  await expect(page.locator("[part=code] [aria-current]")).toHaveText('print(n, a, "->", c)');
  await expect(page.locator("[part=frame]")).toHaveText(["hanoi(2, A, B, C)", "hanoi(1, A, C, B)"]);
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
