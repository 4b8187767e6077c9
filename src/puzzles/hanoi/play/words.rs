//! What the Tower of Hanoi says on the page.

use crate::i18n::Lang;
use crate::puzzles::hanoi::{Rule, words};

pub fn rule_reminder(rule: Rule, lang: Lang) -> &'static str {
    match rule {
        Rule::Classic => "",
        Rule::Cyclic => words::cyclic_only(lang),
        Rule::Adjacent => words::adjacent_only(lang),
    }
}

// The board.
crate::i18n::sentences! {
    title: "Tower of Hanoi", "汉诺塔", "河內塔";
    short_title: "Hanoi", "汉诺塔", "河內塔";
    start: "Start", "起始", "起始";
    goal: "Goal", "目标", "目標";
    board(now, goal): "Tower of Hanoi. {now} The goal: {goal}", "汉诺塔。{now} 目标：{goal}", "河內塔。{now} 目標：{goal}";
    peg_holds(peg, discs): "Peg {peg}, from the top: {discs}.", "{peg} 柱从上到下：{discs}。", "{peg} 柱由上到下：{discs}。";
    peg_is_empty(peg): "Peg {peg} is empty.", "{peg} 柱是空的。", "{peg} 柱是空的。";
    disc_on(disc, peg): "Disc {disc}, on {peg}.", "圆盘 {disc}，在 {peg} 柱。", "圓盤 {disc}，在 {peg} 柱。";
    invitation:
        "Tap or drag the discs to match the goal: one at a time, and never onto a smaller one.",
        "点击或拖动圆盘，摆成目标的样子：每次移一个，大盘不能压小盘。",
        "點選或拖曳圓盤，擺成目標的樣子：每次移一個，大盤不能壓小盤。";
    invitation_tower(peg):
        "Tap or drag every disc over to {peg}: one at a time, and never onto a smaller one.",
        "点击或拖动圆盘，全部移到 {peg} 柱：每次移一个，大盘不能压小盘。",
        "點選或拖曳圓盤，全部移到 {peg} 柱：每次移一個，大盤不能壓小盤。";
    rules:
        "Move one disc at a time, from the top of one peg to the top of another. No disc may rest on a smaller one.",
        "每次把一根柱子最上面的圆盘移到另一根柱子上。大盘不能压在小盘上。",
        "每次把一根柱子最上面的圓盤移到另一根柱子上。大盤不能壓在小盤上。";
    strip_is_goal: "That is a picture of the goal. Move the large discs to match it.", "这是目标的样子。请移动上面的大圆盘。", "這是目標的樣子。請移動上面的大圓盤。";
    task: "Match the goal in as few moves as you can.", "用尽量少的步数摆成目标的样子。", "用盡量少的步數擺成目標的樣子。";
    task_tower(peg):
        "Bring every disc to {peg} in as few moves as you can.",
        "用尽量少的步数把所有圆盘移到 {peg} 柱。",
        "用盡量少的步數把所有圓盤移到 {peg} 柱。";
    moved(disc, from, to): "Disc {disc}: {from} to {to}.", "圆盘 {disc}：从 {from} 到 {to}。", "圓盤 {disc}：從 {from} 到 {to}。";
}

