//! What an exercise remembers beyond the attempt on the board.

use super::{Count, LINK_MOVES, Puzzle, TaskMode, Timeline, Trace, words};
use crate::i18n::{Lang, Say, grouped};

/// Moves, with the set-up that they were made on. A learner who places the piece may place it anew for each try.
pub(crate) struct Attempt<P: Puzzle> {
    pub setup: P,
    pub count: Count,
    /// `None` where they are too many for a link, or a host had no room for them.
    pub moves: Option<Vec<P::Move>>,
    pub solved: bool,
}

impl<P: Puzzle> Attempt<P> {
    /// The moves up to the cursor.
    pub fn on(timeline: &Timeline<P>) -> Self {
        let count = timeline.moves_made();
        let listable = timeline.forgotten() == 0 && count <= LINK_MOVES;
        Attempt {
            setup: timeline.setup().clone(),
            count,
            moves: listable.then(|| timeline.list(0..timeline.cursor())),
            solved: timeline.position().is_solved(),
        }
    }
}

/// An attempt that its link and its hand-in could not hold.
pub struct TooLong;

impl Say for TooLong {
    fn say(&self, lang: Lang) -> String {
        words::attempt_too_long(lang, grouped(LINK_MOVES))
    }
}

pub struct Exercise<P: Puzzle> {
    /// The attempt that counts: the shortest that solved it, or else the one that was given up.
    pub(crate) counted: Option<Attempt<P>>,
    /// Once the review has been seen, later attempts no longer count.
    pub reviewed: bool,
    pub mode: TaskMode,
}

impl<P: Puzzle> Exercise<P> {
    pub(crate) fn new(mode: TaskMode) -> Self {
        Exercise { counted: None, reviewed: false, mode }
    }

    /// The number of moves in the best attempt that counts.
    pub fn best_count(&self) -> Option<Count> {
        self.counted.as_ref().filter(|attempt| attempt.solved).map(|attempt| attempt.count)
    }

    pub(super) fn observe(&mut self, timeline: &Timeline<P>) {
        let is_better = self.best_count().is_none_or(|best| timeline.moves_made() < best);
        if !self.reviewed && timeline.position().is_solved() && is_better {
            self.counted = Some(Attempt::on(timeline));
        }
    }
}
