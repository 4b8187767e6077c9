//! Plain backtracking, as courses teach it: its outcome, and its every jump and retreat as a trace.

use super::board::{Goal, Square};
use super::reason::{Proof, Reason};
use super::rules::Knight;
use crate::engine::{Budget, Count, Trace, Verdict};
use algoplay_kernels::backtrack::Search;
use std::ops::Range;

/// The jumps and retreats after which the page gives up: a few hundredths of a second.
pub(super) const MOST_STEPS: u64 = 1_000_000;
/// Any step is this short a replay away from a copy of the search.
const INTERVAL: u64 = 256;
/// On average, since a square's eight neighbours are looked at between a jump there and the retreat.
const LOOKS_A_STEP: u64 = 4;

pub struct Backtracked {
    pub verdict: Verdict<Knight, Reason>,
    pub jumps: u64,
    pub retreats: u64,
}

impl Knight {
    /// `None` until the knight is placed.
    #[doc(hidden)]
    pub fn backtrack(&self, budget: Budget) -> Option<Backtracked> {
        let mut search = begin(self)?;
        search.run_to(budget.0 / LOOKS_A_STEP);
        let retreats = (search.steps - search.path.len() as u64) / 2;
        let verdict = if search.has_tour() {
            Verdict::Solved(reached(self, &search))
        } else if search.is_exhausted() {
            Verdict::Impossible(Proof::Exhausted.at([]))
        } else {
            Verdict::Undecided
        };
        Some(Backtracked { verdict, jumps: search.steps - retreats, retreats })
    }
}

fn begin(knight: &Knight) -> Option<Search> {
    let board = knight.board();
    let here = board.index(knight.here()?);
    let free: Vec<bool> = board.squares().map(|square| knight.is_free(square)).collect();
    let home = (board.goal == Goal::ClosedTour).then(|| board.index(knight.path()[0]));
    Some(Search::new(board.width.into(), &free, here, home))
}

fn reached(start: &Knight, search: &Search) -> Knight {
    let mut knight = start.clone();
    for &jump in &search.path {
        if let Some(to) = knight.here().and_then(|here| start.board().jump(here, jump.into())) {
            knight.extend(to);
        }
    }
    knight
}

pub(super) struct Backtracking {
    start: Knight,
    checkpoints: Vec<Search>,
    length: u64,
}

impl Backtracking {
    pub fn new(start: &Knight, most_steps: u64) -> Option<Self> {
        let mut search = begin(start)?;
        let mut checkpoints = Vec::new();
        while search.steps == checkpoints.len() as u64 * INTERVAL {
            checkpoints.push(search.clone());
            search.run_to((search.steps + INTERVAL).min(most_steps));
        }
        Some(Backtracking { start: start.clone(), checkpoints, length: search.steps })
    }

    fn search_at(&self, step: Count) -> Search {
        let step = step.min(self.length()) as u64;
        let mut search = self.checkpoints[(step / INTERVAL) as usize].clone();
        search.run_to(step);
        search
    }
}

impl Trace<Knight> for Backtracking {
    fn length(&self) -> Count {
        self.length.into()
    }

    fn position_at(&self, step: Count) -> Knight {
        reached(&self.start, &self.search_at(step))
    }

    fn move_at(&self, step: Count) -> Option<Square> {
        let next = step.saturating_add(1);
        self.position_at(next).here().filter(|_| self.moves_before(next) > self.moves_before(step))
    }

    fn moves_before(&self, step: Count) -> Count {
        self.search_at(step).path.len() as Count
    }

    fn frame_at(&self, step: Count) -> Option<Square> {
        let before = step.checked_sub(1).filter(|&before| self.moves_before(before) > self.moves_before(step))?;
        self.position_at(before).here()
    }

    fn retreats(&self) -> bool {
        true
    }

    fn is_cut_short(&self) -> bool {
        let end = self.search_at(Count::MAX);
        !end.has_tour() && !end.is_exhausted()
    }

    fn list(&self, steps: Range<Count>) -> Vec<Square> {
        let earlier = self.start.path().len() + self.moves_before(steps.start) as usize;
        self.position_at(steps.end).path().iter().skip(earlier).copied().collect()
    }
}
