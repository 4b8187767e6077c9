// Rough handling, from a seed. Any panic or console error fails the test through the fixture.
import { dice, expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? (process.env.ALGOPLAY_LONG ? 600 : 100));
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape Tab h s p , . + - 0 Control+z Control+y End".split(" ");
const TYPED = [
  "",
  "0",
  "1",
  "2",
  "7",
  "31",
  "64",
  "90",
  "200",
  "10^12",
  "-1",
  "ABCA",
  "rwbg",
  "b2",
  "a1,c3",
  "１２",
  "<b>",
  "A->C\nA->B",
  "1 2",
];
const SHARED = {
  lang: ["en", "zh-TW", "xx"],
  theme: ["dark", "light", "blue"],
  controls: ["full", "full", "full", "basic", "none"],
  panel: ["code", "program", "why"],
  code: ["python", "java", "c"],
  conceal: ["false", "true"],
};
const PLAYED = { ...SHARED, mode: ["play", "play", "play", "exercise", "follow", "program"], moves: ["", "", "?"] };
const ATTRIBUTES = {
  hanoi: {
    ...PLAYED,
    discs: ["1", "3", "11", "64", "0"],
    pegs: ["3", "3", "4", "5"],
    rule: ["classic", "classic", "cyclic"],
    method: ["optimal", "tower-first", "recursive", "best-known"],
  },
  flags: {
    ...PLAYED,
    flags: ["b", "rwbrwb", "grwb".repeat(50), ""],
    rule: ["any", "adjacent"],
    method: ["optimal", "dijkstra", "one-pass"],
  },
  knight: {
    ...PLAYED,
    size: ["1", "3x4", "8", "30", "31x2", "300"],
    start: ["a1", "b2", ""],
    target: ["", "", "c2"],
    blocked: ["", "b3"],
    method: ["complete", "warnsdorff", "backtrack"],
  },
  pascal: {
    ...SHARED,
    row: ["0", "9", "200000", "10^15"],
    col: ["0", "5", "99999"],
    rows: ["1", "13", "5000"],
    mod: ["", "2", "1000"],
    pattern: ["row-sum", "fibonacci", "hockey-stick"],
    method: ["additive", "recursive", "multiplicative"],
    mode: ["play", "play", "exercise", "program"],
  },
  fibonacci: {
    ...SHARED,
    n: ["0", "1", "30", "90", "91", "3000000"],
    method: ["recursive", "memo", "iterative", "doubling"],
    mode: ["play", "play", "exercise", "count", "program"],
  },
};

/** The middle of a random visible node, or for a board any point on it. */
const aim = (puzzle, roll, selector) =>
  puzzle.element.evaluate(
    ({ shadowRoot }, [selector, which, across, down]) => {
      const nodes = [...(shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(selector)].filter((node) =>
        node.checkVisibility(),
      );
      const node = nodes[which % nodes.length];
      if (!node?.matches(".board, .grab, canvas")) node?.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = node?.getBoundingClientRect() ?? new DOMRect();
      return [x + width * across, y + height * down];
    },
    [selector, roll(1000), 0.1 + roll(80) / 100, 0.1 + roll(80) / 100],
  );

/** Present may have filled the screen, and such a window has no size to set. */
async function resize(page, size) {
  const browser = await page.context().newCDPSession(page);
  const { windowId } = await browser.send("Browser.getWindowForTarget");
  await browser.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "normal" } });
  await browser.detach();
  await page.setViewportSize(size);
}

