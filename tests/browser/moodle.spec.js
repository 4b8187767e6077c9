import { dice, expect, test } from "./support/fixtures.js";
import { Moodle } from "./support/moodle.js";
import { Puzzle } from "./support/puzzle.js";
import { HANOI, PROGRAM, SCORE, STATE, STATUS, saveState } from "./support/scorm.js";
import { press, shownTask } from "./support/sets.js";

test("Moodle's rules: a wasteful solution is graded, and can be bettered the next day", async ({ page, site }) => {
  const moodle = new Moodle(page, site);
  const hanoi = await Puzzle.in(await moodle.open(HANOI));
  await hanoi.play("AC CB AC BC");
  expect(await moodle.close()).toMatchObject({ [SCORE]: 75, [STATUS]: "incomplete" });
  await moodle.open(HANOI);
  await expect(saveState(hanoi)).toHaveText("Saved on the course site");
  await hanoi.press("Restart");
  await hanoi.play("AB AC BC");
  expect(await moodle.close()).toMatchObject({ [SCORE]: 100, [STATUS]: "passed" });
  await moodle.open(HANOI);
  await expect(saveState(hanoi)).toHaveText("Not saved: review mode");
});

test("a save that is refused is said to be, and is tried again until it arrives", async ({ page, site }) => {
  const moodle = new Moodle(page, site);
  const hanoi = await Puzzle.in(await moodle.open(HANOI));
  await expect(saveState(hanoi)).toHaveText("Moves go to the course site");
  await moodle.network({ isOnline: false });
  await hanoi.play("AB AC BC");
  await expect(saveState(hanoi)).toHaveText("Not saved: the course site refused");
  await expect(hanoi.element.getByRole("status")).not.toContainText("Your score");
  await moodle.network({ isOnline: true });
  await expect(saveState(hanoi)).toHaveText("Saved on the course site");
  expect((await moodle.stored()).at(-1)).toMatchObject({
    [SCORE]: 100,
    "cmi.core.score.max": 100,
    [STATUS]: "passed",
    [STATE]: expect.stringContaining('"moves":"AB,AC,BC"'),
  });
});

test("Moodle's rules: whichever commit is the last to arrive, it loses nothing and locks nothing", async ({
  page,
  site,
}) => {
  const roll = dice(22);
  const moodle = new Moodle(page, site);
  const hanoi = await Puzzle.in(await moodle.open(HANOI));
  const saveNow = () => hanoi.element.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  for (const [moves, score] of [
    ["AB BA AC CB AC BC", 50],
    ["AC CB AC BC", 75],
    ["AB AC BC", 100],
  ]) {
    const before = (await moodle.stored()).length - 1;
    await moodle.network({
      arrivals: ["unanswered", ...Array.from({ length: 9 }, () => roll.pick(["lost", "unanswered", "saved"]))],
    });
    await hanoi.play(moves);
    for (let round = 0; round < 11; round++) await saveNow();
    const stored = (await moodle.stored()).slice(before);
    expect(stored.at(-1)[SCORE]).toBe(score);
    for (const [index, tracks] of stored.slice(1).entries()) {
      expect(tracks[SCORE] ?? 0).toBeGreaterThanOrEqual(stored[0][SCORE] ?? 0);
      expect(tracks[SCORE] ?? 0).toBeGreaterThan((stored[index][SCORE] ?? 0) - 0.01);
      if (tracks[SCORE] !== 100) expect(tracks[STATUS]).toBe("incomplete");
      expect(JSON.parse(tracks[STATE]).v).toBe("1");
    }
    if (score < 100) await hanoi.press("Restart");
  }
  expect(await moodle.close()).toMatchObject({ [SCORE]: 100, [STATUS]: "passed" });
});

const onDevice = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("scorm")));

test("work that never arrived is sent on the next visit, unless the attempt was reset", async ({ page, site }) => {
  const moodle = new Moodle(page, site);
  const hanoi = await Puzzle.in(await moodle.open(HANOI));
  await hanoi.play("AB");
  await expect(saveState(hanoi)).toHaveText("Saved on the course site");
  await moodle.network({ isOnline: false });
  await hanoi.play("AC BC");
  const left = await moodle.close();
  expect(left[SCORE]).toBeUndefined();

  moodle.tracks = {};
  await moodle.open(HANOI);
  await hanoi.expectProgress({ moves: "0" });
  moodle.tracks = { S1001: left };
  await moodle.open(HANOI);
  expect(await moodle.close()).toMatchObject({ [SCORE]: 100, [STATUS]: "passed" });
  expect(await onDevice(page)).toEqual([]);
});

