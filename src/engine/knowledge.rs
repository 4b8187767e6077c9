//! The answers found so far for one set-up, so that following a known plan needs no new search.

use super::{Answer, Count, Plan, Puzzle, Trace, Verdict};
use std::rc::Rc;

const KEPT: usize = 32;

struct Fact<P: Puzzle> {
    position: P,
    moves_made: Count,
    answer: Answer<P>,
}

pub struct Knowledge<P: Puzzle> {
    pub setup: P,
    /// The set-up's own answer is first, and is never dropped.
    facts: Vec<Fact<P>>,
}

impl<P: Puzzle> Knowledge<P> {
    pub fn new(setup: P) -> Self {
        let facts = setup.solve_at_once().map(|answer| Fact { position: setup.clone(), moves_made: 0, answer });
        Knowledge { setup, facts: facts.into_iter().collect() }
    }

    pub fn of_setup(&self) -> Option<&Answer<P>> {
        self.facts.first().filter(|fact| fact.position == self.setup).map(|fact| &fact.answer)
    }

    /// The answer for a position reached in `moves_made` moves, if it needs no search.
    pub fn recall(&self, position: &P, moves_made: Count) -> Option<Answer<P>> {
        let on_known_plan = |fact: &Fact<P>| {
            let Verdict::Solved(plan) = &fact.answer else { return None };
            let along = moves_made.checked_sub(fact.moves_made)?;
            (plan.position_at(along) == *position).then(|| Verdict::Solved(rest_of(plan, along)))
        };
        let known = || self.facts.iter().find(|fact| fact.position == *position).map(|fact| fact.answer.clone());
        self.facts.iter().find_map(on_known_plan).or_else(known).or_else(|| position.solve_at_once())
    }

    pub fn learn(&mut self, position: P, moves_made: Count, answer: Answer<P>) {
        self.facts.retain(|fact| fact.position != position);
        if self.facts.len() == KEPT {
            self.facts.remove(1);
        }
        let place = if position == self.setup { 0 } else { self.facts.len() };
        self.facts.insert(place, Fact { position, moves_made, answer });
    }

    pub fn forget_undecided(&mut self) {
        self.facts.retain(|fact| !matches!(fact.answer, Verdict::Undecided));
    }
}

/// What is left of a shortest plan after `skipped` moves, which is a shortest plan too.
pub fn rest_of<P: Puzzle>(plan: &Plan<P>, skipped: Count) -> Plan<P> {
    Rc::new(Rest { plan: plan.clone(), skipped: skipped.min(plan.length()), is_proved: plan.is_proved() })
}

/// The same plan, which says that it is not proved to be a shortest.
pub fn unproved<P: Puzzle>(plan: Plan<P>) -> Plan<P> {
    Rc::new(Rest { plan, skipped: 0, is_proved: false })
}

struct Rest<P: Puzzle> {
    plan: Plan<P>,
    skipped: Count,
    is_proved: bool,
}

impl<P: Puzzle> Trace<P> for Rest<P> {
    fn length(&self) -> Count {
        self.plan.length() - self.skipped
    }

    fn position_at(&self, step: Count) -> P {
        self.plan.position_at(step.saturating_add(self.skipped))
    }

    fn move_at(&self, step: Count) -> Option<P::Move> {
        self.plan.move_at(step.saturating_add(self.skipped))
    }

    fn is_proved(&self) -> bool {
        self.is_proved || self.length() == 0
    }

    fn frame_at(&self, step: Count) -> Option<P::Frame> {
        self.plan.frame_at(step.saturating_add(self.skipped))
    }
}
