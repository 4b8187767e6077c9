//! Dijkstra's method in practice: each round is one of three choices.

use crate::engine::{Count, Plan};
use crate::puzzles::flags::{Method, Rope};
use crate::teaching::quiz::drill::{Choices, Followed};

impl Followed for Rope {
    fn choices(method: Method, run: &Plan<Rope>, step: Count) -> Option<Choices> {
        let rank = *run.position_at(step).ranks().get(run.frame_at(step)?.i)?;
        let choices = Choices { labels: &[swap_with_lo, leave_it, swap_with_hi], right: rank.into() };
        (method == Method::Dijkstra).then_some(choices)
    }
}

crate::i18n::sentences! {
    swap_with_lo: "Swap with lo", "与 lo 交换", "與 lo 交換";
    leave_it: "Leave it", "不动", "不動";
    swap_with_hi: "Swap with hi", "与 hi 交换", "與 hi 交換";
}
