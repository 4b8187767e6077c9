//! What a puzzle must be able to do. Everything else (undo, playback, links, review) is built on these traits.

use super::work::pause;
use super::{Choice, InputError, Options, Recording};
use crate::i18n::Say;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;
use std::ops::Range;
use std::rc::Rc;

/// A number of moves or steps. 64 discs take `u64::MAX` moves, and more under the variant rules.
pub type Count = u128;

/// A valid position, together with its rules and its goal.
///
/// Cloning and comparing happen every frame of playback, so both must be cheap. It is serialised to reach the worker.
pub trait Puzzle: Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static {
    /// The name in links and in the element's tag.
    const NAME: &'static str;
    /// The options that [`Puzzle::from_options`] reads; `method`, `moves` and the like belong to the engine.
    const OPTIONS: &'static [&'static str];

    type Move: Copy + PartialEq + Debug + Serialize + DeserializeOwned + 'static;
    /// Why a move is refused.
    type Illegal: Say + Clone + PartialEq + Debug + 'static;
    /// Why no solution exists.
    type Reason: Say + Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static;
    /// The ways to solve it. The first is the exact solver; the others are textbook methods.
    type Method: Choice + Debug;
    /// What a method knows at one step beyond the position, such as its pointers.
    type Frame: Clone + PartialEq + Debug + 'static;

    /// The starting position that `options` describe. Options outside [`Puzzle::OPTIONS`] are ignored.
    fn from_options(options: &Options) -> Result<Self, InputError>;

    /// Options that describe a starting position. Defaults may be left out.
    fn to_options(&self) -> Options;

    /// This position as the start of a new game, if options can describe it (a knight's path they cannot).
    fn as_start(&self) -> Option<Self> {
        Some(self.clone())
    }

    /// For a set-up that waits for its piece to be placed (the option `start`): the same with the piece placed well.
    fn placed(&self) -> Option<Self> {
        None
    }

    /// Refuses a set-up that is too large for the page, though the solver could take it.
    fn check_playable(&self) -> Result<(), InputError> {
        Ok(())
    }

    /// Refuses a set-up that is too large to be an exercise, or to be reviewed move by move.
    fn check_markable(&self) -> Result<(), InputError> {
        Ok(())
    }

    /// The position in brief, as `progress.position` gives it.
    fn position_text(&self) -> String;

    /// Reads the `moves` option, strictly: any part that is not a move is an error. Legality is not checked.
    fn parse_moves(text: &str) -> Result<Vec<Self::Move>, InputError>;

    /// One move as the `moves` option spells it.
    fn move_text(step: Self::Move) -> String;

    /// One move from here as named columns, for export. [`mark`](super::mark) reads the values back.
    fn move_columns(&self, step: Self::Move) -> Vec<(&'static str, String)> {
        vec![("move", Self::move_text(step))]
    }

    /// One move from here as a line of an exported text file.
    fn export_line(&self, step: Self::Move) -> String {
        Self::move_text(step)
    }

    /// Makes a move, or leaves the position as it was and says why not.
    fn play(&mut self, step: Self::Move) -> Result<(), Self::Illegal>;

    fn is_solved(&self) -> bool;

    /// The verdict, where it comes within a millisecond or so. `None` calls for [`Puzzle::search`].
    fn solve_at_once(&self) -> Option<Answer<Self>>;

    /// The verdict by a search that pauses often. A puzzle that always solves at once keeps the default.
    fn search(&self, _budget: Budget) -> impl Future<Output = Verdict<Vec<Self::Move>, Self::Reason>> {
        async { Verdict::PastLimit }
    }

    /// The best way on from here, by whichever of the two applies.
    fn solve(&self, budget: Budget) -> impl Future<Output = Answer<Self>> {
        async move {
            match self.solve_at_once() {
                Some(verdict) => verdict,
                None => self.search(budget).await.map(|moves| self.record(moves)),
            }
        }
    }

    /// The best solution that is known, for a position whose verdict is [`Verdict::PastLimit`]. It need not be a shortest.
    fn without_proof(&self) -> impl Future<Output = Option<Vec<Self::Move>>> {
        async { None }
    }

    /// Whether [`Puzzle::search`] may give a proof here, where the best plan that is known has so many `moves`.
    #[doc(hidden)]
    fn may_prove(&self, _moves: Count) -> bool {
        false
    }

    /// A solution from here, made with no search from `plan`. That is for step `from` of `game`, and this is step `to`.
    /// It is longer by one move a step at most. Only a puzzle that has plans without proof needs it.
    #[doc(hidden)]
    fn amend(&self, _plan: &Plan<Self>, _game: &dyn Trace<Self>, _from: Count, _to: Count) -> Option<Vec<Self::Move>> {
        None
    }

    /// Refuses a method that does not apply to this set-up, such as `dijkstra` with four colours.
    fn check_method(&self, _method: Self::Method) -> Result<(), InputError> {
        Ok(())
    }

    /// The steps that a textbook method takes from here; they need not end in a solution.
    /// `None` for the exact solver, and for a method that [`Puzzle::check_method`] refuses.
    fn run_method(&self, _method: Self::Method) -> Option<Plan<Self>> {
        None
    }

    /// As [`Puzzle::run_method`], with the moves that the method takes back kept in: see [`Trace::retreats`].
    #[doc(hidden)]
    fn walk_through(&self, method: Self::Method) -> Option<Plan<Self>> {
        self.run_method(method)
    }

    /// As [`Puzzle::walk_through`], if that takes at most so many steps.
    #[doc(hidden)]
    fn walk_through_within(&self, method: Self::Method, steps: Count) -> Option<Plan<Self>> {
        self.walk_through(method).filter(|run| run.length() <= steps)
    }

    /// The fewest moves remaining here and after each of the legal `moves`: one entry more than there are moves.
    /// It pauses often. A puzzle whose games run to 100,000 moves needs a quicker way than to solve each position.
    fn survey(&self, moves: &[Self::Move]) -> impl Future<Output = Vec<Remaining>> {
        let game = self.record(moves.to_vec());
        async move {
            let mut remaining = Vec::new();
            for step in 0..=game.length() {
                let verdict = game.position_at(step).solve_at_once();
                remaining.push(verdict.map_or(Remaining::Unknown, |verdict| verdict.remaining()));
                pause(step as f32 / game.length().max(1) as f32).await;
            }
            remaining
        }
    }

    /// Legal `moves` from here, as a plan.
    fn record(&self, moves: Vec<Self::Move>) -> Plan<Self> {
        Rc::new(Recording::new(self, moves))
    }
}

