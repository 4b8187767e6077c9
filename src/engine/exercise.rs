//! What an exercise remembers beyond the attempt on the board.

use super::{Choice, Count, LINK_MOVES, Puzzle, Timeline, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Exercise,
}

impl Choice for Mode {
    const NAMED: &'static [(&'static str, Self)] = &[("play", Mode::Play), ("exercise", Mode::Exercise)];
}

/// A solved attempt.
pub(super) struct Solution<P: Puzzle> {
    pub count: Count,
    /// `None` where they are too many for a link, or a host had no room for them.
    pub moves: Option<Vec<P::Move>>,
}

pub struct Exercise<P: Puzzle> {
    pub(super) best: Option<Solution<P>>,
    /// Once the review has been seen, later attempts no longer count.
    pub reviewed: bool,
}

impl<P: Puzzle> Exercise<P> {
    pub(super) fn new() -> Self {
        Exercise { best: None, reviewed: false }
    }

    /// The number of moves in the best attempt that counts.
    pub fn best_count(&self) -> Option<Count> {
        self.best.as_ref().map(|best| best.count)
    }

    pub(super) fn observe(&mut self, timeline: &Timeline<P>) {
        let count = timeline.moves_made();
        if !self.reviewed && timeline.position().is_solved() && self.best_count().is_none_or(|best| count < best) {
            let listable = timeline.forgotten() == 0 && count <= LINK_MOVES;
            self.best = Some(Solution { count, moves: listable.then(|| timeline.list(0..timeline.cursor())) });
        }
    }
}
