// Elements start one to a task, so that a page of many never stalls. Those out of view wait, unless they are asked for.

/** The page's other elements all start in the end, for printing and for Find, but this far apart. */
const LEISURE = 100;

/**
 * Each with the function that starts it.
 * @type {Map<Element, () => void>}
 */
const waiting = new Map();
/** @type {WeakSet<Element>} */
const wanted = new WeakSet();
/** @type {IntersectionObserver | undefined} */
let observer;
let timer = 0;
let lastStart = -Infinity;

/**
 * @param {Element} element
 * @param {() => void} start
 */
export function startInTurn(element, start) {
  observer ??= new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) hurry(target);
    },
    { rootMargin: "50%" },
  );
  waiting.set(element, start);
  observer.observe(element);
  // A page's first element is nearly always the one in view, and need not wait to be told.
  if (performance.now() - lastStart > LEISURE) startNext();
  else schedule();
}

/** @param {Element} element */
export function hurry(element) {
  if (wanted.has(element)) return;
  wanted.add(element);
  if (waiting.has(element)) schedule();
}

function schedule() {
  clearTimeout(timer);
  if (waiting.size > 0) timer = window.setTimeout(startNext, [...waiting.keys()].some(isWanted) ? 0 : LEISURE);
}

/** @param {Element} element */
const isWanted = (element) => wanted.has(element);

function startNext() {
  const elements = [...waiting.keys()];
  const next = elements.find(isWanted) ?? elements[0];
  const start = waiting.get(next);
  waiting.delete(next);
  observer?.unobserve(next);
  lastStart = performance.now();
  schedule();
  start?.();
}
