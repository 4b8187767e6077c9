import { expect, test } from "./support/fixtures.js";
import { centre, PHONE, Puzzle, swipe } from "./support/puzzle.js";

test("drag, click-click and keys each make a move, and finishing is celebrated", async ({ open }) => {
  const hanoi = await open("hanoi?discs=2");
  await hanoi.drag(hanoi.disc(1), hanoi.peg("B"));
  await expect(hanoi.status).toHaveText("Disc 1: A to B.");
  await hanoi.play("AC");
  await hanoi.keys("ArrowLeft Space ArrowRight Enter");
  await hanoi.expectProgress({ position: "CC", moves: "3", remaining: "0", solved: true, assisted: false });
  await expect(hanoi.status).toHaveText("Solved in 3, the fewest possible!");
});

test("an illegal move says why, and Escape or a drop outside puts the disc back", async ({ open }) => {
  const hanoi = await open("hanoi?start=BAA");
  await hanoi.drag(hanoi.disc(2), hanoi.peg("B"));
  await expect(hanoi.status).toHaveText("Disc 2 cannot go on disc 1, which is smaller.");
  await hanoi.drag(hanoi.disc(1), [5, 890]);
  await hanoi.play("A");
  await hanoi.keys("Escape");
  await hanoi.play("C");
  await expect(hanoi.status).toHaveText("There is no disc on C.");
  await hanoi.expectProgress({ position: "BAA", moves: "0" });
});

test("a wasted move is pointed out only to someone who asks for that", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.play("AB");
  await expect(hanoi.status).toHaveText("Disc 1: A to B.");
  await hanoi.press("Why");
  await hanoi.element.getByRole("checkbox").check();
  await expect(hanoi.status).toContainText("off the shortest path, and adds 1");
});

test("a hint gives the reason and then the move, without making it", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.press("Hint");
  await expect(hanoi.status).toHaveText(/^Disc 3 must reach C, so discs 1 and 2 must first be on B\./);
  await expect(hanoi.element.locator(".subgoals .disc")).toHaveCount(2);
  await hanoi.press("Hint");
  await expect(hanoi.status).toHaveText(/^Move disc 1 from A to C\. Disc 3 must reach C/);
  await hanoi.expectProgress({ moves: "0", assisted: true });
});

test("the user takes over in mid-animation, and Solve and Restart are undone", async ({ open }) => {
  const hanoi = await open("hanoi?discs=8");
  await hanoi.press("Solve");
  await hanoi.element.getByLabel("Speed").selectOption({ label: "2/s" });
  await hanoi.play("A");
  await expect(hanoi.button("Play")).toBeVisible();
  await hanoi.keys("Escape");
  const { position, moves } = await hanoi.progress();
  const to = position[0] === "C" ? "B" : "C";
  await hanoi.play(position[0] + to);
  const taken = { position: to + position.slice(1), moves: String(Number(moves) + 1) };
  await hanoi.expectProgress(taken);
  await hanoi.press("Solve", "Last step", "Restart", "Undo");
  await hanoi.expectProgress({ solved: true });
  await hanoi.press("Undo");
  await hanoi.expectProgress(taken);
  await hanoi.press("Redo", "Redo");
  await hanoi.expectProgress({ position: "AAAAAAAA", moves: "0" });
});

test("the step field, the scrubber and the move list span all moves of 64 discs", async ({ open }) => {
  const hanoi = await open("hanoi?discs=64");
  await hanoi.press("Solve", "Pause", "Review");
  await hanoi.type("Step", "9,223,372,036,854,775,808");
  await hanoi.expectProgress({ position: `${"B".repeat(63)}C`, remaining: "9223372036854775807" });
  await expect(hanoi.panel.locator("[aria-current]")).toHaveText("9223372036854775808 AC");
  await hanoi.type("Step", "2^64");
  await expect(hanoi.alert).toContainText("from 0 to 18,446,744,073,709,551,615");
  await hanoi.element.getByRole("slider").press("End");
  await hanoi.expectProgress({ moves: "18446744073709551615", solved: true });
});

test("any disc is dragged anywhere, in the start and in the goal", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.press("Arrange");
  await hanoi.drag(hanoi.disc(3), hanoi.peg("C"));
  await hanoi.expectProgress({ position: "AAC", moves: "0", remaining: "3" });
  await hanoi.press("Goal");
  await hanoi.drag(hanoi.disc(2), hanoi.peg("A"));
  await hanoi.keys("ArrowRight ArrowRight ArrowDown Enter ArrowLeft Enter");
  await hanoi.expectState({ start: "AAC", goal: "CAB" });
});

