//! The Tower of Hanoi, from any position to any other.
//!
//! ```
//! use algoplay::engine::{Budget, Options, Puzzle, work::finish};
//! use algoplay::puzzles::hanoi::Hanoi;
//!
//! let hanoi = Hanoi::from_options(&Options::from([("start", "CCCBB"), ("goal", "CACBC")]))?;
//! let plan = finish(hanoi.solve(Budget::STANDARD)).solution().expect("three pegs are always solved");
//! assert_eq!(plan.length(), 20);
//! assert_eq!(plan.position_at(20).position_text(), "CACBC");
//! # Ok::<(), algoplay::engine::InputError>(())
//! ```

mod amend;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod assignment;
mod best_known;
mod blocks;
mod nearby;
mod notation;
mod parking;
mod plan;
#[cfg(any(feature = "ui", test))]
pub(crate) mod play;
mod printed;
mod rules;
mod search;
mod solver;
mod tower_first;
#[cfg(any(feature = "teaching", test))]
mod vary;
#[cfg(feature = "ui")]
pub(crate) mod view;
mod words;

pub use plan::Transfer;
pub use rules::{Hanoi, Illegal, MOST_DISCS, Move, Peg, Rule, Stacks};

use crate::engine::work::{finish, pause};
use crate::engine::{Answer, Budget, Choice, Count, InputError, Options, Plan, Puzzle, Remaining, Trace, Verdict};
use crate::i18n::Never;
use std::rc::Rc;

/// Moves that a review judges together.
const STRETCH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Optimal,
    TowerFirst,
    Recursive,
}

impl Choice for Method {
    const NAMED: &'static [(&'static str, Self)] =
        &[("optimal", Method::Optimal), ("recursive", Method::Recursive), ("tower-first", Method::TowerFirst)];
    /// The page's own solver gives the best that is known wherever it has no proof.
    const ALIASES: &'static [(&'static str, Self)] = &[("best-known", Method::Optimal)];
}

