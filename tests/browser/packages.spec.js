// The npm package and the crate, used from outside the checkout.
import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import { test as base, expect, longUnless } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const test = base.extend({
  outside: async ({ headless: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "algoplay-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const run = (cwd, program, ...parts) => execFileSync(program, parts, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

function installPacked(folder) {
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const archive = run("dist", "npm", "pack", "--silent", "--pack-destination", folder);
  run(folder, "npm", "install", "--offline", "--no-audit", `./${archive}`);
}

const USE_IN_NODE =
  'import "algoplay"; import init, { fibonacci } from "algoplay/solvers"; await init(); console.log(String(fibonacci(100)));';
const checkWithNpx = (folder) =>
  run(folder, "npx", ..."--no algoplay check fibonacci --lang en --n 10 -- echo 55".split(" "));
const evaluate = (folder, script, ...flags) => run(folder, "node", ...flags, "--input-type=module", "--eval", script);

test("the notices name what is linked, and go wherever the script goes", async ({ open }) => {
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8");
  const teacher = await open("hanoi");
  await teacher.press("Share", "SCORM");
  const carried = strFromU8(unzipSync(await teacher.download("Download"))["THIRD-PARTY-NOTICES.txt"]);
  for (const part of [
    readFileSync("LICENSE", "utf8"),
    "yew",
    "dashu-int",
    "fflate",
    "xz-decompress",
    "Apache License",
  ]) {
    for (const text of [notices, carried]) expect(text).toContain(part);
  }
  // Only the teacher's pages have these, and a package does not hold those.
  for (const part of ["csv-core", "read-excel-file", "saxen"]) expect(notices).toContain(part);
  await teacher.press("File");
  await teacher.page.setContent(String(await teacher.download("Download")));
  expect(await teacher.page.locator("#notices").textContent()).toBe(carried);
});

test("npm runs the build when it installs from a git URL, and takes what that made", ({ outside }) => {
  const [repository, user] = [join(outside, "repository"), join(outside, "user")];
  for (const file of [".gitignore", "scripts/prepare"]) cpSync(file, join(repository, file));
  // A copy of dist/ stands in for the build, which then needs no tools.
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), devDependencies: {} };
  writeFileSync(join(repository, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(repository, "scripts/build"), `#!/bin/sh\ncp -R "${resolve("dist")}" dist`, { mode: 0o755 });
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const command of ["init", "add .", "commit -m Test"]) run(repository, "git", ...author, ...command.split(" "));
  mkdirSync(user);
  writeFileSync(join(user, "package.json"), '{"type": "module"}');
  run(user, "npm", "install", "--offline", "--no-audit", `git+${pathToFileURL(repository)}`);
  expect(evaluate(user, USE_IN_NODE)).toBe("354224848179261915075");
  expect(checkWithNpx(user)).toContain("is right");
  expect(readdirSync(join(user, "node_modules/algoplay/dist"))).toEqual(readdirSync("dist"));
});

test("npm installs a built package from a git URL", { tag: "@long" }, async ({ outside }) => {
  test.setTimeout(1_500_000);
  writeFileSync(join(outside, "package.json"), '{"type": "module"}');
  // The clone reuses the dependencies that are compiled already.
  const env = { ...process.env, CARGO_TARGET_DIR: resolve("target") };
  const url = `git+${pathToFileURL(resolve("."))}`;
  await promisify(execFile)("npm", ["install", "--prefer-offline", "--no-audit", url], { cwd: outside, env });
  expect(evaluate(outside, USE_IN_NODE)).toBe("354224848179261915075");
  expect(readdirSync(join(outside, "node_modules/algoplay/dist"))).toEqual(readdirSync("dist"));
});

test("after a bundler has lowered it, the worker starts and Share saves a page that works", async ({
  outside,
  open,
  page,
  site,
}) => {
  installPacked(outside);
  const lowered = { bundle: true, write: false, target: "es2016", keepNames: true, minify: true };
  const [script] = buildSync({
    ...lowered,
    stdin: { contents: 'import "algoplay";', resolveDir: outside },
  }).outputFiles;
  site.put("/app.js", script.text);
  const knight = await open(
    site.put("/app.html", '<script src="app.js"></script><algo-knight size="40" start="a1"></algo-knight>'),
  );
  await knight.expectProgress({ remaining: "1599" });
  expect(page.workers()).toHaveLength(1);
  await knight.press("Share", "File");
  const saved = await open(site.put("/saved.html", await knight.download("Download")));
  await saved.expectProgress({ remaining: "1599" });
});

test("a missing solvers.wasm is named, whatever the server answers", async ({ page, site, tolerated }) => {
  tolerated.push(/404/);
  site.put("/lost/solvers.js", readFileSync("dist/solvers.js"));
  await page.goto(site.put("/lost/index.html", "<!doctype html>"));
  const failure = () => page.evaluate(async () => (await import("./solvers.js")).default().catch(String));
  expect(await failure()).toContain(`${site.origin}/lost/solvers.wasm`);
  site.put("/lost/solvers.wasm", "<!doctype html>The page that a single-page site gives for any address");
  expect(await failure()).toContain(`${site.origin}/lost/solvers.wasm`);
});

test("100,000 plans in one loop fit in 32 MB of wasm, and the first can still be read", () => {
  const script = `import init, { solveHanoi } from "./dist/solvers.js"; await init();
    const options = { start: "AAA" };
    const first = solveHanoi(options);
    options.start = "A".repeat(64);
    for (let call = 0; call < 100_000; call++) solveHanoi(options);
    console.log(first.positionAt(7));`;
  expect(evaluate(".", script, "--wasm-max-mem-pages=512")).toBe("CCC");
});

test("npm pack gives a typed package for Node and for Vite", async ({ outside, page, site }) => {
  cpSync("examples/vite", outside, { recursive: true });
  installPacked(outside);
  expect(evaluate(outside, USE_IN_NODE)).toBe("354224848179261915075");
  expect(checkWithNpx(outside)).toContain("is right");

  const typeCheck = (file) =>
    run(
      outside,
      resolve("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--module",
      "nodenext",
      file,
    );
  typeCheck("main.ts");
  writeFileSync(
    join(outside, "wrong.ts"),
    'import { fibonacci } from "algoplay/solvers"; export const small: number = fibonacci(5);',
  );
  expect(() => typeCheck("wrong.ts")).toThrow();

  run(outside, resolve("node_modules/.bin/vite"), "build", "--base", "./");
  site.folders["/app/"] = [join(outside, "dist")];
  await page.goto(`${site.origin}/app/`);
  await expect(page.locator("output")).toHaveText("The fewest moves: 20");
  await (await Puzzle.in(page)).expectProgress({ remaining: "1599" });
  expect(page.workers()).toHaveLength(1);
});

/** Each gives the lines by which a crate in a folder of `outside` depends on this one. */
const CRATE_SOURCES = {
  "cargo package"(outside) {
    const version = /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))[1];
    run(".", "cargo", "package", "--workspace", "--offline", "--allow-dirty", "--no-verify", "--target-dir", outside);
    for (const name of ["algoplay", "algoplay-kernels"]) run(outside, "tar", "-xf", `package/${name}-${version}.crate`);
    // The patch stands in for a registry that holds both archives.
    const patch = `[patch.crates-io]\nalgoplay-kernels = { path = "../algoplay-kernels-${version}" }`;
    return `algoplay = { path = "../algoplay-${version}", default-features = false }\n${patch}`;
  },
  "a git URL": () => `algoplay = { git = "${pathToFileURL(resolve("."))}", default-features = false }`,
};

for (const [source, dependency] of Object.entries(CRATE_SOURCES)) {
  const details = longUnless(source === "cargo package");
  test(`the crate works without default features, from ${source}`, details, ({ outside }) => {
    test.slow();
    const user = join(outside, "user");
    mkdirSync(join(user, "src"), { recursive: true });
    writeFileSync(
      join(user, "src/main.rs"),
      'fn main() { println!("{}", algoplay::numbers::binomial(52, 5).unwrap()); }',
    );
    const manifest = `[package]\nname = "user"\nedition = "2024"\n[dependencies]\n${dependency(outside)}`;
    writeFileSync(join(user, "Cargo.toml"), manifest);
    // The project's own versions of the dependencies are the ones that are known to be downloaded.
    cpSync("Cargo.lock", join(user, "Cargo.lock"));
    expect(run(user, "cargo", "run", "--quiet")).toBe("2598960");
  });
}
