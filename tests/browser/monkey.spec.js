// Rough handling, from a seed. Any panic or console error fails the test through the fixture.
import { dice, expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 600);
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
};
const PLAYED = { ...SHARED, mode: ["play", "play", "exercise"], moves: ["", "", "?"] };
const ATTRIBUTES = {
  hanoi: {
    ...PLAYED,
    discs: ["1", "3", "11", "64", "0"],
    pegs: ["3", "3", "4", "5"],
    rule: ["classic", "classic", "cyclic"],
    method: ["optimal", "tower-first"],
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
    method: ["complete", "warnsdorff"],
  },
  pascal: {
    ...SHARED,
    row: ["0", "9", "200000", "10^15"],
    col: ["0", "5", "99999"],
    rows: ["1", "13", "5000"],
    mod: ["", "2", "1000"],
    pattern: ["row-sum", "fibonacci", "hockey-stick"],
  },
  fibonacci: {
    ...SHARED,
    n: ["0", "1", "30", "90", "91", "3000000"],
    method: ["recursive", "memo", "iterative", "doubling"],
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
      () => page.setViewportSize({ width: roll.pick([200, 320, 700, 1280]), height: roll.pick([300, 900]) }),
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
  expect([restored.isRefused, restored.state]).toEqual([false, original.state]);
  // A link holds only the beginning of a longer tour.
  if (!(original.state.size && original.moves > 10_000)) expect(restored.position).toBe(original.position);
}
