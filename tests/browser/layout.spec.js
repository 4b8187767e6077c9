// One screen, on which no control moves.
import { expect, longUnless, PUZZLES, test } from "./support/fixtures.js";
import { centre, Puzzle } from "./support/puzzle.js";

const WINDOWS = [
  ["index.html", 1280, 720],
  ["index.html", 1024, 768],
  ["index.html", 390, 664],
  ["index.html", 844, 390],
  ["embed.html", 900, 450],
  ["embed.html", 360, 450],
];

/** The boxes of the nodes that are shown, each under its name. */
const boxes = (puzzle, selector) =>
  puzzle.element.evaluate(({ shadowRoot }, selector) => {
    const shown = [...shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    return shown.map((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return { name: node.classList[0] ?? node.localName, left, top, right, bottom };
    });
  }, selector);

const BUTTONS = ".actions .button";
const CONTROLS = `${BUTTONS}, .tabs .button, .games .button, .stage, .tools .button, .playbar button, .playbar select`;

async function expectOneScreen(puzzle, parts) {
  const { width, height } = puzzle.page.viewportSize();
  const scrolled = await puzzle.page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(scrolled).toEqual([width, height]);
  const found = await boxes(puzzle, parts.map((part) => `.shell .${part}`).join());
  expect(found.map(({ name }) => name)).toEqual(parts);
  for (const box of found) {
    const isInView = box.left >= 0 && box.top >= 0 && box.right <= width + 0.5 && box.bottom <= height + 0.5;
    expect(isInView, JSON.stringify(box)).toBe(true);
    expect(box.bottom - box.top, box.name).toBeGreaterThanOrEqual(["stage", "panel"].includes(box.name) ? 100 : 40);
  }
}

for (const [index, [file, width, height]] of WINDOWS.entries()) {
  for (const name of PUZZLES) {
    // Every run sees each window and each puzzle.
    const details = longUnless(name === PUZZLES[index % PUZZLES.length]);
    test(
      `${name} in ${file} at ${width}×${height} is one screen, and holds still`,
      details,
      async ({ open, page, site }) => {
        await page.setViewportSize({ width, height });
        const puzzle = await open(`${site.base}${file}#${name}`);
        await expectOneScreen(puzzle, ["stage", "status", "actions"]);
        const buttons = await boxes(puzzle, BUTTONS);
        for await (const panel of puzzle.eachPanel()) {
          // A listing takes half the width, and on a phone on its side the buttons' room too.
          const isSplit = (await puzzle.element.locator(".split").count()) > 0;
          await expectOneScreen(puzzle, ["stage", "status", ...(isSplit && height < 420 ? [] : ["actions"]), "panel"]);
          if (!isSplit) expect(await boxes(puzzle, BUTTONS)).toEqual(buttons);
          // Playing ends Arrange, which gives a phone's board its room back.
          const selector = panel === "Arrange" ? BUTTONS : CONTROLS;
          const controls = await boxes(puzzle, selector);
          // Each key brings another message.
          for (const key of ["h", "PageDown", "PageDown", "PageUp"]) {
            await puzzle.keys(key);
            expect(await boxes(puzzle, selector), key).toEqual(controls);
          }
        }
      },
    );
  }
}

test("the playbar comes into room that was kept for it", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const hanoi = await open("hanoi");
  const still = `${BUTTONS}, .games .button, .size .button, .stage`;
  const before = await boxes(hanoi, still);
  await expect(hanoi.button("Step back")).toBeHidden();
  await hanoi.play("AB");
  await expect(hanoi.button("Step back")).toBeVisible();
  expect(await boxes(hanoi, still)).toEqual(before);
});

test("the knight's board takes 70% of the height at 1280×720", async ({ open, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const knight = await open("knight");
  const [top, bottom] = [await knight.square("a8").boundingBox(), await knight.square("a1").boundingBox()];
  expect(bottom.y + bottom.height - top.y).toBeGreaterThanOrEqual(0.7 * 720);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 664 },
]) {
  test.describe(`under a finger at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: true });

    test("six taps on a stepper count six times", async ({ open }) => {
      for (const [link, label, after] of [
        ["hanoi", "Discs", "10"],
        ["flags", "Flags", "24"],
        ["knight", "Width", "14"],
      ]) {
        const puzzle = await open(`${link}?panel=arrange`);
        const plus = puzzle.panel.getByRole("button", { name: `Increase: ${label}` });
        await plus.scrollIntoViewIfNeeded();
        await puzzle.tap(...Array(6).fill(await centre(plus)));
        await expect(puzzle.field(label)).toHaveValue(after);
      }
    });

    test("a click on Solve just after typing a rope solves that rope", async ({ open, page }) => {
      const rope = await open("flags?flags=rwb&panel=arrange");
      const solve = await centre(rope.button("Solve"));
      await rope.field("The rope as text").fill("rwb".repeat(20));
      await page.mouse.click(...solve, { delay: 80 });
      await rope.expectProgress({ position: "b".repeat(20) + "w".repeat(20) + "r".repeat(20) });
    });

    test("Rescue does not come under the finger that steps forward", async ({ open }) => {
      const knight = await open("knight?start=f5&method=warnsdorff");
      await knight.press("Last step", "Step back", "Step back");
      await knight.tap(...Array(5).fill(await centre(knight.button("Step forward"))));
      await expect(knight.button("Rescue")).toBeVisible();
      await knight.expectProgress({ position: "e1", solved: false });
    });
  });
}

test("a field is not rewritten while it is typed in", async ({ open }) => {
  const hanoi = await open("hanoi?discs=10&method=recursive");
  await hanoi.element.getByLabel("Speed").selectOption({ label: "8/s" });
  await hanoi.field("Step").fill("77");
  const { moves } = await hanoi.progress();
  await hanoi.element.evaluate((element) => element.solve());
  await expect.poll(async () => (await hanoi.progress()).moves).not.toBe(moves);
  await expect(hanoi.field("Step")).toHaveValue("77");
});

test("an element in another page takes its natural height, with its panel in it", async ({ host, page }) => {
  for (const width of [360, 1000]) {
    await host(`<algo-flags panel="why" style="width: ${width}px"></algo-flags>`);
    const rope = await Puzzle.in(page);
    const [whole, panel] = [await rope.element.boundingBox(), await rope.panel.boundingBox()];
    expect(panel.height).toBeGreaterThan(200);
    expect(panel.y + panel.height).toBeLessThanOrEqual(whole.y + whole.height);
  }
});
