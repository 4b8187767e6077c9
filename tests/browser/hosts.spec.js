// Real hosts, and the restrictions that hosts impose. The examples that a teacher copies are what is tested.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, longUnless, needs, PUZZLES, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test("a plain page hears that the puzzle is solved", async ({ page, site }) => {
  await page.goto(site.put("/course/algoplay/page.html", readFileSync("examples/element.html")));
  await (await Puzzle.in(page)).play("AB AC BC");
  await expect(page.locator("output")).toHaveText("Solved in 3 moves.");
});

test("MkDocs Material, with instant navigation and its own keys", async ({ page, site }, info) => {
  needs("mkdocs");
  cpSync("examples/mkdocs", info.outputPath(), { recursive: true });
  cpSync("dist/algoplay.js", info.outputPath("docs/algoplay.js"));
  execFileSync("mkdocs", ["build", "--quiet"], {
    cwd: info.outputPath(),
    env: { ...process.env, SITE_URL: `${site.origin}/docs/` },
    stdio: "pipe",
  });
  site.folders["/docs/"] = [info.outputPath("site")];
  await page.goto(`${site.origin}/docs/`, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  const hanoi = await Puzzle.in(page);
  await hanoi.drag(hanoi.disc(1), hanoi.peg("C"));
  // Material takes "s" for its search, and "." for the next page.
  await hanoi.keys("s p .");
  await hanoi.expectProgress({ assisted: true });
  await expect(page).toHaveURL(/docs\/$/);
  await page.getByRole("link", { name: "Next: Sorting" }).click();
  const rope = await Puzzle.in(page, "algo-flags");
  await rope.drag(rope.flag(1), rope.flag(5));
  await rope.expectProgress({ position: "bwbrr" });
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test("reveal.js: a scaled slide that starts hidden, with arrow keys for both", async ({ page, site }) => {
  site.folders["/deck/"] = ["examples/reveal", "dist", "node_modules/reveal.js/dist"];
  await page.setViewportSize({ width: 700, height: 500 });
  await page.goto(`${site.origin}/deck/`);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await expect(page.locator("section:has(algo-hanoi)")).toHaveAttribute("hidden");
  await page.keyboard.press("ArrowRight");
  const hanoi = await Puzzle.in(page);
  await hanoi.board.hover();
  expect(await page.evaluate(() => window.Reveal.getScale())).toBeLessThan(0.8);
  await hanoi.drag(hanoi.disc(1), hanoi.peg("C"));
  await hanoi.keys("ArrowLeft ArrowLeft Space ArrowRight Space");
  await hanoi.expectProgress({ position: "CBA" });
  expect(await slide()).toBe(1);
  await hanoi.board.blur();
  await hanoi.keys("ArrowRight");
  expect(await slide()).toBe(2);
});

test("the script works from a second origin without CORS, and asks nobody for anything", async ({
  page,
  site,
  otherSite,
}) => {
  const [script, requests] = [`${otherSite.base}algoplay.js`, []];
  page.on("request", (request) => requests.push(request.url()));
  const address = site.put(
    "/page.html",
    `<!doctype html><script src="${script}"></script><algo-knight size="50" start="a1"></algo-knight>`,
  );
  await page.goto(address);
  await (await Puzzle.in(page)).expectProgress({ remaining: "2499" });
  expect(page.workers()).toHaveLength(1);
  expect(requests.filter((url) => !/^blob:|favicon/.test(url))).toEqual([address, script]);
});

test("in a sandboxed frame it searches, and copying falls back to selected text", async ({
  page,
  site,
  otherSite,
  tolerated,
}) => {
  tolerated.push(/permissions policy/i);
  const frame = `<iframe sandbox="allow-scripts" width="900" height="860" src="${otherSite.base}embed.html#knight?size=50&start=a1"></iframe>`;
  await page.goto(site.put("/page.html", frame));
  const knight = await Puzzle.in(page.frameLocator("iframe"));
  await knight.expectProgress({ remaining: "2499" });
  await knight.press("Share", "Copy");
  await expect(knight.element.getByRole("dialog")).toContainText("The text is selected");
  expect(
    await knight.field("Text to copy").evaluate((area) => area.selectionEnd - area.selectionStart),
  ).toBeGreaterThan(40);
});

test("under a strict policy only the worker is refused, and searches run in slices", async ({
  page,
  site,
  tolerated,
}) => {
  tolerated.push(/worker/i);
  await page.addInitScript(() => {
    window.violations = new Set();
    addEventListener("securitypolicyviolation", (event) => window.violations.add(event.effectiveDirective), true);
  });
  const address = site.put("/course/algoplay/strict.html", readFileSync("dist/index.html"), {
    "content-security-policy": STRICT,
  });
  for (const name of PUZZLES) {
    await page.goto(`${address}#${name}`);
    const puzzle = await Puzzle.in(page, `algo-${name}`);
    for await (const _panel of puzzle.eachPanel()) await expect(puzzle.panel).toBeVisible();
    await puzzle.share("Iframe");
  }
  await page.goto(`${address}#knight?size=200&start=a1`);
  await (await Puzzle.in(page, "algo-knight")).expectProgress({ remaining: "39999" });
  await page.goto(`${address}#fibonacci?n=1000000`);
  await expect(page.locator(".readout")).toContainText("This page allows no background work");
  await page.goto(`${address}#hanoi`);
  const hanoi = await Puzzle.in(page, "algo-hanoi");
  await hanoi.press("Review");
  expect((await hanoi.download("Picture")).length).toBeGreaterThan(10_000);
  expect(await page.evaluate(() => [...window.violations])).toEqual(["worker-src"]);
});

test("where wasm is forbidden it says so in place", async ({ host, page, tolerated }) => {
  tolerated.push(/WebAssembly/);
  await host("<algo-hanoi></algo-hanoi>", { "content-security-policy": "default-src 'self'" });
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  expect(await page.locator("algo-hanoi").evaluate((element) => element.ready.then(() => element.progress))).toBeNull();
});

const NASTY = `"><script>alert(1)</script> & 'week 1' $& 第一周`;

async function shareExercise(open, form) {
  const teacher = await open("hanoi?discs=2");
  await teacher.press("Share", "Exercise", "Dark", form);
  await teacher.type("Name of the exercise (optional)", NASTY);
  return teacher;
}

test("the snippets work where they are pasted, and users' text stays text", async ({ open, page, site }) => {
  for (const form of ["Iframe", "Element"]) {
    const teacher = await shareExercise(open, form);
    await expect(teacher.element.locator(".caution")).toContainText("on your own computer");
    await expect(teacher.element.locator(".preview .element.dark .task")).toBeVisible();
    await page.goto(
      site.put(`/course/algoplay/${form}.html`, `<!doctype html>${await teacher.field("Text to copy").inputValue()}`),
    );
    if (form === "Iframe")
      expect(await page.getByTitle(NASTY).evaluate((frame) => frame.getAttributeNames())).toEqual([
        "src",
        "title",
        "width",
        "height",
        "allow",
        "style",
      ]);
    const learner = await Puzzle.in(form === "Iframe" ? page.frameLocator("iframe") : page);
    await learner.expectState({ activity: NASTY, mode: "exercise", theme: "dark" });
  }
});

for (const name of PUZZLES) {
  test(
    `${name} fits the iframe snippet's height from 320 px wide`,
    longUnless(name === "flags"),
    async ({ open, page, site }) => {
      for (const controls of ["All", "Playback", "None"]) {
        const snippet = await (await open(name)).share(controls, "Iframe");
        for (const width of [320, 540, 1000]) {
          await page.goto(site.put("/page.html", `<!doctype html><div style="width:${width}px">${snippet}</div>`));
          const puzzle = await Puzzle.in(page.frameLocator("iframe"));
          await puzzle.element.evaluate((element) => element.solve());
          const overflow = await puzzle.element.evaluate(() => {
            const { scrollWidth, scrollHeight } = document.documentElement;
            return [scrollWidth - innerWidth, scrollHeight - innerHeight];
          });
          expect(overflow, `${controls} at ${width} px`).toEqual([0, 0]);
        }
      }
    },
  );
}

test("the single file works from disk with no network, and can copy itself", async ({ open, page, context }, info) => {
  writeFileSync(info.outputPath("first.html"), await (await shareExercise(open, "File")).download("Download"));
  await context.setOffline(true);
  const address = String(pathToFileURL(info.outputPath("first.html")));
  const learner = await open(address);
  await expect(page).toHaveTitle(NASTY);
  await learner.play("AB AC BC");
  await (await open(await learner.share())).expectProgress({ solved: true });

  const knight = await open(`${address}#knight?size=40&start=a1`);
  await knight.press("Share", "File");
  writeFileSync(info.outputPath("second.html"), await knight.download("Download"));
  await (await open(String(pathToFileURL(info.outputPath("second.html"))))).expectProgress({ remaining: "1599" });
});

test("on a teacher's own page, an answer is handed in as a file, since the site may not be there", async ({
  open,
  page,
  host,
}, info) => {
  const markup = '<algo-hanoi discs="1" mode="exercise" controls="none" activity="Week 1"></algo-hanoi>';
  await host(markup);
  const learner = await Puzzle.in(page);
  await expect(learner.element.locator(".activity")).toHaveText("Week 1");
  await learner.play("AC");
  await learner.press("Hand in");
  await expect(learner.field("Text to copy")).toHaveCount(0);
  writeFileSync(info.outputPath("answer.html"), await learner.download("Download"));
  const teacher = await open(String(pathToFileURL(info.outputPath("answer.html"))));
  await expect(teacher.element.locator(".stats")).toHaveText("Moves 1Score 100%");
});
