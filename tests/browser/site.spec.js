import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, PUZZLES, test } from "./support/fixtures.js";
import { centre, Puzzle } from "./support/puzzle.js";

test("the address holds the game through reload, another puzzle, and Back", async ({ open, page }) => {
  const hanoi = await open("");
  await hanoi.play("AB AC");
  await expect(page).toHaveURL(/#hanoi\?start=AAAA&goal=CCCC&moves=AB,AC$/);
  await page.reload();
  await hanoi.press("Undo");
  await page.getByRole("link", { name: "Flag rope" }).click();
  await expect(page).toHaveTitle("Flag rope · Algoplay");
  await page.goBack();
  await hanoi.expectProgress({ position: "BAAA", moves: "1" });
  await page.goForward();
  await page.getByRole("link", { name: "Tower of Hanoi" }).click();
  await hanoi.expectProgress({ position: "BAAA", moves: "1" });
});

test("Back to the bare address opens the first puzzle, and keeps the game that was left", async ({ open, page }) => {
  await open("");
  await page.getByRole("link", { name: "Knight’s tour" }).click();
  const knight = await Puzzle.in(page, "algo-knight");
  for (const name of ["d4", "b3"]) await page.mouse.click(...(await centre(knight.square(name))));
  await page.goBack();
  await expect(page).toHaveTitle("Tower of Hanoi · Algoplay");
  expect(await (await Puzzle.in(page, "algo-hanoi")).state()).toEqual({ start: "AAAA", goal: "CCCC" });
  await page.getByRole("link", { name: "Knight’s tour" }).click();
  await (await Puzzle.in(page, "algo-knight")).expectProgress({ position: "b3" });
});

test("it works from disk, worker and all, and asks for nothing else", async ({ open, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const knight = await open(`${pathToFileURL(resolve("dist/index.html"))}#knight?size=50&start=a1`);
  await knight.expectProgress({ remaining: "2499" });
  expect(page.workers()).toHaveLength(1);
  expect(requests.filter((url) => !/^(file|blob):/.test(url))).toEqual([]);
});

test("a faulty link names its fault, and offers a way on", async ({ open }) => {
  const hanoi = await open("hanoi?start=AAB&moves=AB,<b>x");
  await expect(hanoi.alert).toHaveText("Option “moves”: “<b>x” is not a move. Write moves like AC,AB.");
  expect(await hanoi.progress()).toBeNull();
  await hanoi.press("Leave out");
  await hanoi.expectProgress({ position: "AAB" });
});

test("a faulty link, however long, does not lose the game in progress", async ({ open, page }) => {
  const hanoi = await open("hanoi?moves=AB");
  for (const [fragment, message] of [
    ["hanoi?colour=red", "no such option"],
    [`hanoi?moves=${"AB,".repeat(500_000)}`, "at most"],
  ]) {
    await page.evaluate((fragment) => location.assign(`#${fragment}`), fragment);
    await expect(hanoi.alert).toContainText(message);
    await hanoi.press("Keep the current game");
    await hanoi.expectProgress({ position: "BAAA" });
  }
  await page.evaluate(() => location.assign("#sudoku"));
  await expect(page.getByRole("alert")).toContainText("“sudoku”, which is not one of the puzzles");
  await hanoi.expectProgress({ position: "BAAA" });
});

test("language and theme keep the game, and go along to the other puzzles", async ({ open, page }) => {
  const hanoi = await open("hanoi?moves=AB");
  await page.getByLabel("Language").selectOption("zh-Hant");
  await page.getByRole("button", { name: "深色主題" }).click();
  await hanoi.expectState({ moves: "AB", lang: "zh-Hant", theme: "dark" });
  await page.getByRole("link", { name: "三色旗" }).click();
  await (await Puzzle.in(page, "algo-flags")).expectState({ lang: "zh-Hant", theme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});

const wordsIn = (text) => text.match(/[A-Z]?[a-z]{3,}/g) ?? [];

for (const [locale, lang] of [
  ["zh-CN", "zh-Hans"],
  ["zh-TW", "zh-Hant"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no English is left in any puzzle or panel", async ({ open, page }) => {
      for (const name of PUZZLES) {
        const puzzle = await open(name);
        await expect(page.locator("html")).toHaveAttribute("lang", lang);
        for await (const panel of puzzle.eachPanel()) {
          // The editor loads on first use.
          if (await puzzle.element.locator(".editor").count())
            await puzzle.element.locator(".cm-line").first().waitFor();
          const text = await page.locator("body").ariaSnapshot();
          const shown = text
            .replace(/^\s*- '?\/?\w+:?|\[.*\]|\/(url|placeholder):.*/gm, "")
            .replace(/^.*(#\w+|Move disk|swap \d).*$/gm, "");
          const names = /Algoplay|English|Dijkstra|Warnsdorff|Python|Java|Enter|Shift|Esc|[rwb]{18}/g;
          // The keywords and names of a program that is on show stay as they are. Its comments are prose.
          const lines = await puzzle.element.locator("[part=code] .line, .cm-line").allTextContents();
          const code = new Set(lines.flatMap((line) => wordsIn(line.replace(/#.*/, ""))));
          const english = wordsIn(shown.replace(names, "")).filter((word) => !code.has(word));
          expect.soft(english, `${name}, ${panel}`).toEqual([]);
        }
      }
    });
  });
}
