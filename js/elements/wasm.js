// The one wasm instance that every element on a page shares.
import instantiate from "#elements-wasm";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Resolves to the compiled module, which the worker is sent. Rejects where wasm is forbidden. */
export function loadWasm() {
  loading ??= load();
  return loading;
}

async function load() {
  const text = atob(ASSETS.wasm);
  const zipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) zipped[index] = text.charCodeAt(index);
  const unzipped = /** @type {ReadableStream} */ (new Response(zipped).body).pipeThrough(
    new DecompressionStream("gzip"),
  );
  const module = await WebAssembly.compile(await new Response(unzipped).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}
