// scripts/bundle.js wraps wasm-bindgen's glue in this function, so that each instance has glue of its own.
export default function createGlue(
  /** What the glue's `default` calls in place of `WebAssembly.instantiate`. `initSync` needs none. */
  instantiate?: (
    module: WebAssembly.Module,
    imports: WebAssembly.Imports,
  ) => Promise<WebAssembly.WebAssemblyInstantiatedSource>,
): typeof import("#elements-wasm");
