//! Watching a student's program: its own lines, variables and stack, with its moves on the board.

use super::recording::Recording;
use super::{BoardCommand, ProgramAction, words};
use crate::engine::{Count, text};
use crate::i18n::Say;
use crate::model::screen::Status;
use crate::model::stepper::Stepper;
use crate::model::{Action, Block, Control, Env, Style, Tone};
use crate::teaching::code::{self, CodeView, Source};
use crate::teaching::judge::{self, Pair, RecordedRun};
use std::rc::Rc;

/// Until the user picks a speed, a run takes about so many seconds.
const WATCHABLE_SECONDS: f64 = 8.0;
const SLOWEST_PACE: f64 = 4.0;
const PRINTED_LINES_SHOWN: usize = 3;
const LONGEST_PRINTED_LINE: usize = 200;

pub struct Watch {
    source: Rc<str>,
    recording: Rc<Recording>,
    pub stepper: Stepper,
    /// The step that the board shows, and the first step after it that takes a move back.
    shown: Option<(usize, usize)>,
}

impl Watch {
    pub fn new(source: Rc<str>, run: Rc<RecordedRun>) -> Self {
        let mut watch =
            Watch { source, recording: Rc::new(Recording::new(run)), stepper: Stepper::default(), shown: None };
        watch.follow();
        watch
    }

    pub fn run(&self) -> &Rc<RecordedRun> {
        &self.recording.run
    }

    pub fn length(&self) -> Count {
        self.run().steps.len() as Count
    }

    pub fn update(&mut self, action: &Action) {
        self.stepper.update(action, self.length());
        self.follow();
    }

    fn follow(&mut self) {
        self.stepper.follow(Some(self.recording.clone()));
        let (_, length) = self.stepper.range(self.length());
        self.stepper.playback.suggest_pace((length as f64 / WATCHABLE_SECONDS).max(SLOWEST_PACE));
    }

    /// Tells the board of the step reached, unless it shows that already.
    pub fn show_on(&mut self, board: &mut dyn FnMut(BoardCommand)) {
        let step = self.stepper.step as usize;
        if self.shown.is_some_and(|(shown, _)| shown == step) {
            return;
        }
        let steps = &self.recording.run.steps;
        let end = step + steps[step..].iter().take_while(|(_, made)| made.is_some()).count();
        let moves = standing(&steps[..end]);
        let are_new = self.shown.is_none_or(|(_, shown_end)| shown_end != end);
        board(BoardCommand::Show { made: moves.len() - (end - step), moves: &moves, are_new });
        self.shown = Some((step, end));
    }

    pub fn status(&self, env: &Env) -> Status {
        let lang = env.lang;
        let (cursor, length) = self.stepper.range(self.length());
        if self.stepper.playback.is_playing() {
            return Status::new(words::watching(lang, &self.run().call), Tone::Plain);
        }
        if cursor < length {
            return Status::new(self.stepper.debugger.remark(lang).unwrap_or_default(), Tone::Plain);
        }
        Status::new(self.run().verdict.say(lang), tone_of(self.run().status))
    }

    pub fn block(&self, env: &Env) -> Block {
        let lang = env.lang;
        let debugger = &self.stepper.debugger;
        let edit = Control::new(words::edit(lang), ProgramAction::Edit.into()).style(Style::Primary);
        let mut view = CodeView::with(
            debugger,
            vec![Block::Button(edit)],
            Source::plain(&self.source),
            code::words::by_move(lang),
            lang,
        );
        let printed = self.recording.printed(debugger.moment().map_or(0, |moment| moment.index));
        let lines: Vec<&str> = printed.lines().collect();
        let latest = &lines[lines.len().saturating_sub(PRINTED_LINES_SHOWN)..];
        view.printed = latest.iter().map(|line| text::abridged(line, LONGEST_PRINTED_LINE)).collect();
        view.block()
    }
}

/// A run that was stopped may be right, and only slow.
pub fn tone_of(status: judge::Status) -> Tone {
    match status {
        judge::Status::Passed => Tone::Good,
        judge::Status::Timeout => Tone::Plain,
        judge::Status::Failed | judge::Status::Error => Tone::Bad,
    }
}

fn standing(steps: &[(usize, Option<Pair>)]) -> Vec<Pair> {
    let mut moves = Vec::new();
    for &(_, made) in steps {
        match made {
            Some(made) => moves.push(made),
            None => drop(moves.pop()),
        }
    }
    moves
}
