//! The knight's tour on any rectangle with any squares blocked, and the shortest route between two squares.
//!
//! ```
//! use algoplay::engine::{Budget, Options, Puzzle, Verdict, work::finish};
//! use algoplay::puzzles::knight::Knight;
//!
//! let corner = Knight::from_options(&Options::from([("size", "5"), ("start", "a1")]))?;
//! assert_eq!(finish(corner.solve(Budget::STANDARD)).remaining().moves(), Some(24));
//!
//! let beside_it = Knight::from_options(&Options::from([("size", "5"), ("start", "b1")]))?;
//! assert!(matches!(finish(beside_it.solve(Budget::STANDARD)), Verdict::Impossible(_)));
//! # Ok::<(), algoplay::engine::InputError>(())
//! ```

#[cfg(any(feature = "teaching", test))]
pub(crate) mod assignment;
mod backtrack;
mod board;
mod notation;
#[cfg(any(feature = "ui", test))]
pub(crate) mod play;
mod printed;
mod reason;
mod route;
mod rules;
mod solver;
#[cfg(any(feature = "teaching", test))]
mod vary;
#[cfg(feature = "ui")]
pub(crate) mod view;
mod warnsdorff;
mod words;

pub use board::{Board, Goal, LONGEST_SIDE, Square};
pub use reason::{Proof, Reason};
pub use rules::{Illegal, Knight};

use crate::engine::work::finish;
use crate::engine::{Answer, Budget, Choice, Count, InputError, Options, Plan, Puzzle, Remaining, Verdict};
use route::Distances;
use rules::Journey;
use std::rc::Rc;

pub const LONGEST_SIDE_BY_HAND: u16 = 30;
/// A millisecond or two, which decides nearly every position that is played by hand.
const GLANCE: Budget = Budget(40_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Complete,
    Warnsdorff,
    Backtrack,
}

impl Choice for Method {
    const NAMED: &'static [(&'static str, Self)] =
        &[("complete", Method::Complete), ("backtrack", Method::Backtrack), ("warnsdorff", Method::Warnsdorff)];
}