// Hints.
crate::i18n::sentences! {
    advice(disc, from, to): "Move disc {disc} from {from} to {to}.", "把圆盘 {disc} 从 {from} 移到 {to}。", "把圓盤 {disc} 從 {from} 移到 {to}。";
    by_way_of(disc, goal, peg):
        "Disc {disc} does best to reach {goal} by way of {peg}.",
        "圆盘 {disc} 最好经过 {peg} 再到 {goal}。",
        "圓盤 {disc} 最好經過 {peg} 再到 {goal}。";
    sent_by_way_of(disc, goal, peg):
        "The rule sends disc {disc} to {goal} by way of {peg}.",
        "按规则，圆盘 {disc} 要经过 {peg} 才能到 {goal}。",
        "按規則，圓盤 {disc} 要經過 {peg} 才能到 {goal}。";
    way_is_clear(disc):
        "Disc {disc} is the largest out of place, and its way is clear.",
        "圆盘 {disc} 是还没就位的最大圆盘，而且路已经通了。",
        "圓盤 {disc} 是還沒就位的最大圓盤，而且路已經通了。";
    so_one_goes(next, peg):
        "Disc 2 must reach {next}, so disc 1 must first be on {peg}.",
        "圆盘 2 要到 {next}，所以圆盘 1 得先到 {peg}。",
        "圓盤 2 要到 {next}，所以圓盤 1 得先到 {peg}。";
    so_two_go(next, peg):
        "Disc 3 must reach {next}, so discs 1 and 2 must first be on {peg}.",
        "圆盘 3 要到 {next}，所以圆盘 1 和 2 得先到 {peg}。",
        "圓盤 3 要到 {next}，所以圓盤 1 和 2 得先到 {peg}。";
    so_tower_goes(disc, next, smaller, peg):
        "Disc {disc} must reach {next}, so discs 1 to {smaller} must first be on {peg}.",
        "圆盘 {disc} 要到 {next}，所以圆盘 1 至 {smaller} 得先到 {peg}。",
        "圓盤 {disc} 要到 {next}，所以圓盤 1 至 {smaller} 得先到 {peg}。";
    before_that(disc, peg): "On the way, disc {disc} goes to {peg}.", "在这之前，圆盘 {disc} 要去 {peg}。", "在這之前，圓盤 {disc} 要去 {peg}。";
    subgoals: "The positions in which each larger disc gets to move", "各个较大的圆盘得以移动时的局面", "各個較大的圓盤得以移動時的局面";
    now: "Now", "现在", "現在";
    at_move(number): "Move {number}", "第 {number} 步", "第 {number} 步";
    so_clear_the_way(disc, next):
        "Disc {disc} must reach {next}, so the smaller discs clear its way.",
        "圆盘 {disc} 要到 {next}，所以较小的圆盘先让路。",
        "圓盤 {disc} 要到 {next}，所以較小的圓盤先讓路。";
}

// Arranging.
crate::i18n::sentences! {
    arrange_start: "Arranging the start: drag any disc to any peg.", "正在摆放起始局面：任何圆盘都可以拖到任何柱子上。", "正在擺放起始局面：任何圓盤都可以拖到任何柱子上。";
    arrange_goal: "Arranging the goal: drag any disc to any peg.", "正在摆放目标局面：任何圆盘都可以拖到任何柱子上。", "正在擺放目標局面：任何圓盤都可以拖到任何柱子上。";
    on_the_pegs: "You are arranging the", "正在摆放", "正在擺放";
    lengths_differ(start, goal):
        "The start would have {start} discs and the goal {goal}. Correct this one, or type the other to match.",
        "这样起始局面有 {start} 个圆盘，目标却有 {goal} 个。请修改这一项，或输入圆盘数相同的另一项。",
        "這樣起始局面有 {start} 個圓盤，目標卻有 {goal} 個。請修改這一項，或輸入圓盤數相同的另一項。";
    peg_in_use(pegs):
        "The start and the goal use more than {pegs} pegs between them. Clear a peg in both first.",
        "起始局面和目标一共用了不止 {pegs} 根柱子。请先在两者中空出同一根柱子。",
        "起始局面和目標一共用了不止 {pegs} 根柱子。請先在兩者中空出同一根柱子。";
    now_three_pegs: "This rule is for three pegs, so the empty ones were taken away.", "这条规则只用三根柱子，所以去掉了空着的柱子。", "這條規則只用三根柱子，所以去掉了空著的柱子。";
    now_classic: "With more than three pegs the rule is Classic.", "柱子多于三根时使用经典规则。", "柱子多於三根時使用經典規則。";
    discs: "Discs", "圆盘数", "圓盤數";
    pegs: "Pegs", "柱子数", "柱子數";
    classic: "Classic", "经典", "經典";
    cyclic: "Cyclic", "循环", "循環";
    adjacent: "Adjacent", "相邻", "相鄰";
    notation: "One peg letter for each disc, smallest disc first.", "每个字母表示一个圆盘所在的柱子，从最小的圆盘写起。", "每個字母表示一個圓盤所在的柱子，從最小的圓盤寫起。";
    classic_tower: "The classic tower", "经典的塔", "經典的塔";
    moves_twice: "The largest disc moves twice", "最大的圆盘移动两次", "最大的圓盤移動兩次";
    legend: "The 64 discs of the legend", "传说中的 64 个圆盘", "傳說中的 64 個圓盤";
}

