// Keeps an element's whole game for as long as its tab lives: through a reload, Back, and a trap in the wasm.
import { read, write } from "../storage.js";

/** In characters. A tour of a million squares fits, and so do two of them in the 5 MB that a tab has. */
const ROOM = 1_200_000;
/** A long game is slow to snapshot, and may take only this share of the time. */
const SHARE_OF_TIME = 0.02;
const LEAST_INTERVAL = 250;

/**
 * For a tab with no storage, and for what did not fit there.
 * @type {Map<string, string | undefined>}
 */
const inThisPage = new Map();

/** @param {string} key */
export function recall(key) {
  return inThisPage.has(key) ? inThisPage.get(key) : read("sessionStorage", key);
}

/** Whether the user came back to this page, and did not open it afresh. */
export function isReturning() {
  /** @param {Window} frame */
  const cameBack = (frame) => {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
      frame.performance.getEntriesByType("navigation")
    );
    return navigation?.type === "reload" || navigation?.type === "back_forward";
  };
  try {
    return cameBack(window) || cameBack(window.top ?? window);
  } catch {
    // A frame cannot ask a page from another origin, and it is better to keep a game than to lose one.
    return true;
  }
}

/** This document, as it will be known after a reload. Two frames with one address are told apart by their order. */
export function placeInTab() {
  const frames = Array.from({ length: window.parent.length }, (_, index) => window.parent[index]);
  return `${location.pathname}${location.search} ${frames.indexOf(window)}`;
}

/**
 * How often this page has opened each game, which tells like elements apart.
 * @type {Map<string, number>}
 */
const timesOpened = new Map();

/**
 * On someone else's page, a game is known by what it opened with.
 * @param {string} opened
 */
export function keyOnHostPage(opened) {
  const times = (timesOpened.get(opened) ?? 0) + 1;
  timesOpened.set(opened, times);
  return `${placeInTab()} ${opened} ${times}`;
}

export class Memory {
  #take;
  #timer = 0;
  #interval = LEAST_INTERVAL;
  #isStale = false;
  /**
   * Without one, the game is kept only for as long as the element is.
   * @type {string | undefined}
   */
  key;
  /** @type {string | undefined} */
  latest;

  /** @param {(room: number) => string | undefined} take */
  constructor(take) {
    this.#take = take;
  }

  /** @param {boolean} isAtRest A game that is cheap to snapshot is taken at once, unless it is playing. */
  noteChange(isAtRest) {
    this.#isStale = true;
    if (isAtRest && this.#interval === LEAST_INTERVAL) this.save();
    else this.#timer ||= window.setTimeout(() => this.save(), this.#interval);
  }

  /** Called as soon as the model changes, which is a frame before {@link noteChange}. */
  markStale() {
    this.#isStale = true;
  }

  save() {
    if (!this.#isStale) return;
    this.stop();
    const began = performance.now();
    const snapshot = this.#take(ROOM);
    const isNew = snapshot !== this.latest || (this.key !== undefined && !inThisPage.has(this.key));
    this.latest = snapshot;
    if (this.key !== undefined && isNew) {
      inThisPage.set(this.key, snapshot);
      write("sessionStorage", this.key, snapshot);
    }
    this.#interval = Math.max(LEAST_INTERVAL, (performance.now() - began) / SHARE_OF_TIME);
  }

  /** Leaves the last snapshot as it is. */
  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isStale = false;
  }
}
