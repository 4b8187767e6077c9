// What passes between the page, the sandboxed frame and its workers.

/** From an element. Its other keys are the options of the set-up, each after `setup.`. */
export interface Request extends Record<string, string> {
  puzzle: string;
  source: string;
}

/** As src/teaching/judge/program.rs asks for it. */
export interface Call {
  /** Without one, the entries are listed. */
  entry?: number | null;
  arguments: string;
  budget: number;
  isRecorded: boolean;
}

export interface Batch {
  puzzle: string;
  source: string;
  calls: string[];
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
  judge: typeof import("./trial.js").judge;
  fetchAll: typeof import("./files.js").fetchAll;
}
