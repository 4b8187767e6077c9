// What our own pages, and a set, may do with an element beyond its public members.

/** @import { State } from "./algoplay.d.ts" */

/**
 * What a course site has of an exercise, where "tab" is nothing: `SaveStatus` in src/model/save_status.rs.
 * @typedef {"tab" | "ready" | "saving" | "saved" | "sent" | "partly" | "score" | "refused" | "review" |
 *   "alone"} SaveState
 */

/**
 * `Grade` in src/model/grade.rs.
 * @typedef {{score: number | null, isFinished: boolean, isUnrun?: boolean}} Grade
 */

/**
 * An exercise that a set-up would make, or why it would make none.
 * @typedef {{title: string, options?: State, objection?: string}} Offer
 */

/**
 * How a set's task is kept on the device. With `isApart`, what is kept there is offered and not opened.
 * @typedef {{name: string, isApart: boolean}} Work
 */

/**
 * `KeepAction` in src/model/keeping/mod.rs.
 * @typedef {"afresh" | "displaced" | "better" | "aside" | "claim" | "apart" | "sent" | "remove"} Keep
 */

/**
 * `Signal` in src/model/next_step.rs.
 * @typedef {"next" | "save" | "helped" | "show" | "again"} Signal
 */

/** @typedef {"hint" | "solve" | "slowly" | "reset" | "daily" | "present" | "share"} Command */

/**
 * Anything that can fill one of our pages.
 * @typedef {object} View
 * @property {(options: State | undefined, key: string | undefined, mayResume: boolean, work?: Work) => void} load
 *   Opens a game that the tab keeps under `key`. With `mayResume`, what it kept there comes first. Without a key,
 *   neither the tab nor the device keeps anything.
 * @property {(name: string, value: string) => void} setOption One of those that keep the game.
 * @property {() => void} keep Brings what the tab keeps up to date.
 */

/**
 * @typedef {object} Graded
 * @property {() => Grade | null} grade Null outside an exercise.
 * @property {(room: number) => object | null} save
 * @property {(saved: unknown, trusted: boolean) => void} restore
 * @property {(record: SaveState) => void} record
 * @property {() => boolean} isInherited What it shows came from the tab or the device, so it may be another learner's.
 * @property {() => number} acts Rises when the learner changes the work.
 */

/**
 * @typedef {object} Task
 * @property {(name: Command) => void} command
 * @property {(key: string) => boolean} press A key from outside it. False if that does nothing.
 * @property {() => State} given Its attributes.
 * @property {() => State} work What a set hands in of it.
 * @property {() => Offer[]} offers
 * @property {(kind: "task" | "rung" | "replay" | "challenge", listener: (signal: Signal) => void) => void} setNextStep
 *   `NextStep` in src/model/next_step.rs.
 * @property {(order: Keep) => boolean} order Gives whether the device keeps the work.
 * @property {() => string | undefined} earlier When the work was done that it found on the device.
 * @property {() => boolean} hasBetter The device has better work than it shows.
 */

/**
 * @typedef {object} Tasks
 * @property {(name: string) => void} identify For a course site that knows the learner.
 */

/** @typedef {View & Partial<Graded & Task & Tasks>} Bridge */

/** @type {WeakMap<Element, Bridge>} */
export const bridges = new WeakMap();

/**
 * The same for the same options in any order.
 * @param {State} options
 */
export function fingerprint(options) {
  const pairs = Object.entries(options).map(([name, value]) => [name, typeof value === "object" ? "" : String(value)]);
  return JSON.stringify(pairs.sort());
}

/**
 * A page may have set `state` before the script loaded, which hides the accessor.
 * @param {{state: State}} element
 */
export function takeEarlyState(element) {
  if (!Object.hasOwn(element, "state")) return;
  const early = element.state;
  Reflect.deleteProperty(element, "state");
  element.state = early;
}
