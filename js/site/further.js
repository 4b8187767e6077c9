// The challenges and the teacher's pages are in pages.js, so that a puzzle does not wait for them.
import { loadScript } from "../dom.js";
import { bridges } from "../elements/bridge.js";
import { runtimeFor } from "../elements/runtime.js";
import { ThemedRoot } from "../elements/themed.js";
import { unpacked } from "../elements/wasm.js";
import { onceLoaded } from "../once.js";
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

/**
 * The function that loads them. That gives false where a script is out of reach.
 * @param {CSSStyleSheet} sheet
 */
export function furtherPagesLoader(sheet) {
  const load = onceLoaded(async () => {
    const [definePages] = await Promise.all([loadScript(addressOf(`pages.js?${VERSION}`)), runtimeFor("set")]);
    await /** @type {(kit: Kit) => Promise<void>} */ (definePages)(kit(sheet));
    return true;
  });
  return () => load().catch(() => false);
}
