// What scripts/bundle.js puts around the code.

interface Assets {
  /** Compressed with xz, then base64. Absent in the worker, which is sent the compiled module. */
  wasm: string;
  css: string;
  /** The text of THIRD-PARTY-NOTICES.txt, our own licence included. */
  notices: string;
  /** The text of `BUNDLE`. Only the npm package's script has it. */
  source?: string;
  /** The one puzzle that the wasm has, unless it has everything. */
  only?: string;
  /** Each puzzle's name, with the names of its options. */
  puzzles: Record<string, string[]>;
}

/** The whole script as a function, so that it can copy itself where it cannot fetch itself. */
declare const BUNDLE: (assets: Assets) => void;
declare const ASSETS: Assets;
/** Under `<puzzle>.title` and `<puzzle>.short`, in the three languages. */
declare const TITLES: Record<string, [string, string, string]>;

/** For start.js: as `ASSETS.puzzles`. */
declare const PUZZLES: Record<string, string[]>;
/** False in a draft. */
declare const HAS_OWN_SCRIPTS: boolean;
/** For pages.js: its own wasm, packed as `ASSETS.wasm` is. */
declare const PAGES_WASM: string;
/** Differs from build to build, so that no cache mixes the scripts of two. */
declare const VERSION: string;

declare module "*.css" {
  const text: string;
  export default text;
}
