// Builds dist/python/: the editor, the judge, the sandbox and Pyodide. Nothing else in dist/ needs any of it.

import { copyFile, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { scriptNotices } from "./notices.js";

const PYODIDE = "node_modules/pyodide";
/** No network, for the frame and for its workers. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundled(entry, options) {
  const usual = /** @type {const} */ ({ bundle: true, minify: true, format: "iife", write: false, metafile: true });
  const { outputFiles = [], metafile } = await build({ entryPoints: [entry], ...options, ...usual });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * @param {string} folder
 * @param {string[]} browsers
 * @param {Uint8Array} judge The solver module's wasm. The folder has its own copy, since it may be published alone.
 */
export async function buildPython(folder, browsers, judge) {
  await mkdir(folder);
  await writeFile(join(folder, "judge.wasm"), judge);
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) await copyFile(join(PYODIDE, name), join(folder, name));
  // No package can be installed, so none is listed.
  const { info } = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  await writeFile(join(folder, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

  const worker = await bundled("js/python/worker.js", {
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    // Pyodide refuses a worker that has this, and only a classic worker starts in a frame with no origin.
    banner: { js: "self.importScripts = undefined;" },
    logLevel: "error",
  });
  await writeFile(join(folder, "worker.js"), worker.code);

  const frame = await bundled("js/python/frame.js", { target: browsers });
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  await writeFile(
    join(folder, "sandbox.html"),
    `<!doctype html>${policy}<title>Python</title><script>${frame.code}</script>`,
  );

  /** @param {Record<string, number>} sizes */
  const main = (sizes) =>
    bundled("js/python/main.js", {
      target: browsers,
      define: { PYTHON_FILES: JSON.stringify(sizes), "import.meta.url": '""' },
    });
  const notices = [await readFile("js/python/NOTICES.txt", "utf8"), scriptNotices((await main({})).inputs)];
  await writeFile(join(folder, "THIRD-PARTY-NOTICES.txt"), notices.join("\n"));
  const sizes = (await readdir(folder)).map(async (name) => [name, (await stat(join(folder, name))).size]);
  await writeFile(join(folder, "python.js"), (await main(Object.fromEntries(await Promise.all(sizes)))).code);
}