impl Puzzle for Knight {
    const NAME: &'static str = "knight";
    const OPTIONS: &'static [&'static str] = &["size", "blocked", "start", "closed", "target"];

    type Move = Square;
    type Illegal = Illegal;
    type Reason = Reason;
    type Method = Method;
    /// In backtracking, the square that the knight has just retreated from.
    type Frame = Square;

    fn from_options(options: &Options) -> Result<Self, InputError> {
        notation::read(options)
    }

    fn to_options(&self) -> Options {
        notation::write(self)
    }

    fn as_start(&self) -> Option<Self> {
        let has_no_memory = self.path().len() <= 1 || matches!(self.board().goal, Goal::Reach(_));
        has_no_memory.then(|| Knight::new(self.board().clone(), self.here()).ok())?
    }

    /// A tour must start on the commoner colour, and does best to start where there are fewest ways out.
    fn placed(&self) -> Option<Self> {
        if self.here().is_some() {
            return None;
        }
        let board = self.board();
        let free = || board.squares().filter(|&square| self.is_free(square));
        let dark = 2 * free().filter(|square| square.is_dark()).count();
        let is_rarer = |square: Square| dark != self.squares_left() && square.is_dark() != (dark > self.squares_left());
        let is_target = |square: Square| board.goal == Goal::Reach(square);
        let nearby = free().take(usize::from(LONGEST_SIDE_BY_HAND).pow(2));
        let best = nearby.min_by_key(|&square| (is_target(square), is_rarer(square), self.exits(square).count()));
        let mut placed = self.clone();
        placed.extend(best?);
        Some(placed)
    }

    fn check_markable(&self) -> Result<(), InputError> {
        if !self.is_for_hand() {
            return Err(InputError::limit("size", |lang| words::too_large_for_hand(lang, LONGEST_SIDE_BY_HAND)));
        }
        // Whoever chose the start of a route would choose its length too.
        if self.here().is_none() && matches!(self.board().goal, Goal::Reach(_)) {
            return Err(InputError::invalid("mode", words::route_needs_start));
        }
        Ok(())
    }

    fn position_text(&self) -> String {
        self.here().map(|square| square.to_string()).unwrap_or_default()
    }

    fn parse_moves(text: &str) -> Result<Vec<Square>, InputError> {
        notation::squares("moves", text)
    }

    fn move_text(to: Square) -> String {
        to.to_string()
    }

    /// With the square that it leaves, so that the first line gives the start.
    fn export_line(&self, to: Square) -> String {
        format!("{} -> {to}", self.position_text())
    }

    fn move_columns(&self, to: Square) -> Vec<(&'static str, String)> {
        vec![("from", self.position_text()), ("to", to.to_string())]
    }

    fn play(&mut self, to: Square) -> Result<(), Illegal> {
        self.check(to)?;
        self.extend(to);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.here().is_some_and(|here| match self.board().goal {
            Goal::OpenTour => self.squares_left() == 0,
            Goal::ClosedTour => self.squares_left() == 0 && here.is_jump_from(self.path()[0]),
            Goal::Reach(target) => here == target,
        })
    }

    fn solve_at_once(&self) -> Option<Answer<Self>> {
        if self.here().is_none() {
            return Some(Verdict::Undecided);
        }
        let verdict = (self.is_for_hand() || self.is_solved()).then(|| finish(self.search(GLANCE)))?;
        (verdict != Verdict::Undecided).then(|| verdict.map(|rest| self.record(rest)))
    }

    async fn search(&self, budget: Budget) -> Verdict<Vec<Square>, Reason> {
        match (self.board().goal, self.here()) {
            _ if self.is_solved() => Verdict::Solved(Vec::new()),
            (_, None) => Verdict::Undecided,
            (Goal::Reach(target), Some(here)) => {
                let route = Distances::to(self, target).await.route(here);
                route.map_or(Verdict::Impossible(Proof::NoRoute.at([target])), Verdict::Solved)
            }
            (_, Some(here)) => solver::finish_tour(self, here, budget).await,
        }
    }

    fn check_method(&self, method: Method) -> Result<(), InputError> {
        if method != Method::Complete && matches!(self.board().goal, Goal::Reach(_)) {
            return Err(InputError::invalid("method", |lang| words::method_is_for_tours(lang, method.name())));
        }
        if method == Method::Backtrack && !self.is_for_hand() {
            return Err(InputError::limit("method", |lang| words::too_large_to_backtrack(lang, LONGEST_SIDE_BY_HAND)));
        }
        Ok(())
    }

    fn run_method(&self, method: Method) -> Option<Plan<Self>> {
        self.check_method(method).ok()?;
        let end = match method {
            Method::Complete => return None,
            Method::Warnsdorff => warnsdorff::run(self),
            Method::Backtrack => self.walk_through(method)?.position_at(Count::MAX),
        };
        Some(Rc::new(Journey { first: self.path().len(), end }))
    }

    fn walk_through(&self, method: Method) -> Option<Plan<Self>> {
        if method != Method::Backtrack {
            return self.run_method(method);
        }
        self.check_method(method).ok()?;
        Some(Rc::new(backtrack::Backtracking::new(self, backtrack::MOST_STEPS)?))
    }

    fn walk_through_within(&self, method: Method, steps: Count) -> Option<Plan<Self>> {
        let run = match method {
            Method::Backtrack => Rc::new(backtrack::Backtracking::new(self, steps as u64 + 1)?),
            _ => self.run_method(method)?,
        };
        Some(run).filter(|run| run.length() <= steps)
    }

    async fn survey(&self, jumps: &[Square]) -> Vec<Remaining> {
        let Goal::Reach(target) = self.board().goal else { return survey_tour(&self.record(jumps.to_vec())).await };
        let distances = Distances::to(self, target).await;
        let remaining =
            |square| distances.of(square).map_or(Remaining::Impossible, |jumps| Remaining::Moves(jumps.into()));
        let first = self.here().map_or(Remaining::Unknown, remaining);
        [first].into_iter().chain(jumps.iter().copied().map(remaining)).collect()
    }

    fn record(&self, jumps: Vec<Square>) -> Plan<Self> {
        Rc::new(Journey { first: self.path().len(), end: self.after(&jumps) })
    }
}

impl Knight {
    /// Whether the board is small enough to be played by hand.
    pub fn is_for_hand(&self) -> bool {
        self.board().width.max(self.board().height) <= LONGEST_SIDE_BY_HAND
    }
}

/// A tour that is lost stays lost, so bisection finds the jump that lost it.
async fn survey_tour(path: &Plan<Knight>) -> Vec<Remaining> {
    let (jumps, squares_left) = (path.length() as usize, path.position_at(0).squares_left());
    // The positions before `alive` have a tour, and those from `lost` on have none.
    let (mut alive, mut lost, mut step) = (0, jumps + 1, jumps);
    while alive < lost {
        match path.position_at(step as Count).search(Budget::STANDARD).await {
            Verdict::Solved(_) => alive = step + 1,
            Verdict::Impossible(_) => lost = step,
            _ if step > 0 && alive == 0 => {
                step = 0;
                continue;
            }
            _ => break,
        }
        step = (alive + lost) / 2;
    }
    let remaining = |step| match step {
        _ if step < alive => Remaining::Moves((squares_left - step) as Count),
        _ if step < lost => Remaining::Unknown,
        _ => Remaining::Impossible,
    };
    (0..=jumps).map(remaining).collect()
}
