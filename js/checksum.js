export const CHECKSUM_LENGTH = 7;

/**
 * FNV-1a, in base 32. Hand-ins carry it, so it never changes.
 * @param {string} text
 */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return (hash >>> 0).toString(32).padStart(CHECKSUM_LENGTH, "0");
}
