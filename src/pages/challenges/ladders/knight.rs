//! From one jump to the searches that find a tour.

use super::{Rung, any_win};

pub const RUNGS: &[Rung] = &[
    rung! {
        {
            task: "size=4&start=a1&target=d4",
            others: &[],
            code: "size=4&start=a1&target=d4&panel=why",
            known_after: any_win(2),
        }
        name: "The jump", "骑士的跳法", "騎士的跳法";
        ask:
            "Reach the target in 2 jumps, each two squares one way and one sideways.",
            "跳 2 步到达终点，每步朝一个方向走两格，再向旁边走一格。",
            "跳 2 步到達終點，每步朝一個方向走兩格，再向旁邊走一格。";
        found:
            "Squares are the points of a graph, and jumps are its edges. The fewest jumps make a shortest path, which breadth-first search finds.",
            "格子是一张图的顶点，跳法是它的边。步数最少的路线就是“最短路径”，用广度优先搜索可以找到。",
            "格子是一張圖的頂點，跳法是它的邊。步數最少的路線就是「最短路徑」，用廣度優先搜尋可以找到。";
    },
    rung! {
        {
            task: "size=5&start=a1&target=b2",
            others: &["size=5&start=e5&target=d4", "size=5&start=b2&target=d4"],
            code: "size=5&start=a1&target=b2&panel=why",
            known_after: None,
        }
        name: "Near is far", "近在眼前", "近在眼前";
        ask:
            "Reach the target in 4 jumps, and watch the colours of the squares that you land on.",
            "跳 4 步到达终点，留意每次落脚的格子是什么颜色。",
            "跳 4 步到達終點，留意每次落腳的格子是什麼顏色。";
        found:
            "Every jump changes colour, so a square of the same colour is an even number of jumps away. That is a parity argument, and such a graph is bipartite.",
            "每跳一次都换颜色，所以到同色的格子一定是偶数步。这叫作“奇偶性论证”，这样的图叫作“二分图”。",
            "每跳一次都換顏色，所以到同色的格子一定是偶數步。這叫作「奇偶性論證」，這樣的圖叫作「二分圖」。";
    },
    rung! {
        {
            task: "size=3&start=a1&blocked=b2",
            others: &[],
            code: "size=3&start=a1&blocked=b2&method=backtrack&panel=code",
            known_after: any_win(11),
        }
        name: "A ring in disguise", "藏起来的圆环", "藏起來的圓環";
        ask:
            "Visit every free square once.",
            "把每个空格恰好走一次。",
            "把每個空格恰好走一次。";
        found:
            "Each square here has just two jumps, so the board is really a ring. A path that visits every point of a graph once is a Hamiltonian path.",
            "这里每格只有两种跳法，所以棋盘其实是一个圆环。把图的每个顶点恰好走一次的路线，叫作“哈密顿路径”。",
            "這裡每格只有兩種跳法，所以棋盤其實是一個圓環。把圖的每個頂點恰好走一次的路線，叫作「漢彌爾頓路徑」。";
    },
    rung! {
        {
            task: "size=3x4&start=a1",
            others: &[],
            code: "size=3x4&start=a1&method=backtrack&panel=code",
            known_after: any_win(19),
        }
        name: "The smallest tour", "最小的巡游", "最小的巡遊";
        ask:
            "Visit all twelve squares once, and Undo if you are stuck.",
            "把十二个格子各走一次，走不通就撤销。",
            "把十二個格子各走一次，走不通就復原。";
        found:
            "A square with only two jumps must use both, unless the tour ends there. Its number of jumps is its degree, and a low degree forces moves.",
            "只有两种跳法的格子，除非是终点，否则两种都得用上。一个格子的跳法数叫作它的“度”，度很小时走法就被定死了。",
            "只有兩種跳法的格子，除非是終點，否則兩種都得用上。一個格子的跳法數叫作它的「度」，度很小時走法就被定死了。";
    },
    rung! {
        {
            task: "size=5x4&start=a1",
            others: &[],
            code: "size=5x4&start=a1&panel=why",
            known_after: any_win(24),
        }
        name: "A dead end, seen early", "及早看出死路", "及早看出死路";
        ask:
            "Visit every square once, and enter each corner when you can.",
            "把每个格子恰好走一次，能进角落时就进去。",
            "把每個格子恰好走一次，能進角落時就進去。";
        found:
            "A corner that you jump past has one way left, so a tour could only end there. Giving a path up as soon as it is hopeless is pruning.",
            "路过角落而不进去，它就只剩一条路，巡游只能在那里结束。一看出某条路没有希望就放弃它，叫作“剪枝”。",
            "路過角落而不進去，它就只剩一條路，巡遊只能在那裡結束。一看出某條路沒有希望就放棄它，叫作「剪枝」。";
    },
    rung! {
        {
            task: "size=5&start=a1&method=warnsdorff&mode=follow",
            others: &[],
            code: "size=5&start=a1&method=warnsdorff&panel=code",
            known_after: None,
        }
        name: "Be Warnsdorff", "扮演 Warnsdorff", "扮演 Warnsdorff";
        ask:
            "Each number counts a square’s onward jumps: always take the lowest, and of equals the first clockwise from ten o’clock.",
            "数字是每格的后续出口数：总是跳到最小的；有并列时，从十点钟方向起顺时针取第一个。",
            "數字是每格的後續出口數：總是跳到最小的；有並列時，從十點鐘方向起順時針取第一個。";
        found:
            "You visited the awkward squares while they could still be reached, and never went back. That is Warnsdorff’s rule, a heuristic: it is fast and usually works, but promises nothing.",
            "你趁还到得了，先走了那些难走的格子，而且从不回头。这就是 Warnsdorff 规则，一种“启发式”方法：很快，通常有效，但没有保证。",
            "你趁還到得了，先走了那些難走的格子，而且從不回頭。這就是 Warnsdorff 規則，一種「啟發式」方法：很快，通常有效，但沒有保證。";
    },
    rung! {
        {
            task: "size=4&blocked=a1,d1&start=a4&method=backtrack&mode=follow",
            others: &[
                "size=4&blocked=a4,d4&start=b1&method=backtrack&mode=follow",
                "size=4&blocked=d1,d4&start=b1&method=backtrack&mode=follow",
            ],
            code: "size=4&blocked=a1,d1&start=a4&method=backtrack&panel=code",
            known_after: None,
        }
        name: "Backtrack", "回溯", "回溯";
        ask:
            "The numbers are now the order to try: take the lowest, and when none is left, tap the square that you came from.",
            "这里的数字是尝试的顺序：先试最小的；没有可试的了，就点来时的那一格。",
            "這裡的數字是嘗試的順序：先試最小的；沒有可試的了，就點來時的那一格。";
        found:
            "At each dead end you took back only the last jump, and tried the next. That is backtracking, a depth-first search, which finds a tour whenever there is one.",
            "每遇到死路，你只收回最后一跳，再试下一个。这就是“回溯”，一种深度优先搜索：只要存在巡游，它就一定找得到。",
            "每遇到死路，你只收回最後一跳，再試下一個。這就是「回溯」，一種深度優先搜尋：只要存在巡遊，它就一定找得到。";
    },
    rung! {
        {
            task: "size=5",
            others: &[],
            code: "size=5&start=a2&panel=why",
            known_after: None,
        }
        name: "Count the colours", "数一数颜色", "數一數顏色";
        ask:
            "Count the squares of each colour, then choose a start and visit every square once.",
            "先数一数两种颜色各有几格，再选一个起点，把每个格子恰好走一次。",
            "先數一數兩種顏色各有幾格，再選一個起點，把每個格子恰好走一次。";
        found:
            "Jumps alternate between 13 squares of one colour and 12 of the other, so a tour must start on the 13. Such a colouring argument proves the other starts impossible, with no search.",
            "骑士在 13 个同色格和另外 12 格之间交替，所以必须从那 13 格出发。这种“染色论证”不用搜索，就证明了其他起点无解。",
            "騎士在 13 個同色格和另外 12 格之間交替，所以必須從那 13 格出發。這種「著色論證」不用搜尋，就證明了其他起點無解。";
    },
];
