/** @type {import("./index.js").Challenge[]} */
export default [
  {
    options: "flags=rwb",
    name: ["One swap", "交换一次", "交換一次"],
    lesson: [
      "The best swap puts two flags right at once.",
      "最好的交换能让两面旗同时就位。",
      "最好的交換能讓兩面旗同時就位。",
    ],
  },
  {
    options: "flags=bwrbwwrbr",
    name: ["Leave what is right", "对的别动", "對的別動"],
    lesson: [
      "A flag that hangs among its own colour’s places need never move.",
      "已经挂在本色位置上的旗永远不必动。",
      "已經掛在本色位置上的旗永遠不必動。",
    ],
  },
  {
    options: "flags=wrb",
    name: ["A cycle of three", "三面旗的环", "三面旗的環"],
    lesson: [
      "When no swap puts two right, three flags form a cycle, which takes two swaps.",
      "没有哪次交换能让两面旗就位时，三面旗就成了一个环，需要换两次。",
      "沒有哪次交換能讓兩面旗就位時，三面旗就成了一個環，需要換兩次。",
    ],
  },
  {
    options: "flags=wrrbbw",
    name: ["Pairs first", "先找成对的", "先找成對的"],
    lesson: [
      "Look for pairs before cycles: a pair costs half a swap for each flag.",
      "先找成对的，再处理环：成对的每面旗只花半次交换。",
      "先找成對的，再處理環：成對的每面旗只花半次交換。",
    ],
  },
  {
    options: "flags=rwbwb&rule=adjacent",
    name: ["Neighbours only", "只能换相邻的", "只能換相鄰的"],
    lesson: [
      "A swap of neighbours mends one pair that is the wrong way round, and no more.",
      "交换相邻的两面旗，最多只能纠正一对颠倒的旗。",
      "交換相鄰的兩面旗，最多只能糾正一對顛倒的旗。",
    ],
  },
  {
    options: "flags=wbrwbrb&method=dijkstra&mode=follow",
    name: ["Be Dijkstra", "扮演 Dijkstra", "扮演 Dijkstra"],
    lesson: [
      "After a swap with hi, i stays, since nobody has seen the flag that came.",
      "与 hi 交换后 i 不动，因为换过来的旗还没看过。",
      "與 hi 交換後 i 不動，因為換過來的旗還沒看過。",
    ],
  },
  {
    options: "flags=rbwrwbrr&method=one-pass&mode=follow",
    name: ["Skip what is settled", "越过已就位的", "越過已就位的"],
    lesson: [
      "A look at hi before swapping saves the swaps of red with red.",
      "交换前先看看 hi，就省去了红旗换红旗。",
      "交換前先看看 hi，就省去了紅旗換紅旗。",
    ],
  },
  {
    options: "flags=wgbrgrbw",
    name: ["Four colours", "四种颜色", "四種顏色"],
    lesson: [
      "A cycle of k flags takes k − 1 swaps, so the most cycles give the fewest swaps.",
      "k 面旗的环要换 k − 1 次，所以环越多，交换越少。",
      "k 面旗的環要換 k − 1 次，所以環越多，交換越少。",
    ],
  },
];
