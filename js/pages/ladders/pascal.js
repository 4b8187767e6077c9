/** @type {import("./index.js").Challenge[]} */
export default [
  {
    options: "blanks=2,1 3,1 3,2",
    name: ["The two above", "上方两数", "上方兩數"],
    lesson: ["Each cell is the sum of the two above it.", "每一格等于它上方两格之和。", "每一格等於它上方兩格之和。"],
  },
  {
    options: "blanks=4,2 5,2 5,3 6,3",
    name: ["Build on your own", "层层相加", "層層相加"],
    lesson: [
      "Fill the rows in order, and both parents are always ready.",
      "按行依次填写，上方两格总是已经算好。",
      "按列依次填寫，上方兩格總是已經算好。",
    ],
  },
  {
    options: "blanks=5,1 6,1 7,1 8,1",
    name: ["Choose one", "选一个", "選一個"],
    lesson: [
      "Column 1 is the row’s own number: there are n ways to choose one of n.",
      "k = 1 处就是行号：从 n 个里选一个，有 n 种选法。",
      "k = 1 處就是列號：從 n 個裡選一個，有 n 種選法。",
    ],
  },
  {
    options: "blanks=9,5 9,6 9,7",
    name: ["The mirror", "左右对称", "左右對稱"],
    lesson: [
      "Rows read the same both ways, since choosing some is leaving the rest.",
      "每一行都左右对称，因为选出一些就等于留下其余。",
      "每一列都左右對稱，因為選出一些就等於留下其餘。",
    ],
  },
  {
    options: "blanks=5,2 6,2 7,2 8,2",
    name: ["Handshakes", "握手次数", "握手次數"],
    lesson: [
      "Column 2 counts the pairs among n people: n(n − 1) / 2.",
      "k = 2 处是 n 个人两两握手的次数：n(n − 1) / 2。",
      "k = 2 處是 n 個人兩兩握手的次數：n(n − 1) / 2。",
    ],
  },
  {
    options: "blanks=5,0 5,1 5,2 5,3 5,4 5,5",
    name: ["Rows that double", "逐行翻倍", "逐列加倍"],
    lesson: [
      "Each cell goes into two below it, so this row adds up to twice 16.",
      "每一格都加进下面的两格，所以这一行的和是 16 的两倍。",
      "每一格都加進下面的兩格，所以這一列的和是 16 的兩倍。",
    ],
  },
  {
    options: "blanks=6,2 6,3 7,3 8,3 8,4&mod=2",
    name: ["Odd and even", "奇与偶", "奇與偶"],
    lesson: [
      "Remainders add as the numbers do, so the numbers are never needed.",
      "余数也可以直接相加，所以根本不必算出原来的数。",
      "餘數也可以直接相加，所以根本不必算出原來的數。",
    ],
  },
  {
    options: "blanks=6,2 6,3 7,2 7,3 7,4&mod=7",
    name: ["A prime row", "素数行", "質數列"],
    lesson: [
      "In a prime row, that prime divides every inner cell.",
      "行号是素数时，这一行中间的每个数都能被它整除。",
      "列號是質數時，這一列中間的每個數都能被它整除。",
    ],
  },
];
