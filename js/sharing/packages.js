// A puzzle as one HTML file, and that file as a SCORM 1.2 package.
import { strToU8, zipSync } from "fflate";
import { create, download } from "../dom.js";
import { programText } from "../program.js";
import { chooseLanguage } from "../words.js";
import { elementMarkup, titleOf } from "./snippets.js";

/** @import { State } from "../elements/algoplay.d.ts" */

const LONGEST_TITLE = 200;
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/**
 * @param {"file" | "scorm" | "answer"} kind
 * @param {string} puzzle
 * @param {State} options
 */
export function savePackage(kind, puzzle, options) {
  const title = escaped(titleOf(puzzle, options));
  const page = singleFile(kind === "scorm" ? "scorm" : "single", title, puzzle, options);
  const name = kind === "answer" ? `${puzzle}-answer.html` : `${puzzle}.html`;
  if (kind !== "scorm") return download(name, new Blob([page], { type: "text/html" }));
  const zip = zipSync(
    {
      "imsmanifest.xml": strToU8(manifest(title, puzzle)),
      "index.html": strToU8(page),
      [NOTICES]: strToU8(ASSETS.notices),
    },
    { level: 1 },
  );
  download(
    `${puzzle}-scorm.zip`,
    new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" }),
  );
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
 * @param {string} puzzle
 * @param {State} options
 */
function singleFile(kind, title, puzzle, options) {
  // The script holds this very text, so its own end tag must not stand in it.
  const script = programText(ASSETS).replace(/<(?=\/?script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="${chooseLanguage([options.lang])}" data-algoplay="${kind}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<body>
<main>${elementMarkup(puzzle, options)}</main>
<script>${script}</script>
${create("pre", { id: "notices", hidden: "" }, ASSETS.notices).outerHTML}
</body>
</html>
`;
}

/**
 * @param {string} title Escaped.
 * @param {string} puzzle
 */
function manifest(title, puzzle) {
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
      <file href="index.html"/>
      <file href="${NOTICES}"/>
    </resource>
  </resources>
</manifest>
`;
}
