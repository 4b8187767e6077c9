/**
 * An element with its attributes and children. Text given to it stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {(_?: unknown) => void} act */
export function whenParsed(act) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", act);
  else act();
}

/**
 * A constructed sheet, since a strict security policy refuses `<style>`.
 * @param {string} css
 */
export function styleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label
 * @param {() => void} press
 */
export function button(label, press) {
  return Object.assign(create("button", { type: "button", class: "button" }, label), { onclick: press });
}

/**
 * Loads one of our own further scripts, which answers on its script element.
 * @param {string | undefined} src
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<unknown>}
 */
export function loadScript(src, patience) {
  return new Promise((resolve, reject) => {
    if (!src) throw new Error("This page has no address for the script.");
    const script = /** @type {HTMLScriptElement & {answer?: unknown}} */ (create("script", { src }));
    const settle = () => (script.answer ? resolve(script.answer) : reject(new Error(src)));
    script.onload = script.onerror = settle;
    if (patience) setTimeout(settle, patience);
    document.head.append(script);
  });
}

/**
 * Unlike `file.text()`, a FileReader heeds a UTF-16 byte-order mark, which PowerShell's `>` writes. Null if it fails.
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
export function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
  });
}

/**
 * Gives `marked` the class `resting`, except after the pointer has moved over `target` or Tab has come there.
 * A clicker's key brings it back at once.
 * @param {EventTarget} target
 * @param {Element} marked
 * @param {AbortSignal} [signal]
 */
export function markRest(target, marked, signal) {
  let timer = 0;
  /** @param {Event} event */
  function wake(event) {
    const key = event instanceof KeyboardEvent && event.key;
    if (key && !/^(Tab|Page|Arrow)/.test(key)) return;
    clearTimeout(timer);
    marked.classList.toggle("resting", Boolean(key) && key !== "Tab");
    // Someone who has tabbed to a control needs to see it for as long as they stay.
    if (!key) timer = window.setTimeout(() => marked.classList.add("resting"), 2500);
  }
  marked.classList.add("resting");
  for (const type of ["pointermove", "pointerdown", "keyup"])
    target.addEventListener(type, wake, { signal, capture: true });
}
