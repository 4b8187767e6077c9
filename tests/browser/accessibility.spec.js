import AxeBuilder from "@axe-core/playwright";
import { expect, longUnless, test } from "./support/fixtures.js";
import { centre, PHONE } from "./support/puzzle.js";

/** Each link, and the theme in which every run sweeps it. A long run sweeps all in both. */
const LINKS = [
  ["hanoi?discs=3&moves=AB,BC", "light"],
  ["flags?flags=rwbrb&moves=1-2&method=dijkstra"],
  ["knight?size=5&start=c3&moves=a2,c1,b3,d4,c2,e3", "dark"],
  ["knight?size=40&start=a1"],
  ["pascal?row=70&col=30&mod=5&pattern=row-sum"],
  ["fibonacci?method=memo"],
  ["hanoi?discs=1&mode=exercise&moves=AC"],
  ["flags?flags=xyz", "dark"],
  ["flags?flags=rwbrb&method=dijkstra&mode=follow&moves=1-2", "light"],
  ["pascal?mode=exercise&answers=4,5", "dark"],
  ["fibonacci?n=4&mode=count&answers=3", "light"],
];

/** Runs `look` on the first screen, with each panel open, and with the Share dialog open. */
async function everywhere(puzzle, look) {
  await look();
  for await (const _panel of puzzle.eachPanel()) {
    await expect(puzzle.element.getByRole("progressbar")).toHaveCount(0);
    await look();
  }
  if ((await puzzle.button("Share").count()) === 0) return;
  await puzzle.press("Share");
  await look();
}

async function expectAxeFindsNothing(page) {
  await page.mouse.move(0, 0);
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(faults).toEqual([]);
}

const SET = "1.puzzle=hanoi&1.discs=1&1.vary&2.puzzle=pascal";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(
    `axe finds nothing in sets, challenges, the teacher's pages or the editor, ${colorScheme}`,
    longUnless(width === 320),
    async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      const look = async (text) => {
        await expect(page.getByText(text).last()).toBeVisible();
        await expectAxeFindsNothing(page);
        const overflows = (boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
        expect(await page.locator("html, .page, .set-bar, dialog").evaluateAll(overflows)).toEqual([]);
      };
      const visit = (fragment) => page.goto(`${site.base}index.html#${fragment}`);
      await visit(`set?${SET}`);
      await look("Your name or number");
      await page.getByRole("textbox").first().fill("Ann");
      await press("Start");
      await look("Moves");
      await press("Hand in");
      await look("Send your teacher");
      const handIn = await page.getByRole("textbox", { name: "Text to copy" }).inputValue();
      await visit(`mark?${SET}`);
      await page.getByRole("textbox", { name: "Hand-ins" }).fill(`${handIn}\n${handIn}\nhello`);
      await look("What most went wrong");
      await visit("mark?sample");
      await look("Download the gradebook");
      await visit("teachers");
      await look("Ready-made sets");
      await visit(`build?${SET}`);
      await look("Few positions");
      await press("Share the set");
      await look("Keep this link");
      await visit("challenges");
      await look("One disc");
      await visit("challenges?puzzle=fibonacci&task=8");
      await look("return n");
    },
  );
}

