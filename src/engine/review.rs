//! Marking an attempt. The page and the solver module's `review()` both come here.

use super::transcript::{self, Printed, Replay};
use super::{Budget, Count, InputError, Options, Puzzle, Remaining};
use serde::{Deserialize, Serialize};

/// Fewest ÷ moves, for a solved attempt.
pub fn score(fewest: Count, moves: Count) -> f64 {
    if moves <= fewest { 1.0 } else { fewest as f64 / moves as f64 }
}

/// How far from the goal an attempt stood at its start and after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub remaining: Vec<Remaining>,
}

impl Review {
    /// Reviews legal `moves`.
    pub async fn of<P: Puzzle>(start: &P, moves: &[P::Move]) -> Review {
        let mut remaining = start.survey(moves).await;
        if remaining[0] == Remaining::Unknown && start.check_markable().is_err() {
            // Too large to follow move by move, yet perhaps not to solve once.
            remaining[0] = start.solve(Budget::STANDARD).await.remaining();
        }
        let count = moves.len() as Count;
        if remaining[0] == Remaining::Moves(count) && remaining[moves.len()] == Remaining::Moves(0) {
            remaining = (0..=count).rev().map(Remaining::Moves).collect();
        }
        Review { remaining }
    }

    pub fn fewest(&self) -> Option<Count> {
        self.remaining[0].moves()
    }

    /// Whether the move, counted from 1, is proved to have made the best result worse.
    pub fn is_mistake(&self, number: usize) -> bool {
        match self.remaining.get(number.wrapping_sub(1)..=number) {
            Some([Remaining::Moves(before), Remaining::Moves(after)]) => after >= before,
            Some([Remaining::Moves(_), Remaining::Impossible]) => true,
            _ => false,
        }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (1..self.remaining.len()).filter(|&number| self.is_mistake(number))
    }

    /// The moves that the mistakes are proved to add to the fewest.
    pub fn extra_moves(&self) -> Count {
        let cost = |pair: &[Remaining]| Some((pair[1].moves()? + 1).saturating_sub(pair[0].moves()?));
        self.remaining.windows(2).filter_map(cost).sum()
    }

    /// The first mistake, if every move before it is proved to be none.
    pub fn first_mistake(&self) -> Option<usize> {
        self.mistakes().next().filter(|&number| !self.remaining[..number].contains(&Remaining::Unknown))
    }

    /// Whether the fewest and the first mistake (or that there is none) are both established.
    pub fn is_proved(&self) -> bool {
        self.fewest().is_some() && (self.first_mistake().is_some() || !self.remaining.contains(&Remaining::Unknown))
    }

    pub fn is_impossible(&self) -> bool {
        self.remaining[0] == Remaining::Impossible
    }
}

/// A program's output, replayed and reviewed.
pub struct Marks<P: Puzzle> {
    pub replay: Replay<P>,
    pub review: Review,
}

impl<P: Puzzle> Marks<P> {
    pub fn score(&self) -> f64 {
        let clean = self.replay.solved && self.replay.illegal.is_none();
        self.review.fewest().filter(|_| clean).map_or(0.0, |fewest| score(fewest, self.replay.moves.len() as Count))
    }
}

/// Marks `printed` as an attempt at the puzzle that `options` describe. They may include `base`.
///
/// ```
/// use algoplay::engine::{Options, mark, work::finish};
/// use algoplay::puzzles::hanoi::Hanoi;
///
/// let marks = finish(mark::<Hanoi>(&Options::from([("discs", "1")]), "A -> B\nB -> C"))?;
/// assert_eq!((marks.score(), marks.review.first_mistake()), (0.5, Some(1)));
/// # Ok::<(), algoplay::engine::InputError>(())
/// ```
pub async fn mark<P: Printed>(options: &Options, printed: &str) -> Result<Marks<P>, InputError> {
    let replay = transcript::replay::<P>(options, printed).await?;
    let review = Review::of(&replay.start, &replay.moves).await;
    Ok(Marks { replay, review })
}