/// Steps from a position, any of which can be read without walking through the others.
///
/// Every step of a solver's plan is a move. A textbook method may also have steps that only look.
pub trait Trace<P: Puzzle> {
    /// The number of steps.
    fn length(&self) -> Count;

    /// The position after `step` steps, or the last one when `step` is past the end.
    fn position_at(&self, step: Count) -> P;

    /// The move that leads from `step` to `step + 1`, if there is one.
    fn move_at(&self, step: Count) -> Option<P::Move>;

    /// How many of the first `step` steps are moves.
    fn moves_before(&self, step: Count) -> Count {
        step.min(self.length())
    }

    /// The method's state after `step` steps, where the trace knows more than the position shows.
    fn frame_at(&self, _step: Count) -> Option<P::Frame> {
        None
    }

    /// False for a plan that a game holds as its answer for want of a proof.
    #[doc(hidden)]
    fn is_proved(&self) -> bool {
        true
    }

    /// Whether some steps take a move back. If so, only the moves that stand are counted and listed.
    #[doc(hidden)]
    fn retreats(&self) -> bool {
        false
    }

    /// Whether it is a search that was given up, so that its end proves nothing.
    fn is_cut_short(&self) -> bool {
        false
    }

    /// The step at which move number `index`, counted from 0, is about to be made.
    fn step_of_move(&self, index: Count) -> Count {
        let (mut low, mut high) = (index.min(self.length()), self.length());
        while low < high {
            let middle = low + (high - low) / 2;
            if self.moves_before(middle + 1) > index { high = middle } else { low = middle + 1 }
        }
        low
    }

    /// The moves among `steps`.
    fn list(&self, steps: Range<Count>) -> Vec<P::Move> {
        (steps.start..steps.end.min(self.length())).filter_map(|step| self.move_at(step)).collect()
    }
}

/// A shared [`Trace`].
pub type Plan<P> = Rc<dyn Trace<P>>;

/// What is known about the way on from a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict<Solution, Reason> {
    /// No solution is shorter than this one.
    Solved(Solution),
    /// Proved to have no solution.
    Impossible(Reason),
    /// The budget was spent; a larger one may decide it.
    Undecided,
    /// Too large to prove anything about, whatever the budget.
    PastLimit,
}

impl<Solution, Reason> Verdict<Solution, Reason> {
    pub fn map<T>(self, change: impl FnOnce(Solution) -> T) -> Verdict<T, Reason> {
        match self {
            Verdict::Solved(solution) => Verdict::Solved(change(solution)),
            Verdict::Impossible(reason) => Verdict::Impossible(reason),
            Verdict::Undecided => Verdict::Undecided,
            Verdict::PastLimit => Verdict::PastLimit,
        }
    }

    pub fn solution(self) -> Option<Solution> {
        match self {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }
}

/// The verdict on a position of `P`.
pub type Answer<P> = Verdict<Plan<P>, <P as Puzzle>::Reason>;

impl<P: Puzzle> Answer<P> {
    pub fn remaining(&self) -> Remaining {
        match self {
            Verdict::Solved(plan) if plan.is_proved() => Remaining::Moves(plan.length()),
            Verdict::Impossible(_) => Remaining::Impossible,
            Verdict::Solved(_) | Verdict::Undecided | Verdict::PastLimit => Remaining::Unknown,
        }
    }
}

/// How far a position is from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remaining {
    Moves(Count),
    Impossible,
    Unknown,
}

impl Remaining {
    pub fn moves(self) -> Option<Count> {
        if let Remaining::Moves(count) = self { Some(count) } else { None }
    }
}

/// How much a search may do before it answers "undecided". It counts work, not time, so every machine agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget(pub u64);

impl Budget {
    /// About a second or two of searching: one unit is roughly one look at a square.
    pub const STANDARD: Budget = Budget(50_000_000);

    /// The budget for "search longer".
    pub fn raised(self) -> Budget {
        Budget(self.0.saturating_mul(8))
    }
}
