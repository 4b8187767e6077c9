//! A short plan for four or five pegs, where a shortest one cannot be proved: the best of many drafts, shortened.
//!
//! Drafts by blocks are the better ones up to about 25 discs on four pegs and 15 on five, and drafts by parking beyond.

use super::plan::length;
use super::rules::{Hanoi, Move};
use super::{blocks, nearby, parking};

/// The shortest draft does not always shorten best, so up to this many are tried together.
const DRAFTS: usize = 8;
/// Drafts that are longer than this in all leave too little room to search near each.
const MOST_DRAFTED: u32 = 2000;

pub(super) async fn best_known(hanoi: &Hanoi) -> Vec<Move> {
    let mut drafts = blocks::drafts(hanoi).await;
    drafts.extend(parking::drafts(hanoi).await);
    let (mut plans, mut moves) = (Vec::new(), 0);
    while plans.len() < DRAFTS && moves < MOST_DRAFTED {
        let Some(best) = drafts.iter().min_by_key(|legs| length(legs)).cloned() else { break };
        drafts.retain(|legs| *legs != best);
        moves += length(&best);
        let mut plan = Vec::new();
        best.iter().for_each(|leg| leg.list(&mut plan));
        plans.push(plan);
    }
    nearby::shortened(hanoi, &plans).await
}
