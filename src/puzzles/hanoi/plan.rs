//! A plan as a short list of tower transfers. Its length, k-th move and k-th position are computed, never listed.

use super::rules::{Hanoi, MOST_DISCS, Move, Peg, Rule, Stacks, smallest};
use crate::engine::{Count, Trace};
use std::ops::Range;
use std::sync::LazyLock;

/// Carries the discs larger than `above`, up to `largest`, from one peg to another as a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub above: u8,
    pub largest: u8,
    pub from: Peg,
    pub to: Peg,
    pub(super) via: Via,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    /// One disc, in one move.
    Nothing,
    Spare(Peg),
    TwoSpares(Peg, Peg),
    ThreeSpares(Peg, Peg, Peg),
}

impl Transfer {
    pub(super) fn disc(disc: u8, from: Peg, to: Peg) -> Self {
        Transfer { above: disc - 1, largest: disc, from, to, via: Via::Nothing }
    }

    /// The `count` smallest discs, on three pegs.
    pub(super) fn tower(count: u8, from: Peg, to: Peg) -> Self {
        Transfer { above: 0, largest: count, from, to, via: Via::Spare(from.third(to)) }
    }

    /// The `count` smallest discs, on four or five pegs.
    pub(super) fn on_all_pegs(count: u8, from: Peg, to: Peg, pegs: u8) -> Self {
        Transfer::by_way_of(count, from, to, (0..pegs).map(Peg).filter(|&peg| peg != from && peg != to))
    }

    /// The `count` smallest discs. With no spare peg, that must be one.
    pub(super) fn by_way_of(count: u8, from: Peg, to: Peg, mut spares: impl Iterator<Item = Peg>) -> Self {
        let via = match [(); 3].map(|()| spares.next()) {
            [Some(first), Some(second), Some(third)] => Via::ThreeSpares(first, second, third),
            [Some(first), Some(second), _] => Via::TwoSpares(first, second),
            [Some(only), ..] => Via::Spare(only),
            _ => Via::Nothing,
        };
        Transfer { above: 0, largest: count, from, to, via }
    }

    #[inline(always)]
    pub(super) fn moves(&self, rule: Rule) -> Count {
        let height = usize::from(self.largest - self.above);
        match self.via {
            Via::Nothing => 1,
            Via::Spare(_) if rule == Rule::Classic => smallest(self.largest - self.above).into(),
            Via::Spare(_) => {
                let costs = if rule == Rule::Cyclic { &CYCLIC } else { &ADJACENT };
                costs[height][usize::from(!rule.allows(self.from, self.to))]
            }
            Via::TwoSpares(..) => ON_FOUR_PEGS[height].moves,
            Via::ThreeSpares(..) => ON_FIVE_PEGS[height].moves,
        }
    }

    /// Adds its moves under the classic rule to `moves`.
    pub(super) fn list(self, moves: &mut Vec<Move>) {
        match self.via {
            Via::Nothing => moves.push(Move { from: self.from, to: self.to }),
            _ => self.parts(Rule::Classic).for_each(|part| part.list(moves)),
        }
    }

    /// One level of the recursion.
    fn parts(self, rule: Rule) -> impl DoubleEndedIterator<Item = Transfer> {
        let Transfer { largest, from, to, .. } = self;
        let upper = |largest, from, to, via| Some(Transfer { largest, from, to, via, ..self });
        let bottom = |from, to| Some(Transfer::disc(largest, from, to));
        let parts = match self.via {
            Via::Nothing => [None; 5],
            Via::Spare(spare) if rule.allows(from, to) => {
                let away = upper(largest - 1, from, spare, Via::Spare(to));
                [away, bottom(from, to), upper(largest - 1, spare, to, Via::Spare(from)), None, None]
            }
            Via::Spare(spare) => {
                let across = upper(largest - 1, from, to, self.via);
                [across, bottom(from, spare), upper(largest - 1, to, from, self.via), bottom(spare, to), across]
            }
            Via::TwoSpares(park, spare) => {
                let parked = self.above + ON_FOUR_PEGS[usize::from(largest - self.above)].parked;
                let lower = Some(Transfer { above: parked, via: Via::Spare(spare), ..self });
                let away = upper(parked, from, park, Via::TwoSpares(to, spare));
                [away, lower, upper(parked, park, to, Via::TwoSpares(from, spare)), None, None]
            }
            Via::ThreeSpares(park, one, other) => {
                let parked = self.above + ON_FIVE_PEGS[usize::from(largest - self.above)].parked;
                let lower = Some(Transfer { above: parked, via: Via::TwoSpares(one, other), ..self });
                let away = upper(parked, from, park, Via::ThreeSpares(to, one, other));
                [away, lower, upper(parked, park, to, Via::ThreeSpares(from, one, other)), None, None]
            }
        };
        parts.into_iter().flatten().filter(|part| part.largest > part.above)
    }
}

pub(super) fn length(legs: &[Transfer]) -> u32 {
    legs.iter().map(|leg| leg.moves(Rule::Classic) as u32).sum()
}

/// `outward`, and then `homeward` from its end back to its beginning.
pub(super) fn joined(mut outward: Vec<Transfer>, homeward: &[Transfer]) -> Vec<Transfer> {
    outward.extend(homeward.iter().rev().map(|&leg| Transfer { from: leg.to, to: leg.from, ..leg }));
    outward
}

