// In the old syntax of our scripts, each private member would become a WeakMap: 5 kB more to send, and slower to use.
import { readFile } from "node:fs/promises";
import ts from "typescript";

/**
 * Turns the members `#this` and `#that` into the plain properties `$0` and `$1`. No class of ours extends another of ours.
 * @param {string} source
 */
function withPlainNames(source) {
  /** @type {string[]} */
  const names = [];
  let [plain, done] = ["", 0];
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isPrivateIdentifier(node)) {
      if (!names.includes(node.text)) names.push(node.text);
      plain += `${source.slice(done, node.end - node.text.length)}$${names.indexOf(node.text).toString(36)}`;
      done = node.end;
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("source.js", source, ts.ScriptTarget.Latest));
  return plain + source.slice(done);
}

/** @type {import("esbuild").Plugin} */
export const plainPrivateNames = {
  name: "plain-private-names",
  setup: (build) =>
    build.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => ({
      contents: withPlainNames(await readFile(path, "utf8")),
    })),
};
