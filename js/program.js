// This script's own text, which the worker runs and the single file carries.

/**
 * A bundler may rewrite the function so that it needs helpers from outside, so the npm package holds its text too.
 * @param {Partial<Assets>} assets
 */
export function programText({ source: _source, ...assets }) {
  return `(${ASSETS.source ?? BUNDLE})(${JSON.stringify(assets)})`;
}
