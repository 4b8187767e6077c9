// A saved state in the 4,096 characters that SCORM 1.2 allows.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { parsed } from "../storage.js";

/** One is spare, for the space that a retry adds. */
const ROOM = 4095;
/** A state of this size fits uncompressed, with the notes that go beside it. */
const SURE_ROOM = 4000;
const COMPRESSED = "z:";

/** @param {object} state */
const sizeOf = (state) => strToU8(JSON.stringify(state)).length;
/** @param {{tasks?: object[]}} state A set's, or one task's. */
const tasksOf = (state) => state.tasks ?? [state];

/**
 * Plain JSON where that fits. Undefined where compressing is not enough.
 * @param {object} state
 */
export function pack(state) {
  const json = JSON.stringify(state);
  // A course site may count bytes.
  const bytes = strToU8(json);
  if (bytes.length <= ROOM) return json;
  const text = COMPRESSED + btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  return text.length <= ROOM ? text : undefined;
}

/**
 * As much as fits of a state that does not. Only compressing tells, so each fuller form of each task is tried.
 * @param {(room: number) => any} save
 * @param {object} whole
 * @param {object} notes To go beside it.
 */
export function packMost(save, whole, notes) {
  /** @type {any[]} */
  const forms = [whole];
  for (let room = sizeOf(whole); room > SURE_ROOM; room = Math.min(room, sizeOf(forms[0]))) forms.unshift(save(--room));
  let most = forms[0];
  for (const [step, form] of forms.slice(1).entries()) {
    for (const [index, task] of tasksOf(form).entries()) {
      const size = sizeOf(task);
      if (size <= sizeOf(tasksOf(most)[index]) || size === sizeOf(tasksOf(forms[step])[index])) continue;
      const fuller = form.tasks ? { ...most, tasks: Object.assign([...most.tasks], { [index]: task }) } : task;
      if (pack({ ...fuller, ...notes })) most = fuller;
    }
  }
  return pack({ ...most, ...notes }) ?? "";
}

/** @param {string} text */
export function unpack(text) {
  if (!text.startsWith(COMPRESSED)) return parsed(text);
  try {
    return parsed(strFromU8(inflateSync(strToU8(atob(text.slice(COMPRESSED.length)), true))));
  } catch {
    return null;
  }
}
