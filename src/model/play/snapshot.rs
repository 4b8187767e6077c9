//! A whole game as plain data, for the tab's storage. A link holds one attempt; this holds every branch and run.
//!
//! Positions are kept as options and moves are replayed, so whatever is read back has passed the rules.

use super::Playable;
use super::session::{method_at, method_index};
use crate::engine::exercise::Attempt;
use crate::engine::history::{Branch, History};
use crate::engine::knowledge::unproved;
use crate::engine::timeline::{Segment, Source};
use crate::engine::{Choice, Count, Exercise, Game, Options, Plan, TaskMode, Timeline, Trace};
use serde::{Deserialize, Serialize};

/// Longer plans are compared only in the middle and where they were left.
const MOST_COMPARED: Count = 20_000;
/// A tour of the largest board, and no plan that only a formula can hold.
const MOST_LISTED: Count = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    branches: Vec<SavedBranch>,
    current: usize,
    reviewed_end: Count,
    activity: Option<String>,
    exercise: Option<SavedExercise>,
}

#[derive(Serialize, Deserialize)]
struct SavedBranch {
    setup: Options,
    unplaced: Option<Options>,
    start: Options,
    forgotten: Count,
    segments: Vec<SavedSegment>,
    cursor: Count,
    assisted: bool,
    method: Option<usize>,
    forked_at: Count,
    left_at: Count,
    undone_from: Count,
}

#[derive(Serialize, Deserialize)]
struct SavedSegment {
    source: Source<usize>,
    length: Count,
    /// `None` where its method, run again, takes the same steps.
    #[serde(with = "serde_bytes")]
    moves: Option<Vec<u8>>,
    is_proved: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedExercise {
    reviewed: bool,
    mode: TaskMode,
    counted: Option<SavedAttempt>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    setup: Options,
    count: Count,
    moves: Option<Vec<u8>>,
    solved: bool,
}

impl SavedGame {
    pub fn of<P: Playable>(game: &Game<P>) -> Option<Self> {
        let mut branches = Vec::new();
        for branch in game.history.branches() {
            branches.push(SavedBranch::of(branch)?);
        }
        let exercise = game.exercise.as_ref().map(|exercise| SavedExercise {
            reviewed: exercise.reviewed,
            mode: exercise.mode,
            counted: exercise.counted.as_ref().map(|attempt| SavedAttempt {
                setup: attempt.setup.to_options(),
                count: attempt.count,
                moves: attempt.moves.clone().map(|moves| attempt.setup.pack(moves)),
                solved: attempt.solved,
            }),
        });
        let (current, reviewed_end) = (game.history.current(), game.reviewed_end);
        Some(SavedGame { branches, current, reviewed_end, activity: game.activity.clone(), exercise })
    }

    pub fn game<P: Playable>(&self) -> Option<Game<P>> {
        let mut branches = Vec::new();
        for saved in &self.branches {
            branches.push(saved.branch()?);
        }
        let mut game = Game::with_history(History::of(branches, self.current)?);
        game.reviewed_end = self.reviewed_end.min(game.timeline().length());
        game.activity.clone_from(&self.activity);
        if let Some(SavedExercise { reviewed, mode, counted }) = &self.exercise {
            let counted = match counted {
                Some(saved) => Some(saved.attempt()?),
                None => None,
            };
            game.exercise = Some(Exercise { counted, reviewed: *reviewed, mode: *mode });
        }
        Some(game)
    }

    /// Makes room by dropping the oldest branch, or else the newest. False once only the current one is left.
    pub fn drop_a_branch(&mut self) -> bool {
        if self.current > 0 {
            self.branches.remove(0);
            self.current -= 1;
        } else if self.branches.len() > 1 {
            self.branches.pop();
        } else {
            return false;
        }
        true
    }
}

fn position<P: Playable>(options: &Options) -> Option<P> {
    P::from_options(options).ok().filter(|position| position.check_playable().is_ok())
}

impl SavedAttempt {
    fn attempt<P: Playable>(&self) -> Option<Attempt<P>> {
        let setup: P = position(&self.setup)?;
        let moves = self.moves.as_ref().and_then(|packed| setup.unpack(packed));
        Some(Attempt { setup, count: self.count, moves, solved: self.solved })
    }
}

impl SavedBranch {
    fn of<P: Playable>(branch: &Branch<P>) -> Option<Self> {
        let timeline = &branch.timeline;
        let mut segments = Vec::new();
        for segment in timeline.segments() {
            segments.push(SavedSegment::of(segment)?);
        }
        Some(SavedBranch {
            setup: timeline.setup().to_options(),
            unplaced: timeline.unplaced.as_ref().map(P::to_options),
            start: timeline.position_at(0).to_options(),
            forgotten: timeline.forgotten(),
            segments,
            cursor: timeline.cursor(),
            assisted: timeline.assisted,
            method: branch.method.map(method_index::<P>),
            forked_at: branch.forked_at,
            left_at: branch.left_at,
            undone_from: branch.undone_from,
        })
    }

    fn branch<P: Playable>(&self) -> Option<Branch<P>> {
        let setup: P = position(&self.setup)?;
        let start = if self.forgotten == 0 { setup.clone() } else { position(&self.start)? };
        let mut timeline = Timeline::resumed(setup, start, self.forgotten);
        timeline.unplaced = self.unplaced.as_ref().and_then(position);
        for segment in &self.segments {
            let source = segment.source.map(method_at::<P>);
            let here = timeline.position();
            let trace = match (&segment.moves, source) {
                (Some(packed), _) if !segment.is_proved => unproved(here.record(here.unpack(packed)?)),
                (Some(packed), _) => here.record(here.unpack(packed)?),
                (None, Source::Solver(method)) => run_again(here, method)?,
                (None, _) => return None,
            };
            if trace.length() < segment.length {
                return None;
            }
            timeline.lay_from(trace, source);
            timeline.seek(timeline.cursor() + segment.length);
            timeline.cut();
        }
        timeline.seek(self.cursor);
        timeline.assisted = self.assisted;
        Some(Branch {
            timeline,
            method: self.method.map(method_at::<P>),
            forked_at: self.forked_at,
            left_at: self.left_at,
            undone_from: self.undone_from,
        })
    }
}

impl SavedSegment {
    fn of<P: Playable>(segment: &Segment<P>) -> Option<Self> {
        let trace = &segment.trace;
        let start = trace.position_at(0);
        let moves = match segment.method() {
            Some(method) if method != P::Method::DEFAULT => None,
            Some(method) if run_again(&start, method).is_some_and(|plan| is_same(&plan, segment)) => None,
            _ if trace.length() > MOST_LISTED => return None,
            _ => Some(start.pack(trace.list(0..Count::MAX))),
        };
        Some(SavedSegment {
            source: segment.source.map(method_index::<P>),
            length: segment.length,
            moves,
            is_proved: trace.is_proved(),
        })
    }
}

fn run_again<P: Playable>(start: &P, method: P::Method) -> Option<Plan<P>> {
    if method == P::Method::DEFAULT { start.solve_at_once()?.solution() } else { start.walk_through(method) }
}

/// Where several solutions are shortest, the solver may have gone on with an earlier one.
fn is_same<P: Playable>(plan: &Plan<P>, segment: &Segment<P>) -> bool {
    let (trace, length) = (&segment.trace, plan.length());
    if length != trace.length() {
        false
    } else if length <= MOST_COMPARED {
        plan.list(0..length) == trace.list(0..length)
    } else {
        [length / 2, segment.length].iter().all(|&step| plan.position_at(step) == trace.position_at(step))
    }
}
