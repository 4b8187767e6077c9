//! Breadth-first search, for four and five pegs, where no formula is known between two arbitrary positions.

use super::rules::{Hanoi, Move, Peg, Stacks};
use crate::engine::Count;
use crate::engine::work::pause;
use algoplay_kernels::pegs::{Marks, Space, Table, expand};

/// Positions expanded between pauses.
const SLICE: usize = 1 << 13;

/// The most unsettled discs that [`shortest`] takes: 4^14 positions fill 134 MB at most.
pub(super) fn most_discs(pegs: u8) -> u8 {
    if pegs == 4 { 14 } else { 10 }
}

/// The most unsettled discs that [`Distances`] takes.
pub(super) fn most_discs_in_table(pegs: u8) -> u8 {
    if pegs == 4 { 10 } else { 8 }
}

pub(super) fn is_quick(hanoi: &Hanoi) -> bool {
    u32::from(hanoi.pegs()).saturating_pow(hanoi.unsettled().into()) <= 1 << 16
}

/// The `discs` smallest discs as a position of `space`.
fn position(space: &Space, stacks: &Stacks, discs: u8) -> u32 {
    space.position(&(1..=discs).map(|disc| stacks.peg_of(disc).0).collect::<Vec<_>>())
}

/// A shortest solution, found from both ends. The discs that already agree with the goal are left out.
pub(super) async fn shortest(hanoi: &Hanoi) -> Vec<Move> {
    let space = Space::new(hanoi.pegs(), hanoi.unsettled());
    let mut marks = Marks::new(&space);
    let [start, goal] = [hanoi.stacks(), hanoi.goal()].map(|stacks| position(&space, stacks, hanoi.unsettled()));
    marks.begin(start, 0);
    marks.begin(goal, 1);
    let mut frontiers = [vec![start], vec![goal]];
    let (mut depths, mut seen, mut next) = ([0, 0], 0, Vec::new());
    let mut meeting = (start == goal).then_some(start);
    while meeting.is_none() {
        let end = usize::from(frontiers[1].len() < frontiers[0].len());
        depths[end] += 1;
        for slice in frontiers[end].chunks(SLICE) {
            meeting = expand(&space, &mut marks, slice, end, depths[end], &mut next);
            if meeting.is_some() {
                break;
            }
            seen += slice.len();
            // How much must be seen is unknown, so this only approaches 1.
            pause(seen as f32 / (seen + space.size() / 40 + 1) as f32).await;
        }
        std::mem::swap(&mut frontiers[end], &mut next);
        next.clear();
    }
    let mut walk_home = |end: usize| {
        let (mut at, mut moves) = (meeting.unwrap_or_default(), Vec::new());
        for depth in (0..depths[end]).rev() {
            if let Some((closer, [from, to])) = marks.step_back(&space, at, end, depth) {
                at = closer;
                moves.push(Move { from: Peg(from), to: Peg(to) });
            }
        }
        moves
    };
    let outward = walk_home(0).into_iter().rev().map(Move::reversed);
    outward.chain(walk_home(1)).collect()
}

/// Every position's distance from one goal.
pub(super) struct Distances {
    space: Space,
    discs: u8,
    table: Table,
}

impl Distances {
    /// For the positions with up to `discs` unsettled discs, or as many as the limit allows.
    pub async fn to_goal(hanoi: &Hanoi, discs: u8) -> Self {
        let discs = discs.min(most_discs_in_table(hanoi.pegs()));
        let space = Space::new(hanoi.pegs(), discs);
        let mut table = Table::new(&space, position(&space, hanoi.goal(), discs));
        let mut done = 0;
        while table.fill(&space, SLICE) {
            done += SLICE;
            pause(done as f32 / space.size() as f32).await;
        }
        Distances { space, discs, table }
    }

    pub fn of(&self, hanoi: &Hanoi) -> Option<Count> {
        let is_listed = hanoi.unsettled() <= self.discs;
        is_listed.then(|| self.table.distance(position(&self.space, hanoi.stacks(), self.discs)).into())
    }
}
