// What the browser keeps for us. A sandbox or a setting may forbid it, and then nothing is kept.

const PREFIX = "algoplay:";

/** @typedef {"sessionStorage" | "localStorage"} Area */

/** @param {Area} area */
export function isAllowed(area) {
  try {
    return Boolean(window[area]);
  } catch {
    return false;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 */
export function read(area, key) {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Without a value, or without room for it, the key is removed, so that nothing older is taken for it.
 * @param {Area} area
 * @param {string} key
 * @param {string | undefined} value
 */
export function write(area, key, value) {
  try {
    const storage = window[area];
    storage.removeItem(PREFIX + key);
    if (value === undefined || tryToStore(storage, PREFIX + key, value)) return;
    // What is on the device is somebody's homework, and never makes way.
    if (area === "sessionStorage") storeInPlaceOfLargest(storage, PREFIX + key, value);
  } catch {
    // There is no storage here.
  }
}

/**
 * Our other entries make way, unless even that leaves too little room.
 * @param {Storage} storage
 * @param {string} key
 * @param {string} value
 */
function storeInPlaceOfLargest(storage, key, value) {
  const ours = Object.entries(storage).filter(([name]) => name.startsWith(PREFIX));
  ours.sort(([, one], [, other]) => other.length - one.length);
  for (const [name] of ours) {
    storage.removeItem(name);
    if (tryToStore(storage, key, value)) return;
  }
  for (const [name, held] of ours) storage.setItem(name, held);
}

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {string} value
 */
function tryToStore(storage, key, value) {
  try {
    storage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {unknown} saved An object, or its JSON. */
export function parsed(saved) {
  try {
    return typeof saved === "string" ? JSON.parse(saved) : saved;
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string | undefined) => boolean} */
export const keep = (key, value) => {
  write("localStorage", key, value);
  return read("localStorage", key) === value;
};
