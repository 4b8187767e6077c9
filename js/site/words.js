// What the site's menu says.
import { speaker } from "../words.js";

export const LANGUAGE_NAMES = ["English", "简体中文", "繁體中文"];

export const say = speaker({
  menu: ["Settings and about", "设置与简介", "設定與簡介"],
  daily: ["Today’s puzzle", "今日一题", "今日一題"],
  share: ["Share", "分享", "分享"],
  present: ["Present", "演示", "簡報"],
  automatic: ["Automatic theme", "自动切换主题", "自動切換主題"],
  language: ["Language", "语言", "語言"],
  dark: ["Dark theme", "深色主题", "深色主題"],
  about: [
    "Arrange any position, and see the provably best way on. Everything runs in your browser.",
    "随意摆出局面，查看可以证明为最优的解法。一切都在你的浏览器里运行。中文由模型翻译。",
    "隨意擺出局面，查看可以證明為最佳的解法。一切都在你的瀏覽器裡執行。中文由模型翻譯。",
  ],
});
