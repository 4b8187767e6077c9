// The npm package and the crate, used from outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

const test = base.extend({
  outside: async ({ headless: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "algoplay-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const run = (cwd, program, ...parts) => execFileSync(program, parts, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

test("the script stays within its budget of 430 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/algoplay.js")).length).toBeLessThanOrEqual(430_000);
});

test("npm pack gives a typed package for Node and for Vite", async ({ outside, page, site }) => {
  cpSync("examples/vite", outside, { recursive: true });
  writeFileSync(join(outside, "package.json"), '{"type": "module"}');
  run(
    outside,
    "npm",
    "install",
    "--offline",
    "--no-audit",
    `./${run("dist", "npm", "pack", "--silent", "--pack-destination", outside)}`,
  );

  const script =
    'import "algoplay"; import init, { fibonacci } from "algoplay/solvers"; await init(); console.log(String(fibonacci(100)));';
  expect(run(outside, "node", "--input-type=module", "--eval", script)).toBe("354224848179261915075");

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

test("the crate works without default features, from cargo package and from a git URL", async ({ outside }) => {
  test.slow();
  const version = /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))[1];
  run(".", "cargo", "package", "--workspace", "--offline", "--allow-dirty", "--no-verify", "--target-dir", outside);
  for (const name of ["algoplay", "algoplay-kernels"]) run(outside, "tar", "-xf", `package/${name}-${version}.crate`);
  // The patch stands in for a registry that holds both archives.
  const patch = `[patch.crates-io]\nalgoplay-kernels = { path = "../algoplay-kernels-${version}" }`;
  const dependencies = [
    `algoplay = { path = "../algoplay-${version}", default-features = false }\n${patch}`,
    `algoplay = { git = "${pathToFileURL(resolve("."))}", default-features = false }`,
  ];
  const user = join(outside, "user");
  mkdirSync(join(user, "src"), { recursive: true });
  writeFileSync(
    join(user, "src/main.rs"),
    'fn main() { println!("{}", algoplay::numbers::binomial(52, 5).unwrap()); }',
  );
  for (const dependency of dependencies) {
    const manifest = `[package]\nname = "user"\nedition = "2024"\n[dependencies]\n${dependency}`;
    writeFileSync(join(user, "Cargo.toml"), manifest);
    // The project's own versions of the dependencies are the ones that are known to be downloaded.
    cpSync("Cargo.lock", join(user, "Cargo.lock"));
    expect(run(user, "cargo", "run", "--quiet")).toBe("2598960");
  }
});
