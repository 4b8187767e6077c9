// `algoplay check`, as a student or an autograder runs it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, needs, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";
import { CONSOLE_PROGRAMS, pythonPrograms } from "./support/students.js";

const CLI = resolve("dist/cli.js");
const env = { ...process.env, LC_ALL: "C.UTF-8" };
test.describe.configure({ timeout: 120_000 });

const algoplay = (words, options) => spawnSync(CLI, words, { encoding: "utf8", env, ...options });

function check(puzzle, words, options) {
  const { stdout, status } = algoplay(["check", puzzle, "--json", ...words], options);
  return { ...JSON.parse(stdout), exitCode: status };
}

const shell = (script) => ["--", "sh", "-c", script];
const isAlive = (id) => /^State:\s*[^Z\s]/m.test(spawnSync("cat", [`/proc/${id}/status`]).stdout);

test("programs in Java and C get their verdicts", () => {
  needs("javac", "cc");
  for (const [index, { puzzle, shape, file, source, status, smallest }] of CONSOLE_PROGRAMS.entries()) {
    const cwd = test.info().outputPath(String(index));
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, file), source);
    const isJava = file.endsWith(".java");
    execFileSync(isJava ? "javac" : "cc", [file], { cwd });
    const report = check(puzzle, isJava ? ["--", "java", "Main"] : ["--timeout", "1", "--", "./a.out"], { cwd });
    const exitCode = status === "passed" ? 0 : 1;
    expect.soft(report, shape).toMatchObject({ status, exitCode, ...(smallest && { input: smallest }) });
  }
});

test("each puzzle is judged, with its size typed, in the arguments or fixed", () => {
  needs("python3");
  const cases = [
    ["hanoi", "an argument, a check and sys.exit", [], ["{n}"], { tests: 10, score: 1 }],
    ["hanoi", "named poles, two functions and a main", [], [], { tests: 1, score: 0 }],
    ["hanoi", "no function at all", ["--max", "4"], [], { tests: 4 }],
    ["knight", "a jump that is no knight's", [], [], { status: "failed", input: { size: "5x5" } }],
    ["knight", "a class that holds its board", [], [], { tests: 1 }],
    ["pascal", "a centred triangle", [], [], {}],
    ["fibonacci", "terms from input(), with cases", [], [], {}],
  ];
  for (const [puzzle, name, options, extra, expected] of cases) {
    const { source } = pythonPrograms(puzzle).find(({ shape }) => shape === name);
    const report = check(puzzle, [...options, "--", "python3", "-c", source, ...extra]);
    expect.soft(report, name).toMatchObject({ status: "passed", ...expected });
  }
  expect(check("flags", ["--input", "{flags}", ...shell("xargs -n1 | sort")])).toMatchObject({ status: "passed" });
});

test("a failure in a pipe ends with a link that opens it on the board", async ({ page }) => {
  const { stdout, status } = algoplay(["check", "hanoi", "--discs", "2"], { input: "A -> B\nA -> B\nB -> C\n" });
  expect([status, stdout]).toEqual([1, expect.stringContaining("Move 2, on line 2")]);
  await page.goto(stdout.trim().split("\n").at(-1));
  await (await Puzzle.in(page)).expectProgress({ position: "BA" });
});

test("what never ends is stopped with its children, and a crash shows its standard error", async () => {
  const file = test.info().outputPath("id");
  const lingering = shell(`sleep 100 & echo $! > ${file}; wait`);
  expect(check("hanoi", ["--timeout", "0.3", ...lingering])).toMatchObject({ status: "timeout", exitCode: 1 });
  expect(isAlive(readFileSync(file, "utf8").trim())).toBe(false);
  expect(check("hanoi", ["--", "yes", "A -> B"]).message).toContain("10 MB");
  const crash = check("pascal", shell("echo 'It broke' >&2; exit 3"));
  expect(crash).toMatchObject({ status: "error", exitCode: 1, message: expect.stringContaining("It broke") });

  const other = test.info().outputPath("other");
  const interrupted = spawn(CLI, ["check", "hanoi", ...shell(`sleep 100 & echo $! > ${other}; wait`)]);
  await expect.poll(() => existsSync(other) && readFileSync(other, "utf8")).toBeTruthy();
  interrupted.kill("SIGINT");
  await once(interrupted, "exit");
  await expect.poll(() => isAlive(readFileSync(other, "utf8").trim())).toBe(false);
});

test("what cannot be judged says why, and exits with 2", () => {
  const cases = [
    ["", "--help"],
    ["check chess -- true", "hanoi"],
    ["check hanoi java Main", "Put --"],
    ["check hanoi --max 99 -- true", "17"],
    ["check hanoi --dics 3", "dics"],
    ["check hanoi --lang zh-Hant -- ./nowhere", "找不到命令"],
    ["check hanoi -- node nowhere.js", "Cannot find module"],
    ["check hanoi -- echo Hello", "    Hello"],
  ];
  for (const [words, part] of cases) {
    const { stdout, stderr, status } = algoplay(words.split(" ").filter(Boolean));
    expect.soft([status, stdout + stderr], words).toEqual([2, expect.stringContaining(part)]);
  }
  expect(algoplay(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("no sandbox") });
});

test("an output that PowerShell saved as UTF-16 gets the same verdict", () => {
  const input = Buffer.from("\ufeff0 1 1 2 3 5 8 13\r\n", "utf16le");
  expect(check("fibonacci", [], { input })).toMatchObject({ status: "passed" });
});
