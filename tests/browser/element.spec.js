import { expect, PUZZLES, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

test("members and events follow the contract", async ({ host, page }) => {
  await host("");
  const seen = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("algo-hanoi"), { state: { discs: "9", moves: "AC" } });
    const [early, frames] = [element.progress, []];
    document.body.append(element);
    await element.ready;
    const opened = element.progress;
    document.addEventListener("algo-move", () => frames.push(document.timeline.currentTime));
    element.solve();
    const { detail, composed } = await new Promise((resolve) => document.addEventListener("algo-solved", resolve));
    element.reset();
    return { early, opened, detail, composed, reset: element.state, oneAFrame: new Set(frames).size === frames.length };
  });
  expect(seen).toEqual({
    early: null,
    opened: { position: "CAAAAAAAA", moves: "1", remaining: "510", solved: false, assisted: false },
    detail: { position: "CCCCCCCCC", moves: "511", remaining: "0", solved: true, assisted: true },
    composed: true,
    reset: { start: "AAAAAAAAA", goal: "CCCCCCCCC" },
    oneAFrame: true,
  });
});

test("attributes apply live, and those of its look keep the game", async ({ host, page }) => {
  await host('<div><algo-hanoi discs="3"></algo-hanoi></div>');
  const hanoi = await Puzzle.in(page);
  const set = (name, value) => hanoi.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await hanoi.play("AC");
  await set("controls", "none");
  await expect(hanoi.element.getByRole("button")).toHaveCount(0);
  await set("controls", "basic");
  await expect(hanoi.button("Play")).toBeVisible();
  await expect(hanoi.button("Hint")).toHaveCount(0);
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "zh-HK"));
  await expect(hanoi.status).toContainText("圓盤");
  await set("lang", "en-GB");
  await set("discs", "many");
  await expect(hanoi.alert).toContainText("“many” is not a whole number");
  await hanoi.expectState({ moves: "AC" });
  await set("discs", "2");
  await hanoi.expectProgress({ position: "AA" });
  await expect(hanoi.alert).toHaveCount(0);
});

test("it keeps its game when moved, detached, or hidden, and when the script loads twice", async ({
  host,
  page,
  site,
}) => {
  await host('<algo-flags flags="rwb"></algo-flags><p hidden></p>');
  const rope = await Puzzle.in(page);
  await rope.drag(rope.flag(1), rope.flag(2));
  await page.addScriptTag({ url: `${site.base}algoplay.js` });
  await page.evaluate(async () => {
    const [element, shelf] = document.querySelectorAll("algo-flags, p");
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    shelf.append(element);
    await new Promise(requestAnimationFrame);
    shelf.hidden = false;
  });
  await rope.press("Undo");
  await rope.expectProgress({ position: "rwb" });
});

