//! A plan kept as a list of moves.

use super::{Count, Puzzle, Trace};

/// Moves, with the position at regular intervals so that any step is a short replay away.
pub struct Recording<P: Puzzle> {
    moves: Vec<P::Move>,
    checkpoints: Vec<P>,
    interval: usize,
}

impl<P: Puzzle> Recording<P> {
    /// Records `moves` from `start`, up to the first illegal one.
    pub fn new(start: &P, mut moves: Vec<P::Move>) -> Self {
        // The square root balances the memory for checkpoints against the length of a replay.
        let interval = moves.len().isqrt().max(16);
        let mut position = start.clone();
        let mut checkpoints = vec![start.clone()];
        let mut played = 0;
        while moves.get(played).is_some_and(|&step| position.play(step).is_ok()) {
            played += 1;
            if played.is_multiple_of(interval) {
                checkpoints.push(position.clone());
            }
        }
        moves.truncate(played);
        Recording { moves, checkpoints, interval }
    }
}

impl<P: Puzzle> Trace<P> for Recording<P> {
    fn length(&self) -> Count {
        self.moves.len() as Count
    }

    fn position_at(&self, step: Count) -> P {
        let step = step.min(self.length()) as usize;
        let checkpoint = step / self.interval;
        let mut position = self.checkpoints[checkpoint].clone();
        for &recorded in &self.moves[checkpoint * self.interval..step] {
            // Each was legal when it was recorded.
            let _ = position.play(recorded);
        }
        position
    }

    fn move_at(&self, step: Count) -> Option<P::Move> {
        self.moves.get(usize::try_from(step).ok()?).copied()
    }
}
