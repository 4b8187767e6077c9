//! What the rules, the proofs and the notation say.

use super::{Illegal, Proof, Reason};
use crate::i18n::{Lang, Say, grouped};

impl Say for Illegal {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Illegal::NotPlaced => not_placed(lang).into(),
            Illegal::OffBoard { last } => off_board(lang, last),
            Illegal::Blocked(square) => blocked(lang, square),
            Illegal::Visited(square) => visited(lang, square),
            Illegal::NotAJump { from, to } => not_a_jump(lang, from, to),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        const MOST_NAMED: usize = 6;
        let more = if self.squares.len() > MOST_NAMED { "…" } else { "" };
        let named = lang.list(self.squares.iter().take(MOST_NAMED)) + more;
        match self.proof {
            Proof::Stuck => stuck(lang, named),
            Proof::CutOff => cut_off(lang, named),
            Proof::DeadEnds => dead_ends(lang, named),
            Proof::WrongEnd => wrong_end(lang, named),
            Proof::Colours { dark, light } => colours(lang, grouped(dark), grouped(light)),
            Proof::OddCircuit => odd_circuit(lang).into(),
            Proof::NoWayHome => no_way_home(lang, named),
            Proof::FourWide => four_wide(lang).into(),
            Proof::Forced | Proof::Bottleneck if named.is_empty() => no_last_square(lang).into(),
            Proof::Forced => forced(lang, named),
            Proof::Bottleneck => bottleneck(lang, named),
            Proof::Crowded => crowded(lang, named),
            Proof::Exhausted => exhausted(lang).into(),
            Proof::NoRoute => no_route(lang, named),
        }
    }
}