/** A program that no compression shortens much. */
function noisy(seed, lines) {
  const roll = dice(seed);
  const line = () =>
    `# ${Array.from({ length: 60 }, () => roll.pick([..."abcdefghijklmnopqrstuvwxyz0123456789"])).join("")}`;
  return Array.from({ length: lines }, line).join("\n");
}

/** The editor draws only the lines in view, so `fill` would leave the others. */
async function write(task, source) {
  await task.element.getByRole("textbox", { name: /^Your Python program/ }).press("ControlOrMeta+a");
  await task.page.keyboard.insertText(source);
}

const draftOf = async (task) => (await task.state()).source;
const PARTLY = "Score sent; some work on this device only";
const SCORE_ONLY = "Score sent; some work not kept";

test("a long program is compressed, and opens on any device", async ({ page, site }) => {
  const source = Array.from({ length: 300 }, (_, line) => `step_${line} = ${line} # 第${line}步`).join("\n");
  const moodle = new Moodle(page, site);
  const task = await Puzzle.in(await moodle.open(PROGRAM));
  await write(task, source);
  await expect(saveState(task)).toHaveText("Saved on the course site");
  await moodle.close();
  expect(await onDevice(page)).toEqual([]);
  await moodle.open(PROGRAM);
  await task.expectState({ source });
});

test("what does not fit stays on the device, for that learner and that state alone", async ({ page, site }) => {
  const moodle = new Moodle(page, site);
  const task = await Puzzle.in(await moodle.open(PROGRAM, "ann"));
  await write(task, noisy(1, 150));
  await expect(saveState(task)).toHaveText(PARTLY);
  // The course site keeps the state of the draft before.
  await moodle.network({ isOnline: false });
  await write(task, noisy(2, 150));
  await expect(saveState(task)).toContainText("refused");
  const anns = await moodle.close();

  moodle.tracks.bob = anns;
  await moodle.open(PROGRAM, "bob");
  await expect(saveState(task)).toHaveText(SCORE_ONLY);
  expect(await draftOf(task)).not.toBe(noisy(2, 150));
  await moodle.open(PROGRAM, "ann");
  await task.expectState({ source: noisy(2, 150) });
  await expect(saveState(task)).toHaveText(PARTLY);
  await moodle.close();

  // She goes on at another computer, and comes back.
  const device = await page.evaluate(() => ({ ...localStorage }));
  await page.evaluate(() => localStorage.clear());
  await moodle.open(PROGRAM, "ann");
  await expect(saveState(task)).toHaveText(SCORE_ONLY);
  await write(task, "later = 1");
  await expect(saveState(task)).toHaveText("Saved on the course site");
  await moodle.close();
  await page.evaluate((device) => void Object.assign(localStorage, device), device);
  await moodle.open(PROGRAM, "ann");
  await task.expectState({ source: "later = 1" });
});

for (const [reason, learner, isFull] of [
  ["no learner's id", "", false],
  ["no room on the device", "ann", true],
]) {
  test(`with ${reason}, what does not fit is said not to be kept`, async ({ page, site }) => {
    const task = await Puzzle.in(await new Moodle(page, site).open(PROGRAM, learner));
    if (isFull) {
      await task.element.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      });
    }
    await write(task, noisy(1, 150));
    await expect(saveState(task)).toHaveText(SCORE_ONLY);
    expect(await onDevice(page)).toEqual([]);
  });
}

test("a set sends as much as fits", async ({ page, site }) => {
  const set = `<algo-set>${PROGRAM}<algo-hanoi mode="program"></algo-hanoi></algo-set>`;
  const moodle = new Moodle(page, site);
  const frame = await moodle.open(set);
  const source = "total = 1 + 2\n".repeat(400);
  await write(await shownTask(frame), source);
  await press(frame, "Task 2");
  await write(await shownTask(frame), noisy(1, 150));
  await expect(saveState(await shownTask(frame))).toHaveText(PARTLY);
  await moodle.close();
  await page.evaluate(() => localStorage.clear());
  await moodle.open(set);
  await press(frame, "Task 1");
  await (await shownTask(frame)).expectState({ source });
});
