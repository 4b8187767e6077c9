// What an element's place and the user's settings decide: `Surroundings` in src/model/appearance.rs.
import { snippet } from "../sharing/snippets.js";
import { recentDays } from "./daily.js";

/**
 * The nearest `lang` attribute, through shadow roots too, then the browser's languages.
 * @param {Element} element
 * @returns {string[]}
 */
export function languagesAround(element) {
  const [nearest, root] = [element.closest("[lang]")?.getAttribute("lang"), element.getRootNode()];
  if (!nearest && root instanceof ShadowRoot) return languagesAround(root.host);
  return [nearest ?? "", ...navigator.languages];
}

/** @param {Element} element */
export const isFullScreen = (element) => /** @type {Document} */ (element.getRootNode()).fullscreenElement === element;

/**
 * On our own pages an element is given its height, which their style sheets say with this property.
 * @param {Element} element
 */
export const fillsItsBox = (element) => getComputedStyle(element).getPropertyValue("--algoplay-fills").trim() === "1";

/**
 * Gives the function that looks again.
 * @param {HTMLElement} element
 * @param {HTMLElement} ruler As wide as the element and of no height, so that drawing never resizes it.
 * @param {(around: object) => void} report
 * @param {AbortSignal} signal
 */
export function watchSurroundings(element, ruler, report, signal) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const puzzle = element.localName.replace("algo-", "");
  let width = 0;
  let reported = "";

  function measure() {
    // A hidden slide has no width, and keeps its last.
    width = ruler.clientWidth || width;
    const around = {
      width,
      height: fillsItsBox(element) || isFullScreen(element) ? element.clientHeight : null,
      pixelRatio: Math.min(Math.max(devicePixelRatio, 1), 4),
      prefersDark: dark.matches,
      reducedMotion: still.matches,
      isFullScreen: isFullScreen(element),
      canGoFullScreen: document.fullscreenEnabled,
      languages: languagesAround(element),
      days: recentDays(puzzle),
      dailyLink: snippet("answer", puzzle, { daily: "true" }),
    };
    if (JSON.stringify(around) === reported) return;
    reported = JSON.stringify(around);
    report(around);
  }

  function watchPixelRatio() {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchPixelRatio, { signal, once: true });
    measure();
  }

  const sizes = new ResizeObserver(measure);
  const attributes = new MutationObserver(measure);
  sizes.observe(ruler);
  attributes.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  // A tab that is returned to may be in a new day, and another may have a better result.
  for (const type of ["resize", "focus", "storage"]) addEventListener(type, measure, { signal });
  element.addEventListener("fullscreenchange", measure, { signal });
  for (const query of [dark, still]) query.addEventListener("change", measure, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    attributes.disconnect();
  });
  watchPixelRatio();
  return measure;
}
