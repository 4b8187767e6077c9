// What the command says besides the verdict.

import { speaker } from "../words.js";

const USAGE = `  algoplay check hanoi -- java Hanoi
  algoplay check hanoi -- ./hanoi {n}
  java Hanoi | algoplay check hanoi --discs 5`;

export const say = speaker({
  help: [
    `Judges a program for hanoi, flags, knight, pascal or fibonacci, by what it prints.

${USAGE}

The command after -- is run on many inputs, smallest first. The size goes to its
standard input, and in place of {n}. For flags, the next line is the rope, as in
2 0 1, which is also {flags}. With no command, one output is read from the pipe,
and the puzzle's own options say which position it is for.

  --max N        the largest size to try
  --timeout S    seconds for one run (5); its output may be 10 MB
  --input TEXT   another standard input, such as '{flags}' or '{n}\\n0 0'
  --lang L       en, zh-Hans or zh-Hant
  --site URL     the site that the link to a failure opens
  --json         print one object
  --help

The exit code is 0 for passed, 1 for failed or stopped, and 2 when nothing could
be judged. This is no sandbox: the program runs with all your rights.`,
    `根据打印的内容，评判 hanoi、flags、knight、pascal 或 fibonacci 的程序。

${USAGE}

-- 之后的命令会在许多输入上运行，从最小的开始。规模写入它的标准输入，
也会替换 {n}。对于 flags，下一行是旗子，例如 2 0 1，也就是 {flags}。
没有命令时，从管道读取一份输出，并用题目自己的选项说明它对应哪个局面。

  --max N        要测试的最大规模
  --timeout S    每次运行的秒数（5）；输出最多 10 MB
  --input TEXT   另一种标准输入，例如 '{flags}' 或 '{n}\\n0 0'
  --lang L       en、zh-Hans 或 zh-Hant
  --site URL     出错链接要打开的网站
  --json         输出一个对象
  --help

退出码：0 表示通过，1 表示未通过或被停止，2 表示无法评判。
这不是沙箱：程序拥有你的全部权限。`,
    `根據印出的內容，評判 hanoi、flags、knight、pascal 或 fibonacci 的程式。

${USAGE}

-- 之後的命令會在許多輸入上執行，從最小的開始。規模寫入它的標準輸入，
也會取代 {n}。對於 flags，下一行是旗子，例如 2 0 1，也就是 {flags}。
沒有命令時，從管線讀取一份輸出，並用題目自己的選項說明它對應哪個局面。

  --max N        要測試的最大規模
  --timeout S    每次執行的秒數（5）；輸出最多 10 MB
  --input TEXT   另一種標準輸入，例如 '{flags}' 或 '{n}\\n0 0'
  --lang L       en、zh-Hans 或 zh-Hant
  --site URL     出錯連結要開啟的網站
  --json         輸出一個物件
  --help

結束碼：0 表示通過，1 表示未通過或被停止，2 表示無法評判。
這不是沙箱：程式擁有你的全部權限。`,
  ],
  usage: [
    `Say “check” and a puzzle, as below. --help tells more.\n${USAGE}`,
    `请写出“check”和题目，如下所示。详见 --help。\n${USAGE}`,
    `請寫出「check」和題目，如下所示。詳見 --help。\n${USAGE}`,
  ],
  needsDashes: [
    "Put -- before the command: algoplay check {1} -- {2}",
    "请在命令之前加上 --：algoplay check {1} -- {2}",
    "請在命令之前加上 --：algoplay check {1} -- {2}",
  ],
  nothingToJudge: [
    "Give a command, as in “algoplay check {1} -- java Main”, or pipe an output in.",
    "请给出命令，例如“algoplay check {1} -- java Main”，或者用管道传入输出。",
    "請給出命令，例如「algoplay check {1} -- java Main」，或者用管線傳入輸出。",
  ],
  needsValue: ["--{1} needs a value.", "--{1} 需要一个值。", "--{1} 需要一個值。"],
  badLanguage: [
    "--lang is en, zh-Hans or zh-Hant.",
    "--lang 应是 en、zh-Hans 或 zh-Hant。",
    "--lang 應是 en、zh-Hans 或 zh-Hant。",
  ],
  badTimeout: [
    "--timeout is a number of seconds, above 0 and at most {1}.",
    "--timeout 是秒数，要大于 0，最多 {1}。",
    "--timeout 是秒數，要大於 0，最多 {1}。",
  ],
  badSite: [
    "--site is a whole address, beginning with https://.",
    "--site 是完整的网址，以 https:// 开头。",
    "--site 是完整的網址，以 https:// 開頭。",
  ],
  notFound: [
    "The command “{1}” was not found. A program in this folder begins with ./, and each word is given apart, without quotes around them all.",
    "找不到命令“{1}”。当前文件夹里的程序要以 ./ 开头；各个词要分开写，不要整个放进引号。",
    "找不到命令「{1}」。目前資料夾裡的程式要以 ./ 開頭；各個詞要分開寫，不要整個放進引號。",
  ],
  didNotStart: [
    "The command “{1}” could not be started ({2}). Is it compiled, or does it need its interpreter before it?",
    "无法启动命令“{1}”（{2}）。它编译过了吗？或者前面需要写上解释器？",
    "無法啟動命令「{1}」（{2}）。它編譯過了嗎？或者前面需要寫上直譯器？",
  ],
  exitCode: ["exit code {1}", "退出码 {1}", "結束碼 {1}"],
  trying: ["{1}%  Trying {2}", "{1}%  正在测试 {2}", "{1}%  正在測試 {2}"],
  itPrinted: ["It printed:", "程序打印了：", "程式印出了："],
  seeIt: ["See it on the board:", "在图上查看：", "在圖上查看："],
});
