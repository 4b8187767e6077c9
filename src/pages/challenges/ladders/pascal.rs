//! From the rule of the triangle to the patterns in it.

use super::Rung;

pub const RUNGS: &[Rung] = &[
    rung! {
        {
            task: "blanks=2,1 3,1 3,2",
            others: &["blanks=3,1 4,1 4,2", "blanks=3,2 4,2 4,3"],
            code: "row=3&col=1&rows=5&panel=code",
            known_after: None,
        }
        name: "The two above", "上方两数", "上方兩數";
        ask:
            "Fill in each hidden cell from the two above it.",
            "根据上方的两格，填出每个隐藏的格子。",
            "根據上方的兩格，填出每個隱藏的格子。";
        found:
            "Each cell is the sum of the two above it. That is Pascal’s rule: C(n, k) = C(n − 1, k − 1) + C(n − 1, k).",
            "每一格等于它上方两格之和。这就是“帕斯卡法则”：C(n, k) = C(n − 1, k − 1) + C(n − 1, k)。",
            "每一格等於它上方兩格之和。這就是「巴斯卡法則」：C(n, k) = C(n − 1, k − 1) + C(n − 1, k)。";
    },
    rung! {
        {
            task: "blanks=4,2 5,2 5,3 6,3",
            others: &["blanks=5,2 6,2 6,3 7,3", "blanks=5,3 6,3 6,4 7,4"],
            code: "row=6&col=3&rows=7&panel=code",
            known_after: None,
        }
        name: "Build on your own", "层层相加", "層層相加";
        ask:
            "Work down to the lowest hidden cell, using your own answers on the way.",
            "用你自己算出的答案，一路算到最下面的隐藏格。",
            "用你自己算出的答案，一路算到最下面的隱藏格。";
        found:
            "In order from the top, both numbers that you needed were always ready. Filling a table from small cases to large is dynamic programming.",
            "从上往下依次填写，要用的两个数总是已经算好。从小问题到大问题逐步填表，叫作“动态规划”。",
            "從上往下依次填寫，要用的兩個數總是已經算好。從小問題到大問題逐步填表，叫作「動態規劃」。";
    },
    rung! {
        {
            task: "blanks=5,1 6,1 7,1 8,1",
            others: &["blanks=6,5 7,6 8,7 9,8"],
            code: "row=8&col=1&method=multiplicative&panel=code",
            known_after: None,
        }
        name: "Choose one", "选一个", "選一個";
        ask:
            "Fill in the cells beside the edge, and compare each with its row’s number.",
            "填出紧挨着边的格子，再把每一格和它的行号比一比。",
            "填出緊挨著邊的格子，再把每一格和它的列號比一比。";
        found:
            "Each is its row’s own number, since there are n ways to choose one thing of n. Every cell counts choices like this, and is a binomial coefficient, C(n, k).",
            "每一格都等于行号，因为从 n 个里选一个有 n 种选法。每个格子都在这样数选法，叫作“二项式系数” C(n, k)。",
            "每一格都等於列號，因為從 n 個裡選一個有 n 種選法。每個格子都在這樣數選法，叫作「二項式係數」 C(n, k)。";
    },
    rung! {
        {
            task: "blanks=9,5 9,6 9,7",
            others: &["blanks=9,2 9,3 9,4", "blanks=10,6 10,7 10,8"],
            code: "row=9&col=6&pattern=symmetry&panel=why",
            known_after: None,
        }
        name: "The mirror", "左右对称", "左右對稱";
        ask:
            "Fill in the hidden cells with no adding: look at the other half of their row.",
            "不做加法也能填：看看这一行的另一半。",
            "不做加法也能填：看看這一列的另一半。";
        found:
            "A row reads the same both ways, since choosing some things is the same as leaving the rest. That is the symmetry identity: C(n, k) = C(n, n − k).",
            "每一行都左右对称，因为选出一些就等于留下其余。这就是“对称恒等式”：C(n, k) = C(n, n − k)。",
            "每一列都左右對稱，因為選出一些就等於留下其餘。這就是「對稱恆等式」：C(n, k) = C(n, n − k)。";
    },
    rung! {
        {
            task: "blanks=5,2 6,2 7,2 8,2",
            others: &["blanks=6,4 7,5 8,6 9,7"],
            code: "row=8&col=2&method=multiplicative&panel=code",
            known_after: None,
        }
        name: "Handshakes", "握手次数", "握手次數";
        ask:
            "Fill in this diagonal, and watch how much each cell grows by.",
            "填出这条斜线，留意每一格比上一格多了多少。",
            "填出這條斜線，留意每一格比上一格多了多少。";
        found:
            "Each step adds one more than the last, as each newcomer shakes hands with everyone before. These are the triangular numbers: C(n, 2) = n(n − 1) / 2.",
            "每次都比上一次多加一，就像每个新来的人都要和先到的人握手。这些数叫作“三角形数”：C(n, 2) = n(n − 1) / 2。",
            "每次都比上一次多加一，就像每個新來的人都要和先到的人握手。這些數叫作「三角形數」：C(n, 2) = n(n − 1) / 2。";
    },
    rung! {
        {
            task: "blanks=5,0 5,1 5,2 5,3 5,4 5,5",
            others: &["blanks=6,0 6,1 6,2 6,3 6,4 6,5 6,6"],
            code: "row=5&col=2&rows=7&pattern=row-sum&panel=code",
            known_after: None,
        }
        name: "Rows that double", "逐行翻倍", "逐列加倍";
        ask:
            "Fill in the whole row, and count how often you use each cell above it.",
            "填出整整一行，数一数上一行的每一格被用了几次。",
            "填出整整一列，數一數上一列的每一格被用了幾次。";
        found:
            "Each cell goes into two below it, so a row adds up to twice the one above. Row n adds up to 2ⁿ, which is the binomial theorem for (1 + 1)ⁿ.",
            "每一格都加进下面的两格，所以每行的和是上一行的两倍。第 n 行的和是 2ⁿ，这就是 (1 + 1)ⁿ 的“二项式定理”。",
            "每一格都加進下面的兩格，所以每列的和是上一列的兩倍。第 n 列的和是 2ⁿ，這就是 (1 + 1)ⁿ 的「二項式定理」。";
    },
    rung! {
        {
            task: "blanks=6,2 6,3 7,3 8,3 8,4&mod=2",
            others: &["blanks=5,2 6,2 6,3 7,3 8,3&mod=2", "blanks=7,2 8,2 8,3 9,2 9,3&mod=2"],
            code: "rows=32&mod=2&panel=why",
            known_after: None,
        }
        name: "Odd and even", "奇与偶", "奇與偶";
        ask:
            "Each cell shows 1 for odd and 0 for even: fill in the hidden ones.",
            "每格写 1 表示奇数，写 0 表示偶数：请填出隐藏的格子。",
            "每格寫 1 表示奇數，寫 0 表示偶數：請填出隱藏的格子。";
        found:
            "Remainders add as the numbers do, so you never needed the numbers. That is modular arithmetic, and here it draws Sierpiński’s triangle.",
            "余数也可以直接相加，所以根本不必算出原来的数。这叫作“模运算”，在这里它画出了谢尔宾斯基三角形。",
            "餘數也可以直接相加，所以根本不必算出原來的數。這叫作「模運算」，在這裡它畫出了謝爾賓斯基三角形。";
    },
    rung! {
        {
            task: "blanks=6,2 6,3 7,2 7,3 7,4&mod=7",
            others: &["blanks=6,3 6,4 7,3 7,4 7,5&mod=7"],
            code: "row=7&col=3&rows=8&mod=7&method=multiplicative&panel=code",
            known_after: None,
        }
        name: "A prime row", "素数行", "質數列";
        ask:
            "Each cell shows its remainder on division by 7: fill in the hidden ones, down to row 7.",
            "每格写的是除以 7 的余数：请填出隐藏的格子，直到第 7 行。",
            "每格寫的是除以 7 的餘數：請填出隱藏的格子，直到第 7 列。";
        found:
            "A prime divides every inner cell of its own row, since nothing cancels it in the product. So (a + b)⁷ ≡ a⁷ + b⁷ modulo 7, which is called the freshman’s dream.",
            "素数能整除它那一行中间的每个数，因为乘积里没有什么能约掉它。所以模 7 时 (a + b)⁷ ≡ a⁷ + b⁷，这被戏称为“新生之梦”。",
            "質數能整除它那一列中間的每個數，因為乘積裡沒有什麼能約掉它。所以模 7 時 (a + b)⁷ ≡ a⁷ + b⁷，這被戲稱為「新生之夢」。";
    },
];
