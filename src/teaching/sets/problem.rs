//! What a puzzle supplies in order to be set: tasks that can be varied, and marked from a learner's moves.

use super::task::WORK;
use super::vary::{Gauge, Variation, Vary, vary};
use crate::engine::dice::Dice;
use crate::engine::link::is_placed_from;
use crate::engine::work::finish;
use crate::engine::{Budget, Count, Game, InputError, Options, TaskMode, score};
use crate::teaching::quiz::following::Following;
use crate::teaching::quiz::{Quiz, Worksheet};
use std::cell::OnceCell;

pub struct Subject {
    pub name: &'static str,
    /// Those that describe a set-up.
    pub options: &'static [&'static str],
    pub purposes: &'static [TaskMode],
    /// The set-up in its one spelling.
    pub setup: fn(&Options) -> Result<Options, InputError>,
    /// For any purpose but a program. In a set, play is taken for an exercise.
    pub pose: fn(&Options, TaskMode) -> Posed,
}

pub type Posed = Result<Box<dyn Problem>, InputError>;

pub trait Problem {
    /// The set-up with its `mode`.
    fn options(&self) -> Options;

    /// The options of another that is as hard.
    fn vary(&self, how: Variation, dice: &mut Dice) -> Options;

    /// `drawn` is this one or one of its variations, and `work` is the position and the moves that were handed in.
    fn mark(&self, drawn: &Options, work: &Options) -> Result<Attempt, Fault>;
}

pub struct Attempt {
    /// `None` for a program.
    pub score: Option<f64>,
    /// They open it as the learner left it. For a program, they are only the task.
    pub options: Options,
    /// They open the try that counts, for the teacher.
    pub replay: Options,
    /// A program, as it was handed in.
    pub work: Option<Options>,
    /// The number of a worksheet's first wrong answer.
    pub first_wrong: Option<usize>,
}

pub enum Fault {
    Unreadable(InputError),
    OtherPosition,
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Self {
        Fault::Unreadable(error)
    }
}

impl Subject {
    pub const fn played<P: Vary>() -> Subject {
        Subject {
            name: P::NAME,
            options: P::OPTIONS,
            purposes: TaskMode::OF_A_GAME,
            setup: |options| Ok(P::from_options(options)?.to_options()),
            pose: Played::<P>::pose,
        }
    }
}

pub fn check_same<T: PartialEq>(ours: &T, theirs: &T) -> Result<(), Fault> {
    if ours == theirs { Ok(()) } else { Err(Fault::OtherPosition) }
}

pub fn mark_sheet(sheet: &dyn Worksheet, work: &Options) -> Result<Attempt, Fault> {
    let quiz = Quiz::open(sheet, work)?;
    let options = quiz.to_options(sheet);
    let first_wrong = (1..=quiz.answered()).find(|number| !quiz.is_right(number - 1));
    let replay = options.clone().with("reviewed", true).with("step", first_wrong.unwrap_or(quiz.answered()));
    Ok(Attempt { score: Some(quiz.score()), options, replay, work: None, first_wrong })
}

struct Played<P: Vary> {
    setup: P,
    is_pasted: bool,
    following: Option<Following<P>>,
    /// Every variation has the same.
    fewest: OnceCell<Option<Count>>,
    gauge: OnceCell<Gauge<P>>,
}

impl<P: Vary> Played<P> {
    fn pose(options: &Options, purpose: TaskMode) -> Posed {
        let setup = P::from_options(options)?;
        setup.check_playable()?;
        setup.check_markable()?;
        let following = (purpose == TaskMode::Follow).then(|| Following::from_options(options)).transpose()?;
        Ok(Box::new(Played {
            setup,
            is_pasted: purpose == TaskMode::Output,
            following,
            fewest: OnceCell::new(),
            gauge: OnceCell::new(),
        }))
    }

    fn options_of(&self, setup: &P) -> Options {
        match &self.following {
            Some(following) => following.options_of(setup),
            None if self.is_pasted => setup.to_options().with_choice("mode", TaskMode::Output),
            None => setup.to_options().with_choice("mode", TaskMode::Exercise),
        }
    }

    fn mark_solution(&self, ours: &P, theirs: &P, work: &Options) -> Result<Attempt, Fault> {
        let is_placed = is_placed_from(ours, theirs);
        if !is_placed {
            check_same(ours, theirs)?;
        }
        let game = Game::<P>::from_options(
            &self.options_of(theirs).with_choice("placed", is_placed).merged(&work.only(WORK)),
        )?;
        let moves = game.exercise.as_ref().and_then(|exercise| exercise.best_count());
        // The fewest is unknown only for a tour, and all tours of a board are equally long.
        let fewest = || *self.fewest.get_or_init(|| finish(self.setup.solve(Budget::STANDARD)).remaining().moves());
        let score = moves.map_or(0.0, |moves| score(fewest().unwrap_or(moves), moves));
        Ok(Attempt {
            score: Some(score),
            options: game.to_options(),
            replay: game.answer_options(),
            work: None,
            first_wrong: None,
        })
    }
}

impl<P: Vary> Problem for Played<P> {
    fn options(&self) -> Options {
        self.options_of(&self.setup)
    }

    fn vary(&self, how: Variation, dice: &mut Dice) -> Options {
        let method_gap = |other: &P| {
            let Some(ours) = &self.following else { return Some(0) };
            let theirs = Following::new(other.clone(), ours.method).ok()?;
            Some(theirs.moves.len().abs_diff(ours.moves.len()) as Count)
        };
        self.options_of(&vary(&self.setup, how, self.gauge.get_or_init(|| self.setup.gauge()), &method_gap, dice))
    }

    fn mark(&self, drawn: &Options, work: &Options) -> Result<Attempt, Fault> {
        let (ours, theirs) = (P::from_options(drawn)?, P::from_options(work)?);
        let Some(Following { method, .. }) = self.following else { return self.mark_solution(&ours, &theirs, work) };
        check_same(&ours, &theirs)?;
        mark_sheet(&Following::new(ours, method)?, work)
    }
}
