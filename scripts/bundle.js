// Trunk's last step: turns what wasm-bindgen left in the staging folder into the files of dist/.
import { execFile } from "node:child_process";
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, transform } from "esbuild";
import lzma from "lzma-native";
import { buildPython } from "./bundle-python.js";
import { notices } from "./notices.js";
import { shortNames, shrunk } from "./shrink.js";

const dist = process.env.TRUNK_STAGING_DIR ?? "dist";
/** The glue is kept here, where the type checker finds it too. */
const glue = "target/glue";

const BANNER = "/*! Algoplay, MIT licence. THIRD-PARTY-NOTICES.txt has the notices of what it includes. */";

/** What Rust uses by default, and every browser that we support runs. */
const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
/** Rust uses no address below 1,024. Functions that are alike pack better as they are than merged. */
const FOR_SIZE = [
  "--low-memory-unused",
  "--zero-filled-memory",
  "--skip-pass=merge-similar-functions",
  ...["--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "--generate-global-effects", "-Oz"],
];
/** liblzma's normal mode, with its binary tree of matches. */
const THOROUGH = { mode: 2, mf: 0x14 };
/** The oldest browsers that the scripts and the style sheets are written for. */
const BROWSERS = ["chrome100", "firefox115", "safari16.4"];
/** The script's syntax is older still, so that an older browser can read it far enough to say that it is too old. */
const SYNTAX = "es2017";
/** Only a release has the solver module and the npm package, which no page loads. */
const isRelease = process.env.TRUNK_PROFILE !== "debug";
/** For builds that are only looked at: skips the slow steps that make the download small. */
const isDraft = !isRelease || Boolean(process.env.ALGOPLAY_DRAFT);
/** The glue is always handed its wasm. Without a base for its default address, no bundler looks for a file there. */
const NO_DEFAULT_ADDRESS = { "import.meta.url": '""' };

/**
 * @param {string} program
 * @param {string[]} passes
 */
async function optimisedWasm(program, passes) {
  const [input, output] = [join(glue, `${program}_bg.wasm`), join(glue, `${program}_opt.wasm`)];
  if (isDraft) return readFile(input);
  if (program === "elements") await writeFile(output, shrunk(await readFile(input)));
  else await copyFile(input, output);
  // A loop that is inlined into a long-running caller stays in the browser's slow tier for longer.
  const flags = [
    ...passes,
    "--one-caller-inline-max-function-size=40",
    "--strip-producers",
    // Like functions then stand together, which packs better.
    "--reorder-functions-by-name",
    ...WASM_FEATURES.map((feature) => `--enable-${feature}`),
  ];
  await promisify(execFile)(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...flags, output, "-o", output]);
  return readFile(output);
}

/**
 * Base64 hides the wasm from a server's own compression, so it is compressed first. xz makes it a fifth smaller than gzip does.
 * @param {Buffer} bytes
 * @returns {Promise<string>}
 */
async function packed(bytes) {
  // The decoder allocates the whole dictionary. Wasm's instructions are not aligned, and hang on the byte before.
  const tuned = isDraft ? { preset: 0 } : { dictSize: 2 ** 21, pb: 0, lc: 4, ...THOROUGH };
  const options = /** @type {any} */ ({ check: "CHECK_CRC32", filters: [{ id: "LZMA_FILTER_LZMA2", options: tuned }] });
  return (await buffer(lzma.createStream("streamEncoder", options).end(bytes))).toString("base64");
}

/**
 * Every file that esbuild has read, which tells whose notices are due.
 * @type {string[]}
 */
const bundledScripts = [];

