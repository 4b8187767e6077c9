// A saved state in the 4,096 characters that SCORM 1.2 allows.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { parsed } from "../storage.js";

/** One is spare, for the space that a retry adds. */
const ROOM = 4095;
/** A state of this size fits uncompressed, with the notes that go beside it. */
const SURE_ROOM = 4000;
const COMPRESSED = "z:";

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
 * The fullest state that fits, found by bisection, since only compressing tells.
 * @param {(room: number) => object} save
 * @param {number} tooMuch A room whose state does not fit.
 */
export function packMost(save, tooMuch) {
  let enough = SURE_ROOM;
  while (tooMuch - enough > 1) {
    const room = (enough + tooMuch) >> 1;
    if (pack(save(room))) enough = room;
    else tooMuch = room;
  }
  return pack(save(enough)) ?? "";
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
