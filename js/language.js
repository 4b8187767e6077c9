// Which of the three languages a tag asks for.

/** @import { Language } from "./words.js" */

/**
 * The first of `tags` that is one of ours, as `Lang::from_tag` in src/i18n.rs reads it.
 * @param {readonly (string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const tag = tags.find(isOurLanguage)?.toLowerCase() ?? "en";
  if (!tag.includes("zh")) return "en";
  return /[-_](hant|tw|hk|mo)\b/.test(tag) && !tag.includes("hans") ? "zh-Hant" : "zh-Hans";
}

/** @param {string | null | undefined} tag */
export const isOurLanguage = (tag) => /^\s*(en|zh)([-_]|\s*$)/i.test(tag ?? "");
