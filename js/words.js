// What is said outside the wasm: by the site, and where the wasm cannot run.

/** @typedef {"en" | "zh-Hans" | "zh-Hant"} Language */

/** @type {Language[]} */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

/** @type {Record<string, [string, string, string]>} */
const SENTENCES = {
  ...TITLES,
  puzzles: ["Puzzles", "题目", "題目"],
  "set.title": ["Set of tasks", "题组", "題組"],
  "challenges.title": ["Challenges", "挑战", "挑戰"],
  "teachers.title": ["For teachers", "教师专区", "教師專區"],
  "build.title": ["Build a set", "编排题组", "編排題組"],
  "mark.title": ["Mark a class", "批改全班", "批改全班"],
  noPages: [
    "This page needs the files pages.js and algoplay.js, and could not load them.",
    "这个页面需要 pages.js 和 algoplay.js 这两个文件，但没能载入。",
    "這個頁面需要 pages.js 和 algoplay.js 這兩個檔案，但沒能載入。",
  ],
  noScript: [
    "This puzzle could not be loaded. Check the connection and try again, or reload the page.",
    "没能载入这道题。请检查网络后重试，或刷新页面。",
    "沒能載入這道題。請檢查網路後重試，或重新整理頁面。",
  ],
  retry: ["Try again", "重试", "重試"],
  noSuchPuzzle: [
    "The link asks for “{1}”, which is not one of the puzzles. Here is another.",
    "链接里的“{1}”不是这里的题目，先为你打开另一道。",
    "連結裡的「{1}」不是這裡的題目，先為你開啟另一道。",
  ],
  noWasm: [
    "This puzzle needs WebAssembly, which this browser or page does not allow. A page’s security policy allows it with 'wasm-unsafe-eval'.",
    "这道题需要 WebAssembly，但当前浏览器或页面不允许使用。页面的安全策略可以用 'wasm-unsafe-eval' 来允许。",
    "這道題需要 WebAssembly，但目前的瀏覽器或頁面不允許使用。頁面的安全政策可以用 'wasm-unsafe-eval' 來允許。",
  ],
  trapped: [
    "Something went wrong inside this puzzle, and it has stopped. Your game was kept.",
    "这道题内部出了问题，已经停止运行。你的局面已保留。",
    "這道題內部出了問題，已經停止執行。你的局面已保留。",
  ],
  setTrapped: [
    "Something went wrong, and these tasks have stopped. Your work was kept: reload the page to go on.",
    "内部出了问题，这些题目已停止运行。你的作答已保留，重新加载页面即可继续。",
    "內部出了問題，這些題目已停止執行。你的作答已保留，重新載入頁面即可繼續。",
  ],
  reopen: ["Reopen the game", "重新打开", "重新開啟"],
  notRecorded: [
    "No course site was found, so nothing is recorded. You can still play.",
    "没有找到课程平台，所以不会记录成绩。你仍然可以继续玩。",
    "沒有找到課程平台，所以不會記錄成績。你仍然可以繼續玩。",
  ],
};

/**
 * Gives the function that says one of `sentences`, with its parts in place of `{1}`, `{2}` and so on.
 * @param {Record<string, [string, string, string]>} sentences
 * @returns {(language: Language, key: string, ...parts: (string | number)[]) => string}
 */
export function speaker(sentences) {
  return (language, key, ...parts) =>
    sentences[key][LANGUAGES.indexOf(language)].replace(/\{(\d)\}/g, (_, number) => String(parts[number - 1]));
}

export const say = speaker(SENTENCES);

/**
 * Rounded down, so that only a perfect score reads 100.
 * @param {number} score
 */
export const percent = (score, decimals = 0) => Math.floor(score * 100 * 10 ** decimals + 1e-6) / 10 ** decimals;
