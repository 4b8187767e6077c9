// Keeps an element's keys, touches and focus apart from those of the page. Yew's own listeners cannot.

/** How far beyond a piece a touch still takes hold of it. */
const REACH = 4;
/** The keys that work a button, a slider or a menu without our help. */
const NATIVE_KEYS = {
  "button, [type=checkbox]": /^( |Enter)$/,
  a: /^Enter$/,
  "[type=range], select": /^(Arrow|Page|Home$|End$)/,
  select: /^(.|Enter)$/,
  "[type=text], textarea, .editor *, dialog, dialog *": /./,
};

/** @param {ShadowRoot} root */
export function guard(root) {
  /** Some hosts act on `keypress` or `keyup`, so those follow their `keydown`. */
  const taken = new Set();
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (!(event instanceof KeyboardEvent)) return;
      if (type === "keydown") taken[isOurs(event) ? "add" : "delete"](event.code);
      if (taken.has(event.code)) event.stopPropagation();
    });
  }

  root.addEventListener(
    "touchstart",
    (event) => {
      const touch = /** @type {TouchEvent} */ (event).changedTouches[0];
      const board = event.target instanceof Element ? event.target.closest(".board") : null;
      const onPiece = [...(board?.querySelectorAll(".grab") ?? [])].some((piece) => isOn(piece, touch));
      if (onPiece && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  // Slides take a swipe for "next slide".
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"]) {
    root.addEventListener(type, (event) => {
      if (event.target instanceof Element && event.target.closest(".board, canvas, [type=range]"))
        event.stopPropagation();
    });
  }
}

/** @param {KeyboardEvent} event */
function isOurs({ target, key, defaultPrevented }) {
  const isNative = ([selector = "", keys = /./]) =>
    target instanceof Element && target.matches(selector) && keys.test(key);
  return defaultPrevented || (key !== "Tab" && Object.entries(NATIVE_KEYS).some(isNative));
}

/**
 * @param {Element} piece
 * @param {Touch} touch
 */
function isOn(piece, { clientX, clientY }) {
  const { left, right, top, bottom } = piece.getBoundingClientRect();
  return clientX > left - REACH && clientX < right + REACH && clientY > top - REACH && clientY < bottom + REACH;
}

/** Where the focus goes from a part that has given its room to another. */
const SUCCESSORS = {
  ".games, .tabs, .panel": ".tabs [aria-expanded=true], .games > :last-child",
  ".prelude": ".transport .primary",
};

/**
 * Call it before drawing, and its result after. If the focused control went away, the focus goes to the button that
 * opened its panel, or to what took its room, or else to the board.
 * @param {ShadowRoot} root
 */
export function keepFocus(root) {
  const focused = root.activeElement;
  const opener = focused?.closest(".panel") && root.querySelector("[aria-expanded=true]");
  const successor = Object.entries(SUCCESSORS).find(([part]) => focused?.closest(part))?.[1];
  return () => {
    if (!focused || root.activeElement) return;
    const others = [successor, "[role=application]", "button:not([aria-disabled])"];
    const heirs = [focused, opener, ...others.map((selector) => selector && root.querySelector(selector))];
    /** @type {HTMLElement[]} */ (heirs).find((heir) => heir?.isConnected)?.focus({ preventScroll: true });
  };
}
