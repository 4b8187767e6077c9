// What a set says to a learner.
import { speaker } from "../words.js";

export const say = speaker({
  tasks: ["Tasks", "题目", "題目"],
  task: ["Task {1}", "第 {1} 题", "第 {1} 題"],
  taskScored: ["Task {1}: {2}%", "第 {1} 题：{2}%", "第 {1} 題：{2}%"],
  count: ["Tasks: {1}", "共 {1} 题", "共 {1} 題"],
  name: ["Your name or number", "你的姓名或学号", "你的姓名或學號"],
  aboutName: [
    "Type it as your teacher asked, and the same way every time: your tasks depend on it.",
    "请按老师的要求填写，每次都写成一样：你的题目由它决定。",
    "請按老師的要求填寫，每次都寫成一樣：你的題目由它決定。",
  ],
  trapped: [
    "Something went wrong, and these tasks have stopped. Your work was kept: reload the page to go on.",
    "内部出了问题，这些题目已停止运行。你的作答已保留，重新加载页面即可继续。",
    "內部出了問題，這些題目已停止執行。你的作答已保留，重新載入頁面即可繼續。",
  ],
  start: ["Start", "开始", "開始"],
  keep: [
    "Keep my work on this device, if it is not shared",
    "把作答保存在这台设备上（公用电脑请勿勾选）",
    "把作答儲存在這台裝置上（公用電腦請勿勾選）",
  ],
  goOn: ["Go on from a saved hand-in", "从保存的作业继续", "從儲存的作業繼續"],
  pasted: ["The line of your hand-in", "作业的那一行文字", "作業的那一行文字"],
  resume: ["Go on", "继续", "繼續"],
  handIn: ["Hand in", "提交", "繳交"],
  aboutHandIn: [
    "Send your teacher this line or the file, once. Either also lets you go on later, on any device.",
    "把这一行文字或文件发给老师，交一次即可。以后也可以用它在任何设备上继续。",
    "把這一行文字或檔案傳給老師，交一次即可。以後也可以用它在任何裝置上繼續。",
  ],
  isRecorded: [
    "Your score has gone to the course site, so there is nothing to send.",
    "成绩已发送到课程平台，不必再交。",
    "成績已傳送到課程平台，不必再交。",
  ],
  unfinished: ["not finished", "未完成", "未完成"],
  total: ["Score", "得分", "得分"],
  text: ["Text to copy", "要复制的文字", "要複製的文字"],
  copy: ["Copy", "复制", "複製"],
  copied: ["Copied.", "已复制。", "已複製。"],
  selected: ["It is selected, for you to copy.", "已选中，请自行复制。", "已選取，請自行複製。"],
  download: ["Download", "下载", "下載"],
  otherName: ["Change the name", "更换姓名", "更換姓名"],
  close: ["Close", "关闭", "關閉"],
  again: ["Start over", "重来", "重來"],
  all: ["All", "全部", "全部"],
});
