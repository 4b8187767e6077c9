// Makes the wasm that the scripts carry: compiled, optimised and packed.
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import lzma from "lzma-native";
import { namedInOrder } from "./order.js";

const run = promisify(execFile);

/** wasm-bindgen's files are kept here, where the type checker finds them too. */
export const GLUE = "target/glue";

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
/** wasm-opt writes code tightly only at these levels, and its presets would undo the order of the functions. */
const TIDYING = [
  "-s",
  "2",
  "-ol",
  "2",
  "--vacuum",
  "--dce",
  "--remove-unused-brs",
  "--optimize-instructions",
  "--vacuum",
];
/** liblzma's normal mode, with its binary tree of matches. */
const THOROUGH = { mode: 2, mf: 0x14 };

/**
 * Compiles the elements with one puzzle, into `GLUE` under that puzzle's name.
 * @param {string} puzzle
 * @param {number} place In the list of elements.
 */
export async function compileOne(puzzle, place) {
  const target = ["--target", "wasm32-unknown-unknown"];
  const env = { ...process.env, ALGOPLAY_PLACE: String(place) };
  await run("cargo", ["build", "--release", "--offline", ...target, "--bin", "one-element"], { env });
  const { stdout } = await run("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const compiled = join(JSON.parse(stdout).target_directory, target[1], "release/one-element.wasm");
  await run("wasm-bindgen", ["--target", "web", "--no-typescript", "--out-dir", GLUE, "--out-name", puzzle, compiled]);
}

/**
 * @param {string} name
 * @param {Buffer} wasm
 * @param {string[]} passes
 */
export function optimised(name, wasm, passes) {
  // A loop that is inlined into a long-running caller stays in the browser's slow tier for longer.
  return afterPasses(name, wasm, [...passes, "--one-caller-inline-max-function-size=40", "--strip-producers"]);
}

/**
 * @param {string} name
 * @param {Buffer} wasm
 */
export async function smallest(name, wasm) {
  return afterPasses(name, namedInOrder(await optimised(name, wasm, FOR_SIZE)), [
    "--reorder-functions-by-name",
    ...TIDYING,
  ]);
}

/** @type {(name: string, wasm: Buffer, passes: string[]) => Promise<Buffer>} */
async function afterPasses(name, wasm, passes) {
  const file = join(GLUE, `${name}_opt.wasm`);
  await writeFile(file, wasm);
  const flags = [...passes, ...WASM_FEATURES.map((feature) => `--enable-${feature}`)];
  await run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...flags, file, "-o", file]);
  return readFile(file);
}

/**
 * Base64 hides the wasm from a server's own compression, so it is compressed first. xz makes it a fifth smaller than gzip does.
 * @param {Buffer} wasm
 * @param {boolean} isDraft
 */
export async function packed(wasm, isDraft) {
  // The decoder allocates the whole dictionary. Wasm's instructions are not aligned, and hang on the byte before.
  const tuned = isDraft ? { preset: 0 } : { dictSize: 2 ** 21, pb: 0, lc: 4, ...THOROUGH };
  const options = /** @type {any} */ ({ check: "CHECK_CRC32", filters: [{ id: "LZMA_FILTER_LZMA2", options: tuned }] });
  return (await buffer(lzma.createStream("streamEncoder", options).end(wasm))).toString("base64");
}
