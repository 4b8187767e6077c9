// The files of python/, which the page fetches since the sandbox may not.

/** A download that brings nothing for so long has stalled. */
const PATIENCE = 20_000;

const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {string} name */
export const addressOf = (name) => new URL(name, folder).href;

/**
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Record<string, Blob>>}
 */
export async function fetchFiles(names, onProgress) {
  const total = names.reduce((sum, name) => sum + (PYTHON_FILES[name] ?? 0), 0);
  let received = 0;
  const fetching = new AbortController();
  const giveUpLater = () => setTimeout(() => fetching.abort(), PATIENCE);
  let timer = giveUpLater();
  /** @param {string} name */
  async function fetchFile(name) {
    const response = await fetch(addressOf(name), { signal: fetching.signal });
    if (!response.ok || !response.body) throw new Error(`${response.url} answered ${response.status}.`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = giveUpLater();
        received += chunk.length;
        onProgress(Math.min(received / total, 1));
        stream.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body.pipeThrough(counter)).blob()];
  }
  try {
    return Object.fromEntries(await Promise.all(names.map(fetchFile)));
  } finally {
    clearTimeout(timer);
    fetching.abort();
  }
}

/** The whole folder, for a SCORM package. */
export const fetchAll = () => fetchFiles(["python.js", ...Object.keys(PYTHON_FILES)], () => {});