/** @param {import("esbuild").BuildOptions} options */
async function bundled(options) {
  /** @type {import("esbuild").BuildOptions} */
  const usual = { bundle: true, minify: true, write: false, charset: "utf8", target: BROWSERS };
  const { outputFiles = [], metafile } = await build({ ...usual, ...options, metafile: true });
  bundledScripts.push(...Object.keys(metafile.inputs));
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
 * @param {Record<string, string>} renamed The wasm's imports.
 * @returns {import("esbuild").Plugin}
 */
const glueAsFunction = (renamed) => ({
  name: "glue-as-function",
  setup(build) {
    build.onResolve({ filter: /^#elements-glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
    build.onLoad({ filter: /./, namespace: "glue" }, async () => {
      const code = await bundled({
        entryPoints: [join(glue, "elements.js")],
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
  const program = await import(pathToFileURL(join(glue, "elements.js")).href);
  program.initSync({ module: await readFile(join(glue, "elements_bg.wasm")) });
  /** @type {(lists: Record<string, string>, separator: string) => Record<string, string[]>} */
  const split = (lists, separator) =>
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.split(separator)]));
  return {
    puzzles: split(program.catalogue(), ","),
    define: { TITLES: JSON.stringify(split(program.titles(), "\n")) },
  };
}

/** @typedef {Awaited<ReturnType<typeof readCatalogue>>} Catalogue */

/** @param {Catalogue} catalogue */
async function elements({ puzzles, define }) {
  const original = await readFile(join(glue, "elements_bg.wasm"));
  const wasm = await optimisedWasm("elements", FOR_SIZE);
  // ASCII, because a host may serve the script with no charset on a page that is not UTF-8.
  const classic = /** @type {const} */ ({ format: "iife", charset: "ascii", target: SYNTAX, define });
  const floor = await bundled({ ...classic, entryPoints: ["js/floor.js"], globalName: "floor" });
  const main = await bundled({
    ...classic,
    entryPoints: ["js/main.js"],
    // The decoder asks for Node's streams, and uses them only where there are no others.
    alias: { "stream/web": "data:text/javascript," },
    plugins: [cssAsText, glueAsFunction(isDraft ? {} : shortNames(original))],
  });
  const source = `function BUNDLE(ASSETS){"use strict";${floor}if(!floor.admitBrowser())return;${main}}`;
  /** @type {Assets} */
  const assets = {
    puzzles,
    css: await bundled({ entryPoints: ["styles/element.css"] }),
    notices: notices(bundledScripts),
    wasm: await packed(wasm),
  };
  await writeFile(join(dist, "THIRD-PARTY-NOTICES.txt"), assets.notices);
  /** @param {Assets} assets */
  const script = (assets) => `${BANNER}\n(${source})(${asAscii(JSON.stringify(assets))});\n`;
  await writeFile(join(dist, "algoplay.js"), script(assets));
  await writeFile(join(dist, "for-bundlers.js"), script({ ...assets, source }));
}

/** @param {string} json */
function asAscii(json) {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @param {Catalogue} catalogue */
async function pages({ define }) {
  const code = await bundled({
    define,
    entryPoints: ["js/pages/main.js"],
    format: "iife",
    charset: "ascii",
    plugins: [cssAsText],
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

async function solvers() {
  const code = await bundled({
    entryPoints: ["js/solvers/solvers.js"],
    format: "esm",
    minify: false,
    plugins: [solversGlue],
  });
  await writeFile(join(dist, "solvers.js"), `${BANNER}\n${code}\n`);
  await writeFile(join(dist, "solvers.wasm"), await optimisedWasm("solvers", ["-O1"]));
}

async function npmPackage() {
  const cargo = await readFile("Cargo.toml", "utf8");
  const [name, version, description, license] = ["name", "version", "description", "license"].map(
    (key) => new RegExp(`^${key} = "(.*)"`, "m").exec(cargo)?.[1],
  );
  // The repository is a package too, for an install from git, and has the same files one folder down.
  const { exports } = JSON.parse(await readFile("package.json", "utf8"));
  const manifest = {
    ...{ name, version, description, license, type: "module", engines: { node: ">=20" } },
    exports: JSON.parse(JSON.stringify(exports).replaceAll("./dist/", "./")),
  };
  await writeFile(join(dist, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await copyFile("js/elements/algoplay.d.ts", join(dist, "algoplay.d.ts"));
  await copyFile("js/solvers/solvers.d.ts", join(dist, "solvers.d.ts"));
  for (const file of ["LICENSE", "README.md"]) await copyFile(file, join(dist, file));
}

await cp(join(dist, "build"), glue, { recursive: true });
await rm(join(dist, "build"), { recursive: true });
const catalogue = await readCatalogue();
await Promise.all([
  elements(catalogue),
  pages(catalogue),
  buildPython(join(dist, "python"), BROWSERS),
  ...(isRelease ? [solvers(), npmPackage()] : []),
]);
