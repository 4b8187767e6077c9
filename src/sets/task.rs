//! One task of a set.

use super::problem::{Attempt, Fault, Problem, Subject};
use crate::engine::dice::Dice;
use crate::engine::{InputError, Options, Purpose, TITLE_LENGTH, text};
use crate::puzzles::SUBJECTS;

/// These change how a task is shown, and nothing that is marked.
const APPEARANCE: &[&str] = &["title", "starter", "controls", "lang", "theme", "code", "present", "conceal"];
/// An element has these too, and they have no meaning in a set.
const IGNORED: &[&str] = &["activity", "panel"];
/// What a learner's work adds to a task's options.
pub const WORK: &[&str] = &["moves", "ahead", "best", "bestfrom", "reviewed", "answers", "source"];

pub struct Task {
    subject: &'static Subject,
    /// The set-up with its `mode`, each in its one spelling.
    setup: Options,
    /// `None` for a program, which only the page can run.
    problem: Option<Box<dyn Problem>>,
    varies: bool,
    appearance: Options,
}

impl Task {
    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        options.given("puzzle").ok_or_else(|| InputError::missing("puzzle"))?;
        let names: Vec<&str> = SUBJECTS.iter().map(|subject| subject.name).collect();
        let subject = &SUBJECTS[options.index_among("puzzle", &names)?];
        options.allow_only(&[&["puzzle", "mode", "method", "vary"], subject.options, APPEARANCE, IGNORED])?;
        text::limited("title", options.get("title").unwrap_or_default(), TITLE_LENGTH)?;
        let (setup, problem) = match Purpose::among(options, subject.purposes)? {
            Purpose::Program => ((subject.setup)(options)?.with_choice("mode", Purpose::Program), None),
            purpose => {
                let problem = (subject.pose)(options, purpose)?;
                (problem.options(), Some(problem))
            }
        };
        let varies = options.switch("vary")? && problem.is_some();
        Ok(Task { subject, setup, problem, varies, appearance: options.only(APPEARANCE) })
    }

    pub fn to_options(&self) -> Options {
        self.asked().merged(&self.appearance)
    }

    fn asked(&self) -> Options {
        Options::from([("puzzle", self.subject.name)]).merged(&self.setup).with_choice("vary", self.varies)
    }

    /// Draws and sets' ids are seeded with this, so it never changes.
    pub fn identity(&self) -> String {
        self.asked().iter().map(|(name, value)| format!("{name}={value};")).collect()
    }

    pub fn drawn(&self, dice: &mut Dice) -> Options {
        let varied = self.problem.as_ref().filter(|_| self.varies).map(|problem| problem.vary(dice));
        varied.unwrap_or_else(|| self.setup.clone()).merged(&self.appearance)
    }

    /// The position and the moves.
    pub fn handed_in(&self, work: &Options) -> Options {
        work.only(self.subject.options).merged(&work.only(WORK))
    }

    pub fn mark(&self, drawn: &Options, work: &Options) -> Result<Attempt, Fault> {
        let attempt = match &self.problem {
            Some(problem) => problem.mark(drawn, &self.handed_in(work))?,
            None => {
                let options = drawn.clone().merged(&work.only(&["source"]));
                Attempt { score: None, replay: options.clone(), options }
            }
        };
        let Attempt { score, options, replay } = attempt;
        let question = self.appearance.only(&["title", "starter"]);
        Ok(Attempt { score, options: options.merged(&self.appearance), replay: replay.merged(&question) })
    }
}
