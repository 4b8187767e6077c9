import { readFileSync } from "node:fs";
import { downloaded, openFiles, workbook, zip } from "./support/course-files.js";
import { expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { complete, member, play, press, shownTask } from "./support/sets.js";

const SET = "title=Week+3&1.puzzle=hanoi&1.discs=2";
const CANVAS = [
  "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section",
  "    Points Possible,,,,",
  '"Lee, Ann",501,007123,alee,A',
  "王小明,502,007124,xwang,A",
  '"Ng, Bo",503,007125,bng,A',
  '"Student, Test",599,,abcdef,A',
];
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const follow = (page, name) => page.getByRole("link", { name }).last().click();

/** With no `moves`, the first task is done in the fewest. */
async function handIn(browser, link, learner, moves) {
  const device = await browser.newPage();
  await device.goto(`${link}&${new URLSearchParams({ learner })}`);
  await (moves ? play(await shownTask(device), moves) : complete(await shownTask(device)));
  const line = await member(device, "handIn");
  await device.close();
  return line;
}

for (const [lang, ...words] of [
  ["en", "For teachers", "Build a set", "Add to the set", "Share the set", "Mark a class", "Open files"],
  ["zh-Hans", "教师专区", "编排题组", "加入题组", "分享题组", "批改全班", "打开文件"],
]) {
  test(`${lang}: from the first screen to a gradebook that Canvas takes`, async ({ page, site, browser }) => {
    const [teachers, build, add, share, mark, open] = words;
    await page.goto(`${site.base}index.html#hanoi?lang=${lang}`);
    await follow(page, teachers);
    await follow(page, build);
    await expect(page.locator(".adding option").first()).toBeAttached();
    await page.getByRole("button", { name: add }).dblclick();
    await expect(page.locator(".tasks > li")).toHaveCount(1);
    await press(page, share);
    const link = (await page.getByRole("dialog").getByRole("textbox").inputValue()).replace(lang, "en");
    await page.keyboard.press("Escape");
    const submissions = zip({
      "leeann_LATE_501_9001_work.txt": await handIn(browser, link, "Annie"),
      "wang_502_text.html": `<html><body><p>${await handIn(browser, link, "小明", ["AB"])}</p></body></html>`,
      "wang_502_9002_photo.png": "picture",
      "__MACOSX/._leeann": "",
    });
    await follow(page, mark);
    await openFiles(page, { "submissions.zip": submissions, "grades.csv": `${CANVAS.join("\n")}\n` }, open);
    await expect(page.getByText("submissions.zip/wang_502_9002_photo.png")).toBeVisible();
    await expect(page.getByRole("row", { name: /^Ng, Bo/ })).toContainText(/Not handed in|未交/);
    await page.reload();
    const gradebook = await downloaded(page, lang === "en" ? "Download the gradebook" : "下载成绩册");
    const added = ["Algoplay", "100", "100", "0", "", ""];
    expect(gradebook).toBe(CANVAS.map((row, index) => `${row},${added[index]}\n`).join(""));

    // That list lacks these marks, so it must not go back with the next set's.
    await page.reload();
    await expect(page.getByText(/grades\.csv/)).toBeVisible();
    await page.goto(`${site.base}index.html#mark?${SET}`);
    await expect(page.getByText(/The last set’s files were taken out|上一个题组的文件已移除/)).toBeVisible();
    await expect(page.getByText(/grades\.csv|submissions\.zip/)).toHaveCount(0);
  });
}

test("workbooks, zipped forms and documents are read, and a doubtful number is asked", async ({
  page,
  site,
  browser,
}) => {
  const link = `${site.base}index.html#set?${SET}`;
  const [ann, bo, cy] = await Promise.all(["7123", "B", "Cy"].map((name) => handIn(browser, link, name)));
  await page.goto(link.replace("#set", "#mark"));
  await openFiles(page, {
    "问卷.xlsx": workbook([
      ["序号", "1、您的学号", "2、作业"],
      [1, 202100000002, bo],
      [2, 202100000004, "忘了"],
    ]),
    "form.csv.zip": zip({ "form.csv": `Timestamp,Answer\n12:00,${ann}\n` }),
    "cy.docx": zip({ "word/document.xml": `<w:p><w:t>${cy.slice(0, 50)}</w:t><w:t>${cy.slice(50)}</w:t></w:p>` }),
    "broken.zip": "not a zip",
    "list.csv": Buffer.from("\ufeffName;ID\r\nAnn;007123\r\nBo;202100000002\r\nCy;3\r\nDi;202100000004\r\n", "utf16le"),
  });
  await expect(
    page.getByText("Hand-ins: 3. Marked: 3. Flagged: 0. Files, rows or lines with no hand-in: 2."),
  ).toBeVisible();
  await expect(page.getByText("202100000004 · 问卷.xlsx, row 3")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Who is “7123”?" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Download/ })).toHaveCount(0);
  await press(page, "Ann (007123)");
  await textbox(page, "Points for a full score").fill("2.5");
  await follow(page, "For teachers");
  await follow(page, "Mark a class");
  expect(await downloaded(page, "Download the gradebook")).toBe(
    "\ufeffName;ID;Week 3\r\nAnn;007123;2,5\r\nBo;202100000002;2,5\r\nCy;3;2,5\r\nDi;202100000004;\r\n",
  );
});

test("a draft outlasts the editing of another set, and a reload", async ({ page, site }) => {
  const title = textbox(page, "Title of the set");
  await page.goto(`${site.base}index.html#build?${SET}`);
  await title.fill("Mine");
  await page.goto(`${site.base}index.html#build?1.puzzle=flags`);
  await expect(title).toHaveValue("");
  await title.fill("Another");
  await page.reload();
  await page.getByLabel("Open an earlier draft").selectOption("Mine · Tasks: 1");
  await expect(title).toHaveValue("Mine");
  await expect(page.getByLabel("Open an earlier draft").locator("option")).toHaveText(["", "Another · Tasks: 1"]);
});

test("a large workbook opens under a policy that allows no worker", async ({ page, site }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  site.put("/course/algoplay/index.html", readFileSync("dist/index.html"), { "content-security-policy": policy });
  await page.goto(`${site.base}index.html#mark?${SET}`);
  const people = Array.from({ length: 1500 }, (_, index) => [`Learner ${index}`, 7000 + index, "x".repeat(600)]);
  await openFiles(page, { "list.xlsx": workbook([["Name", "ID", "Notes"], ...people]) });
  await expect(page.getByText("Class list: list.xlsx. People: 1500.")).toBeVisible();
});

test("a zip that unpacks past the limit is refused, and the pasted lines stay", async ({ page, site, browser }) => {
  await page.goto(`${site.base}index.html#mark?${SET}`);
  const line = await handIn(browser, `${site.base}index.html#set?${SET}`, "Ann");
  await textbox(page, "Hand-ins").fill(line);
  await openFiles(page, { "all.zip": zip({ "inner.zip": zip({ "a.txt": new Uint8Array(101_000_000) }) }) });
  await expect(page.getByRole("alert").filter({ hasText: "more than 100 MB" })).toBeVisible();
  await follow(page, "Build a set");
  await page.goBack();
  await expect(textbox(page, "Hand-ins")).toHaveValue(line);
  await expect(page.getByText("Marked: 1.")).toBeVisible();
});

test("the made-up class is marked, and a replay is the teacher's view", async ({ page, open }) => {
  await open("hanoi");
  await follow(page, "For teachers");
  await follow(page, "See a made-up class");
  await expect(page.getByText("This class is made up")).toBeVisible();
  await expect(page.getByText("The commonest first mistake is at answer 3, made by 3.")).toBeVisible();
  await press(page, "Learner 02, 1. Hanoi: 87%");
  await (await Puzzle.in(page.getByRole("dialog"))).expectProgress({ solved: true, moves: "8" });
  await expect(page.getByRole("dialog")).not.toContainText(/Hand in|Your score/);
  await page.keyboard.press("Escape");
  await page.getByRole("listitem").filter({ hasText: "at answer 3" }).getByRole("button", { name: "See one" }).click();
  await expect(page.getByRole("dialog").locator(".status.bad")).toBeVisible();
  await page.keyboard.press("Escape");
  await follow(page, "Mark your own class");
  await expect(textbox(page, "Hand-ins")).toBeVisible();
  await expect(page.getByText("Learner 01")).toHaveCount(0);
});

test("a task is edited in place, copied and weighed, and an invalid position is not added", async ({ page, site }) => {
  await page.goto(
    `${site.base}index.html#build?theme=dark&1.puzzle=pascal&1.blanks=4,1+6,2&2.puzzle=flags&2.title=Rope`,
  );
  await press(page, "Edit task 1");
  await expect(page.locator(".adding option").first()).toBeAttached();
  await press(page, "Save task 1");
  await expect(page.getByText("Pascal, down to row 6, fill in 2 cells")).toBeVisible();
  await press(page, "Edit task 2");
  const rope = textbox(page, "The rope as text");
  await rope.fill("rwx");
  await press(page, "Save task 2");
  await expect(page.locator(".adding .complaint")).toBeVisible();
  await rope.fill("rwb");
  await press(page, "Save task 2");
  await press(page, "Copy task 2");
  await expect(page.getByText("Flags, 3 flags, solve in 1")).toHaveCount(2);
  await page.getByRole("spinbutton", { name: "Weight of task 3" }).fill("4");
  await expect(page.locator(".adding option").last()).toHaveText("Write a program");
  await page.getByRole("combobox", { name: "What to ask" }).selectOption("Write a program");
  await textbox(page, "Title of the task").fill("Code");
  await page.keyboard.press("Enter");
  await press(page, "Share the set");
  const link = await textbox(page, "Text to copy").inputValue();
  for (const part of ["2.title=Rope", "3.weight=4", "4.title=Code"]) expect(link).toContain(part);
  expect(link).not.toContain("theme");
  await press(page, "Element");
  await expect(page.getByRole("dialog")).toContainText("python/");
});

test("a task that is half made or half edited outlasts a reload, and a cancelled edit does not", async ({
  page,
  site,
}) => {
  await page.goto(`${site.base}index.html#build?1.puzzle=hanoi&2.puzzle=flags&2.flags=rwb`);
  const [rope, kind] = [textbox(page, "The rope as text"), page.getByRole("combobox", { name: "What to ask" })];
  await press(page, "Knight");
  await kind.selectOption("Write a program");
  await textbox(page, "Title of the task").fill("Tour");
  await press(page, "Edit task 2");
  await rope.fill("rrwwbb");
  await press(page, "Cancel");
  await press(page, "Edit task 2");
  await expect(rope).toHaveValue(/^rwb$/i);
  await rope.fill("rrwb");
  await press(page, "Move task 2 up");
  await expect(page.getByRole("button", { name: "Edit task 2" })).toBeDisabled();
  await page.reload();
  await expect(rope).toHaveValue(/^rrwb$/i);
  await follow(page, "Mark a class");
  await follow(page, "Build a set");
  await expect(rope).toHaveValue(/^rrwb$/i);
  await expect(page.locator(".adding option").first()).toBeAttached();
  await press(page, "Save task 1");
  await expect(page.getByText("Flags, 4 flags")).toBeVisible();
  await expect(kind.locator(":checked")).toHaveText("Write a program");
  await press(page, "Add to the set");
  await expect(page.getByText("Knight, write a program")).toBeVisible();
  await expect(textbox(page, "Title of task 3")).toHaveValue("Tour");
});
