/** @type {import("./index.js").Challenge[]} */
export default [
  {
    options: "n=2",
    name: ["Base cases", "基本情形", "基本情況"],
    lesson: [
      "F(0) and F(1) return at once, and all else is built from them.",
      "F(0) 和 F(1) 直接返回，其余的都由它们算出。",
      "F(0) 和 F(1) 直接傳回，其餘的都由它們算出。",
    ],
  },
  {
    options: "n=3",
    name: ["Children first", "先等下层返回", "先等下層傳回"],
    lesson: [
      "A call waits until both of its own calls have returned.",
      "一次调用要等它发出的两次调用都返回。",
      "一次呼叫要等它發出的兩次呼叫都傳回。",
    ],
  },
  {
    options: "n=4",
    name: ["The same work twice", "重复的计算", "重複的計算"],
    lesson: [
      "Plain recursion forgets: see it work out F(2) all over again.",
      "普通递归记不住答案：看它把 F(2) 又算了一遍。",
      "一般遞迴記不住答案：看它把 F(2) 又算了一遍。",
    ],
  },
  {
    options: "n=5&mode=count",
    name: ["Count the calls", "数调用次数", "數呼叫次數"],
    lesson: [
      "The calls for n are one, and those for n − 1, and those for n − 2.",
      "n 的调用次数是 1 加上 n − 1 和 n − 2 的调用次数。",
      "n 的呼叫次數是 1 加上 n − 1 和 n − 2 的呼叫次數。",
    ],
  },
  {
    options: "n=5&method=memo",
    name: ["Write it down", "记下来", "記下來"],
    lesson: [
      "With a table, the second call is only a look.",
      "有了表，第二次调用只需查一下。",
      "有了表，第二次呼叫只需查一下。",
    ],
  },
  {
    options: "n=7&method=memo&mode=count",
    name: ["Two more each time", "每次只多两次", "每次只多兩次"],
    lesson: [
      "With a table, each larger n costs just two more calls.",
      "有了表，n 每加一只多两次调用。",
      "有了表，n 每加一只多兩次呼叫。",
    ],
  },
  {
    options: "n=10&mode=count",
    name: ["The explosion", "指数爆炸", "指數爆炸"],
    lesson: [
      "Without a table, the calls grow as fast as the numbers do.",
      "没有表，调用次数会和数列本身一样飞涨。",
      "沒有表，呼叫次數會和數列本身一樣飛漲。",
    ],
  },
  {
    options: "mode=program",
    name: ["Write it yourself", "自己写一个", "自己寫一個"],
    lesson: [
      "Only a table or a loop reaches F(200).",
      "只有用表或循环，才算得出 F(200)。",
      "只有用表或迴圈，才算得出 F(200)。",
    ],
  },
];
