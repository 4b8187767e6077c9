// A puzzle as one HTML file, and that file as a SCORM 1.2 package.
import { strToU8, zipSync } from "fflate";
import { create, download } from "../dom.js";
import { loadPython } from "../elements/python.js";
import { ownRuntime, runtimeFor } from "../elements/runtime.js";
import { chooseLanguage } from "../language.js";
import { split } from "../sets/tasks.js";
import { elementMarkup, titleOf } from "./snippets.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const LONGEST_TITLE = 200;
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/**
 * Rejects where a package needs Python, and that is out of reach.
 * @param {"file" | "scorm" | "answer"} kind
 * @param {string} puzzle
 * @param {State} options
 */
export async function savePackage(kind, puzzle, options) {
  const title = escaped(titleOf(puzzle, options));
  // An answer waits for no download, and with no connection a page still saves the puzzle that it has.
  const runtime = await runtimeFor(kind === "answer" ? puzzle : "set").catch(() => ownRuntime);
  const page = singleFile(
    kind === "scorm" ? "scorm" : "single",
    title,
    elementMarkup(puzzle, options),
    options.lang,
    runtime,
  );
  const stem = (puzzle === "set" && options.title?.trim().slice(0, 80)) || puzzle;
  const name = kind === "answer" ? `${stem}-answer.html` : `${stem}.html`;
  if (kind !== "scorm") return download(name, new Blob([page], { type: "text/html" }));
  /** @type {import("fflate").Zippable} */
  const files = { "index.html": strToU8(page), [NOTICES]: strToU8(ASSETS.notices) };
  if ([options, ...split(options).tasks].some(({ mode }) => mode === "program"))
    Object.assign(files, await pythonFiles());
  // Compressing would hold up the page, and most of the script is compressed already.
  const zip = zipSync(
    { "imsmanifest.xml": strToU8(manifest(title, puzzle, Object.keys(files))), ...files },
    { level: 0 },
  );
  download(`${stem}-scorm.zip`, new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" }));
}

async function pythonFiles() {
  const blobs = await (await loadPython()).fetchAll();
  /** @type {import("fflate").Zippable} */
  const files = {};
  for (const [name, blob] of Object.entries(blobs)) {
    files[`python/${name}`] = new Uint8Array(await blob.arrayBuffer());
  }
  return files;
}

/**
 * As the contents of an HTML or XML element. XML cannot hold control characters at all.
 * @param {string} text
 */
function escaped(text) {
  const printable = [...text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ")].slice(0, LONGEST_TITLE).join("");
  return new XMLSerializer().serializeToString(create("p", {}, printable).childNodes[0]);
}

/**
 * @param {string} kind
 * @param {string} title Escaped.
 * @param {string} markup
 * @param {string | undefined} lang
 * @param {import("../elements/runtime.js").Runtime} runtime
 */
function singleFile(kind, title, markup, lang, runtime) {
  // The script holds this very text, so its own end tag must not stand in it.
  const script = runtime.scriptText().replace(/<(?=\/?script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="${chooseLanguage([lang])}" data-algoplay="${kind}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<body>
<main>${markup}</main>
<script>${script}</script>
${create("pre", { id: "notices", hidden: "" }, ASSETS.notices).outerHTML}
</body>
</html>
`;
}

/**
 * @param {string} title Escaped.
 * @param {string} puzzle
 * @param {string[]} files
 */
function manifest(title, puzzle, files) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="algoplay-${puzzle}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="puzzle" identifierref="page">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}
