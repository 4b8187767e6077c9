//! What each line of Hanoi's listings does.

use crate::i18n::Lang;

/// The `count` smallest discs.
pub fn tower(count: u8, lang: Lang) -> String {
    match count {
        0 => no_discs(lang).into(),
        1 => one_disc(lang).into(),
        _ => discs(lang, count),
    }
}

crate::i18n::sentences! {
    no_discs: "0 discs", " 0 个圆盘", " 0 個圓盤";
    one_disc: "disc 1", "圆盘 1 ", "圓盤 1 ";
    discs(count): "discs 1 to {count}", "圆盘 1 至 {count} ", "圓盤 1 至 {count} ";
    asked_to_carry(tower, from, to): "A new call: carry {tower} from {from} to {to}.", "新的调用：把{tower}从 {from} 搬到 {to}。", "新的呼叫：把{tower}從 {from} 搬到 {to}。";
    asked_to_bring(tower, to): "A new call: carry {tower} to {to}.", "新的调用：把{tower}搬到 {to}。", "新的呼叫：把{tower}搬到 {to}。";
    is_base_case: "This is the base case.", "这是递归的基本情形。", "這是遞迴的基本情況。";
    is_not_base_case(n): "n is {n}, so this is not the base case.", "n 是 {n}，还不是基本情形。", "n 是 {n}，還不是基本情況。";
    nothing_to_do: "There is nothing to move, so the call returns.", "没有需要移动的圆盘，调用返回。", "沒有需要移動的圓盤，呼叫返回。";
    clear_the_way(tower, spare, disc):
        "First carry {tower} to {spare}, out of the way of disc {disc}.",
        "先把{tower}搬到 {spare}，给圆盘 {disc} 让路。",
        "先把{tower}搬到 {spare}，給圓盤 {disc} 讓路。";
    way_is_clear(disc, from, to): "The way is clear: disc {disc} goes from {from} to {to}.", "路已让开：圆盘 {disc} 从 {from} 移到 {to}。", "路已讓開：圓盤 {disc} 從 {from} 移到 {to}。";
    cover_it(tower, to, disc): "Now carry {tower} to {to}, onto disc {disc}.", "再把{tower}搬到 {to}，放在圆盘 {disc} 上面。", "再把{tower}搬到 {to}，放在圓盤 {disc} 上面。";
    carried(n, half, whole):
        "The call returns. Its moves: T({n}) = {half} + 1 + {half} = {whole}.",
        "调用返回。它用了 T({n}) = {half} + 1 + {half} = {whole} 步。",
        "呼叫返回。它用了 T({n}) = {half} + 1 + {half} = {whole} 步。";
    largest_misplaced(n): "No disc larger than {n} needs to move.", "比 {n} 大的圆盘都不必移动。", "比 {n} 大的圓盤都不必移動。";
    stack_them(tower): "Stack {tower} into one tower.", "把{tower}叠成一座塔。", "把{tower}疊成一座塔。";
    next_disc(disc): "Disc {disc} is next.", "轮到圆盘 {disc}。", "輪到圓盤 {disc}。";
    is_in_place(disc): "Disc {disc} is in place already.", "圆盘 {disc} 已经就位。", "圓盤 {disc} 已經就位。";
    is_misplaced(disc, from, to): "Disc {disc} is on {from}, and is wanted on {to}.", "圆盘 {disc} 在 {from}，应当去 {to}。", "圓盤 {disc} 在 {from}，應當去 {to}。";
    all_in_place: "Every disc is in place.", "所有圆盘都已就位。", "所有圓盤都已就位。";
    are_apart(n):
        "Disc {n} and the two next smaller stand on three pegs, which allows a short cut.",
        "圆盘 {n} 和比它小的两个圆盘分在三根柱子上，可以走捷径。",
        "圓盤 {n} 和比它小的兩個圓盤分在三根柱子上，可以走捷徑。";
    not_apart(n): "There is no short cut for disc {n}.", "圆盘 {n} 没有捷径可走。", "圓盤 {n} 沒有捷徑可走。";
    is_a_tower(tower, peg): "The call returns, with {tower} on {peg}.", "调用返回，{tower}已在 {peg} 柱上。", "呼叫返回，{tower}已在 {peg} 柱上。";
    call_tree: "The tree of calls, with the moves that each level takes", "调用树，以及每一层所需的步数", "呼叫樹，以及每一層所需的步數";
}
