// What scripts/bundle-python.js supplies.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

/** The size of each file in python/, but for the script that holds this. */
declare const PYTHON_FILES: Record<string, number>;