for (const [link, sampled] of LINKS) {
  for (const colorScheme of ["light", "dark"]) {
    test(
      `axe finds nothing in ${link}, ${colorScheme}`,
      longUnless(colorScheme === sampled),
      async ({ open, page }) => {
        await page.emulateMedia({ colorScheme });
        await everywhere(await open(link), () => expectAxeFindsNothing(page));
      },
    );
  }

  test(`nothing in ${link} overflows at 320 px, or at 200% zoom`, async ({ open, page }) => {
    for (const [width, height] of [
      [320, 568],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const puzzle = await open(link);
      await everywhere(puzzle, async () => {
        const overflowing = await puzzle.element.evaluate(({ shadowRoot }) => {
          const boxes = [
            document.documentElement,
            ...shadowRoot.querySelectorAll(".element, .panel, dialog, .choices, .field, button"),
          ];
          return boxes
            .filter((box) => box.scrollWidth > box.clientWidth + 1)
            .map((box) => `${box.className} ${box.textContent.slice(0, 30)}`);
        });
        expect(overflowing).toEqual([]);
      });
    }
  });
}

/** Tabs round the page to a control. */
async function tabTo(puzzle, control) {
  for (let presses = 0; presses < 80 && !(await control.evaluate((node) => node.matches(":focus"))); presses++)
    await puzzle.keys("Tab");
  await expect(control).toBeFocused();
}

const TASKS = [
  {
    link: "hanoi?discs=2",
    arrange: "ArrowDown Enter ArrowRight ArrowRight Enter",
    play: "ArrowLeft ArrowLeft Enter ArrowRight ArrowRight Enter",
  },
  { link: "flags?flags=wwr", arrange: "ArrowRight Enter", play: "Enter ArrowLeft Enter" },
  { link: "knight?target=c3", arrange: "ArrowRight Enter", play: "ArrowUp ArrowUp ArrowRight Enter" },
];

for (const { link, arrange, play } of TASKS) {
  test(`${link} is arranged and solved by keyboard alone`, async ({ open }) => {
    const puzzle = await open(link);
    for (const keys of [arrange, play]) {
      await tabTo(puzzle, puzzle.button("Arrange"));
      await puzzle.keys("Enter");
      await tabTo(puzzle, puzzle.board);
      await puzzle.keys(keys);
      await expect(puzzle.element.locator(".spoken")).not.toBeEmpty();
    }
    await puzzle.expectProgress({ solved: true, moves: "1" });
  });
}

test.describe("by taps alone", () => {
  test.use(PHONE);

  test("each puzzle is arranged and solved, and Pascal's triangle is panned", async ({ open, page }) => {
    const tasks = {
      "hanoi?discs=2": (hanoi) => [
        [hanoi.disc(2), hanoi.peg("C")],
        [hanoi.peg("A"), hanoi.peg("C")],
      ],
      "flags?flags=wwr": (rope) => [[rope.flag(2)], [rope.flag(1), rope.flag(2)]],
      "knight?target=c3": (knight) => [[knight.square("b1")], [knight.square("c3")]],
    };
    for (const [link, stages] of Object.entries(tasks)) {
      const puzzle = await open(link);
      const [edits, moves] = stages(puzzle);
      await puzzle.tap(puzzle.button("Arrange"), ...edits, puzzle.button("Play this position"), ...moves);
      await puzzle.expectProgress({ solved: true, moves: "1" });
    }
    const pascal = await open("pascal");
    const [x, y] = await centre(pascal.board);
    await pascal.tap([x, y + 100], [x, y + 100]);
    await expect(page.locator(".stat")).not.toContainText("Rows 0");
  });
});

test("the focus is never lost when a control goes away", async ({ open }) => {
  const knight = await open("knight?size=5&start=c3&moves=a2,c1,b3,d4,c2,e3");
  await knight.button("Go back").press("Enter");
  await expect(knight.board).toBeFocused();
  await knight.press("Review");
  await knight.button("Close the panel").press("Enter");
  await expect(knight.button("Review")).toBeFocused();
  await knight.button("Share").press("Enter");
  await knight.keys("Escape");
  await expect(knight.button("Share")).toBeFocused();
  await knight.button("Restart").press("Enter");
  await expect(knight.button("Restart")).toBeFocused();
});

test("with reduced motion nothing glides, and in forced colours flags keep theirs", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  const rope = await open("flags?flags=rb");
  await rope.drag(rope.flag(1), rope.flag(2));
  expect(await rope.element.locator(".flying *, .absent").count()).toBe(0);
  await expect(rope.element.locator(".confetti")).toBeHidden();
  await expect(rope.flag(1).locator(".cloth")).toHaveCSS("fill", "rgb(53, 96, 214)");
});

test("playback is announced at its start and its end only", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3");
  const heard = await hanoi.status.evaluate((status) => {
    const [texts, element] = [[], status.getRootNode().host];
    for (const region of [status, element.shadowRoot.querySelector(".spoken")]) {
      const hear = () => region.ariaLive === "polite" && region.textContent && texts.push(region.textContent);
      new MutationObserver(hear).observe(region, { subtree: true, characterData: true, childList: true });
    }
    element.solve();
    return new Promise((resolve) => element.addEventListener("algo-solved", () => setTimeout(resolve, 100, texts)));
  });
  expect(heard).toEqual([expect.stringContaining("Playing"), expect.stringContaining("Solved in 7")]);
});
