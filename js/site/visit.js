// Which game each entry in the tab's history stands for, and the language and theme that go along to all of them.
import { isReturning, placeInTab } from "../elements/memory.js";
import { parsed, read, write } from "../storage.js";

/** @import { State } from "../elements/algoplay.d.ts" */

/**
 * @typedef {object} Game
 * @property {string} key What the tab keeps it under.
 * @property {boolean} isFresh Its link was opened afresh, so that decides what opens.
 */

export class Visit {
  #isFirstGame = true;
  /**
   * Where each puzzle was left, so that looking at another loses nothing.
   * @type {Record<string, {key: string, options: State} | undefined>}
   */
  left = parsed(read("sessionStorage", "left")) ?? {};
  /** @type {State} */
  look = parsed(read("sessionStorage", "look")) ?? {};

  /**
   * Every entry that shows one game holds its key, so Back finds the game as it is now, and not as the entry's link has it.
   * @param {string} puzzle
   * @returns {Game}
   */
  game(puzzle) {
    const isFirst = this.#isFirstGame;
    this.#isFirstGame = false;
    // A frame's history does not outlive a reload of the page around it.
    if (window.parent !== window) return { key: placeInTab() + location.hash, isFresh: !(isFirst && isReturning()) };
    const known = history.state?.game;
    if (typeof known === "string") return { key: known, isFresh: false };
    // Chromium drops an entry's state if its address changed after the reload had begun.
    const reloaded = isFirst && isReturning() ? this.left[puzzle]?.key : undefined;
    const key = reloaded ?? `game ${Date.now()} ${Math.random()}`;
    history.replaceState({ game: key }, "");
    return { key, isFresh: !reloaded };
  }

  /**
   * A fresh link's language and theme outrank those that the user chose on an earlier visit. Back changes neither.
   * @param {State} options
   * @param {boolean} isFresh
   * @returns {State}
   */
  withLook(options, isFresh) {
    if (isFresh) return { ...parsed(read("localStorage", "look")), ...options };
    const { lang: _lang, theme: _theme, ...game } = options;
    return { ...game, ...this.look };
  }

  /** @param {State} choice */
  choose(choice) {
    write("localStorage", "look", JSON.stringify({ ...parsed(read("localStorage", "look")), ...choice }));
    this.#setLook({ ...this.look, ...choice });
  }

  /**
   * @param {string} puzzle
   * @param {string} key
   * @param {State} state
   */
  remember(puzzle, key, { lang, theme, ...options }) {
    this.left[puzzle] = { key, options };
    write("sessionStorage", "left", JSON.stringify(this.left));
    this.#setLook({ ...(lang && { lang }), ...(theme && { theme }) });
  }

  /** @param {State} look */
  #setLook(look) {
    this.look = look;
    write("sessionStorage", "look", JSON.stringify(look));
  }
}