crate::i18n::sentences! {
    not_placed: "The knight has not been placed.", "骑士还没有放到棋盘上。", "騎士還沒有放到棋盤上。";
    off_board(last): "That square is off the board, which runs from a1 to {last}.", "这一格不在棋盘上：棋盘从 a1 到 {last}。", "這一格不在棋盤上：棋盤從 a1 到 {last}。";
    not_on_board(square, last):
        "{square} is off the board, which runs from a1 to {last}.",
        "{square} 不在棋盘上：棋盘从 a1 到 {last}。",
        "{square} 不在棋盤上：棋盤從 a1 到 {last}。";
    blocked(square): "Square {square} is blocked.", "{square} 是障碍格。", "{square} 是障礙格。";
    all_blocked: "At least one square must stay free.", "至少要留一个空格。", "至少要留一個空格。";
    visited(square): "The knight has already been on {square}.", "骑士已经到过 {square}。", "騎士已經到過 {square}。";
    not_a_jump(from, to):
        "{from} to {to} is not a knight’s jump: two squares one way, and one across.",
        "从 {from} 到 {to} 不是马步：应直走两格，再横走一格。",
        "從 {from} 到 {to} 不是馬步：應直走兩格，再橫走一格。";
    stuck(square): "The knight has no jump left from {square}.", "骑士在 {square} 已无路可走。", "騎士在 {square} 已無路可走。";
    cut_off(squares): "The knight can no longer reach {squares}.", "骑士已无法到达 {squares}。", "騎士已無法到達 {squares}。";
    dead_ends(squares):
        "{squares} have one way in and no way out, and only one square can be the last.",
        "{squares} 都是有进无出，而最后一格只能有一个。",
        "{squares} 都是有進無出，而最後一格只能有一個。";
    wrong_end(square):
        "{square} has one way in and no way out, and the tour cannot end there.",
        "{square} 有进无出，而巡游又不可能在那里结束。",
        "{square} 有進無出，而巡遊又不可能在那裡結束。";
    colours(dark, light):
        "Every jump changes colour, so from here the knight cannot cover the squares left: {dark} dark and {light} light.",
        "每跳一步都会换颜色，所以从这里无法走遍剩下的 {dark} 个深色格和 {light} 个浅色格。",
        "每跳一步都會換顏色，所以從這裡無法走遍剩下的 {dark} 個深色格和 {light} 個淺色格。";
    odd_circuit:
        "Every jump changes colour, so a closed tour needs an even number of squares.",
        "每跳一步都会换颜色，所以闭合巡游的格数必须是偶数。",
        "每跳一步都會換顏色，所以封閉巡遊的格數必須是偶數。";
    no_way_home(start): "The tour can no longer end a jump away from {start}.", "巡游已不可能在离 {start} 一步的地方结束。", "巡遊已不可能在離 {start} 一步的地方結束。";
    four_wide:
        "On a board four squares wide, a tour must start on an outer line, and is never closed.",
        "在宽为四格的棋盘上，巡游必须从外侧两条线出发，而且不可能闭合。",
        "在寬為四格的棋盤上，巡遊必須從外側兩條線出發，而且不可能封閉。";
    no_last_square: "The jumps that are forced leave no way to end the tour.", "那些不得不走的步子使巡游无法收尾。", "那些不得不走的步子使巡遊無法收尾。";
    forced(square):
        "Squares with only two jumps must use both, and those forced jumps clash at {square}.",
        "只剩两条路的格子必须两条都走，而这些不得不走的步子在 {square} 发生冲突。",
        "只剩兩條路的格子必須兩條都走，而這些不得不走的步子在 {square} 發生衝突。";
    bottleneck(square):
        "Once the forced jumps are made, the tour would have to pass {square} twice.",
        "算上不得不走的步子，巡游必须两次经过 {square}。",
        "算上不得不走的步子，巡遊必須兩次經過 {square}。";
    crowded(squares):
        "{squares} share too few neighbours for each to have a way in and a way out.",
        "{squares} 共用的相邻格太少，无法让每一格都有进有出。",
        "{squares} 共用的相鄰格太少，無法讓每一格都有進有出。";
    exhausted: "A complete search ruled out every way on.", "完全搜索排除了所有的走法。", "完全搜尋排除了所有的走法。";
    no_route(target): "No jumps lead to {target}.", "没有任何走法能到达 {target}。", "沒有任何走法能到達 {target}。";
    bad_side(most): "A side is 1 to {most} squares long.", "每边的长度为 1 到 {most} 格。", "每邊的長度為 1 到 {most} 格。";
    bad_size(value, most):
        "“{value}” is not a size such as 8 or 5x6, with sides from 1 to {most}.",
        "“{value}”不是有效的尺寸。请写成 8 或 5x6，每边 1 到 {most} 格。",
        "「{value}」不是有效的尺寸。請寫成 8 或 5x6，每邊 1 到 {most} 格。";
    not_a_square(part): "“{part}” is not a square such as c3.", "“{part}”不是格子。请写成 c3 这样的形式。", "「{part}」不是格子。請寫成 c3 這樣的形式。";
    not_one_square(value): "“{value}” is more than one square.", "“{value}”不止一个格子。", "「{value}」不只一個格子。";
    route_is_not_closed:
        "A route to a target cannot also be a closed tour. Leave out “closed” or “target”.",
        "通往目标的路线不能同时是闭合巡游。请去掉“closed”或“target”。",
        "通往目標的路線不能同時是封閉巡遊。請去掉「closed」或「target」。";
    route_needs_start:
        "A route can be marked only from a given start. Choose a square as its start.",
        "路线必须先指定起点才能评分。请选一格作为起点。",
        "路線必須先指定起點才能評分。請選一格作為起點。";
    method_is_for_tours(method):
        "“{method}” is for tours, not for a route to a target.",
        "“{method}”只用于巡游，不用于通往目标的路线。",
        "「{method}」只用於巡遊，不用於通往目標的路線。";
    too_large_to_backtrack(most):
        "“backtrack” is played on boards up to {most}×{most}.",
        "“backtrack”最大只用于 {most}×{most} 的棋盘。",
        "「backtrack」最大只用於 {most}×{most} 的棋盤。";
    too_large_for_hand(most):
        "Only boards up to {most}×{most} can be played by hand, reviewed or marked.",
        "只有不超过 {most}×{most} 的棋盘才能手动走棋、复盘或评分。",
        "只有不超過 {most}×{most} 的棋盤才能手動走棋、復盤或評分。";
}
