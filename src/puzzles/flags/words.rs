//! What the rules and the notation say.

use super::Illegal;
use crate::i18n::{Lang, Say};

impl Say for Illegal {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Illegal::OffTheRope { flags } => off_the_rope(lang, flags),
            Illegal::SamePlace => same_place(lang).into(),
            Illegal::NotNeighbours => not_neighbours(lang).into(),
        }
    }
}

crate::i18n::sentences! {
    off_the_rope(flags):
        "That place is off the rope, whose number of flags is {flags}.",
        "这个位置不在绳子上：绳子上只有 {flags} 面旗。",
        "這個位置不在繩子上：繩子上只有 {flags} 面旗。";
    same_place: "A flag cannot be swapped with itself.", "旗子不能和自己交换。", "旗子不能和自己交換。";
    not_neighbours: "Only neighbours may be swapped.", "只能交换相邻的两面旗。", "只能交換相鄰的兩面旗。";
    too_many_flags(most): "There may be {most} flags at most.", "最多只能有 {most} 面旗。", "最多只能有 {most} 面旗。";
    too_many_swaps(needed, most):
        "This rope takes {needed} swaps of neighbours, and {most} at most are listed.",
        "这条绳子需要 {needed} 次相邻交换，而最多只能列出 {most} 次。",
        "這條繩子需要 {needed} 次相鄰交換，而最多只能列出 {most} 次。";
    method_needs_three(method):
        "“{method}” needs an order of three colours, and swaps of any two flags.",
        "“{method}”要求目标顺序恰好有三种颜色，并且可以交换任意两面旗。",
        "「{method}」要求目標順序恰好有三種顏色，並且可以交換任意兩面旗。";
    colour_not_in_order(letter):
        "The rope has a flag “{letter}”, but the order leaves that colour out.",
        "绳子上有“{letter}”旗，但目标顺序里没有这种颜色。",
        "繩子上有「{letter}」旗，但目標順序裡沒有這種顏色。";
    bad_order(value):
        "“{value}” is not an order. Name 2 to 4 different colours, such as bwr.",
        "“{value}”不是有效的顺序。请写出 2 到 4 种不同的颜色，例如 bwr。",
        "「{value}」不是有效的順序。請寫出 2 到 4 種不同的顏色，例如 bwr。";
    no_flags: "The rope needs one flag at least.", "绳子上至少要有一面旗。", "繩子上至少要有一面旗。";
    not_a_colour(part):
        "“{part}” has something that is not a colour. Use b, w, r and g, or colour words, or digits alone.",
        "“{part}”中有不是颜色的内容。请使用 b、w、r、g，或颜色名称，或只用数字。",
        "「{part}」中有不是顏色的內容。請使用 b、w、r、g，或顏色名稱，或只用數字。";
    one_digit_each(item):
        "“{item}” could be one flag or two. Use one digit for each flag.",
        "“{item}”既可能是一面旗，也可能是两面。请每面旗只用一位数字。",
        "「{item}」既可能是一面旗，也可能是兩面。請每面旗只用一位數字。";
    too_many_digits(used, colours):
        "There are {used} different digits, but only {colours} colours.",
        "出现了 {used} 种不同的数字，但只有 {colours} 种颜色。",
        "出現了 {used} 種不同的數字，但只有 {colours} 種顏色。";
}
