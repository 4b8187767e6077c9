//! From one swap to the partition that quicksort uses.

use super::{Rung, any_win, best_win};

pub const RUNGS: &[Rung] = &[
    rung! {
        {
            task: "flags=rwb",
            others: &[],
            code: "flags=rwb&panel=why",
            known_after: any_win(1),
        }
        name: "One swap", "交换一次", "交換一次";
        ask:
            "Put the flags in the order of the band below them, with 1 swap.",
            "只交换 1 次，把旗子排成下方色带的顺序。",
            "只交換 1 次，把旗子排成下方色帶的順序。";
        found:
            "Two flags hung in each other’s places, so one swap mends both. Such a pair is a transposition, the shortest kind of cycle.",
            "两面旗互相占了位置，所以交换一次就能让两面都就位。这样的一对叫作“对换”，是最短的环。",
            "兩面旗互相佔了位置，所以交換一次就能讓兩面都就位。這樣的一對叫作「對換」，是最短的環。";
    },
    rung! {
        {
            task: "flags=bwrbwwrbr",
            others: &[],
            code: "flags=bwrbwwrbr&panel=why",
            known_after: best_win(2),
        }
        name: "Leave what is right", "对的别动", "對的別動";
        ask:
            "Sort all nine flags with 2 swaps.",
            "只交换 2 次，排好九面旗。",
            "只交換 2 次，排好九面旗。";
        found:
            "Only four flags were out of place, and a swap mends two at most. So no way can take fewer than two, and a proof of that kind is a lower bound.",
            "只有四面旗放错了，而一次交换最多纠正两面。所以不可能少于两次，这样证明出来的数叫作“下界”。",
            "只有四面旗放錯了，而一次交換最多糾正兩面。所以不可能少於兩次，這樣證明出來的數叫作「下界」。";
    },
    rung! {
        {
            task: "flags=wrb",
            others: &[],
            code: "flags=wrb&panel=why",
            known_after: best_win(5),
        }
        name: "A cycle of three", "三面旗的环", "三面旗的環";
        ask:
            "Sort these three flags with 2 swaps, and see why one cannot do.",
            "交换 2 次排好这三面旗，再想想为什么一次不够。",
            "交換 2 次排好這三面旗，再想想為什麼一次不夠。";
        found:
            "Each flag hung where the next belongs, so the first swap could mend only one. That is a cycle of the permutation, and a cycle of three takes two swaps.",
            "每面旗都占着下一面的位置，所以第一次交换只能纠正一面。这叫作置换的一个“环”（轮换），三面旗的环要换两次。",
            "每面旗都佔著下一面的位置，所以第一次交換只能糾正一面。這叫作置換的一個「環」（輪換），三面旗的環要換兩次。";
    },
    rung! {
        {
            task: "flags=wrrbbw",
            others: &[],
            code: "flags=wrrbbw&panel=why",
            known_after: best_win(5),
        }
        name: "Pairs first", "先找成对的", "先找成對的";
        ask:
            "Every flag is out of place: sort all six with 3 swaps.",
            "每面旗都放错了：只交换 3 次，排好六面旗。",
            "每面旗都放錯了：只交換 3 次，排好六面旗。";
        found:
            "The shortest way takes a swap that mends two flags whenever there is one. Always taking the best step in sight is a greedy algorithm, and here that is provably best.",
            "最短的走法是：只要有一举两得的交换，就先做它。每次都选眼前最好的一步，叫作“贪心算法”，在这里可以证明它最优。",
            "最短的走法是：只要有一舉兩得的交換，就先做它。每次都選眼前最好的一步，叫作「貪婪演算法」，在這裡可以證明它最佳。";
    },
    rung! {
        {
            task: "flags=rwbwb&rule=adjacent",
            others: &[],
            code: "flags=rwbwb&rule=adjacent&panel=why",
            known_after: None,
        }
        name: "Neighbours only", "只能换相邻的", "只能換相鄰的";
        ask:
            "Sort the flags with 7 swaps, each of two neighbours.",
            "只交换相邻的两面旗，用 7 次排好。",
            "只交換相鄰的兩面旗，用 7 次排好。";
        found:
            "Seven pairs were the wrong way round, and a swap of neighbours mends only one. Such pairs are inversions, and insertion sort makes one swap for each.",
            "有七对旗的先后次序反了，而交换相邻的旗一次只能纠正一对。这样的一对叫作“逆序对”，插入排序为每一对恰好交换一次。",
            "有七對旗的先後次序反了，而交換相鄰的旗一次只能糾正一對。這樣的一對叫作「逆序對」，插入排序為每一對恰好交換一次。";
    },
    rung! {
        {
            task: "flags=wbrwbrb&method=dijkstra&mode=follow",
            others: &[],
            code: "flags=wbrwbrb&method=dijkstra&panel=code",
            known_after: None,
        }
        name: "Be Dijkstra", "扮演 Dijkstra", "扮演 Dijkstra";
        ask:
            "Choose for each flag at i, so that the invariant holds: blue before lo, white from lo up to i, red after hi.",
            "为 i 处的每面旗做选择，保持不变式：lo 之前全是蓝，lo 到 i 之前全是白，hi 之后全是红。",
            "為 i 處的每面旗做選擇，保持不變式：lo 之前全是藍，lo 到 i 之前全是白，hi 之後全是紅。";
        found:
            "Every round kept the three stretches true and left one flag fewer unseen. What stays true like that is a loop invariant, and it proves Dijkstra’s three-way partition right.",
            "每一轮都让三段的说法继续成立，没看过的旗又少了一面。这种始终成立的性质叫作“循环不变式”，它证明了 Dijkstra 的三路划分是对的。",
            "每一輪都讓三段的說法繼續成立，沒看過的旗又少了一面。這種始終成立的性質叫作「迴圈不變式」，它證明了 Dijkstra 的三路分割是對的。";
    },
    rung! {
        {
            task: "flags=rbwrwbrr&method=one-pass&mode=follow",
            others: &[],
            code: "flags=rbwrwbrr&method=one-pass&panel=code",
            known_after: None,
        }
        name: "Skip what is settled", "越过已就位的", "越過已就位的";
        ask:
            "Look at each flag from i onwards: swap a red with the last flag that is not red, and swap a blue with the first white to its left.",
            "从 i 往右逐个看并交换：红旗与最后一面不是红色的旗换，蓝旗与它前面的第一面白旗换。",
            "從 i 往右逐個看並交換：紅旗與最後一面不是紅色的旗換，藍旗與它前面的第一面白旗換。";
        found:
            "A look at hi before each swap saved the swaps of red with red. Closing in from both ends like this is the two-pointer technique.",
            "交换前先看看 hi，就省去了红旗换红旗。像这样从两端向中间靠拢，叫作“双指针”技巧。",
            "交換前先看看 hi，就省去了紅旗換紅旗。像這樣從兩端向中間靠攏，叫作「雙指標」技巧。";
    },
    rung! {
        {
            task: "flags=wgbrgrbw",
            others: &[],
            code: "flags=wgbrgrbw&panel=why",
            known_after: None,
        }
        name: "Four colours", "四种颜色", "四種顏色";
        ask:
            "Sort four colours with 4 swaps.",
            "只交换 4 次，排好四种颜色。",
            "只交換 4 次，排好四種顏色。";
        found:
            "A cycle of k flags takes k − 1 swaps, so the most cycles give the fewest swaps. Splitting the misplaced flags into cycles is a cycle decomposition.",
            "k 面旗的环要换 k − 1 次，所以环越多，交换越少。把放错的旗分成若干个环，叫作“轮换分解”。",
            "k 面旗的環要換 k − 1 次，所以環越多，交換越少。把放錯的旗分成若干個環，叫作「輪換分解」。";
    },
];
