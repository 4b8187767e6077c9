// What our own pages, and a set, may do with an element beyond its public members.

/** @import { State } from "./algoplay.d.ts" */

/**
 * Where an exercise is saved: `Record` in src/model/record.rs.
 * @typedef {"tab" | "device" | "ready" | "saving" | "saved" | "sent" | "partly" | "score" | "refused" | "review" |
 *   "alone"} SaveState
 */

/**
 * `Grade` in src/model/grade.rs.
 * @typedef {{score: number | null, isFinished: boolean}} Grade
 */

/**
 * An exercise that a set-up would make, or why it would make none.
 * @typedef {{title: string, options?: State, objection?: string}} Offer
 */

/**
 * Anything that can fill one of our pages.
 * @typedef {object} View
 * @property {(options: State | undefined, key: string | undefined, mayResume: boolean) => void} load
 *   Opens a game that the tab keeps under `key`, or not at all. With `mayResume`, what it kept there comes first.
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
 * @property {() => number} acts A count that rises only when the learner changes the work.
 */

/**
 * @typedef {object} Task
 * @property {() => State} given Its attributes.
 * @property {() => State} work What a set hands in of it.
 * @property {() => Offer[]} offers
 * @property {(kind: "task" | "challenge", next: () => void) => void} leadOn `Onward` in src/model/onward.rs.
 */

/**
 * @typedef {object} Ladder
 * @property {() => (number | undefined)[]} earlier Each task's best score so far.
 * @property {() => void} leave
 */

/**
 * @typedef {object} Tasks
 * @property {(name: string) => void} identify For a course site that knows the learner.
 * @property {(ladder: Ladder) => void} practise Makes it a ladder of challenges, with no name and no hand-in.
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