const HEIGHTS: usize = MOST_DISCS as usize + 1;

/// The moves for a tower of each height: to a peg that the rule allows, and to one that it does not.
type Costs = [[Count; 2]; HEIGHTS];
static CYCLIC: LazyLock<Costs> = LazyLock::new(|| costs(|[near, far]| [2 * far + 1, 2 * far + near + 2]));
static ADJACENT: LazyLock<Costs> = LazyLock::new(|| costs(|[near, far]| [near + far + 1, 3 * far + 2]));

fn costs(one_higher: fn([Count; 2]) -> [Count; 2]) -> Costs {
    let mut costs = [[0; 2]; HEIGHTS];
    (1..HEIGHTS).for_each(|height| costs[height] = one_higher(costs[height - 1]));
    costs
}

/// Frame and Stewart's method: how many discs to park on a spare peg, and the moves in all.
#[derive(Clone, Copy, Default)]
struct Split {
    parked: u8,
    moves: Count,
}

/// Bousch (2014) proved this optimal.
static ON_FOUR_PEGS: LazyLock<[Split; HEIGHTS]> = LazyLock::new(|| splits(|height| (1 << height) - 1));
/// This is only conjectured to be.
static ON_FIVE_PEGS: LazyLock<[Split; HEIGHTS]> = LazyLock::new(|| splits(|height| ON_FOUR_PEGS[height].moves));

/// How many of a tower's `discs` the method parks, on four or five `pegs`.
pub(super) fn parked(discs: usize, pegs: u32) -> usize {
    if pegs == 4 { ON_FOUR_PEGS[discs].parked } else { ON_FIVE_PEGS[discs].parked }.into()
}

fn splits(with_one_peg_fewer: fn(usize) -> Count) -> [Split; HEIGHTS] {
    let mut best = [Split::default(); HEIGHTS];
    for height in 1..HEIGHTS {
        let split = |parked: usize| Split {
            parked: parked as u8,
            moves: 2 * best[parked].moves + with_one_peg_fewer(height - parked),
        };
        best[height] = (0..height).map(split).min_by_key(|split| split.moves).unwrap_or_default();
    }
    best
}

#[derive(Clone)]
pub(super) struct TransferPlan {
    start: Hanoi,
    legs: Vec<Transfer>,
    moves: Count,
}

impl TransferPlan {
    pub fn new(start: &Hanoi) -> Self {
        let legs = Vec::with_capacity(4 * usize::from(start.unsettled()));
        TransferPlan { start: *start, legs, moves: 0 }
    }

    pub fn moves(&self) -> Count {
        self.moves
    }

    #[inline(always)]
    pub fn add(&mut self, transfer: Transfer) {
        self.moves += transfer.moves(self.start.rule());
        self.legs.push(transfer);
    }

    /// Carries the tower of the `count` smallest discs on three pegs, unless it is there.
    #[inline(always)]
    pub fn carry(&mut self, count: u8, from: Peg, to: Peg) {
        if count > 0 && from != to {
            self.add(Transfer::tower(count, from, to));
        }
    }

    /// Skips whole transfers up to `step`, and reports each one that it enters. Gives the position.
    fn descend(&self, mut step: Count, mut enter: impl FnMut(Transfer)) -> Stacks {
        let (rule, mut stacks) = (self.start.rule(), *self.start.stacks());
        let mut holds_step = |transfer: &Transfer| {
            let moves = transfer.moves(rule);
            if step < moves {
                return true;
            }
            step -= moves;
            stacks.put_run(transfer.above, transfer.largest, transfer.to);
            false
        };
        let mut inside = self.legs.iter().copied().find(&mut holds_step);
        while let Some(transfer) = inside {
            enter(transfer);
            inside = transfer.parts(rule).find(&mut holds_step);
        }
        stacks
    }
}

impl Trace<Hanoi> for TransferPlan {
    fn length(&self) -> Count {
        self.moves
    }

    fn position_at(&self, step: Count) -> Hanoi {
        self.start.at(self.descend(step, |_| ())).unwrap_or(self.start)
    }

    fn move_at(&self, step: Count) -> Option<Move> {
        let mut innermost = None;
        self.descend(step, |Transfer { from, to, .. }| innermost = Some(Move { from, to }));
        innermost
    }

    /// One walk of the recursion, where `move_at` would go down it for every move.
    fn list(&self, steps: Range<Count>) -> Vec<Move> {
        let (rule, wanted) = (self.start.rule(), steps.end.saturating_sub(steps.start));
        let (mut moves, mut to_skip) = (Vec::new(), steps.start);
        let mut pending: Vec<Transfer> = self.legs.iter().rev().copied().collect();
        while let Some(transfer) = pending.pop().filter(|_| (moves.len() as Count) < wanted) {
            match transfer.moves(rule) {
                length if length <= to_skip => to_skip -= length,
                1 => moves.push(Move { from: transfer.from, to: transfer.to }),
                _ => pending.extend(transfer.parts(rule).rev()),
            }
        }
        moves
    }

    fn frame_at(&self, step: Count) -> Option<Vec<Transfer>> {
        let mut calls = Vec::new();
        self.descend(step, |transfer| calls.push(transfer));
        (!calls.is_empty()).then_some(calls)
    }
}
