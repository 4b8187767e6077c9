import { loadSolvers } from "../measure.js";

/**
 * Measures one of the files beside this one, in Node or in a browser.
 * @param {string} name
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export async function run(name) {
  const { default: measure } = await import(`./${name}.js`);
  return measure(await loadSolvers(name));
}
