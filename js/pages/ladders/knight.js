/** @type {import("./index.js").Challenge[]} */
export default [
  {
    options: "size=4&start=a1&target=d4",
    name: ["The jump", "骑士的跳法", "騎士的跳法"],
    lesson: [
      "A knight goes two squares one way, and one square across.",
      "骑士朝一个方向走两格，再横着走一格。",
      "騎士朝一個方向走兩格，再橫著走一格。",
    ],
  },
  {
    options: "size=5&start=a1&target=b2",
    name: ["Near is far", "近在眼前", "近在眼前"],
    lesson: [
      "Every jump changes colour, so a square of the same colour is an even number away.",
      "每跳一次都换颜色，所以到同色的格子一定是偶数步。",
      "每跳一次都換顏色，所以到同色的格子一定是偶數步。",
    ],
  },
  {
    options: "size=3&start=a1&blocked=b2",
    name: ["A ring in disguise", "藏起来的圆环", "藏起來的圓環"],
    lesson: [
      "Each square here has two jumps, so the board is really a ring.",
      "这里每格只有两种跳法，所以棋盘其实是一个圆环。",
      "這裡每格只有兩種跳法，所以棋盤其實是一個圓環。",
    ],
  },
  {
    options: "size=3x4&start=a1",
    name: ["The smallest tour", "最小的巡游", "最小的巡遊"],
    lesson: [
      "A square with only two jumps must use both, unless the tour ends there.",
      "只有两种跳法的格子，除非是终点，否则两种都得用上。",
      "只有兩種跳法的格子，除非是終點，否則兩種都得用上。",
    ],
  },
  {
    options: "size=5x4&start=a1",
    name: ["A dead end, seen early", "及早看出死路", "及早看出死路"],
    lesson: [
      "A corner that you jump past has one way left, so the tour would have to end there.",
      "路过角落而不进去，它就只剩一条路，巡游只能在那里结束。",
      "路過角落而不進去，它就只剩一條路，巡遊只能在那裡結束。",
    ],
  },
  {
    options: "size=4&blocked=a1,d1&start=a4&method=backtrack&mode=follow",
    name: ["Backtrack", "回溯", "回溯"],
    lesson: [
      "Backtracking takes back only its last jump, and tries the next.",
      "回溯每次只收回最后一跳，再试下一个方向。",
      "回溯每次只收回最後一跳，再試下一個方向。",
    ],
  },
  {
    options: "size=5&start=a1&method=warnsdorff&mode=follow",
    name: ["Be Warnsdorff", "扮演 Warnsdorff", "扮演 Warnsdorff"],
    lesson: [
      "Visit the awkward squares while they can still be reached.",
      "趁还到得了，先去那些难走的格子。",
      "趁還到得了，先去那些難走的格子。",
    ],
  },
  {
    options: "size=5",
    name: ["Count the colours", "数一数颜色", "數一數顏色"],
    lesson: [
      "One colour has a square more, so a tour must start on that colour.",
      "有一种颜色多出一格，所以巡游必须从那种颜色出发。",
      "有一種顏色多出一格，所以巡遊必須從那種顏色出發。",
    ],
  },
];
