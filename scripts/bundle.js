// Trunk's last step: turns what wasm-bindgen left in the staging folder into the files of dist/.
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const dist = process.env.TRUNK_STAGING_DIR ?? "dist";
/** The glue is kept here, where the type checker finds it too. */
const glue = "target/glue";

/**
 * The wasm without its custom sections, which hold only names.
 * @param {string} program
 */
async function strippedWasm(program) {
  const wasm = await readFile(join(glue, `${program}_bg.wasm`));
  const kept = [wasm.subarray(0, 8)];
  for (let start = 8; start < wasm.length; ) {
    let [end, size] = [start + 1, 0];
    for (let shift = 0, more = true; more; shift += 7) {
      size += (wasm[end] & 127) << shift;
      more = wasm[end++] > 127;
    }
    if (wasm[start] !== 0 || process.env.ALGOPLAY_KEEP_NAMES) kept.push(wasm.subarray(start, end + size));
    start = end + size;
  }
  return Buffer.concat(kept);
}

/** @param {import("esbuild").BuildOptions} options */
async function bundled(options) {
  const { outputFiles = [] } = await build({ bundle: true, minify: true, write: false, charset: "utf8", ...options });
  return outputFiles[0].text.trim();
}

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundled({ entryPoints: [path] }),
      loader: "text",
    })),
};

async function elements() {
  const wasm = await strippedWasm("elements");
  const program = await import(pathToFileURL(join(glue, "elements.js")).href);
  program.initSync({ module: wasm });
  /** @type {Assets} */
  const assets = {
    puzzles: Object.fromEntries(
      Object.entries(program.catalogue()).map(([name, options]) => [name, options.split(",")]),
    ),
    css: await bundled({ entryPoints: ["styles/element.css"] }),
    wasm: gzipSync(wasm, { level: 9 }).toString("base64"),
  };
  // ASCII, because a host may serve the script with no charset on a page that is not UTF-8.
  const code = await bundled({
    entryPoints: ["js/main.js"],
    format: "iife",
    charset: "ascii",
    define: { "import.meta.url": '""' },
    plugins: [cssAsText],
  });
  const notice = "/*! Algoplay, MIT licence. Includes fflate (MIT) and the Rust crates named in Cargo.lock. */";
  await writeFile(
    join(dist, "algoplay.js"),
    `${notice}\n(function BUNDLE(ASSETS){"use strict";${code}})(${JSON.stringify(assets)});\n`,
  );
}

async function solvers() {
  const code = await bundled({ entryPoints: ["js/solvers/solvers.js"], format: "esm", minify: false });
  // The glue's own default address is never used, but a bundler would look for it.
  await writeFile(join(dist, "solvers.js"), `${code.replace("solvers_bg.wasm", "./solvers.wasm")}\n`);
  await writeFile(join(dist, "solvers.wasm"), await strippedWasm("solvers"));
}

async function npmPackage() {
  const cargo = await readFile("Cargo.toml", "utf8");
  const [name, version, description, license] = ["name", "version", "description", "license"].map(
    (key) => new RegExp(`^${key} = "(.*)"`, "m").exec(cargo)?.[1],
  );
  const manifest = {
    ...{ name, version, description, license, type: "module", engines: { node: ">=20" } },
    exports: {
      ".": { types: "./algoplay.d.ts", default: "./algoplay.js" },
      "./solvers": { types: "./solvers.d.ts", default: "./solvers.js" },
      "./*": "./*",
    },
  };
  await writeFile(join(dist, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await copyFile("js/elements/algoplay.d.ts", join(dist, "algoplay.d.ts"));
  await copyFile("js/solvers/solvers.d.ts", join(dist, "solvers.d.ts"));
  for (const file of ["LICENSE", "README.md"]) await copyFile(file, join(dist, file));
}

await cp(join(dist, "build"), glue, { recursive: true });
await rm(join(dist, "build"), { recursive: true });
await Promise.all([elements(), solvers(), npmPackage()]);
