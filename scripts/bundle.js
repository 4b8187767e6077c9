// Trunk's last step: turns what wasm-bindgen left in the staging folder into the files of dist/.
import { createHash } from "node:crypto";
import { copyFile, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import { buildPython } from "./bundle-python.js";
import { notices } from "./notices.js";
import { plainPrivateNames } from "./private-names.js";
import { shortNames, shrunk } from "./shrink.js";
import { compileOne, GLUE, optimised, packed, smallest } from "./wasm.js";

const dist = process.env.TRUNK_STAGING_DIR ?? "dist";

const BANNER = "/*! Algoplay, MIT licence. THIRD-PARTY-NOTICES.txt has the notices of what it includes. */";

/** The oldest browsers that the scripts and the style sheets are written for. */
const BROWSERS = ["chrome100", "firefox115", "safari16.4"];
/** The script's syntax is older still, so that an older browser can read it far enough to say that it is too old. */
const SYNTAX = "es2017";
/** Only a release has the solver module, the command and the npm package, which no page loads. */
const isRelease = process.env.TRUNK_PROFILE !== "debug";
/** For builds that are only looked at: skips the slow steps that make the download small, and each puzzle's own script. */
const isDraft = !isRelease || Boolean(process.env.ALGOPLAY_DRAFT);
/** The glue is always handed its wasm. Without a base for its default address, no bundler looks for a file there. */
const NO_DEFAULT_ADDRESS = { "import.meta.url": '""' };
const YEW_MARKS = ["__yew_listener_id", "__yew_subtree_id", "__yew_subtree_cache_key"];

/**
 * Every file that esbuild has read, which tells whose notices are due.
 * @type {string[]}
 */
const bundledScripts = [];

/**
 * Those of them that are in algoplay.js, which carries its own notices into the files that it saves.
 * @type {string[]}
 */
const elementScripts = [];

/**
 * @param {import("esbuild").BuildOptions} options
 * @param {string[]} [alsoInto]
 */
async function bundled(options, alsoInto) {
  /** @type {import("esbuild").BuildOptions} */
  const usual = { bundle: true, minify: true, write: false, charset: "utf8", target: BROWSERS };
  const { outputFiles = [], metafile } = await build({ ...usual, ...options, metafile: true });
  for (const list of [bundledScripts, alsoInto]) list?.push(...Object.keys(metafile.inputs));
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

/**
 * wasm-bindgen's glue holds one instance for good. As a function it can be made again after a trap.
 * The function's argument takes the place of `WebAssembly.instantiate`.
 * @param {string} name The wasm's.
 * @param {Record<string, string>} renamed The wasm's imports.
 * @returns {import("esbuild").Plugin}
 */
const glueAsFunction = (name, renamed) => ({
  name: "glue-as-function",
  setup(build) {
    build.onResolve({ filter: /^#elements-glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
    build.onLoad({ filter: /./, namespace: "glue" }, async () => {
      const code = await bundled({
        entryPoints: [join(GLUE, `${name}.js`)],
        format: "iife",
        globalName: "glue",
        minify: false,
        define: {
          ...NO_DEFAULT_ADDRESS,
          "WebAssembly.instantiate": "instantiate",
          "WebAssembly.instantiateStreaming": "undefined",
        },
        mangleProps: new RegExp(`^(${Object.keys(renamed).join("|")})$`),
        mangleCache: renamed,
      });
      return { contents: `export default function createGlue(instantiate) { ${code}; return glue; }` };
    });
  },
});

/** The wasm is run here to say which puzzles it has. */
async function readCatalogue() {
  const wasm = await readFile(join(GLUE, "elements_bg.wasm"));
  const program = await import(pathToFileURL(join(GLUE, "elements.js")).href);
  program.initSync({ module: wasm });
  /** @type {(lists: Record<string, string>, separator: string) => Record<string, string[]>} */
  const split = (lists, separator) =>
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.split(separator)]));
  const puzzles = split(program.catalogue(), ",");
  const version = createHash("sha256")
    .update(wasm)
    .update(await readFile(join(GLUE, "pages_bg.wasm")));
  for (const file of (await readdir("js", { recursive: true })).filter((file) => file.endsWith(".js")).sort())
    version.update(await readFile(join("js", file)));
  const define = {
    TITLES: JSON.stringify(split(program.titles(), "\n")),
    VERSION: JSON.stringify(version.update(css).digest("hex").slice(0, 8)),
  };
  // ASCII, because a host may serve the script with no charset on a page that is not UTF-8.
  return { puzzles, classic: /** @type {const} */ ({ format: "iife", charset: "ascii", target: SYNTAX, define }) };
}

/** @typedef {Awaited<ReturnType<typeof readCatalogue>>} Catalogue */

/**
 * The text of `BUNDLE`, and the packed wasm that it runs.
 * @param {Catalogue} catalogue
 * @param {string} [only] Without it, every puzzle.
 */
async function elements({ classic }, only) {
  const name = only ?? "elements";
  const original = await readFile(join(GLUE, `${name}_bg.wasm`));
  const floor = await bundled({ ...classic, entryPoints: ["js/floor.js"], globalName: "floor" });
  const main = await bundled(
    {
      ...classic,
      entryPoints: ["js/main.js"],
      // The decoder asks for Node's streams, and uses them only where there are no others.
      alias: { "stream/web": "data:text/javascript," },
      plugins: [cssAsText, plainPrivateNames, glueAsFunction(name, isDraft ? {} : shortNames(original))],
    },
    elementScripts,
  );
  const source = `function BUNDLE(ASSETS){"use strict";${floor}if(!floor.admitBrowser())return;${main}}`;
  const wasm = isDraft ? original : await smallest(name, shrunk(original));
  return { source, wasm: await packed(wasm, isDraft) };
}

/**
 * @param {string} file
 * @param {string} source
 * @param {Assets} assets
 */
function writeScript(file, source, assets) {
  return writeFile(join(dist, file), `${BANNER}\n(${source})(${asAscii(JSON.stringify(assets))});\n`);
}

/** @param {Catalogue} catalogue */
async function scripts(catalogue) {
  const { puzzles } = catalogue;
  const writing = [];
  const shared = elements(catalogue).then(async ({ source, wasm }) => {
    const assets = { puzzles, css, notices: notices(elementScripts, "ui,teaching"), wasm };
    await writeScript("algoplay.js", source, assets);
    await writeScript("for-bundlers.js", source, { ...assets, source });
    return assets;
  });
  /** @param {string} only */
  async function writeOne(only) {
    const { source, wasm } = await elements(catalogue, only);
    await writeScript(`algoplay-${only}.js`, source, { ...(await shared), only, wasm });
  }
  // Cargo makes one at a time, and each is optimised while the next compiles.
  for (const [place, puzzle] of isDraft ? [] : Object.keys(puzzles).entries()) {
    await compileOne(puzzle, place);
    writing.push(writeOne(puzzle));
  }
  await Promise.all([shared, ...writing]);
}

/** @param {Catalogue} catalogue */
async function start({ puzzles, classic }) {
  const define = { ...classic.define, PUZZLES: JSON.stringify(puzzles), HAS_OWN_SCRIPTS: String(!isDraft) };
  const code = await bundled({
    ...classic,
    define,
    entryPoints: ["js/start.js"],
    plugins: [cssAsText, plainPrivateNames],
  });
  await writeFile(join(dist, "start.js"), `${BANNER}\n${code}\n`);
}

/** @param {string} json */
function asAscii(json) {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @param {Catalogue} catalogue */
async function pages({ classic: { define } }) {
  const original = await readFile(join(GLUE, "pages_bg.wasm"));
  const wasm = await packed(isDraft ? original : await optimised("pages", original, ["-O1"]), isDraft);
  const code = await bundled({
    define: { ...define, ...NO_DEFAULT_ADDRESS, PAGES_WASM: JSON.stringify(wasm) },
    entryPoints: ["js/pages/main.js"],
    format: "iife",
    charset: "ascii",
    plugins: [cssAsText],
    // Yew marks nodes and events with numbers that each program counts from 1, and these pages hold elements.
    mangleProps: /^__yew_/,
    mangleCache: Object.fromEntries(YEW_MARKS.map((mark) => [mark, `${mark}_of_pages`])),
  });
  await writeFile(join(dist, "pages.js"), `${BANNER}\n${code}\n`);
}

/** @type {import("esbuild").Plugin} */
const solversGlue = {
  name: "solvers-glue",
  setup: (build) =>
    build.onLoad({ filter: /glue[\\/]solvers\.js$/ }, async ({ path }) => ({
      contents: (await transform(await readFile(path), { define: NO_DEFAULT_ADDRESS })).code,
    })),
};

/**
 * @param {string} entry
 * @param {string} file
 * @param {import("esbuild").BuildOptions} options
 */
async function writeModule(entry, file, options = {}, firstLine = "") {
  const code = await bundled({
    entryPoints: [entry],
    format: "esm",
    minify: false,
    plugins: [solversGlue],
    ...options,
  });
  await writeFile(join(dist, file), `${firstLine}${BANNER}\n${code}\n`, { mode: firstLine ? 0o755 : 0o644 });
}

/**
 * The solver module, the command and the folder python/, which all run the same wasm.
 * @param {Catalogue} catalogue
 */
async function solvers({ classic: { define } }) {
  const original = await readFile(join(GLUE, "solvers_bg.wasm"));
  const wasm = isDraft ? original : await optimised("solvers", original, ["-O1"]);
  await buildPython(join(dist, "python"), BROWSERS, wasm);
  if (!isRelease) return;
  await writeFile(join(dist, "solvers.wasm"), wasm);
  await writeModule("js/solvers/solvers.js", "solvers.js");
  const forNode = /** @type {const} */ ({ define, platform: "node", target: "node20" });
  await writeModule("js/cli/main.js", "cli.js", forNode, "#!/usr/bin/env node\n");
}

async function npmPackage() {
  const cargo = await readFile("Cargo.toml", "utf8");
  const [name, version, description, license] = ["name", "version", "description", "license"].map(
    (key) => new RegExp(`^${key} = "(.*)"`, "m").exec(cargo)?.[1],
  );
  // The repository is a package too, for an install from git, and has the same files one folder down.
  const { exports, bin } = JSON.parse((await readFile("package.json", "utf8")).replaceAll("./dist/", "./"));
  const manifest = { name, version, description, license, type: "module", engines: { node: ">=20" }, exports, bin };
  await writeFile(join(dist, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await copyFile("js/elements/algoplay.d.ts", join(dist, "algoplay.d.ts"));
  await copyFile("js/solvers/solvers.d.ts", join(dist, "solvers.d.ts"));
  for (const file of ["LICENSE", "README.md"]) await copyFile(file, join(dist, file));
}

await cp(join(dist, "build"), GLUE, { recursive: true });
await rm(join(dist, "build"), { recursive: true });
const css = await bundled({ entryPoints: ["styles/element.css"] });
const catalogue = await readCatalogue();
await Promise.all([
  scripts(catalogue),
  start(catalogue),
  pages(catalogue),
  solvers(catalogue),
  ...(isRelease ? [npmPackage()] : []),
]);
await writeFile(join(dist, "THIRD-PARTY-NOTICES.txt"), notices(bundledScripts, "whole"));
