// Messages to the page that frames this one.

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

export function askForHeight() {
  let asked = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height === asked) return;
    asked = height;
    tellParent("lti.frameResize", { height });
  }).observe(document.body);
}