test("twenty elements share one wasm instance and one worker, and a bad one harms no other", async ({ host, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      // The xz decoder is wasm too.
      if (instance.exports?.app_new) window.instances += 1;
      return instance;
    };
  });
  const attributes = { knight: 'size="40" start="a1"', fibonacci: 'n="50000"' };
  const four = PUZZLES.map((name) => `<algo-${name} ${attributes[name] ?? ""}></algo-${name}>`.repeat(4)).join("");
  await host(four.replace("<algo-hanoi ", '<algo-hanoi id="bad" start="XYZ"'));
  await expect(page.getByRole("alert")).toHaveText(/Option “start”: “X” is not a peg/);
  await expect(page.getByText("10,450 digits")).toHaveCount(4);
  await (await Puzzle.in(page, "algo-hanoi:nth-of-type(2)")).play("AB");
  const read = (name, key) =>
    page.locator(`algo-${name}`).evaluateAll((all, key) => all.map((one) => one.progress?.[key]), key);
  expect(await read("hanoi", "moves")).toEqual([undefined, "1", "0", "0"]);
  await expect.poll(() => read("knight", "remaining")).toEqual(Array(4).fill("1599"));
  expect([await page.evaluate(() => window.instances), page.workers().length]).toEqual([1, 1]);
  await (await Puzzle.in(page, "#bad")).press("Open the standard puzzle");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("styles do not leak in or out, but custom properties and parts do apply", async ({ host, page }) => {
  const hostile =
    "html{font-size:40px} body{color:red;letter-spacing:5px;text-transform:uppercase;font-style:italic} button,p{display:none}";
  await host(
    `<style>${hostile} algo-hanoi{--algo-accent:rgb(0,100,0)} ::part(disc){fill:rgb(1,2,3)}</style><algo-hanoi method="optimal"></algo-hanoi><b class="button">x</b>`,
  );
  const hanoi = await Puzzle.in(page);
  const inside = { "font-size": "16px", "letter-spacing": "normal", "text-transform": "none", "font-style": "normal" };
  for (const [name, value] of Object.entries(inside)) await expect(hanoi.status).toHaveCSS(name, value);
  await expect(hanoi.element.getByRole("slider")).toHaveCSS("accent-color", "rgb(0, 100, 0)");
  await expect(hanoi.disc(1).locator("rect").first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(page.locator("body > b")).toHaveCSS("display", "inline");
});

test("it takes only the keys it uses, only while focused, and leaves the page's address alone", async ({
  host,
  page,
}) => {
  await host(
    '<algo-hanoi></algo-hanoi><script>heard = []; addEventListener("keydown", ({ key }) => heard.push(key))</script>',
  );
  const hanoi = await Puzzle.in(page);
  await hanoi.keys("s ArrowRight Tab");
  await hanoi.board.focus();
  await hanoi.keys("Space ArrowRight Space x Escape h");
  expect(await page.evaluate(() => window.heard)).toEqual(["s", "ArrowRight", "Tab", "x", "Escape"]);
  await hanoi.expectProgress({ moves: "1", assisted: true });
  expect([new URL(page.url()).hash, await page.title()]).toEqual(["", "Host"]);
});

test("no frames are requested when idle", async ({ host, page }) => {
  await host(PUZZLES.map((name) => `<algo-${name}></algo-${name}>`).join(""));
  await (await Puzzle.in(page)).play("AB A");
  const framesInAWhile = async () => {
    const [request, counter] = [requestAnimationFrame, { frames: 0 }];
    window.requestAnimationFrame = (callback) => ++counter.frames && request(callback);
    await new Promise((resolve) => setTimeout(resolve, 600));
    return counter.frames;
  };
  await expect.poll(() => page.evaluate(framesInAWhile)).toBe(0);
});

test("adding and removing an element a thousand times does not grow memory", async ({ host, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => (window.instance = await instantiate(...parts));
  });
  await host("");
  const session = await page.context().newCDPSession(page);
  async function churn(times) {
    const wasm = await page.evaluate(
      async ([times, names]) => {
        for (let round = 0; round < times; round++) {
          const element = document.body.appendChild(document.createElement(`algo-${names[round % 5]}`));
          await element.ready;
          element.solve();
          element.remove();
          await new Promise((resolve) => setTimeout(resolve));
        }
        await new Promise((resolve) => setTimeout(resolve, 300));
        return window.instance.exports.memory.buffer.byteLength;
      },
      [times, PUZZLES],
    );
    for (const _ of [1, 2, 3]) await session.send("HeapProfiler.collectGarbage");
    return {
      wasm,
      heap: (await session.send("Runtime.getHeapUsage")).usedSize,
      ...(await session.send("Memory.getDOMCounters")),
    };
  }
  const [before, after] = [await churn(200), await churn(1000)];
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // The JavaScript heap also holds compiled code, which keeps growing a little.
  expect(after.heap - before.heap).toBeLessThan(500_000);
});

test("setting state to what it was last given keeps the game, as React needs", async ({ host, page }) => {
  await host("<algo-hanoi></algo-hanoi>");
  const hanoi = await Puzzle.in(page);
  const give = (state) => hanoi.element.evaluate((element, state) => Object.assign(element, { state }), state);
  await give({ discs: "3", goal: "BBB" });
  await hanoi.play("AB");
  await give({ goal: "BBB", discs: "3" });
  await hanoi.expectProgress({ moves: "1" });
  await give({ discs: "4" });
  await hanoi.expectProgress({ moves: "0" });
});

test("of many elements, one that is asked for does not wait for the others, and all are drawn in the end", async ({
  host,
  page,
}) => {
  await host("<algo-hanoi></algo-hanoi>".repeat(30));
  const drawnByThen = await page.evaluate(async () => {
    await document.body.lastElementChild.ready;
    return [...document.body.children].filter((element) => element.progress).length;
  });
  expect(drawnByThen).toBeLessThan(30);
  await expect(page.locator("[data-peg=A]")).toHaveCount(30);
});
