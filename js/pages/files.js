// Opening what a teacher drops: loose files, zips, workbooks and documents. src/pages/marking reads what comes out.
import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { readText } from "../dom.js";
import { nextTask } from "../next-task.js";

/**
 * `Document` in src/pages/marking/inbox.rs.
 * @typedef {{name: string, text?: string, rows?: string[][], isUnreadable?: boolean}} Opened
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** What a system adds to a zip, and its folders. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)|\/$/;
const NOT_TEXT = /\.(pdf|png|jpe?g|gif|heic|webp|bmp|mp[34]|mov|rar|7z|gz|pptx|pages|class|exe)$/i;
const BYTE_ORDER_MARKS = ["239,187", "255,254", "254,255"];
/** So much is unpacked before the page may draw again. */
const BATCH = { files: 25, bytes: 500_000 };

class PastLimit extends Error {}

export class Opener {
  #bytesLeft;
  #filesLeft;

  /**
   * @param {number} mostBytes In all, once unpacked.
   * @param {number} mostFiles
   */
  constructor(mostBytes, mostFiles) {
    this.#bytesLeft = mostBytes;
    this.#filesLeft = mostFiles;
  }

  /**
   * Null if they are past the limits.
   * @param {File[]} files
   */
  async openAll(files) {
    /** @type {Opened[]} */
    const opened = [];
    try {
      this.#spend(files.map(({ size }) => size));
      for (const file of files) opened.push(...(await this.#open(file.name, file)));
    } catch (error) {
      if (error instanceof PastLimit) return null;
      throw error;
    }
    return opened;
  }

  /** @param {number[]} sizes */
  #spend(sizes) {
    this.#bytesLeft -= sizes.reduce((sum, size) => sum + size, 0);
    this.#filesLeft -= sizes.length;
    if (this.#bytesLeft < 0 || this.#filesLeft < 0) throw new PastLimit();
  }

  /**
   * @param {string} name
   * @param {Blob | Bytes} contents
   * @returns {Promise<Opened[]>}
   */
  async #open(name, contents) {
    if (NOT_TEXT.test(name)) return [{ name, isUnreadable: true }];
    try {
      const bytes = contents instanceof Blob ? new Uint8Array(await contents.arrayBuffer()) : contents;
      if (/\.zip$/i.test(name)) return await this.#openZip(name, bytes);
      if (/\.xlsx$/i.test(name)) return await this.#openWorkbook(name, bytes);
      if (/\.(docx|odt)$/i.test(name)) return [{ name, text: await textOf(this.#bodyOf(bytes)) }];
      return [{ name, text: await textOf(bytes) }];
    } catch (error) {
      if (error instanceof PastLimit) throw error;
      return [{ name, isUnreadable: true }];
    }
  }

  /**
   * The sizes come from the zip's directory, so nothing is unpacked to learn them.
   * @param {Bytes} zip
   */
  #checkedSizes(zip) {
    /** @type {number[]} */
    const sizes = [];
    unzipSync(zip, { filter: ({ originalSize }) => !sizes.push(originalSize) });
    this.#spend(sizes);
    return sizes;
  }

  /**
   * @param {string} name
   * @param {Bytes} zip
   */
  async #openZip(name, zip) {
    /** @type {Opened[]} */
    const opened = [];
    for (const [first, end] of batches(this.#checkedSizes(zip))) {
      await nextTask();
      let index = -1;
      const files = unzipSync(zip, { filter: (file) => ++index >= first && index < end && !CLUTTER.test(file.name) });
      const inside = Object.entries(files).map(([path, bytes]) =>
        this.#open(`${name}/${path}`, /** @type {Bytes} */ (bytes)),
      );
      opened.push(...(await Promise.all(inside)).flat());
    }
    return opened.length > 0 ? opened : [{ name }];
  }

  /**
   * @param {string} name
   * @param {Bytes} workbook
   */
  async #openWorkbook(name, workbook) {
    this.#checkedSizes(workbook);
    // The reader would unpack a large sheet in a worker, and wait for ever where a policy allows none.
    const stored = /** @type {Bytes} */ (zipSync(unzipSync(workbook), { level: 0 }));
    // As a number, a long id would lose digits.
    const sheets = await readWorkbook(new Blob([stored]), { parseNumber: String });
    /** @param {unknown} cell */
    const written = (cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? ""));
    const filled = sheets.filter(({ data }) => data.length > 0);
    const tables = filled.map(({ sheet, data }) => ({
      name: filled.length > 1 ? `${name}/${sheet}` : name,
      rows: data.map((row) => row.map(written)),
    }));
    return tables.length > 0 ? tables : [{ name }];
  }

  /** @param {Bytes} document A word processor's, whose markup does a hand-in no harm. */
  #bodyOf(document) {
    this.#checkedSizes(document);
    const files = unzipSync(document, { filter: ({ name }) => ["word/document.xml", "content.xml"].includes(name) });
    return /** @type {Bytes} */ (Object.values(files)[0]);
  }
}

/**
 * Where each batch begins and ends.
 * @param {number[]} sizes
 */
function* batches(sizes) {
  let first = 0;
  let bytes = 0;
  for (const [index, size] of sizes.entries()) {
    bytes += size;
    if (bytes < BATCH.bytes && index + 1 - first < BATCH.files && index + 1 < sizes.length) continue;
    yield [first, index + 1];
    first = index + 1;
    bytes = 0;
  }
}

/**
 * With its byte-order mark, since a gradebook goes back as it came.
 * @param {Bytes} bytes
 */
async function textOf(bytes) {
  const mark = BYTE_ORDER_MARKS.includes(String(bytes.subarray(0, 2))) ? "\ufeff" : "";
  return mark + ((await readText(new Blob([bytes]))) ?? "");
}
