//! The paste box of a puzzle whose answer is numbers.

use super::{CheckAction, Pasteboard, words};
use crate::engine::{self, InputError, Options};
use crate::i18n::{Phrase, Say, grouped};
use crate::model::blocks::note;
use crate::model::jobs::{decode, encode};
use crate::model::{Action, Block, Board, Context, Env, Lesson, LessonKind, OpenLesson, Panel, Screen, Tone};
use crate::teaching::judge::numbers::without_measurements;
use crate::teaching::judge::{Fit, Judged};
use std::rc::Rc;

/// It is read on the page, which must not stall.
const LONGEST_TEXT: usize = 100_000;

struct NumberChecker {
    example: &'static str,
    /// The input that an output shows itself to be for, or else the set-up.
    shown_by: fn(&Options, &str) -> Options,
    judge: fn(&Options, &str) -> Judged,
    printed: Rc<str>,
    verdict: (Phrase, Tone),
}

pub const fn lesson(open: OpenLesson) -> LessonKind {
    LessonKind { panel: Some(Panel::Program), ..LessonKind::new(super::NAME, open) }
}

pub fn open(
    example: &'static str,
    shown_by: fn(&Options, &str) -> Options,
    judge: fn(&Options, &str) -> Judged,
) -> Result<Box<dyn Lesson>, InputError> {
    Ok(Box::new(NumberChecker { example, shown_by, judge, printed: Rc::default(), verdict: Default::default() }))
}

impl NumberChecker {
    fn check(&self, setup: &Options) -> (Phrase, Tone) {
        if self.printed.len() > LONGEST_TEXT {
            return (Phrase::new(|lang| engine::words::too_long(lang, grouped(LONGEST_TEXT))), Tone::Bad);
        }
        let printed = without_measurements(&self.printed);
        let input = (self.shown_by)(setup, &printed);
        let names: Vec<String> = input.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        match (self.judge)(&input, &printed) {
            Judged { fit: Fit::Right, .. } => {
                (Phrase::new(|lang| words::numbers_are_right(lang, lang.list(&names))), Tone::Good)
            }
            Judged { fit: Fit::Unreadable, fault, .. } => (fault, Tone::Plain),
            Judged { fault, .. } => (fault, Tone::Bad),
        }
    }
}

impl Lesson for NumberChecker {
    fn update(&mut self, action: Action, board: &mut dyn Board, _: &mut Context) -> Option<Action> {
        match action.for_lesson::<CheckAction>().as_deref() {
            Some(CheckAction::Type(printed)) => (self.printed, self.verdict) = (printed.clone(), Default::default()),
            Some(CheckAction::Check(Ok(printed))) => {
                self.printed = printed.clone();
                self.verdict = self.check(&board.setup());
            }
            Some(CheckAction::Check(Err(why))) => self.verdict = (why.clone(), Tone::Bad),
            _ => return Some(action),
        }
        None
    }

    fn describe(&self, screen: &mut Screen, _: &dyn Board, env: &Env) {
        if let Some(blocks) = screen.blocks_of(Panel::Program) {
            *blocks = vec![
                Block::widget(Pasteboard { text: self.printed.clone(), example: self.example }),
                Block::Verdict(self.verdict.0.say(env.lang), self.verdict.1),
                note(words::numbers_invitation(env.lang)),
            ];
        }
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&if self.printed.len() <= LONGEST_TEXT { &*self.printed } else { "" })
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        self.printed = decode::<String>(snapshot)?.into();
        Some(())
    }
}
