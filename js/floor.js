// Runs before all else, and tells a browser that is too old that it is. It may use nothing newer than 2017.
import { whenParsed } from "./dom.js";
import { chooseLanguage } from "./language.js";

const TOO_OLD = {
  en: "This browser is too old for Algoplay. It needs Chrome 100, Firefox 115 or Safari 16.4 (iOS 16.4), or later.",
  "zh-Hans":
    "这个浏览器版本太旧，无法运行 Algoplay。需要 Chrome 100、Firefox 115、Safari 16.4（iOS 16.4）或更新的版本。",
  "zh-Hant":
    "這個瀏覽器版本太舊，無法執行 Algoplay。需要 Chrome 100、Firefox 115、Safari 16.4（iOS 16.4）或更新的版本。",
};

/** False, once it has said so, where the rest of the script cannot run. */
export function admitBrowser() {
  if (typeof document === "undefined") return true;
  // The last to come of what we use, in Safari and Firefox; and the mark of Chrome 100.
  const hasSheets = "adoptedStyleSheets" in document && "replaceSync" in CSSStyleSheet.prototype;
  if (hasSheets && "throwIfAborted" in AbortSignal.prototype) return true;

  for (const puzzle of Object.keys(ASSETS.puzzles)) {
    if (!customElements.get(`algo-${puzzle}`)) customElements.define(`algo-${puzzle}`, apology());
  }
  whenParsed(() => document.querySelector("[data-algoplay] main:empty")?.append(document.createElement("algo-hanoi")));
  return false;
}

/** A class of its own for each element, as the browser requires. */
function apology() {
  return class extends HTMLElement {
    ready = Promise.resolve();
    progress = null;

    connectedCallback() {
      const linked = /[?&]lang=([\w-]+)/.exec(location.hash)?.[1];
      const language = chooseLanguage([this.lang, linked, document.documentElement.lang, navigator.language]);
      const sentence = Object.assign(document.createElement("p"), { lang: language, textContent: TOO_OLD[language] });
      sentence.setAttribute("role", "alert");
      this.textContent = "";
      this.append(sentence);
    }
  };
}
