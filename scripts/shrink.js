// Takes out of the elements' wasm what no user needs: the messages of panics, which only trap, and long names.
import binaryen from "binaryen";

const PANICS = /^(core|alloc|std)(\[\w+\])?::(panicking::|.*(_fail|_failed|capacity_overflow|handle_error)$)/;
/** The product never formats with `{:?}`, so only a panic does. */
const DEBUG_FORMATS = / as core(\[\w+\])?::fmt::Debug>::fmt/;
const ASKED_BY_THE_BUILD = ["catalogue", "titles"];
/** Rust's `Location`: the address and length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;

/**
 * The name of each import ends in a random hash, which no compression shortens.
 * @param {Buffer} wasm
 * @returns {Record<string, string>}
 */
export function shortNames(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  return Object.fromEntries(imports.map(({ name }, index) => [name, `i${index}`]));
}

/**
 * The functions that word a panic trap at once, so that what they need falls away. The imports take their short names.
 * @param {Buffer} wasm
 */
export function shrunk(wasm) {
  const [module, short] = [binaryen.readBinary(wasm), shortNames(wasm)];
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  for (const compiled of functions) {
    const { name, module: from, base, params, results } = binaryen.getFunctionInfo(compiled);
    // For a function that is there already, this only says where it is imported from.
    if (from && base) module.addFunctionImport(name, from, short[base], params, results);
    else if (PANICS.test(name) || DEBUG_FORMATS.test(name))
      Reflect.get(binaryen, "Function").setBody(compiled, module.unreachable());
  }
  for (const name of ASKED_BY_THE_BUILD) module.removeExport(name);
  module.setFeatures(binaryen.Features.BulkMemory | binaryen.Features.Multivalue | binaryen.Features.ReferenceTypes);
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
