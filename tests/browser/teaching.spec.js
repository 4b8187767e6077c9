import { expect, test } from "./support/fixtures.js";

test("from arranging, through the exercise and a flawed attempt, to the teacher's replay", async ({ open }) => {
  const teacher = await open("hanoi");
  await teacher.press("Arrange");
  await teacher.type("Start", "AA");
  const learner = await open(await teacher.share("Exercise"));
  await expect(learner.element.locator(".task")).toContainText("Bring every disc to C");
  await expect(learner.element.getByRole("button", { name: /^(Hint|Solve|Arrange)/ })).toHaveCount(0);
  for (const tab of ["Code", "Why", "Review", "Check my program"]) await expect(learner.button(tab)).toBeDisabled();
  await learner.element.evaluate((element) => [element.hint(), element.solve()]);
  await learner.play("AB");
  await learner.press("Undo");
  await learner.play("AC CB AC");
  await learner.expectProgress({ moves: "3", remaining: null, assisted: false });
  await learner.play("BC");
  await expect(learner.status).toContainText("Solved in 4 moves. The fewest is 3. Your score is 75%.");

  const answer = await learner.share();
  expect(new URL(answer).hash).not.toMatch(/score|75/);
  const replay = await open(answer);
  await expect(replay.element.locator(".stats")).toContainText("Score 75%");
  await expect(replay.panel).toContainText("Mistakes: 1. Extra moves that they cost: 1. The first was move 1.");
  await replay.press("Move 1");
  await expect(replay.panel).toContainText("Move 1 was AC (dashed). Better: AB.");
  await replay.expectProgress({ position: "AA" });
});

test("after giving up, the verdict shows and later tries score nothing", async ({ open }) => {
  const knight = await open("knight?size=5&start=c3&moves=a2,c1,b3,d4,c2,e3&mode=exercise");
  await expect(knight.status).toHaveText("c2 to e3.");
  await knight.press("Give up", "Give up now");
  await expect(knight.panel).toContainText(/After move \d, no solution was left/);
  await expect(knight.status).toContainText("a1");
  const hanoi = await open("hanoi?discs=1&mode=exercise");
  await hanoi.press("Give up", "Give up now");
  await hanoi.play("AC");
  await expect(hanoi.status).toContainText("Your score is 0%");
});

test("a task that is solved, impossible or unproved is not shared", async ({ open }) => {
  const tasks = [
    ["flags?flags=bwr", "solved already"],
    ["knight?size=4&start=a1", "no solution"],
    ["hanoi?pegs=5&discs=9", "8 discs at most"],
  ];
  for (const [task, objection] of tasks) {
    const puzzle = await open(task);
    await puzzle.press("Share", "Exercise");
    await expect(puzzle.alert).toContainText(objection);
    await expect(puzzle.field("Text to copy")).toHaveCount(0);
  }
});

async function check(puzzle, printed) {
  await puzzle.field("Your program’s output").fill(printed);
  await puzzle.press("Check it");
}

test("a program's output is replayed, with its fault, its base and its skipped lines as text", async ({ open }) => {
  const hanoi = await open("hanoi?discs=2");
  await hanoi.press("Check my program");
  await check(hanoi, "<img src=x onerror=alert()>\n0 -> 1\n0 -> 1");
  await expect(hanoi.panel).toContainText("Line 3 (move 2) is not legal. Disc 2 cannot go on disc 1");
  await expect(hanoi.panel).toContainText("counting from 0");
  await expect(hanoi.panel.locator("mark")).toHaveText("0 -> 1");
  await expect(hanoi.panel.locator(".skipped").last()).toHaveText("1 <img src=x onerror=alert()>");
  await hanoi.expectProgress({ position: "BA" });
  await check(hanoi, "AC\nCB\nAC\nBC");
  await expect(hanoi.panel).toContainText("solved in 4 moves: 1 more than the fewest, 3.");
});

test("a file is read however it was saved, and at any length up to the limit", async ({ open }) => {
  const hanoi = await open("hanoi?discs=2");
  await hanoi.press("Check my program");
  const text = "\ufeff作业\r\n\r\n从A移到B\r\n从A移到C\r\n从B移到C\r\n";
  const files = [
    [Buffer.from(text), "the fewest possible"],
    [Buffer.from(`${"A->B\nB->A\n".repeat(50_000)}A->C`), "not solved after move 100,001"],
    [Buffer.from(text, "utf16le"), "the fewest possible"],
    [Buffer.alloc(10_000_001, "x"), "10 MB at most"],
  ];
  for (const [buffer, verdict] of files) {
    await hanoi.element.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
    await expect(hanoi.panel).toContainText(verdict);
  }
});

test("a grid for another board is not judged, until the user switches to that board", async ({ open }) => {
  const knight = await open("knight");
  await knight.press("Check my program");
  await check(knight, "1 4 7 10\n12 9 2 5\n3 6 11 8");
  await expect(knight.panel).toContainText("This output is for");
  await knight.expectProgress({ moves: "0" });
  await knight.press("Switch to that set-up");
  await knight.expectState({ size: "4x3", start: "a3" });
  await knight.expectProgress({ solved: true });
});

for (const task of ["hanoi?start=CCCBB&goal=CACBC", "flags", "knight?size=6&start=b2"]) {
  test(`the solution of ${task} is exported as text, CSV and a picture, and read back`, async ({ open }) => {
    const puzzle = await open(task);
    await puzzle.press("Review");
    const files = [await puzzle.download("Text"), await puzzle.download("CSV")];
    const picture = await puzzle.download("Picture");
    expect([picture.subarray(1, 4).toString(), picture.length > 10_000]).toEqual(["PNG", true]);
    for (const file of files) {
      const fresh = await open(task);
      await fresh.press("Check my program");
      await check(fresh, String(file));
      await expect(fresh.panel).toContainText("the fewest possible");
    }
  });
}

test("a reload in the middle of a review keeps the whole attempt", async ({ open, page }) => {
  const hanoi = await open("hanoi?discs=2&moves=AC,CB,AC,BC");
  await hanoi.press("Review", "Move 1");
  await expect(page).toHaveURL(/ahead=AC,CB,AC,BC/);
  await page.reload();
  await expect(hanoi.panel).toContainText("Mistakes: 1. Extra moves that they cost: 1.");
});
