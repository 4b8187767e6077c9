// One smoke suite for three browser engines, and for the oldest Firefox that is supported.
import { ENGINES, oldFirefox } from "./support/engines.js";
import { expect, needs, test } from "./support/fixtures.js";

const CASES = [
  { link: "hanoi?discs=3", drag: ['[data-disc="1"]', "[data-peg=C]"], moves: "AC" },
  { link: "flags?flags=rwbrb", drag: ['[data-flag="1"]', '[data-flag="5"]'], moves: "1-5" },
  { link: "knight?size=5&start=a1", drag: ["[data-square=a1]", "[data-square=b3]"], moves: "b3" },
];

for (const [name, { programs, launch }] of Object.entries(ENGINES)) {
  test(`${name} loads, drags, solves, searches in a worker and draws all five`, async ({ site }) => {
    needs(...programs);
    test.slow();
    const browser = await launch();
    /** Evaluates an expression in which `element` is the puzzle and `$` finds a node in it. */
    const ask = (expression) =>
      browser.evaluate(`(() => {
        const element = document.querySelector("main > :last-child");
        const $ = (selector) => element?.shadowRoot?.querySelector(selector);
        return ${expression};
      })()`);
    const until = (expression) => expect.poll(() => ask(expression), { message: expression });
    const middle = (selector) =>
      ask(
        `(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))($('${selector}').getBoundingClientRect())`,
      );
    const click = async (selector) => browser.drag(await middle(selector), await middle(selector));
    const colours =
      "new Set(new Uint32Array($('canvas').getContext('2d').getImageData(0, 0, $('canvas').width, $('canvas').height).data.buffer)).size";
    let visits = 0;
    async function open(link) {
      await browser.goto(`${site.base}index.html?${++visits}#${link}`);
      await until("location.search").toBe(`?${visits}`);
      await until("Boolean($('.board, canvas'))").toBe(true);
    }

    try {
      for (const { link, drag, moves } of CASES) {
        await open(link);
        // A style sheet that the browser cannot read leaves every shape black.
        await until(`getComputedStyle($('.board :is(rect, path)')).fill`).not.toBe("rgb(0, 0, 0)");
        await browser.drag(await middle(drag[0]), await middle(drag[1]));
        await until("element.state.moves").toBe(moves);
        await click(".actions .row .button");
        await until("element.progress.solved").toBe(true);
      }
      await open("knight?size=120&start=a1");
      await ask("element.solve()");
      await until("element.progress.moves").toBe("14399");
      await until(colours).toBeGreaterThan(100);

      await open("pascal?rows=40&mod=7");
      await until(colours).toBeGreaterThan(6);
      const [x, y] = await middle("canvas");
      await browser.drag([x, y], [x, y - 80]);
      await until("$('.stat').textContent").not.toContain("Rows 0");

      // A value this long is computed only in a worker.
      await open("fibonacci?n=1000000&method=doubling");
      await until("$('.equation')?.textContent").toMatch(/= 1953282128.*8242546875$/);
      await click('[aria-label="Last step"]');
      await until("$('[role=status]').textContent").toContain("Done.");
    } finally {
      await browser.close();
    }
  });
}

test("Firefox 100 is told that it is too old, on the site and in an element", async ({ site }) => {
  const { programs, launch } = oldFirefox(100);
  needs(...programs);
  const own = `<html lang="zh-TW"><script src="${site.base}algoplay.js"></script><algo-flags></algo-flags>`;
  const browser = await launch();
  try {
    await browser.goto(site.base);
    expect(await browser.evaluate("document.body.innerText")).toContain("This browser is too old");
    await browser.goto(site.put("/own.html", own));
    expect(await browser.evaluate("document.body.innerText")).toContain("版本太舊");
  } finally {
    await browser.close();
  }
});
