//! Searches of a bounded number of positions, for four and five pegs. Few discs can move in a few moves, so they work
//! at any number of discs.

use super::rules::{Hanoi, Move, Peg, smallest};
use crate::engine::work::pause;
use algoplay_kernels::region::{Position, Region};

/// The positions that one search may hold. The model's tests make thousands of searches, so theirs are smaller.
const ROOM: usize = if cfg!(test) { 1 << 12 } else { 1 << 18 };
/// Positions linked between pauses.
const SLICE: usize = 1 << 11;
/// The most times that a plan is shortened.
const ROUNDS: usize = 4;
/// A round that saves no more than one move in so many is the last.
const WORTH_A_ROUND: usize = 150;

/// No plan that is longer than this is likely to be within the reach of [`shortest`].
pub(super) fn reach(pegs: u8) -> u8 {
    if pegs == 4 { 64 } else { 32 }
}

/// A shortest solution, if the searches from both ends meet before there is no more room.
pub(super) async fn shortest(hanoi: &Hanoi) -> Option<Vec<Move>> {
    let [start, goal] = ends(hanoi);
    let mut region = Region::new(hanoi.pegs(), &[start, goal], ROOM);
    let mut linked = 0;
    // The two ends take turns, a whole distance each, so no way is shorter than the one by which they first meet.
    while !region.has_met() && !region.is_full() && region.grow(1) {
        linked += 1;
        if linked % SLICE == 0 {
            pause(0.0).await;
        }
    }
    // A full region may have left out a position of a shorter way.
    region.way(&start, &goal).filter(|_| !region.is_full()).map(|way| moves_along(&way))
}

/// The shortest way among the positions near `plans`, and then again near that way. It cuts every loop and short
/// detour, and may change from one plan to another.
pub(super) async fn shortened(hanoi: &Hanoi, plans: &[Vec<Move>]) -> Vec<Move> {
    let [start, goal] = ends(hanoi);
    let mut way = Vec::new();
    for plan in plans {
        way.push(start);
        way.extend(plan.iter().scan(start, |position, step| {
            let stack = position[usize::from(step.from.0)];
            let disc = stack & stack.wrapping_neg();
            position[usize::from(step.from.0)] ^= disc;
            position[usize::from(step.to.0)] ^= disc;
            Some(*position)
        }));
    }
    for round in 0..ROUNDS {
        let mut region = Region::new(hanoi.pegs(), &way, ROOM);
        while region.grow(SLICE) {
            pause((round + 1) as f32 / (ROUNDS + 1) as f32).await;
        }
        let Some(shorter) = region.way(&start, &goal) else { break };
        let gain = way.len() - shorter.len();
        way = shorter;
        if gain <= way.len() / WORTH_A_ROUND {
            break;
        }
    }
    moves_along(&way)
}

/// The start and the goal, without the discs that never need to move.
fn ends(hanoi: &Hanoi) -> [Position; 2] {
    [hanoi.stacks(), hanoi.goal()].map(|stacks| stacks.bits().map(|stack| stack & smallest(hanoi.unsettled())))
}

fn moves_along(way: &[Position]) -> Vec<Move> {
    let loser = |one: &Position, other: &Position| (0..5).position(|peg| one[peg] > other[peg]).unwrap_or(0) as u8;
    way.windows(2)
        .map(|pair| Move { from: Peg(loser(&pair[0], &pair[1])), to: Peg(loser(&pair[1], &pair[0])) })
        .collect()
}
