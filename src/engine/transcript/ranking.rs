//! Chooses among the readings of a text.

use super::candidate::Candidate;
use super::selection::Confidence;
use crate::engine::Puzzle;
use std::rc::Rc;

/// So many moves do not solve a puzzle by chance.
pub const CONVINCING: usize = 3;

type Kept<P> = Option<Rc<Candidate<P>>>;

/// Only the readings that could still matter are kept.
pub struct Ranking<P: Puzzle> {
    /// The plain reading with the most evidence.
    best: Kept<P>,
    /// Of those that solve it, the one that is trusted most.
    solver: Kept<P>,
    /// A plain reading of a single line, that does not solve it.
    lone: Kept<P>,
    /// From whole positions.
    positions: Kept<P>,
    /// Other set-ups that the text may have been printed for, as changes to the options.
    pub other_tasks: Vec<OtherTask>,
}

pub struct OtherTask {
    pub changes: crate::engine::Options,
    /// The text shows that set-up itself, so it need not be tried there.
    pub is_certain: bool,
}

pub enum Decision<P: Puzzle> {
    Nothing,
    One(Rc<Candidate<P>>),
    Ask([Rc<Candidate<P>>; 2]),
}

impl<P: Puzzle> Ranking<P> {
    pub fn new() -> Self {
        Ranking { best: None, solver: None, lone: None, positions: None, other_tasks: Vec::new() }
    }

    pub fn add(&mut self, mut candidate: Candidate<P>) {
        if candidate.moves.len() < candidate.trial && !candidate.solves() {
            candidate.confidence = candidate.confidence.min(Confidence::Likely);
        }
        let candidate = Rc::new(candidate);
        let is_plain = candidate.confidence == Confidence::Plain;
        let rank = |candidate: &Candidate<P>| (candidate.confidence, candidate.evidence());
        let keep_if_better = |kept: &mut Kept<P>| {
            if kept.as_ref().is_none_or(|kept| rank(&candidate) > rank(kept)) {
                *kept = Some(candidate.clone());
            }
        };
        if is_plain {
            keep_if_better(&mut self.best);
        }
        if candidate.solves() && !candidate.moves.is_empty() {
            keep_if_better(&mut self.solver);
        } else if is_plain && candidate.rows == 1 && candidate.weight == 1.0 {
            keep_if_better(&mut self.lone);
        }
    }

    pub fn add_positions(&mut self, candidate: Option<Candidate<P>>) {
        self.positions = candidate.map(Rc::new);
    }

    pub fn best(&self) -> Option<&Candidate<P>> {
        self.best.as_deref()
    }

    pub fn decide(self) -> Decision<P> {
        if let Some(positions) = self.positions {
            // Printed moves say more than positions do, where both tell of the same run.
            if let Some(moves) = [&self.best, &self.solver].into_iter().flatten().find(|moves| agree(moves, &positions))
            {
                return Decision::One(moves.clone());
            }
            let is_rival = |solver: &Rc<Candidate<P>>| {
                let is_as_good = solver.confidence == Confidence::Plain || solver.rows == positions.rows;
                is_as_good && solver.moves.len() >= CONVINCING && !positions.solves()
            };
            return match self.solver.filter(is_rival) {
                Some(solver) => Decision::Ask([positions, solver]),
                None => Decision::One(positions),
            };
        }
        match (self.best, self.solver) {
            (Some(best), _) if best.solves() => match self.lone {
                // Of two lines that could each be the one move, either may be a heading.
                Some(lone) if best.rows == 1 && lone.lines != best.lines => Decision::Ask([best, lone]),
                _ => Decision::One(best),
            },
            (_, Some(solver)) if solver.confidence >= Confidence::Likely && solver.moves.len() >= CONVINCING => {
                Decision::One(solver)
            }
            // A heading or a total may solve a small puzzle by chance.
            (Some(best), Some(solver)) if solver.moves.len() < CONVINCING && solver.rows < best.rows => {
                Decision::One(best)
            }
            (Some(best), Some(solver)) => Decision::Ask([best, solver]),
            (Some(best), None) => Decision::One(best),
            (None, Some(solver)) if solver.moves.len() >= CONVINCING => Decision::One(solver),
            (None, _) => Decision::Nothing,
        }
    }
}

fn agree<P: Puzzle>(moves: &Candidate<P>, positions: &Candidate<P>) -> bool {
    // A swap of two like flags does not show in the positions.
    let mut printed = moves.moves.iter();
    let holds_them_all = positions.moves.iter().all(|step| printed.any(|other| other == step));
    let fails_on_the_way =
        moves.fault.is_some() && moves.rows >= positions.rows && positions.moves.starts_with(&moves.moves);
    moves.confidence == Confidence::Plain && (holds_them_all || fails_on_the_way)
}
