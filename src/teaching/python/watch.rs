//! Watching a student's program: its own lines, variables and stack, with its moves on the board.

use super::assignment::{BoardCommand, Judged, Pair, ProgramFault, Step};
use super::finding::Finding;
use super::outcome::CallResult;
use super::recording::Recording;
use super::{ProgramAction, words};
use crate::engine::{Count, Options, text};
use crate::i18n::{Phrase, Say};
use crate::model::screen::Status;
use crate::model::stepper::Stepper;
use crate::model::{Action, Block, Control, Env, Style, Tone};
use crate::teaching::code::{self, CodeView, Source};
use std::rc::Rc;

/// Until the user picks a speed, a run takes about so many seconds.
const WATCHABLE_SECONDS: f64 = 8.0;
const SLOWEST_PACE: f64 = 4.0;
const PRINTED_LINES_SHOWN: usize = 3;
const LONGEST_PRINTED_LINE: usize = 200;

pub struct Watch {
    source: Rc<str>,
    pub input: Options,
    call: String,
    recording: Rc<Recording>,
    pub finding: Option<Finding>,
    tally: Option<Phrase>,
    pub stepper: Stepper,
    /// The step that the board shows, and the first step after it that takes a move back.
    shown: Option<(usize, usize)>,
}

impl Watch {
    pub fn new(
        source: Rc<str>,
        input: Options,
        call: String,
        outcome: CallResult,
        judged: Judged,
        finding: Option<Finding>,
    ) -> Self {
        let illegal = if let Some(ProgramFault::Illegal(act, _)) = judged.fault { Some(act) } else { None };
        let line = finding.as_ref().and_then(|finding| finding.line);
        let recording = Rc::new(Recording::new(outcome, judged.steps, illegal, line));
        let mut watch = Watch {
            source,
            input,
            call,
            recording,
            finding,
            tally: judged.tally,
            stepper: Stepper::default(),
            shown: None,
        };
        watch.follow();
        watch
    }

    pub fn length(&self) -> Count {
        self.recording.steps.len() as Count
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
        let steps = &self.recording.steps;
        let end = step + steps[step..].iter().take_while(|step| step.made.is_some()).count();
        let moves = standing(&steps[..end]);
        let are_new = self.shown.is_none_or(|(_, shown_end)| shown_end != end);
        board(BoardCommand::Show { made: moves.len() - (end - step), moves: &moves, are_new });
        self.shown = Some((step, end));
    }

    pub fn status(&self, env: &Env) -> Status {
        let lang = env.lang;
        let (cursor, length) = self.stepper.range(self.length());
        if self.stepper.playback.is_playing() {
            return Status::new(words::watching(lang, &self.call), Tone::Plain);
        }
        if cursor < length {
            return Status::new(self.stepper.debugger.remark(lang).unwrap_or_default(), Tone::Plain);
        }
        let tally = self.tally.as_ref().map(|tally| tally.say(lang)).unwrap_or_default();
        match &self.finding {
            Some(finding) => Status::new(finding.say(lang), Tone::Bad),
            None => Status::new(lang.paragraph(&[&words::is_right_on(lang, &self.call), &tally]), Tone::Good),
        }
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

fn standing(steps: &[Step]) -> Vec<Pair> {
    let mut moves = Vec::new();
    for step in steps {
        match step.made {
            Some(made) => moves.push(made),
            None => drop(moves.pop()),
        }
    }
    moves
}
