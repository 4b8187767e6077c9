// The text of THIRD-PARTY-NOTICES.txt: our own licence, and those of everything that is linked into dist/.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} licence An SPDX expression.
 * @property {string[]} files The texts of its licence files.
 * @property {string[]} authors For where those name nobody.
 */

/** The licences that we may ship under, in order of choice, each with the first and last words of its terms. */
const TERMS = {
  MIT: /Permission is hereby granted, free of charge[\s\S]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./,
  "Apache-2.0": /Apache License\s+Version 2\.0, January 2004[\s\S]*?END OF TERMS AND CONDITIONS/,
  "Unicode-3.0": /UNICODE LICENSE V3[\s\S]*copyright holder\./,
};

/** Linked too, but with no manifest of their own to read. */
const UNLISTED = [
  { name: "the Rust standard library", authors: ["The Rust Project Contributors"] },
  { name: "xzwasm, in xz-decompress", authors: ["Steve Sanderson"] },
  { name: "walloc, in xz-decompress", authors: ["2020 Igalia, S.L."] },
  {
    name: "saxen, in read-excel-file",
    authors: ["2012 Vopilovskii Konstantin   <flash.vkv@gmail.com>", "2017-present Nico Rehwaldt"],
  },
].map((part) => ({ ...part, licence: "MIT", files: [] }));

/**
 * @param {string[]} scripts The paths of every script that was bundled.
 * @param {string} features Those of Cargo's that were compiled.
 */
export function notices(scripts, features) {
  const own = `Algoplay\n\n${readFileSync("LICENSE", "utf8")}`;
  const opening = "Algoplay includes XZ Embedded, which is in the public domain, and the following software.\n";
  const packages = npmPackages(scripts);
  const isLinked = (/** @type {Part} */ { name }) =>
    !name.includes(", in ") || packages.some((host) => name.endsWith(host.name));
  return [own, opening, byLicence([...crates(features), ...packages, ...UNLISTED.filter(isLinked)])].join("\n");
}

/** @param {string[]} scripts */
export const scriptNotices = (scripts) => byLicence(npmPackages(scripts));

/** @param {Part[]} parts */
function byLicence(parts) {
  const sections = Object.entries(TERMS).map(([licence, terms]) => {
    const users = parts.filter((part) => chosenLicences(part).includes(licence));
    if (users.length === 0) return "";
    const text = parts
      .flatMap((part) => part.files)
      .map((file) => terms.exec(file)?.[0])
      .find(Boolean);
    if (!text) throw new Error(`No package carries the text of ${licence}.`);
    return `== ${licence} ==\n\n${credits(users)}\n\n${text.replace(/^ +/gm, "")}\n`;
  });
  return sections.filter(Boolean).join("\n");
}

/**
 * One licence for each that the part's expression requires. Any other, such as the GPL, stops the build.
 * @param {Part} part
 */
function chosenLicences({ name, licence }) {
  return licence.split(" AND ").map((choices) => {
    const chosen = Object.keys(TERMS).find((known) => choices.split(/[\s()/]+/).includes(known));
    if (!chosen) throw new Error(`${name} is under ${licence}, which is not one that we ship.`);
    return chosen;
  });
}

/**
 * Parts with the same copyright lines are named together.
 * @param {Part[]} parts
 */
function credits(parts) {
  /** @type {Map<string, Set<string>>} */
  const namesByCopyright = new Map();
  for (const { name, files, authors } of parts) {
    const lines = files.flatMap((file) => file.match(/^Copyright (\(c\)|©|\d).*/gim) ?? []);
    const holders = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ") || "its authors";
    const copyright = [...new Set(lines.map((line) => line.trim()))].join("\n  ") || `Copyright (c) ${holders}`;
    namesByCopyright.set(copyright, (namesByCopyright.get(copyright) ?? new Set()).add(name));
  }
  return [...namesByCopyright].map(([copyright, names]) => `${[...names].join(", ")}\n  ${copyright}`).join("\n");
}

/**
 * @param {string} features
 * @returns {Part[]}
 */
function crates(features) {
  /** @param {string} command */
  const cargo = (command) => execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8 });
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    `tree --offline --no-default-features --features ${features} --edges normal,no-proc-macro --target ${target} --prefix none`,
  );
  /** @type {{packages: {name: string, version: string, license: string, source: unknown, manifest_path: string, authors: string[]}[]}} */
  const { packages } = JSON.parse(cargo(`metadata --offline --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version, source }) => source && `\n${linked}`.includes(`\n${name} v${version}`))
    .map(({ name, license, manifest_path, authors }) => ({
      name,
      licence: license,
      files: licenceFiles(dirname(manifest_path)),
      authors,
    }));
}

/**
 * @param {string[]} scripts
 * @returns {Part[]}
 */
function npmPackages(scripts) {
  const folders = new Set(scripts.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, licence: license, files: licenceFiles(folder), authors: author ? [author.name ?? author] : [] };
  });
}

/** @param {string} folder */
function licenceFiles(folder) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|copyright)/i.test(name));
  return names.sort().map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", ""));
}
