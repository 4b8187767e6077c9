// What an element's place and the user's settings decide: `Surroundings` in src/ui/host.rs.

/** The site's header, and an element's counts, status and buttons. */
const AROUND_THE_BOARD = 270;
/** A frame's height follows its contents, so its contents cannot follow its height. */
const BOARD_IN_A_FRAME = 400;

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

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} ruler As wide as the element and of no height, so that drawing never resizes it.
 * @param {(around: object) => void} report
 */
export function watchSurroundings(element, ruler, report) {
  const listening = new AbortController();
  const { signal } = listening;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  let [width, windowSize, reported] = [0, [innerWidth, innerHeight], ""];

  function measure() {
    // A phone's address bar and keyboard come and go, and the board should not jump with them.
    if (innerWidth !== windowSize[0] || !matchMedia("(pointer: coarse)").matches)
      windowSize = [innerWidth, innerHeight];
    // A hidden slide has no width, and keeps its last.
    width = ruler.clientWidth || width;
    const asked = Number.parseFloat(getComputedStyle(element).getPropertyValue("--algo-board-height"));
    const natural = window.parent === window ? Math.max(windowSize[1] - AROUND_THE_BOARD, 260) : BOARD_IN_A_FRAME;
    const around = {
      width: Math.min(width, 4000),
      boardHeight: Math.min(asked || natural, asked ? 2000 : 800),
      pixelRatio: Math.min(Math.max(devicePixelRatio, 1), 4),
      prefersDark: dark.matches,
      reducedMotion: still.matches,
      languages: languagesAround(element),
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

  const [sizes, attributes] = [new ResizeObserver(measure), new MutationObserver(measure)];
  sizes.observe(ruler);
  attributes.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  addEventListener("resize", measure, { signal });
  for (const query of [dark, still]) query.addEventListener("change", measure, { signal });
  watchPixelRatio();

  function stop() {
    listening.abort();
    sizes.disconnect();
    attributes.disconnect();
  }
  return { measure, stop };
}
