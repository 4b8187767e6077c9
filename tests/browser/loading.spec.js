// The site and the frame start from one puzzle's script, and borrow the rest from algoplay.js.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, PUZZLES, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const gzipped = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

function filesAskedFor(page) {
  const files = [];
  page.on(
    "request",
    (request) => request.url().startsWith("http") && files.push(basename(new URL(request.url()).pathname)),
  );
  return files;
}

test("algoplay.js stays within its budget of 582 kB gzipped", () => {
  expect(gzipped("algoplay.js")).toBeLessThanOrEqual(582_000);
});

for (const name of PUZZLES) {
  test(`${name} plays within 400 kB, on the site and in the frame`, async ({ open, page, site }) => {
    for (const file of ["index.html", "embed.html"]) {
      const files = filesAskedFor(page);
      await expect((await open(`${site.base}${file}#${name}`)).board.or(page.locator("svg.board"))).toBeVisible();
      expect(files).toContain(`algoplay-${name}.js`);
      expect([...new Set(files)].reduce((bytes, file) => bytes + gzipped(file), 0)).toBeLessThanOrEqual(400_000);
    }
  });
}

test("after a first touch, another puzzle and its worker need no connection", async ({ open, page, context }) => {
  const hanoi = await open("hanoi");
  await hanoi.play("AB");
  await page.waitForFunction(() => [...document.scripts].some(({ src, answer }) => /algoplay\.js/.test(src) && answer));
  await context.setOffline(true);
  await page.evaluate(() => location.assign("#knight?size=50&start=a1"));
  await (await Puzzle.in(page, "algo-knight")).expectProgress({ remaining: "2499" });
  await page.goBack();
  await hanoi.expectProgress({ position: "BAAA" });
});

test("a puzzle that cannot be loaded says so, keeps its link, and can be tried again", async ({
  open,
  page,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource/);
  await open("hanoi");
  await page.route(/algoplay\.js/, (route) => route.abort());
  await page.evaluate(() => location.assign("#flags?flags=rwb&moves=1-2"));
  const rope = await Puzzle.in(page, "algo-flags");
  await expect(rope.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await rope.press("Try again");
  await rope.expectProgress({ position: "wrb" });
  await rope.press("Undo");
  await expect(page).toHaveURL(/#flags\?flags=rwb/);
});

test("the wasm of another build is never borrowed", async ({ open, page, site }) => {
  const [, version] = /\?(\w{8})`/.exec(readFileSync("dist/start.js", "utf8"));
  site.put("/course/algoplay/algoplay.js", readFileSync("dist/algoplay.js", "utf8").replaceAll(version, "00000000"));
  await open("hanoi");
  await page.evaluate(() => location.assign("#flags"));
  await expect((await Puzzle.in(page, "algo-flags")).alert).toContainText("reload the page");
});

test("with no connection, a frame still hands in an answer as a file", async ({ open, site, context }, info) => {
  const learner = await open(`${site.base}embed.html#hanoi?discs=1&mode=exercise`);
  await context.setOffline(true);
  await learner.play("AC");
  await learner.press("Hand in");
  writeFileSync(info.outputPath("answer.html"), await learner.download("Download"));
  await (await open(String(pathToFileURL(info.outputPath("answer.html"))))).expectProgress({ solved: true });
});

test("the site runs under a strict policy, and its snippet names algoplay.js", async ({ open, page, site }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  site.put("/course/algoplay/index.html", readFileSync("dist/index.html"), { "content-security-policy": policy });
  expect(await (await open("hanoi")).share("Element")).toContain('<script src="algoplay.js">');
  await page.getByRole("link", { name: "Flag rope" }).click();
  await (await Puzzle.in(page, "algo-flags")).expectProgress({ remaining: "6" });
});