// Lessons.
crate::i18n::sentences! {
    optimal: "Optimal", "最优", "最佳";
    tower_first: "Tower first", "先叠成塔", "先疊成塔";
    optimal_idea:
        "A disc can move only when all smaller discs are a tower on the third peg. So the largest disc out of place decides everything else. A tower of n discs takes 2ⁿ − 1 moves, and no position takes more.",
        "只有所有较小的圆盘都叠在第三根柱子上，一个圆盘才能移动。所以还没就位的最大圆盘决定了其余各步。n 个圆盘的塔需要 2ⁿ − 1 步，任何局面都不会更多。",
        "只有所有較小的圓盤都疊在第三根柱子上，一個圓盤才能移動。所以還沒就位的最大圓盤決定了其餘各步。n 個圓盤的塔需要 2ⁿ − 1 步，任何局面都不會更多。";
    restricted_idea:
        "A disc can move only when all smaller discs are a tower on the third peg. Where the rule forbids the direct move, it goes by way of that peg, and the tower moves in between. The count grows like 2.73ⁿ under the cyclic rule, and like 3ⁿ under the adjacent one.",
        "只有所有较小的圆盘都叠在第三根柱子上，一个圆盘才能移动。规则不允许直达时，它就经过第三根柱子，中间还要搬一次塔。循环规则下步数按 2.73ⁿ 增长，相邻规则下按 3ⁿ 增长。",
        "只有所有較小的圓盤都疊在第三根柱子上，一個圓盤才能移動。規則不允許直達時，它就經過第三根柱子，中間還要搬一次塔。循環規則下步數按 2.73ⁿ 成長，相鄰規則下按 3ⁿ 成長。";
    recursive: "Recursive", "递归", "遞迴";
    recursive_idea:
        "To carry n discs, carry n − 1 aside, move the largest, and carry the n − 1 onto it. So T(n) = 2T(n − 1) + 1, which gives 1, 3, 7, 15 and in general 2ⁿ − 1. No way is shorter, since the largest disc cannot move until the rest are out of its way.",
        "要搬 n 个圆盘，先把 n − 1 个搬到一旁，移动最大的，再把那 n − 1 个搬到它上面。所以 T(n) = 2T(n − 1) + 1，得到 1、3、7、15，一般是 2ⁿ − 1。不可能更少，因为其余圆盘让开之前，最大的圆盘动不了。",
        "要搬 n 個圓盤，先把 n − 1 個搬到一旁，移動最大的，再把那 n − 1 個搬到它上面。所以 T(n) = 2T(n − 1) + 1，得到 1、3、7、15，一般是 2ⁿ − 1。不可能更少，因為其餘圓盤讓開之前，最大的圓盤動不了。";
    tower_first_idea:
        "This turns any position into the textbook case, and always reaches the goal. But it builds its tower before asking where the tower is needed, so it often takes more moves than the fewest.",
        "这种方法把任何局面都化成教科书里的情形，总能到达目标。但它先叠塔，不考虑塔该叠在哪里，所以步数常常多于最少步数。",
        "這種方法把任何局面都化成教科書裡的情形，總能到達目標。但它先疊塔，不考慮塔該疊在哪裡，所以步數常常多於最少步數。";
    four_pegs_idea:
        "Park the k smallest discs, move the rest with three pegs, and bring the k back. Frame and Stewart’s method tries every k, and Bousch proved in 2014 that on four pegs nothing is shorter.",
        "先把最小的 k 个圆盘移到一旁，用三根柱子移动其余圆盘，再把那 k 个移回来。Frame–Stewart 方法尝试每个 k；Bousch 在 2014 年证明，四根柱子时没有更短的解。",
        "先把最小的 k 個圓盤移到一旁，用三根柱子移動其餘圓盤，再把那 k 個移回來。Frame–Stewart 方法嘗試每個 k；Bousch 在 2014 年證明，四根柱子時沒有更短的解。";
    best_known_idea:
        "So all but the few largest discs are carried as one tower, and a search finds the best way for those few. Then the positions near that way are searched for short cuts. A shorter way may well exist.",
        "于是把最大的几个以外的圆盘当作一座塔整体搬动，用搜索为那几个大圆盘找出最好的走法，再在这条路线附近的局面中寻找捷径。很可能还有更短的走法。",
        "於是把最大的幾個以外的圓盤當作一座塔整體搬動，用搜尋為那幾個大圓盤找出最好的走法，再在這條路線附近的局面中尋找捷徑。很可能還有更短的走法。";
    search_idea:
        "With more than three pegs, no formula is known for most positions. Breadth-first search tries every shorter path first, so the first that it finds is the shortest. Each further disc multiplies the positions by the number of pegs.",
        "柱子多于三根时，大多数局面没有已知的公式。广度优先搜索会先试完所有更短的路径，所以最先找到的就是最短的。每多一个圆盘，局面数就乘以柱子数。",
        "柱子多於三根時，大多數局面沒有已知的公式。廣度優先搜尋會先試完所有更短的路徑，所以最先找到的就是最短的。每多一個圓盤，局面數就乘以柱子數。";
    once_or_twice: "Once or twice?", "一次还是两次？", "一次還是兩次？";
    disc_moves_once(disc): "Disc {disc} moves once", "圆盘 {disc} 移动一次", "圓盤 {disc} 移動一次";
    disc_moves_twice(disc): "Disc {disc} moves twice", "圆盘 {disc} 移动两次", "圓盤 {disc} 移動兩次";
    never_thrice:
        "Moves from here, at best. A third move would bring the disc back to a peg it had left, which never helps.",
        "这是从当前局面算起的最少步数。移动第三次会让它回到待过的柱子，不会有好处。",
        "這是從目前局面算起的最少步數。移動第三次會讓它回到待過的柱子，不會有好處。";
    all_positions: "The graph of all positions", "所有局面构成的图", "所有局面構成的圖";
    graph_legend:
        "Each point is a position, and each line a move. The thin line is your path, and the ring is the goal.",
        "每个点是一个局面，每条线是一步。细线是你走的路，圆环是目标。",
        "每個點是一個局面，每條線是一步。細線是你走的路，圓環是目標。";
    graph_band: "The broad band is the shortest path.", "宽带是最短路径。", "寬帶是最短路徑。";
    graph_invitation: "Choose a point to start from it.", "点击一个点，就从那个局面开始。", "點選一個點，就從那個局面開始。";
}

