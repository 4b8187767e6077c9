/**
 * Shares one call of `load` among all who ask. If it fails, the next to ask tries afresh.
 * @template Result
 * @param {() => Promise<Result>} load
 */
export function onceLoaded(load) {
  /** @type {Promise<Result> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
