// The challenges and the teacher's pages are in pages.js, so that a puzzle does not wait for them.
import { loadScript } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { ThemedRoot } from "../elements/themed.js";
import { loadWasm, trapListeners } from "../elements/wasm.js";
import { savePackage } from "../sharing/packages.js";
import { addressOf, reach, snippet } from "../sharing/snippets.js";

export const FURTHER_PAGES = ["challenges", "build", "mark"];

/**
 * What pages.js must share with this script.
 * @param {CSSStyleSheet} sheet
 */
const kit = (sheet) => ({
  sheet,
  puzzles: Object.keys(ASSETS.puzzles),
  bridges,
  ThemedRoot,
  loadWasm,
  trapListeners,
  savePackage,
  reach,
  snippet,
});

/** @typedef {ReturnType<typeof kit>} Kit */

/** @type {Promise<boolean> | undefined} */
let loading;

/**
 * False where the script is out of reach; it is tried afresh when it is next asked for.
 * @param {CSSStyleSheet} sheet
 */
export function loadFurtherPages(sheet) {
  loading ??= loadScript(addressOf("pages.js")).then(
    (definePages) => {
      /** @type {(kit: Kit) => void} */ (definePages)(kit(sheet));
      return true;
    },
    () => {
      loading = undefined;
      return false;
    },
  );
  return loading;
}
