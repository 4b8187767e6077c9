//! From one disc to a fourth peg.

use super::{Rung, any_win, best_win};

pub const RUNGS: &[Rung] = &[
    rung! {
        {
            task: "discs=1",
            others: &[],
            code: "discs=1&method=recursive&panel=code",
            known_after: any_win(1),
        }
        name: "One disc", "一个圆盘", "一個圓盤";
        ask:
            "Move the disc to the goal, in 1 move.",
            "用 1 步把圆盘移到目标柱。",
            "用 1 步把圓盤移到目標柱。";
        found:
            "One move was enough, since no disc lay on top to be carried aside. That tower of no discs is the base case, where a recursion stops.",
            "一步就够了，因为上面没有圆盘需要先搬开。这座零个圆盘的塔就是“基本情形”，递归到这里停止。",
            "一步就夠了，因為上面沒有圓盤需要先搬開。這座零個圓盤的塔就是「基本情況」，遞迴到這裡停止。";
    },
    rung! {
        {
            task: "discs=2",
            others: &[],
            code: "discs=2&method=recursive&panel=code",
            known_after: any_win(3),
        }
        name: "The spare peg", "借一根柱子", "借一根柱子";
        ask:
            "Move both discs to the goal in 3 moves, never the large onto the small.",
            "用 3 步把两个圆盘移到目标柱，大盘不能压小盘。",
            "用 3 步把兩個圓盤移到目標柱，大盤不能壓小盤。";
        found:
            "The large disc could move only once the small one was on the spare peg. Something that you reach only to make the real goal possible is a subgoal.",
            "小圆盘先到空闲的柱子上，大圆盘才能移动。为了实现最终目标而必须先做到的事，叫作“子目标”。",
            "小圓盤先到空閒的柱子上，大圓盤才能移動。為了實現最終目標而必須先做到的事，叫作「子目標」。";
    },
    rung! {
        {
            task: "discs=3",
            others: &[],
            code: "discs=3&method=recursive&panel=code",
            known_after: best_win(7),
        }
        name: "Twice two, and one", "两次，再加一步", "兩次，再加一步";
        ask:
            "Move all three discs to the goal in 7 moves.",
            "用 7 步把三个圆盘都移到目标柱。",
            "用 7 步把三個圓盤都移到目標柱。";
        found:
            "The shortest way is the two-disc puzzle twice, with one move between. Solving a problem by smaller copies of itself is recursion: T(n) = 2T(n − 1) + 1.",
            "最短的走法是把两个圆盘的任务做两遍，中间再加一步。用更小的同类问题来解决问题，叫作“递归”：T(n) = 2T(n − 1) + 1。",
            "最短的走法是把兩個圓盤的任務做兩遍，中間再加一步。用更小的同類問題來解決問題，叫作「遞迴」：T(n) = 2T(n − 1) + 1。";
    },
    rung! {
        {
            task: "discs=4&method=recursive&mode=follow",
            others: &[],
            code: "discs=4&method=recursive&panel=code",
            known_after: None,
        }
        name: "Be the recursion", "扮演递归", "扮演遞迴";
        ask:
            "Each box is a tower of so many discs to carry: all but the largest aside, then the largest, then the rest onto it.",
            "每个方框是一座要搬的塔，数字是圆盘数：先把上面的搬到一旁，再移最大的，最后把其余的搬上去。",
            "每個方框是一座要搬的塔，數字是圓盤數：先把上面的搬到一旁，再移最大的，最後把其餘的搬上去。";
        found:
            "Each call waited while two smaller ones ran. The calls that wait at one moment are the call stack, and all of them together are the call tree.",
            "每次调用都要等两次更小的调用完成。同一时刻正在等待的调用构成“调用栈”，全部调用合起来就是“调用树”。",
            "每次呼叫都要等兩次更小的呼叫完成。同一時刻正在等待的呼叫構成「呼叫堆疊」，全部呼叫合起來就是「呼叫樹」。";
    },
    rung! {
        {
            task: "start=ACBA&goal=CCCC",
            others: &[],
            code: "start=ACBA&goal=CCCC&method=tower-first&panel=code",
            known_after: None,
        }
        name: "Scattered discs", "散乱的圆盘", "散亂的圓盤";
        ask:
            "Gather the scattered discs on the goal in 10 moves.",
            "用 10 步把散乱的圆盘都聚到目标柱。",
            "用 10 步把散亂的圓盤都聚到目標柱。";
        found:
            "The largest disc out of place decides where all the smaller ones must wait. Removing the biggest difference first, and what blocks it before that, is means–ends analysis.",
            "还没就位的最大圆盘，决定了较小的圆盘该在哪里等。先找出最大的差距，再排除妨碍它的东西，叫作“手段—目的分析”。",
            "還沒就位的最大圓盤，決定了較小的圓盤該在哪裡等。先找出最大的差距，再排除妨礙它的東西，叫作「手段—目的分析」。";
    },
    rung! {
        {
            task: "start=BBA&goal=AAB",
            others: &[],
            code: "start=BBA&goal=AAB&panel=why",
            known_after: None,
        }
        name: "The largest moves twice", "最大的圆盘走两次", "最大的圓盤走兩次";
        ask:
            "Match the goal in 5 moves: the largest disc need not go straight there.",
            "用 5 步摆成目标的样子：最大的圆盘不一定要直达。",
            "用 5 步擺成目標的樣子：最大的圓盤不一定要直達。";
        found:
            "A detour by the largest disc is shorter here than clearing its direct way. That makes this position a counterexample to the rule “move the largest once”.",
            "在这里，让最大的圆盘绕路比给它腾出直路更快。所以这个局面是“最大的圆盘只走一次”这条规则的“反例”。",
            "在這裡，讓最大的圓盤繞路比給它騰出直路更快。所以這個局面是「最大的圓盤只走一次」這條規則的「反例」。";
    },
    rung! {
        {
            task: "discs=2&rule=cyclic",
            others: &[],
            code: "discs=2&rule=cyclic&panel=why",
            known_after: None,
        }
        name: "One way round", "只能朝一个方向", "只能朝一個方向";
        ask:
            "Move both discs to the goal in 7 moves, going only A to B, B to C or C to A.",
            "用 7 步把两个圆盘移到目标柱，只能从 A 到 B、从 B 到 C、从 C 到 A。",
            "用 7 步把兩個圓盤移到目標柱，只能從 A 到 B、從 B 到 C、從 C 到 A。";
        found:
            "Carrying a tower one peg on and carrying it two pegs on are different tasks, and each needs the other. Two functions that call each other are mutual recursion.",
            "把塔前移一根柱子和前移两根是不同的任务，而且彼此都要用到对方。两个函数互相调用，叫作“相互递归”。",
            "把塔前移一根柱子和前移兩根是不同的任務，而且彼此都要用到對方。兩個函式互相呼叫，叫作「相互遞迴」。";
    },
    rung! {
        {
            task: "discs=5&pegs=4",
            others: &[],
            code: "discs=5&pegs=4&panel=why",
            known_after: None,
        }
        name: "A fourth peg", "第四根柱子", "第四根柱子";
        ask:
            "Use the fourth peg to move five discs to the goal in 13 moves.",
            "借助第四根柱子，用 13 步把五个圆盘移到目标柱。",
            "借助第四根柱子，用 13 步把五個圓盤移到目標柱。";
        found:
            "The shortest way parks some small discs, moves the rest with three pegs, and brings the small ones back. That is the Frame–Stewart algorithm, which saves 18 of the usual 31 moves.",
            "最短的走法是先寄放几个小圆盘，用三根柱子搬完其余的，再把它们搬回来。这就是“Frame–Stewart 算法”，比平常的 31 步少 18 步。",
            "最短的走法是先寄放幾個小圓盤，用三根柱子搬完其餘的，再把它們搬回來。這就是「Frame–Stewart 演算法」，比平常的 31 步少 18 步。";
    },
];
