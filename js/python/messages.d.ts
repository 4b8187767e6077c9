// What passes between the page, the sandboxed frame and its workers.

/** As src/teaching/python/run.rs writes it. */
export interface Request {
  /** Present where the board shows the calls that the program makes. */
  countsCalls?: string;
  source: string;
  /** One a line. */
  calls: string;
  record?: string;
  /** It is the first of its run. */
  fresh?: string;
}

export interface Runtime {
  module: WebAssembly.Module;
  library: Blob;
  lockFile: string;
  snapshot?: Uint8Array;
}

/** What python/python.js gives to algoplay.js. */
export interface Python {
  Editor: typeof import("./editor.js").Editor;
  Interpreter: typeof import("./interpreter.js").Interpreter;
  fetchAll: typeof import("./files.js").fetchAll;
}
