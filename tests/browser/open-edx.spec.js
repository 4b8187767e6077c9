import { writeFileSync } from "node:fs";
import { expect, needs, test } from "./support/fixtures.js";
import { Moodle } from "./support/moodle.js";
import { pythonBeside, startServer } from "./support/programs.js";
import { Puzzle } from "./support/puzzle.js";
import { makeZip, SET, STATE, STATUS, saveState, scoreOfSet, TWO_DISCS } from "./support/scorm.js";
import { complete, press, shownTask } from "./support/sets.js";

async function openEdx(zip, info) {
  writeFileSync(info.outputPath("package.zip"), zip);
  const edx = await startServer(pythonBeside("django-admin"), [
    "tests/browser/support/open_edx.py",
    info.outputPath("package.zip"),
    info.outputPath("media"),
    "node_modules/jquery/dist/jquery.min.js",
  ]);
  return {
    edx,
    gradebook: async () => (await fetch(`${edx.address}gradebook`)).json(),
    /** As an earlier visit would have. */
    store: (values) =>
      fetch(`${edx.address}handler/scorm_set_values`, {
        method: "POST",
        body: JSON.stringify(Object.entries(values).map(([name, value]) => ({ name, value }))),
      }),
  };
}

test("Open edX's own block: the grade is published, and reopening keeps it", async ({ open, page }, info) => {
  needs("django-admin");
  const { edx, gradebook } = await openEdx(await makeZip(open, "hanoi?discs=2"), info);
  try {
    await page.goto(edx.address);
    const hanoi = await Puzzle.in(page.frameLocator("iframe"));
    await hanoi.play("AC");
    await expect(saveState(hanoi)).toHaveText("Saved on the course site");
    await expect.poll(gradebook).toEqual({ grades: [], status: "incomplete" });
    await hanoi.play("CB AC BC");
    await expect.poll(gradebook).toEqual({ grades: [0.75], status: "incomplete" });

    await page.reload({ waitUntil: "networkidle" });
    await hanoi.expectProgress({ solved: true });
    expect(await gradebook()).toEqual({ grades: [0.75], status: "incomplete" });
    await hanoi.press("Restart");
    await hanoi.play("AB AC BC");
    await expect.poll(async () => (await gradebook()).grades.at(-1)).toBe(1);
    expect(Math.min(...(await gradebook()).grades)).toBe(0.75);
    expect((await gradebook()).status).toBe("completed");
  } finally {
    await page.goto("about:blank");
    edx.stop();
  }
});

test("Open edX's own block: a state with no note of its grade is graded on opening, even after `failed`", async ({
  open,
  page,
}, info) => {
  needs("django-admin");
  const { edx, gradebook, store } = await openEdx(await makeZip(open, "hanoi?discs=2"), info);
  try {
    await store({ [STATE]: JSON.stringify({ ...TWO_DISCS, best: "AC,CB,AC,BC" }), [STATUS]: "failed" });
    await page.goto(edx.address);
    await expect.poll(gradebook).toEqual({ grades: [0, 0.75], status: "incomplete" });
  } finally {
    await page.goto("about:blank");
    edx.stop();
  }
});

test("Open edX's own block: a mended set does not lower the grade, and a lost write is made good", async ({
  open,
  page,
  site,
  tolerated,
}, info) => {
  needs("django-admin");
  const { edx, gradebook, store } = await openEdx(await makeZip(open, SET), info);
  try {
    const moodle = new Moodle(page, site);
    await (await shownTask(await moodle.open('<algo-set><algo-hanoi discs="2"></algo-hanoi></algo-set>', "1"))).play(
      "AC CB AC BC",
    );
    await store({ [STATE]: (await moodle.close())[STATE] });
    await page.goto(edx.address);
    const frame = page.frameLocator("iframe");
    await expect(saveState(await shownTask(frame))).toHaveText("Saved on the course site");
    await complete(await shownTask(frame));
    await expect.poll(async () => new Set((await gradebook()).grades)).toEqual(new Set([0.75]));

    tolerated.push(/ERR_FAILED/);
    await page.route("**/scorm_set_values", (route) => route.abort());
    await press(frame, "Task 2");
    await complete(await shownTask(frame));
    await expect.poll(() => scoreOfSet(frame)).toBe(1);
    await page.goto("about:blank");
    await page.unrouteAll();
    await page.goto(edx.address);
    await expect.poll(async () => (await gradebook()).grades.at(-1)).toBe(1);
  } finally {
    await page.goto("about:blank");
    edx.stop();
  }
});

test("Open edX's own block: a mended set does not lower a grade that its state has no note of", async ({
  open,
  page,
}, info) => {
  needs("django-admin");
  const { edx, gradebook, store } = await openEdx(await makeZip(open, SET), info);
  try {
    const tasks = [
      { v: "1", "task.flags": "rb", moves: "1-2" },
      { v: "1", "task.blanks": "4,1 4,2", "task.mode": "exercise", answers: "4,5" },
      { v: "1", mode: "program", source: "pass", passed: "3", tests: "4" },
    ];
    await store({ [STATE]: JSON.stringify({ v: "1", set: "fdincowd", learner: "1", task: "1", tasks }) });
    await page.goto(edx.address);
    await complete(await shownTask(page.frameLocator("iframe")));
    await expect.poll(async () => new Set((await gradebook()).grades)).toEqual(new Set([0.75]));
  } finally {
    await page.goto("about:blank");
    edx.stop();
  }
});

test("Open edX's own block: a set resumes, and its grade is published", async ({ open, page }, info) => {
  needs("django-admin");
  const { edx, gradebook } = await openEdx(await makeZip(open, SET), info);
  try {
    await page.goto(edx.address);
    const frame = page.frameLocator("iframe");
    await complete(await shownTask(frame));
    await expect(saveState(await shownTask(frame))).toHaveText("Saved on the course site");
    await expect.poll(async () => (await gradebook()).grades.at(-1)).toBe(0.5);
    await page.reload({ waitUntil: "networkidle" });
    await expect.poll(() => scoreOfSet(frame)).toBe(0.5);
    await press(frame, "Task 2");
    await complete(await shownTask(frame));
    await expect.poll(async () => (await gradebook()).grades.at(-1)).toBe(1);
  } finally {
    await page.goto("about:blank");
    edx.stop();
  }
});
