// scripts/bundle.js wraps wasm-bindgen's glue in this function, so that each instance has glue of its own.
export default function createGlue(
  watch: (exports: WebAssembly.Exports) => WebAssembly.Exports,
): typeof import("#elements-wasm");
