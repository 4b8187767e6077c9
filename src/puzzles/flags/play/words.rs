//! What the flag rope says on the page.

use crate::i18n::Lang;
use crate::puzzles::flags::Colour;

pub fn colour(colour: Colour, lang: Lang) -> &'static str {
    match colour {
        Colour::Blue => blue(lang),
        Colour::White => white(lang),
        Colour::Red => red(lang),
        Colour::Green => green(lang),
    }
}

pub fn colours(colours: &[Colour], lang: Lang) -> String {
    lang.list(colours.iter().map(|&each| colour(each, lang)))
}

/// The mark on a flag, so that colour is never the only difference.
pub fn initial(of: Colour, lang: Lang) -> &'static str {
    match of {
        _ if lang != Lang::En => colour(of, lang),
        Colour::Blue => "B",
        Colour::White => "W",
        Colour::Red => "R",
        Colour::Green => "G",
    }
}

// The board.
crate::i18n::sentences! {
    title: "Flag rope", "三色旗", "三色旗";
    short_title: "Flags", "三色旗", "三色旗";
    blue: "blue", "蓝", "藍";
    white: "white", "白", "白";
    red: "red", "红", "紅";
    green: "green", "绿", "綠";
    board(flags, order): "Flag rope: {flags}. Wanted order: {order}.", "三色旗：{flags}。目标顺序：{order}。", "三色旗：{flags}。目標順序：{order}。";
    flag(place, has, wants): "Flag {place}: {has}, where {wants} belongs.", "第 {place} 面旗：{has}色，这里应放{wants}色。", "第 {place} 面旗：{has}色，這裡應放{wants}色。";
    invitation(order):
        "Tap two flags to swap them, until they hang in the order {order}.",
        "点击两面旗来交换它们，直到排成{order}的顺序。",
        "點選兩面旗來交換它們，直到排成{order}的順序。";
    task(order):
        "Put the flags in the order {order}, in as few swaps as you can.",
        "用尽量少的交换次数，把旗子排成{order}的顺序。",
        "用盡量少的交換次數，把旗子排成{order}的順序。";
    swapped(left, right): "Swapped flags {left} and {right}.", "交换了第 {left} 和第 {right} 面旗。", "交換了第 {left} 和第 {right} 面旗。";
    rules:
        "Swap two flags at a time until each colour hangs together, in the order that the band below the rope shows.",
        "每次交换两面旗，直到同色的旗挂在一起，顺序如绳子下方的色带所示。",
        "每次交換兩面旗，直到同色的旗掛在一起，順序如繩子下方的色帶所示。";
    settled: "settled", "已就位", "已就位";
    middle: "middle colour", "中间色", "中間色";
    unknown: "not yet seen", "尚未查看", "尚未查看";
}

// Hints.
crate::i18n::sentences! {
    advice(left, right): "Swap flags {left} and {right}.", "交换第 {left} 和第 {right} 面旗。", "交換第 {left} 和第 {right} 面旗。";
    form_a_pair(one, other):
        "Look for a pair: this {one} flag and this {other} one hang in each other’s places, so one swap mends two.",
        "先找成对的：这面{one}旗和这面{other}旗互相占了位置，交换一次就能让两面都就位。",
        "先找成對的：這面{one}旗和這面{other}旗互相佔了位置，交換一次就能讓兩面都就位。";
    wrong_way_round(pairs):
        "Each swap can mend one pair that is the wrong way round, as these two are. Such pairs left: {pairs}.",
        "这两面旗的先后次序反了，而一次交换只能纠正一对。这样的还有 {pairs} 对。",
        "這兩面旗的先後次序反了，而一次交換只能糾正一對。這樣的還有 {pairs} 對。";
    form_a_cycle(places, swaps):
        "Flags {places} form a cycle, each where the next belongs, which takes {swaps} swaps.",
        "第 {places} 面旗互相占了位置，构成一个环，需要交换 {swaps} 次。",
        "第 {places} 面旗互相佔了位置，構成一個環，需要交換 {swaps} 次。";
}

