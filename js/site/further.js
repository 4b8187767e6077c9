// The challenges and the teacher's pages are in pages.js, so that a puzzle does not wait for them.
import { loadScript } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { runtimeFor } from "../elements/runtime.js";
import { ThemedRoot } from "../elements/themed.js";
import { unpacked } from "../elements/wasm.js";
import { savePackage } from "../sharing/packages.js";
import { addressOf, reach, snippet } from "../sharing/snippets.js";

export const FURTHER_PAGES = ["challenges", "teachers", "build", "mark"];

/**
 * What pages.js must share with this script.
 * @param {CSSStyleSheet} sheet
 */
const kit = (sheet) => ({
  sheet,
  pages: FURTHER_PAGES,
  bridges,
  ThemedRoot,
  unpacked,
  savePackage,
  reach,
  snippet,
});

/** @typedef {ReturnType<typeof kit>} Kit */

/** @type {Promise<boolean> | undefined} */
let loading;

/**
 * False where a script is out of reach; it is tried afresh when it is next asked for.
 * @param {CSSStyleSheet} sheet
 */
export function loadFurtherPages(sheet) {
  loading ??= Promise.all([loadScript(addressOf(`pages.js?${VERSION}`)), runtimeFor("set")])
    .then(([definePages]) => /** @type {(kit: Kit) => Promise<void>} */ (definePages)(kit(sheet)))
    .then(
      () => true,
      () => {
        loading = undefined;
        return false;
      },
    );
  return loading;
}
