//! The grade that an exercise has.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// From 0 to 1. `None` while the fewest moves are being searched for.
    pub score: Option<f64>,
    /// Whether the learner has come to an end, and does not merely have part of the credit so far.
    pub is_finished: bool,
    /// A program has changed since its last run, so the teacher may find a higher score.
    pub is_unrun: bool,
}