impl Puzzle for Hanoi {
    const NAME: &'static str = "hanoi";
    const OPTIONS: &'static [&'static str] = &["start", "goal", "discs", "pegs", "rule"];

    type Move = Move;
    type Illegal = Illegal;
    type Reason = Never;
    type Method = Method;
    /// The recursion's stack, outermost first. The last is the move itself.
    type Frame = Vec<Transfer>;

    fn from_options(options: &Options) -> Result<Self, InputError> {
        notation::read(options)
    }

    fn to_options(&self) -> Options {
        notation::write(self)
    }

    fn check_markable(&self) -> Result<(), InputError> {
        let most = search::most_discs_in_table(self.pegs());
        if self.pegs() > 3 && self.unsettled() > most {
            return Err(InputError::limit("mode", |lang| words::too_large_to_mark(lang, self.pegs(), most)));
        }
        Ok(())
    }

    fn position_text(&self) -> String {
        self.stacks().letters(self.discs())
    }

    fn parse_moves(text: &str) -> Result<Vec<Move>, InputError> {
        notation::moves(text)
    }

    fn move_text(step: Move) -> String {
        format!("{}{}", step.from, step.to)
    }

    fn move_columns(&self, step: Move) -> Vec<(&'static str, String)> {
        let disc = self.stacks().top(step.from).unwrap_or_default();
        vec![("disc", disc.to_string()), ("from", step.from.to_string()), ("to", step.to.to_string())]
    }

    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.make_move(step)
    }

    fn is_solved(&self) -> bool {
        self.stacks() == self.goal()
    }

    fn solve_at_once(&self) -> Option<Answer<Self>> {
        if let Some(plan) = solver::by_formula(self) {
            Some(Verdict::Solved(Rc::new(plan)))
        } else {
            search::is_quick(self).then(|| Verdict::Solved(self.record(finish(search::shortest(self)))))
        }
    }

    async fn search(&self, _: Budget) -> Verdict<Vec<Move>, Never> {
        match self.pegs() {
            3 => Verdict::PastLimit,
            pegs if self.unsettled() <= search::most_discs(pegs) => Verdict::Solved(search::shortest(self).await),
            _ => nearby::shortest(self).await.map_or(Verdict::PastLimit, Verdict::Solved),
        }
    }

    async fn without_proof(&self) -> Option<Vec<Move>> {
        if self.pegs() == 3 { None } else { Some(best_known::best_known(self).await) }
    }

    fn may_prove(&self, moves: Count) -> bool {
        self.unsettled() <= search::most_discs(self.pegs()) || moves <= nearby::reach(self.pegs()).into()
    }

    fn amend(&self, plan: &Plan<Self>, game: &dyn Trace<Self>, from: Count, to: Count) -> Option<Vec<Move>> {
        let mut moves = (self.pegs() > 3).then(|| game.list(from.min(to)..from.max(to)))?;
        if to < from {
            moves = moves.into_iter().rev().map(Move::reversed).collect();
        }
        amend::amended(&plan.position_at(0), plan.list(0..Count::MAX), &moves)
    }

    fn check_method(&self, method: Method) -> Result<(), InputError> {
        let is_classic = (self.pegs(), self.rule()) == (3, Rule::Classic);
        match method {
            Method::TowerFirst if !is_classic => Err(InputError::invalid("method", words::tower_first_is_classic)),
            Method::Recursive if !is_classic || self.tower_pegs().is_none() => {
                Err(InputError::invalid("method", words::recursive_is_for_towers))
            }
            _ => Ok(()),
        }
    }

    fn run_method(&self, method: Method) -> Option<Plan<Self>> {
        self.check_method(method).ok()?;
        match method {
            Method::Optimal => None,
            Method::TowerFirst => Some(Rc::new(tower_first::plan(self))),
            Method::Recursive => {
                let mut plan = plan::TransferPlan::new(self);
                plan.carry(self.discs(), self.stacks().peg_of(1), self.goal().peg_of(1));
                Some(Rc::new(plan))
            }
        }
    }

    async fn survey(&self, moves: &[Move]) -> Vec<Remaining> {
        let walk = || {
            let later = moves.iter().scan(*self, |position, &step| position.play(step).ok().map(|()| *position));
            std::iter::once(*self).chain(later)
        };
        let most_unsettled = walk().map(|position| position.unsettled()).max().unwrap_or_default();
        let table = if self.pegs() > 3 { Some(search::Distances::to_goal(self, most_unsettled).await) } else { None };
        let distance = |position: &Hanoi| {
            let looked_up = table.as_ref().and_then(|table| table.of(position));
            looked_up.or_else(|| solver::by_formula(position).map(|plan| plan.moves()))
        };
        let (mut later, mut distances) = (walk().skip(1), vec![distance(self)]);
        loop {
            let stretch: Vec<Hanoi> = later.by_ref().take(STRETCH).collect();
            let Some(last) = stretch.last() else { break };
            // A move gains one at most, so a stretch that gained its own length gained one with every move.
            match distances[distances.len() - 1].zip(distance(last)) {
                Some((before, after)) if before == after + stretch.len() as Count => {
                    distances.extend((after..before).rev().map(Some));
                }
                _ => distances.extend(stretch.iter().map(distance)),
            }
            pause(distances.len() as f32 / moves.len() as f32).await;
        }
        distances.into_iter().map(|distance| distance.map_or(Remaining::Unknown, Remaining::Moves)).collect()
    }
}

impl Hanoi {
    /// The pegs of the start and the goal, if each is one tower.
    fn tower_pegs(&self) -> Option<(Peg, Peg)> {
        self.stacks().tower_peg(self.discs()).zip(self.goal().tower_peg(self.discs()))
    }

    /// The refusal for a position whose verdict is [`Verdict::PastLimit`].
    pub fn past_limit(&self) -> InputError {
        InputError::limit("start", |lang| words::past_limit(lang, self.pegs(), search::most_discs(self.pegs())))
    }
}
