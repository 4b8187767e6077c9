// Files in the forms that course sites give, and the marking page that takes them.
import { readFile } from "node:fs/promises";
import { strToU8, zipSync } from "fflate";
import { press } from "./sets.js";

const bytesOf = (contents) => (typeof contents === "string" ? strToU8(contents) : contents);

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, contents]) => [name, bytesOf(contents)])));

/** The least that a spreadsheet opens. Numbers are stored as numbers. */
export function workbook(rows) {
  const main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  const related = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, "ABCDEFGH"[column] + (index + 1))).join("")}</row>`;
  return zip({
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${related}"><sheets><sheet name="Sheet1" sheetId="1" r:id="one"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="one" Type="${related}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${main}"><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  });
}

export async function openFiles(page, files, button = "Open files") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  const file = ([name, contents]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytesOf(contents)) });
  await chooser.setFiles(Object.entries(files).map(file));
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}
