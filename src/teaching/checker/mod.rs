//! "Check my program": printed output, replayed on the board.

pub mod numbers;
mod panel;
mod reading;
pub mod words;

pub use panel::Pasteboard;

use crate::engine::Options;
use crate::engine::transcript::Printed;
use crate::i18n::{Lang, Phrase};
use crate::model::jobs::{Job, decode, encode};
use crate::model::play::{Outcome, Play, Playable};
use crate::model::share::{Offer, Sharing};
use crate::model::{Action, Board, Content, Context, Env, Lesson, LessonKind, Panel, Screen, TaskMode};
use reading::CheckedOutput;
use std::rc::Rc;

const NAME: &str = "checker";

#[derive(Clone, PartialEq)]
pub enum CheckAction {
    /// A program's output, as far as it has been typed.
    Type(Rc<str>),
    /// A program's output, or why it could not be opened.
    Check(Result<Rc<str>, Phrase>),
    CountFrom(Option<u8>),
    /// One of the two readings of an ambiguous output.
    ChooseReading(u8),
    /// Takes the set-up that the output was printed for.
    SwitchTask(Options),
}

impl From<CheckAction> for Action {
    fn from(action: CheckAction) -> Self {
        Action::lesson(action)
    }
}

type Replay = fn(&mut Play, Option<&[u8]>) -> Result<CheckedOutput, Phrase>;

struct Checker {
    example: &'static str,
    replay: Replay,
    /// The set-up in the form that a program would be given.
    as_input: fn(&Play, Lang) -> Option<String>,
    printed: Rc<str>,
    /// What numbers count from, if the user said.
    base: Option<u8>,
    /// With the set-up that it is about. It is dropped once the board shows another.
    check: Option<(Options, Check)>,
}

enum Check {
    Reading(Job),
    Done(CheckedOutput),
    Refused(Phrase),
}

pub const fn lesson<P: Playable + Printed>() -> LessonKind {
    let kind = LessonKind::new(NAME, |_, _| {
        let (example, replay) = (P::EXAMPLE, reading::replay::<P>);
        let as_input = |play: &Play, lang| Some(play.session::<P>()?.game.timeline().task().as_input(lang));
        Ok(Box::new(Checker { example, replay, as_input, printed: Rc::default(), base: None, check: None }))
    });
    LessonKind {
        panel: Some(Panel::Program),
        modes: &[(TaskMode::Output, None)],
        work: Some(reading::work::<P>),
        ..kind
    }
}

impl Checker {
    fn apply(&mut self, action: CheckAction, play: &mut Play, context: &mut Context) {
        match action {
            CheckAction::Type(printed) => self.printed = printed,
            _ if !play.shows_answers() && !play.awaits_output() => {}
            CheckAction::Check(Ok(printed)) => {
                self.printed = printed;
                self.read(None, play, context);
            }
            CheckAction::Check(Err(why)) => self.check = Some((play.setup(), Check::Refused(why))),
            CheckAction::CountFrom(base) => {
                self.base = base;
                if self.check.is_some() {
                    self.read(None, play, context);
                }
            }
            CheckAction::ChooseReading(index) => self.read(Some(index), play, context),
            CheckAction::SwitchTask(_) if play.is_exercise() => {}
            CheckAction::SwitchTask(options) => match play.game.open_setup(&options) {
                Ok(_) => {
                    play.report(Outcome::Arranged(None));
                    self.read(None, play, context);
                }
                Err(error) => self.check = Some((play.setup(), Check::Refused(error.into_cause()))),
            },
        }
    }

    /// `reading` chooses between the two of an ambiguous text.
    fn read(&mut self, reading: Option<u8>, play: &mut Play, context: &mut Context) {
        play.interrupt();
        let hints = [("base", self.base), ("reading", reading)];
        let hints: Options = hints.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        let options = play.task().without("mode").without("activity").merged(&hints);
        let job = context.start_job_of(NAME, encode(&(options, &*self.printed)), false);
        self.check = Some((play.setup(), Check::Reading(job)));
    }
}

impl Lesson for Checker {
    fn update(&mut self, action: Action, board: &mut dyn Board, context: &mut Context) -> Option<Action> {
        if let Action::Cancel = action {
            self.check.take_if(|(_, check)| matches!(check, Check::Reading(_)));
        }
        let Some(own) = action.for_lesson::<CheckAction>() else { return Some(action) };
        self.apply((*own).clone(), board.as_mut()?, context);
        None
    }

    fn settle(&mut self, board: &mut dyn Board, _: &mut Context) {
        self.check.take_if(|(setup, _)| *setup != board.setup());
        if let (Some((_, Check::Reading(job))), Some(play)) = (&self.check, board.as_mut::<Play>())
            && job.has_ended()
        {
            let outcome = (self.replay)(play, job.reply().as_deref());
            self.check = Some((play.setup(), outcome.map_or_else(Check::Refused, Check::Done)));
            play.interrupt();
        }
    }

    fn describe(&self, screen: &mut Screen, board: &dyn Board, env: &Env) {
        if let Some((blocks, play)) = screen.blocks_of(Panel::Program).zip(board.as_ref()) {
            *blocks = self.blocks(play, env);
            if let Some(open) = screen.panel.as_mut().filter(|_| play.awaits_output()) {
                open.close = None;
            }
        }
    }

    /// Whatever would make an exercise by hand makes this one too.
    fn sharing(&self, sharing: &mut Sharing, _: &dyn Board) {
        if let Some(by_hand) = sharing.exercises.first() {
            let task = by_hand.task.clone().map(|task| task.with_choice("mode", TaskMode::Output));
            sharing.exercises.push(Offer::new(TaskMode::Output, words::mode_output, task));
        }
    }

    fn snapshot(&self, room: usize) -> Vec<u8> {
        // So much text came from a file, which the user still has.
        encode(&(if self.printed.len() < room / 4 { &*self.printed } else { "" }, self.base))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (printed, base): (String, _) = decode(snapshot)?;
        (self.printed, self.base) = (printed.into(), base);
        Some(())
    }
}
