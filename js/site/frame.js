// Messages to the page that frames this one.

/** From this width, the controls stand beside the board. */
const WIDE = 700;
const HEIGHT_WHEN_WIDE = 560;
const HEIGHT_WHEN_NARROW = 660;

let sent = 0;
/** So that two frames on one page never share an id. */
const prefix = `algoplay-${Math.random().toString(36).slice(2)}`;

/**
 * Gives the message's id.
 * @param {string} subject
 */
export function tellParent(subject, fields = {}) {
  const id = `${prefix}-${++sent}`;
  window.parent.postMessage({ subject, message_id: id, ...fields }, "*");
  return id;
}

/** The page fills whatever height it has, so it asks only for one that suits its width, and never for less than it has. */
export function askForHeight() {
  let asked = 0;
  const ask = () => {
    const suitable = innerWidth >= WIDE ? HEIGHT_WHEN_WIDE : HEIGHT_WHEN_NARROW;
    if (suitable === asked) return;
    asked = suitable;
    tellParent("lti.frameResize", { height: Math.max(suitable, innerHeight) });
  };
  addEventListener("resize", ask);
  ask();
}
