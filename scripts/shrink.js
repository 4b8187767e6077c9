// Takes out of the elements' wasm what only a panic's message needs. A panic traps, and its message goes nowhere.
import binaryen from "binaryen";

const PANICS = /^(core|alloc|std)(\[\w+\])?::(panicking::|.*(_fail|_failed|capacity_overflow|handle_error)$)/;
/** The product never formats with `{:?}`, so only a panic does. */
const DEBUG_FORMATS = / as core(\[\w+\])?::fmt::Debug>::fmt/;
/** Rust's `Location`: the address and length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;

/**
 * The functions that word a panic trap at once, so that what they need falls away.
 * @param {Buffer} wasm
 */
export function withBareTraps(wasm) {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const compiled = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(compiled);
    if (PANICS.test(name) || DEBUG_FORMATS.test(name))
      Reflect.get(binaryen, "Function").setBody(compiled, module.unreachable());
  }
  module.setFeatures(binaryen.Features.BulkMemory | binaryen.Features.Multivalue | binaryen.Features.ReferenceTypes);
  // The names are needed to order the functions.
  binaryen.setDebugInfo(true);
  const trapping = Buffer.from(module.emitBinary());
  const { offset, data } = Reflect.get(module, "getDataSegmentInfo")(Reflect.get(module, "getDataSegmentByIndex")(0));
  const first = trapping.indexOf(Buffer.from(data));
  blankLocations(trapping.subarray(first, first + data.byteLength), offset);
  return trapping;
}

/**
 * Overwrites every place in the source that a panic would name.
 * @param {Buffer} constants
 * @param {number} address Where they stand in memory.
 */
function blankLocations(constants, address) {
  const original = Buffer.from(constants);
  for (let at = 0; at + LOCATION_BYTES <= original.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    if (start < 0 || end > original.length || !/^[\w/.+-]+\.rs\0$/.test(original.toString("latin1", start, end + 1)))
      continue;
    constants.fill(0, start, end).fill(0, at, at + LOCATION_BYTES);
  }
}
