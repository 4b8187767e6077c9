//! What the rules and the notation say.

use super::{Illegal, Peg, Rule};
use crate::i18n::{Lang, Say};

impl Say for Illegal {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Illegal::NoSuchPeg { pegs } => no_such_peg(lang, Peg(pegs - 1)),
            Illegal::SamePeg => same_peg(lang).into(),
            Illegal::EmptyPeg(peg) => empty_peg(lang, peg),
            Illegal::OntoSmaller { disc, smaller } => onto_smaller(lang, disc, smaller),
            Illegal::AgainstRule(Rule::Cyclic) => cyclic_only(lang).into(),
            Illegal::AgainstRule(_) => adjacent_only(lang).into(),
        }
    }
}

crate::i18n::sentences! {
    no_such_peg(last): "The pegs are A to {last}.", "柱子只有 A 到 {last}。", "柱子只有 A 到 {last}。";
    same_peg: "A disc must move to another peg.", "圆盘必须移到另一根柱子上。", "圓盤必須移到另一根柱子上。";
    empty_peg(peg): "There is no disc on {peg}.", "{peg} 柱上没有圆盘。", "{peg} 柱上沒有圓盤。";
    onto_smaller(disc, smaller):
        "Disc {disc} cannot go on disc {smaller}, which is smaller.",
        "圆盘 {disc} 不能放在更小的圆盘 {smaller} 上。",
        "圓盤 {disc} 不能放在更小的圓盤 {smaller} 上。";
    cyclic_only: "Discs may only go A→B, B→C and C→A.", "圆盘只能按 A→B、B→C、C→A 移动。", "圓盤只能按 A→B、B→C、C→A 移動。";
    adjacent_only: "Discs may only go to a neighbouring peg.", "圆盘只能移到相邻的柱子。", "圓盤只能移到相鄰的柱子。";
    rule_needs_three_pegs:
        "The cyclic and adjacent rules are for three pegs only.",
        "循环规则和相邻规则只适用于三根柱子。",
        "循環規則和相鄰規則只適用於三根柱子。";
    tower_first_is_classic:
        "“tower-first” is for three pegs and the classic rule only.",
        "“tower-first”只适用于三根柱子的经典规则。",
        "「tower-first」只適用於三根柱子的經典規則。";
    recursive_is_for_towers:
        "“recursive” goes from one tower to another, on three pegs under the classic rule. “tower-first” takes any position.",
        "“recursive”只适用于三根柱子的经典规则下，从一座塔到另一座塔。“tower-first”适用于任何局面。",
        "「recursive」只適用於三根柱子的經典規則下，從一座塔到另一座塔。「tower-first」適用於任何局面。";
    counts_differ(count, start):
        "Its number of discs is {count}, but the start has {start}.",
        "这里有 {count} 个圆盘，但起始局面有 {start} 个。",
        "這裡有 {count} 個圓盤，但起始局面有 {start} 個。";
    too_many_discs(most): "There may be {most} discs at most.", "最多只能有 {most} 个圆盘。", "最多只能有 {most} 個圓盤。";
    not_a_peg(symbol, last, pegs):
        "“{symbol}” is not a peg. Give each disc’s peg, smallest disc first, as A to {last} or 1 to {pegs}.",
        "“{symbol}”不是柱子。请从最小的圆盘起，依次写出各圆盘所在的柱子：A 到 {last}，或 1 到 {pegs}。",
        "「{symbol}」不是柱子。請從最小的圓盤起，依序寫出各圓盤所在的柱子：A 到 {last}，或 1 到 {pegs}。";
    one_list_per_peg(lists, pegs):
        "There are {lists} lists for {pegs} pegs. Give one list of discs for each peg.",
        "有 {lists} 个列表，却有 {pegs} 根柱子。请为每根柱子写一个圆盘列表。",
        "有 {lists} 個清單，卻有 {pegs} 根柱子。請為每根柱子寫一個圓盤清單。";
    not_a_new_disc(item, count):
        "“{item}” does not fit: the lists must hold discs 1 to {count}, once each.",
        "“{item}”不合要求：列表中圆盘 1 到 {count} 必须各出现一次。",
        "「{item}」不合要求：清單中圓盤 1 到 {count} 必須各出現一次。";
    out_of_order(peg):
        "The discs on {peg} are not in order of size.",
        "{peg} 柱上的圆盘没有按大小排列。",
        "{peg} 柱上的圓盤沒有按大小排列。";
    past_limit(pegs, most):
        "On {pegs} pegs a minimum cannot be proved for more than {most} discs, not counting the largest that are in place, unless the goal is near.",
        "{pegs} 根柱子时，圆盘超过 {most} 个（已就位的最大圆盘不计）就无法证明最少步数，除非离目标很近。",
        "{pegs} 根柱子時，圓盤超過 {most} 個（已就位的最大圓盤不計）就無法證明最少步數，除非離目標很近。";
    too_large_to_mark(pegs, most):
        "On {pegs} pegs, exercises and reviews take {most} discs at most, not counting the largest that are in place.",
        "{pegs} 根柱子时，练习和复盘最多支持 {most} 个圆盘（已就位的最大圆盘不计）。",
        "{pegs} 根柱子時，練習和復盤最多支援 {most} 個圓盤（已就位的最大圓盤不計）。";
}
