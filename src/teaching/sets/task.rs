//! One task of a set.

use super::problem::{Attempt, Fault, Problem, Subject};
use super::vary::Variation;
use crate::engine::dice::Dice;
use crate::engine::{InputError, Options, TITLE_LENGTH, TaskMode, text};

pub const MOST_WEIGHT: u64 = 100;
/// These change how a task is shown, and nothing that is marked.
const APPEARANCE: &[&str] = &["title", "starter", "controls", "lang", "theme", "code", "present", "conceal"];
/// An element has these too, and they have no meaning in a set.
const IGNORED: &[&str] = &["activity", "panel"];
/// What a learner's work adds to a task's options.
pub const WORK: &[&str] = &["moves", "ahead", "best", "bestfrom", "reviewed", "answers", "shortened"];
/// A program's: the newest draft, the best run's source, and the learner's own counts, which no score comes from.
const PROGRAM_WORK: &[&str] = &["source", "best", "passed", "tests"];

pub struct Task {
    subject: &'static Subject,
    /// The set-up with its `mode`, each in its one spelling.
    setup: Options,
    /// `None` for a program, which only the page can run.
    problem: Option<Box<dyn Problem>>,
    pub variation: Variation,
    /// It is no part of what is asked, so another weight keeps the learners' positions and work.
    pub weight: u64,
    appearance: Options,
}

impl Task {
    pub fn from_options(options: &Options, subjects: &'static [Subject]) -> Result<Self, InputError> {
        options.given("puzzle").ok_or_else(|| InputError::missing("puzzle"))?;
        let names: Vec<&str> = subjects.iter().map(|subject| subject.name).collect();
        let subject = &subjects[options.index_among("puzzle", &names)?];
        options.allow_only(&[&["puzzle", "mode", "method", "vary", "weight"], subject.options, APPEARANCE, IGNORED])?;
        text::limited("title", options.get("title").unwrap_or_default(), TITLE_LENGTH)?;
        let (setup, problem) = match TaskMode::among(options, subject.purposes)? {
            TaskMode::Program => ((subject.setup)(options)?.with_choice("mode", TaskMode::Program), None),
            purpose => {
                let problem = (subject.pose)(options, purpose)?;
                (problem.options(), Some(problem))
            }
        };
        let asked = if options.switch("vary") == Ok(true) { Variation::Wide } else { options.choice("vary")? };
        let variation = if problem.is_some() { asked } else { Variation::None };
        let weight = options.number("weight", 1..=MOST_WEIGHT)?.unwrap_or(1);
        Ok(Task { subject, setup, problem, variation, weight, appearance: options.only(APPEARANCE) })
    }

    pub fn to_options(&self) -> Options {
        let options = self.asked().merged(&self.appearance);
        if self.weight == 1 { options } else { options.with("weight", self.weight) }
    }

    fn asked(&self) -> Options {
        Options::from([("puzzle", self.subject.name)]).merged(&self.setup).with_choice("vary", self.variation)
    }

    /// Draws and sets' ids are seeded with this, so it never changes.
    pub fn identity(&self) -> String {
        self.asked().iter().map(|(name, value)| format!("{name}={value};")).collect()
    }

    pub fn drawn(&self, dice: &mut Dice) -> Options {
        let varied = self
            .problem
            .as_ref()
            .filter(|_| self.variation != Variation::None)
            .map(|problem| problem.vary(self.variation, dice));
        varied.unwrap_or_else(|| self.setup.clone()).merged(&self.appearance)
    }

    /// The puzzle, and the position with the moves or else the program.
    pub fn handed_in(&self, work: &Options) -> Options {
        let kept = match self.problem {
            Some(_) => work.only(self.subject.options).merged(&work.only(WORK)),
            None => work.only(PROGRAM_WORK),
        };
        kept.with("puzzle", self.subject.name)
    }

    /// Whether `work` carries the position of this task, as it is `drawn`.
    pub fn is_position_of(&self, drawn: &Options, work: &Options) -> bool {
        let position = drawn.only(self.subject.options);
        // Where a task leaves the start open, the learner chooses one.
        let may_add = |name| WORK.contains(&name) || ["source", "start"].contains(&name);
        position.iter().all(|(name, value)| work.get(name) == Some(value))
            && work.iter().all(|(name, _)| position.get(name).is_some() || may_add(name))
    }

    /// A program has no moves, and nothing else has a source.
    pub fn could_give(&self, work: &Options) -> bool {
        let foreign = if self.problem.is_some() { &["source"][..] } else { WORK };
        work.iter().all(|(name, _)| !foreign.contains(&name))
    }

    pub fn mark(&self, drawn: &Options, work: &Options) -> Result<Attempt, Fault> {
        let work = self.handed_in(work).without("puzzle").without("shortened");
        let mut attempt = match &self.problem {
            Some(problem) => problem.mark(drawn, &work)?,
            None => {
                let source = work.given("best").or(work.get("source"));
                let replay = source.map_or_else(|| drawn.clone(), |source| drawn.clone().with("source", source));
                Attempt { score: None, options: drawn.clone(), replay, work: Some(work), first_wrong: None }
            }
        };
        attempt.options = attempt.options.merged(&self.appearance);
        attempt.replay = attempt.replay.merged(&self.appearance.only(&["title", "starter"]));
        Ok(attempt)
    }
}
