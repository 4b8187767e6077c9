// What the browser keeps for us. A sandbox or a setting may forbid it, and then nothing is kept.

const PREFIX = "algoplay:";

/** @typedef {"sessionStorage" | "localStorage"} Area */

/** Characters of ours on the device, which leaves a course site most of the 5 MB that we share with it. */
const DEVICE_ROOM = 2_000_000;
/** About what a task's first moves take. */
const TRIAL = " ".repeat(500);

let hasAskedToPersist = false;

/** @param {Area} area */
export function keysOf(area) {
  try {
    return ourEntries(window[area]).map(([name]) => name.slice(PREFIX.length));
  } catch {
    return [];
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
 * Without a value the key is removed. In the tab it is also removed without room, so that nothing older is taken for it.
 * @param {Area} area
 * @param {string} key
 * @param {string | undefined} value
 */
export function write(area, key, value) {
  if (area === "localStorage") return void keep(key, value);
  try {
    if (value !== undefined && tryToStore(sessionStorage, PREFIX + key, value)) return;
    sessionStorage.removeItem(PREFIX + key);
    if (value === undefined) return;
    const largestFirst = ourEntries(sessionStorage).sort(([, one], [, other]) => other.length - one.length);
    storeInPlaceOf(sessionStorage, largestFirst, () => tryToStore(sessionStorage, PREFIX + key, value));
  } catch {
    // There is no storage here.
  }
}

/**
 * Writes to the device, or without a value removes the key. Only work that was handed in makes way, the oldest first.
 * False if there is no room or no storage, and then all is as it was.
 * @param {string} key
 * @param {string | undefined} value
 */
export function keep(key, value) {
  try {
    if (value === undefined) {
      localStorage.removeItem(PREFIX + key);
      return true;
    }
    askToPersist();
    const others = () => ourEntries(localStorage).filter(([name]) => name !== PREFIX + key);
    const store = () =>
      others().reduce((size, [, held]) => size + held.length, value.length) <= DEVICE_ROOM &&
      tryToStore(localStorage, PREFIX + key, value);
    if (store()) return true;
    // Storage that refuses every write would not take back what had made way.
    const spare = others().filter(([name, held]) => parsed(held)?.spare && tryToStore(localStorage, name, held));
    spare.sort(([, one], [, other]) => parsed(one)["1.time"] - parsed(other)["1.time"]);
    return storeInPlaceOf(localStorage, spare, store);
  } catch {
    return false;
  }
}

export function canKeep() {
  try {
    localStorage.setItem(PREFIX, TRIAL);
    localStorage.removeItem(PREFIX);
    return true;
  } catch {
    return false;
  }
}

/** Safari, and every browser on iOS, empties the storage of another site's frame when it quits. */
export function isFragile() {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return false;
  try {
    return !window.top?.location.href;
  } catch {
    return true;
  }
}

/**
 * @param {StorageEvent} event
 * @param {string | undefined} key
 */
export const isAbout = (event, key) => event.key === PREFIX + key;

/** Firefox would put the question to the user. */
function askToPersist() {
  if (hasAskedToPersist || /Firefox\//.test(navigator.userAgent)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(storage: Storage) => [string, string][]} */
const ourEntries = (storage) => Object.entries(storage).filter(([name]) => name.startsWith(PREFIX));

/**
 * Removes `entries` in turn until `store` succeeds. If it never does, they are put back.
 * @param {Storage} storage
 * @param {[string, string][]} entries
 * @param {() => boolean} store
 */
function storeInPlaceOf(storage, entries, store) {
  for (const [name] of entries) {
    storage.removeItem(name);
    if (store()) return true;
  }
  for (const [name, held] of entries) storage.setItem(name, held);
  return false;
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