test("a refused position names the cause, and keeps both the text and the game", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3&moves=AC");
  await hanoi.press("Arrange");
  await hanoi.type("Start", "ABX");
  await expect(hanoi.alert).toContainText("“X” is not a peg");
  await expect(hanoi.field("Start")).toHaveValue("ABX");
  await hanoi.expectProgress({ position: "CAA", moves: "1" });
  await hanoi.type("Start", "c，c，c，b，b");
  await hanoi.type("Goal", "cacbc");
  await hanoi.press("Why");
  await expect(hanoi.methods()).toHaveText(["Optimal 20", "Tower first 34"]);
  await expect(hanoi.panel.locator("tr")).toHaveText([/once20/, /twice37/]);
});

test("a point of the graph arranges its position", async ({ open }) => {
  const hanoi = await open("hanoi?discs=3");
  await hanoi.press("Why");
  const graph = hanoi.element.getByRole("img", { name: "The graph" });
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: width / 2, y: 0.09 * height } });
  await hanoi.expectProgress({ position: "BBB", moves: "0" });
});

test("the variant rules are kept, and solved", async ({ open }) => {
  const hanoi = await open("hanoi?discs=2&rule=cyclic");
  await hanoi.play("AC");
  await expect(hanoi.status).toContainText("only go A→B");
  await hanoi.press("Arrange", "Adjacent");
  await hanoi.expectProgress({ remaining: "8" });
  await hanoi.press("4$", "Solve");
  await hanoi.expectProgress({ position: "DD", moves: "3" });
});

test("past the limit it claims no minimum, and plays the best way that it knows", async ({ open }) => {
  const hanoi = await open("hanoi?pegs=5&discs=12");
  await hanoi.play("AB");
  await expect(hanoi.status).toContainText("not proved shortest");
  await hanoi.expectProgress({ moves: "1", remaining: null });
  await hanoi.press("Solve", "Last step");
  await hanoi.expectProgress({ solved: true });
  await expect(hanoi.status).toContainText("The fewest is not known");
});

test("a near goal is reached in the fewest moves, however many discs there are", async ({ open }) => {
  const hanoi = await open("hanoi?pegs=4&start=ABABABABABABABABABAC&goal=CCABABABABABABABABAD");
  await hanoi.expectProgress({ remaining: "3" });
  await hanoi.press("Solve");
  await hanoi.expectProgress({ solved: true, moves: "3" });
  await expect(hanoi.status).toContainText("the fewest possible");
});

test("a long search can be cancelled and taken up again, and its plan needs no new search", async ({ open, page }) => {
  // The worker is held back, so that the search cannot end before it is cancelled.
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.request || window.searches++ > 0) send.call(this, message);
    };
    window.searches = 0;
  });
  const hanoi = await open("hanoi?pegs=4&start=ABCDABCDAAA&goal=DCBADCBADDD");
  await expect(hanoi.element.getByRole("progressbar")).toBeVisible();
  await hanoi.press("Cancel");
  await expect(hanoi.status).toContainText("Undecided");
  await hanoi.press("Search longer", "Solve", "Pause", "Step forward", "Hint", "Last step");
  await expect(hanoi.status).toContainText("the fewest possible");
  expect(await page.evaluate(() => window.searches)).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 480 } });

  test("a touch on a disc drags it, and a touch elsewhere scrolls", async ({ host, page }) => {
    await host(
      '<meta name="viewport" content="width=device-width"><algo-hanoi discs="2"></algo-hanoi><p style="height: 900px">',
    );
    const hanoi = await Puzzle.in(page);
    await hanoi.touchDrag(hanoi.disc(1), hanoi.peg("B"));
    await hanoi.tap(hanoi.peg("A"), hanoi.peg("C"));
    await hanoi.expectProgress({ position: "BC" });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const [x, y] = await centre(hanoi.peg("A"));
    await swipe(page, [[x, y]], [[x, y - 120]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  });
});

test("a start and a goal of another size are typed in either order", async ({ open }) => {
  const hanoi = await open("hanoi");
  await hanoi.press("Arrange");
  await hanoi.type("Goal", "CACBC");
  await hanoi.type("Start", "CCCBB");
  await hanoi.expectProgress({ remaining: "20" });
});

test("a game that is too long for a link says so", async ({ open }) => {
  const hanoi = await open("hanoi?discs=20");
  await hanoi.press("Solve", "Last step", "Share");
  await expect(hanoi.element).toContainText("starts from a later position");
});
