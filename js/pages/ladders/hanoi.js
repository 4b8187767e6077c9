/** @type {import("./index.js").Challenge[]} */
export default [
  {
    options: "discs=1",
    name: ["One disc", "一个圆盘", "一個圓盤"],
    lesson: [
      "One disc needs one move. That is the base case.",
      "一个圆盘只需一步，这就是基本情形。",
      "一個圓盤只需一步，這就是基本情況。",
    ],
  },
  {
    options: "discs=2",
    name: ["The spare peg", "借一根柱子", "借一根柱子"],
    lesson: [
      "The large disc can move only while the small one waits on the spare peg.",
      "小圆盘先在空闲的柱子上等着，大圆盘才能移动。",
      "小圓盤先在空閒的柱子上等著，大圓盤才能移動。",
    ],
  },
  {
    options: "discs=3",
    name: ["Twice two, and one", "两次，再加一步", "兩次，再加一步"],
    lesson: [
      "Three discs are the two-disc task twice, with one move between.",
      "三个圆盘就是把两个圆盘的任务做两遍，中间再加一步。",
      "三個圓盤就是把兩個圓盤的任務做兩遍，中間再加一步。",
    ],
  },
  {
    options: "discs=4&method=recursive&mode=follow",
    name: ["Be the recursion", "扮演递归", "扮演遞迴"],
    lesson: [
      "Each tower is carried by carrying a smaller tower twice.",
      "搬一座塔，就是把小一号的塔搬两次。",
      "搬一座塔，就是把小一號的塔搬兩次。",
    ],
  },
  {
    options: "start=ACBA&goal=CCCC",
    name: ["Scattered discs", "散乱的圆盘", "散亂的圓盤"],
    lesson: [
      "Plan from the largest disc that is out of place: it decides where the rest must wait.",
      "从不在位的最大圆盘想起：其余圆盘该在哪里等，由它决定。",
      "從不在位的最大圓盤想起：其餘圓盤該在哪裡等，由它決定。",
    ],
  },
  {
    options: "start=BBA&goal=AAB",
    name: ["The largest moves twice", "最大的圆盘走两次", "最大的圓盤走兩次"],
    lesson: [
      "The largest disc’s detour can be shorter than clearing its direct way.",
      "让最大的圆盘绕个路，可能比给它腾出直路更快。",
      "讓最大的圓盤繞個路，可能比給它騰出直路更快。",
    ],
  },
  {
    options: "discs=2&rule=cyclic",
    name: ["One way round", "只能朝一个方向", "只能朝一個方向"],
    lesson: [
      "With one-way moves, two pegs on is another task than one peg on.",
      "只能单向移动时，前进两根柱子和前进一根是不同的任务。",
      "只能單向移動時，前進兩根柱子和前進一根是不同的任務。",
    ],
  },
  {
    options: "discs=5&pegs=4",
    name: ["A fourth peg", "第四根柱子", "第四根柱子"],
    lesson: [
      "Park some small discs, move the rest with three pegs, and bring them back.",
      "先寄放几个小圆盘，用三根柱子搬完其余的，再把它们搬回来。",
      "先寄放幾個小圓盤，用三根柱子搬完其餘的，再把它們搬回來。",
    ],
  },
];