// Arranging.
crate::i18n::sentences! {
    tap_to_paint(colour): "Arranging: tap a flag to paint it {colour}, or drag to swap.", "正在摆放：点击旗子把它涂成{colour}色，拖动可以交换。", "正在擺放：點選旗子把它塗成{colour}色，拖曳可以交換。";
    tap_to_remove: "Arranging: tap a flag to take it away.", "正在摆放：点击旗子把它拿走。", "正在擺放：點選旗子把它拿走。";
    brush: "Tap a flag to make it", "点击旗子时", "點選旗子時";
    remove: "Remove", "移除", "移除";
    count: "Flags", "旗子数", "旗子數";
    colour_count: "Colours", "颜色数", "顏色數";
    order: "Wanted order", "目标顺序", "目標順序";
    any_two: "Swap any two", "任意两面交换", "任意兩面交換";
    neighbours: "Neighbours only", "只能相邻交换", "只能相鄰交換";
    typed: "The rope as text", "用文字输入", "用文字輸入";
    notation: "Letters b, w, r and g, or colour words, or digits.", "可以用字母 b、w、r、g，或蓝、白、红、绿，或数字。", "可以用字母 b、w、r、g，或藍、白、紅、綠，或數字。";
    colour_joins(colour): "The wanted order now ends with {colour}.", "目标顺序的末尾加上了{colour}色。", "目標順序的末尾加上了{colour}色。";
    colour_leaves(colour):
        "No flag is {colour}, so it has left the wanted order.",
        "没有{colour}色的旗了，目标顺序里也去掉了它。",
        "沒有{colour}色的旗了，目標順序裡也去掉了它。";
    standard_rope: "Eighteen flags", "十八面旗", "十八面旗";
    three_cycle: "No swap mends two", "没有一举两得的交换", "沒有一舉兩得的交換";
    watch_dijkstra: "Watch Dijkstra’s method", "观看 Dijkstra 方法", "觀看 Dijkstra 方法";
    four_colours: "Four colours", "四种颜色", "四種顏色";
}

// Lessons.
crate::i18n::sentences! {
    optimal: "Optimal", "最优", "最佳";
    one_pass: "One pass", "单趟扫描", "單趟掃描";
    cycles_idea:
        "The misplaced flags fall into cycles, and a cycle of k flags takes k − 1 swaps. So the fewest swaps come from the most cycles, which with four colours or fewer means taking the shortest first.",
        "放错的旗子构成若干个环，k 面旗的环需要交换 k − 1 次。所以环越多，交换越少；颜色不超过四种时，先取最短的环就能得到最多的环。",
        "放錯的旗子構成若干個環，k 面旗的環需要交換 k − 1 次。所以環越多，交換越少；顏色不超過四種時，先取最短的環就能得到最多的環。";
    insertion_idea:
        "A swap of neighbours changes the order of one pair only. So it takes at least as many swaps as there are pairs the wrong way round, and insertion sort takes exactly that many. The count can grow with the square of the flags.",
        "交换相邻的两面旗只改变一对旗的先后次序，所以交换次数至少等于逆序对的个数，而插入排序恰好用这么多次。次数最多可按旗子数的平方增长。",
        "交換相鄰的兩面旗只改變一對旗的先後次序，所以交換次數至少等於逆序對的個數，而插入排序恰好用這麼多次。次數最多可按旗子數的平方成長。";
    dijkstra_idea:
        "Every step keeps the invariant and shrinks the unseen stretch by one, so n flags take n steps and no extra memory. It does not count ahead, so it swaps flags that were already in place. Quicksort uses it to cope with equal keys.",
        "每一步都保持不变式，并让尚未查看的部分缩短一格，所以 n 面旗只需 n 步，也不用额外的内存。它不预先统计，所以会交换本已就位的旗子。快速排序用它来处理相等的键。",
        "每一步都保持不變式，並讓尚未查看的部分縮短一格，所以 n 面旗只需 n 步，也不用額外的記憶體。它不預先統計，所以會交換本已就位的旗子。快速排序用它來處理相等的鍵。";
    one_pass_idea:
        "This is Dijkstra’s method, except that it steps over flags at the right end that are settled already. It takes n steps too, and saves some swaps. Textbooks often call its count the fewest, but often it is not.",
        "它和 Dijkstra 方法相同，只是会跳过右端已经就位的旗子。它同样只需 n 步，还能省下一些交换。教科书常说它的交换次数最少，其实常常不是。",
        "它和 Dijkstra 方法相同，只是會略過右端已經就位的旗子。它同樣只需 n 步，還能省下一些交換。教科書常說它的交換次數最少，其實常常不是。";
    misplaced_flags: "Misplaced flags", "放错的旗子", "放錯的旗子";
    has_and_wants: "Flag ↓ in the stretch of →", "旗子 ↓ 所在的段 →", "旗子 ↓ 所在的段 →";
    cycles: "Cycles × swaps for each", "环的个数 × 每个环的交换次数", "環的個數 × 每個環的交換次數";
    fewest_from_here: "Fewest from here", "从当前局面起最少", "從目前局面起最少";
    about_cycles:
        "An arrow means “hangs in the stretch of”. One swap splits off one cycle at most, so no way is shorter.",
        "箭头表示“挂在……的那一段”。一次交换最多分出一个环，所以不可能更少。",
        "箭頭表示「掛在……的那一段」。一次交換最多分出一個環，所以不可能更少。";
}