for (const [name, attributes] of Object.entries(ATTRIBUTES)) {
  test(`${name} withstands a monkey`, async ({ host, page }) => {
    test.setTimeout(ACTIONS * 1000);
    await host(`<algo-${name}></algo-${name}><div id="twin" hidden></div>`);
    const [puzzle, roll] = [await Puzzle.in(page), dice(SEED)];
    const click = async (selector) => page.mouse.click(...(await aim(puzzle, roll, selector)));
    const press = () => click("button");
    const poke = () => click(".board, canvas, .jump, .grab");
    const key = () => page.keyboard.press(roll.pick(KEYS));
    const actions = [
      press,
      press,
      press,
      press,
      poke,
      poke,
      poke,
      key,
      key,
      key,
      () => click("[type=range], [type=checkbox], .choosable"),
      // Other actions fall between these three, in mid-drag.
      async () => page.mouse.move(...(await aim(puzzle, roll, ".grab, canvas"))).then(() => page.mouse.down()),
      async () => page.mouse.move(...(await aim(puzzle, roll, ".board, canvas")), { steps: 2 }),
      () => page.mouse.up(),
      async () => puzzle.drag(await aim(puzzle, roll, ".grab, canvas"), await aim(puzzle, roll, ".board, canvas")),
      async () =>
        click("[type=text], textarea")
          .then(() => puzzle.keys("Control+a"))
          .then(() => page.keyboard.insertText(roll.pick(TYPED)))
          .then(() => puzzle.keys("Enter")),
      () => resize(page, { width: roll.pick([200, 320, 700, 1280]), height: roll.pick([300, 900]) }),
      () => {
        const [option, values] = roll.pick(Object.entries(attributes));
        return puzzle.element.evaluate(
          (element, [option, value]) =>
            value === null ? element.removeAttribute(option) : element.setAttribute(option, value),
          [option, roll(3) ? roll.pick(values) : null],
        );
      },
      () =>
        puzzle.element.evaluate((element, method) => element[method](), roll.pick(["hint", "solve", "solve", "reset"])),
      () =>
        puzzle.element.evaluate(async (element, pause) => {
          element.remove();
          if (pause) await new Promise((resolve) => setTimeout(resolve, 5));
          document.body.prepend(element);
        }, roll(4) === 0),
    ];
    page.on("filechooser", () => {});
    for (let done = 1; done <= ACTIONS; done++) {
      await roll.pick(actions)();
      if (done % 20 === 0) await expectLinkRestores(puzzle);
    }
  });
}

const SET = `1.puzzle=hanoi&1.discs=2&1.vary&2.puzzle=flags&2.flags=rwbrb&2.method=dijkstra&2.mode=follow&2.vary&3.puzzle=pascal&3.vary&4.puzzle=knight&4.size=3x4`;

for (const start of [`set?${SET}&learner=Ann`, `build?${SET}`, `mark?${SET}`, "challenges"]) {
  test(`the site withstands a monkey, from ${start.split("?")[0]}`, async ({ page, site }) => {
    test.setTimeout(ACTIONS * 1000);
    const home = `${site.base}index.html#${start}`;
    await page.goto(home);
    const roll = dice(SEED);
    const click = async (selector) => {
      const boxes = await page
        .locator(`main :is(${selector})`)
        .evaluateAll((nodes) =>
          nodes.filter((node) => node.checkVisibility()).map((node) => node.getBoundingClientRect().toJSON()),
        );
      const { x = 0, y = 0, width = 0, height = 0 } = boxes[roll(1000) % boxes.length] ?? {};
      await page.mouse.click(x + (width * (10 + roll(80))) / 100, y + (height * (10 + roll(80))) / 100);
    };
    const [press, poke] = [() => click("button, a, [type=checkbox]"), () => click(".board, .jump")];
    const type = () =>
      click("[type=text], textarea")
        .then(() => page.keyboard.insertText(roll.pick(TYPED)))
        .then(() => page.keyboard.press("Enter"));
    const travel = () =>
      roll.pick([
        () => page.reload(),
        () => page.goto(home),
        () => page.locator("header .theme").dispatchEvent("click"),
      ])();
    const actions = [press, press, press, press, poke, poke, poke, type, () => page.keyboard.press(roll.pick(KEYS))];
    page.on("filechooser", () => {});
    for (let done = 1; done <= ACTIONS / 4; done++) {
      await roll.pick(actions)();
      if (done % 25 !== 0) continue;
      await page.keyboard.press("Escape");
      await travel();
      await page.locator("main > :last-child").evaluate((element) => element.ready);
      await expect(page.locator(".refusal")).toHaveCount(0);
    }
  });
}

/** Opening a state replays its moves under the rules, so this also shows that the position is legal. */
async function expectLinkRestores(puzzle) {
  const { original, restored } = await puzzle.element.evaluate(async (element) => {
    const look = ({ state, progress, shadowRoot }) => ({
      state,
      position: progress?.position,
      isRefused: Boolean(shadowRoot.querySelector(".refusal")),
    });
    const original = { ...look(element), moves: Number(element.progress?.moves) };
    const twin = Object.assign(document.createElement(element.localName), { state: original.state });
    document.querySelector("#twin").replaceChildren(twin);
    await twin.ready;
    return { original, restored: look(twin) };
  });
  if (original.isRefused) return;
  // A concealed link opens short of the answer.
  if (original.state.conceal && !original.state.step) delete restored.state.step;
  expect([restored.isRefused, restored.state]).toEqual([false, original.state]);
  // A link holds only the beginning of a longer tour, and of a program exercise the program, not moves tried by hand.
  if ((original.state.size && original.moves > 10_000) || original.state.mode === "program") return;
  expect(restored.position, JSON.stringify(original.state)).toBe(original.position);
}