// Following a method.
crate::i18n::sentences! {
    is_part_of(discs, from, to):
        "That is part of carrying the top {discs} from {from} to {to}.",
        "这是把最上面 {discs} 个圆盘从 {from} 搬到 {to} 的一部分。",
        "這是把最上面 {discs} 個圓盤從 {from} 搬到 {to} 的一部分。";
    recursive_rule:
        "To carry n discs: carry the top n − 1 to the spare peg, move disc n, and carry the n − 1 onto it.",
        "搬 n 个圆盘：先把上面 n − 1 个搬到空闲的柱子，再移动圆盘 n，最后把那 n − 1 个搬到它上面。",
        "搬 n 個圓盤：先把上面 n − 1 個搬到空閒的柱子，再移動圓盤 n，最後把那 n − 1 個搬到它上面。";
    tower_first_rule:
        "Find the largest disc that is off its goal, and stack all the smaller ones. Then take each disc that is off its goal, largest first: carry the smaller ones to the spare peg, and move it. To stack 1 to n: stack 1 to n − 1, and carry them onto n. But if n, n − 1 and n − 2 are on three different pegs: stack 1 to n − 2, move n − 1 onto n, and carry the rest onto them.",
        "找出不在目标位置的最大圆盘，把比它小的全部叠成一座塔。然后从大到小处理每个不在目标位置的圆盘：把更小的搬到空闲的柱子，再移动它。叠起 1 到 n 的方法：先叠起 1 到 n − 1，再搬到 n 上。但若 n、n − 1、n − 2 分别在三根柱子上：先叠起 1 到 n − 2，把 n − 1 移到 n 上，再把其余的搬上去。",
        "找出不在目標位置的最大圓盤，把比它小的全部疊成一座塔。然後從大到小處理每個不在目標位置的圓盤：把更小的搬到空閒的柱子，再移動它。疊起 1 到 n 的方法：先疊起 1 到 n − 1，再搬到 n 上。但若 n、n − 1、n − 2 分別在三根柱子上：先疊起 1 到 n − 2，把 n − 1 移到 n 上，再把其餘的搬上去。";
}
