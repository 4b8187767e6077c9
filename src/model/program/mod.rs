//! A student's own Python, run against any of the puzzles. A [`Workshop`] stands around the puzzle, which is its board.

mod assignment;
mod exercise;
mod finding;
mod outcome;
mod recording;
mod run;
mod screen;
pub mod values;
mod watch;
pub mod words;

pub use assignment::{Assignment, Call, Fault, Judged, Pair, Step, words_of};
pub use outcome::Outcome;
pub use run::Report;
pub use watch::Cue;

use super::jobs::encode;
#[cfg(test)]
use super::play::AnyGame;
use super::share::{Offer, Sharing};
use super::{Action, Board, Content, Context, Env, Grade, Kind, Panel, Purpose, Screen};
use crate::engine::text::limited;
use crate::engine::{self, ACTIVITY_LENGTH, Count, InputError, Options, Progress, Transport};
use crate::i18n::{Phrase, grouped};
use exercise::Exercise;
use run::{Ended, Run};
use std::rc::Rc;
use watch::Watch;

pub const OPTIONS: &[&str] = &["mode", "activity", "starter", "source", "draft"];
pub const LONGEST_SOURCE: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramAction {
    /// Or else the paste box.
    ShowEditor(bool),
    /// What has been typed so far.
    Type(Rc<str>),
    /// A file's text, or why it could not be opened.
    Open(Result<Rc<str>, Phrase>),
    Reset,
    /// Brings back the draft that the starter code or a file replaced.
    SwapDrafts,
    RunDraft,
    /// Before handing in, so that the learner sees the score that the teacher will.
    RunUnrun,
    /// From the page, which asks for the report by its ticket.
    Run {
        source: Rc<str>,
        ticket: u32,
    },
    Stop,
    ShowFailure,
    /// Back from watching.
    Edit,
    /// The editor, or the files for a package, could not be loaded.
    OutOfReach,
    Retry,
}

enum State {
    Editing,
    Running(Box<Run>),
    Watching(Box<Watch>),
}

pub struct Workshop {
    board: Box<dyn Board>,
    assignment: &'static dyn Assignment,
    starter: Rc<str>,
    draft: Rc<str>,
    /// The draft that was last replaced as a whole.
    other_draft: Option<Rc<str>>,
    shows_editor: bool,
    state: State,
    /// Of the last run, or 0 if the page did not ask for it.
    ticket: u32,
    /// The last source that was tested, and what came of it.
    tested: Option<(Rc<str>, Report)>,
    /// Why the editor's text was refused.
    complaint: Option<Phrase>,
    /// The run under way is of the input that failed, and is to be shown where it went wrong.
    seeks_fault: bool,
    /// The program could not take the set-up, and is watched on another.
    has_changed_setup: bool,
    exercise: Option<Exercise>,
}

/// With the line ends that Python and the editor both use.
fn read_source(option: &str, written: &str) -> Result<Rc<str>, InputError> {
    if written.chars().nth(LONGEST_SOURCE).is_some() {
        return Err(InputError::limit(option, |lang| engine::words::too_long(lang, grouped(LONGEST_SOURCE))));
    }
    Ok(written.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into())
}

impl Workshop {
    pub fn open(kind: &Kind, options: &Options) -> Result<Box<dyn Content>, InputError> {
        let is_exercise = Purpose::among(options, kind.purposes)? == Purpose::Program;
        let mut board_options = options.clone().without("starter").without("source").without("draft");
        if is_exercise {
            board_options = board_options.without("mode").without("activity");
        }
        let board = (kind.open)(&board_options)?;
        let starter = read_source("starter", options.given("starter").unwrap_or(kind.assignment.starter()))?;
        let draft = read_source("source", options.get("source").unwrap_or(&starter))?;
        let activity = limited("activity", options.get("activity").unwrap_or_default(), ACTIVITY_LENGTH)?;
        Ok(Box::new(Workshop {
            exercise: is_exercise.then(|| Exercise { setup: board.setup(), activity, best: None, last_run: None }),
            shows_editor: *draft != *kind.assignment.starter(),
            board,
            assignment: kind.assignment,
            starter,
            draft,
            other_draft: options.given("draft").map(|draft| read_source("draft", draft)).transpose()?,
            state: State::Editing,
            ticket: 0,
            tested: None,
            complaint: None,
            seeks_fault: false,
            has_changed_setup: false,
        }))
    }

    fn is_open(&self) -> bool {
        let is_free = self.board.grade().is_none();
        self.exercise.is_some() || (is_free && self.board.panel() == Some(Panel::Program))
    }

    fn edit(&mut self) {
        if let State::Watching(_) = std::mem::replace(&mut self.state, State::Editing) {
            self.board.enact(Cue::End);
        }
    }

    fn take_draft(&mut self, source: &str) {
        match read_source("source", source) {
            Ok(source) => {
                self.draft = source;
                self.complaint = None;
            }
            Err(error) => self.complaint = Some(error.cause),
        }
    }

    fn replace_draft(&mut self, source: &str) {
        let replaced = self.draft.clone();
        self.take_draft(source);
        if replaced != self.draft && replaced != self.starter {
            self.other_draft = Some(replaced);
        }
    }

    /// A file that is refused leaves the draft as it was, and ready to run.
    fn open_file(&mut self, text: Result<Rc<str>, Phrase>) {
        match text.and_then(|text| read_source("source", &text).map_err(|error| error.cause)) {
            Ok(source) => self.replace_draft(&source),
            Err(why) => self.refuse(why),
        }
    }

    fn refuse(&mut self, why: Phrase) {
        self.tested = Some((self.draft.clone(), Report::error(why)));
    }

    fn run(&mut self, ticket: u32, context: &mut Context) {
        self.edit();
        self.ticket = ticket;
        self.seeks_fault = false;
        self.shows_editor = true;
        context.env.lacks_python = false;
        if self.grade().is_none() {
            self.board.update(Action::ShowPanel(Some(Panel::Program)), context);
        }
        if let Some(why) = self.complaint.clone() {
            return self.refuse(why);
        }
        if !self.is_open() {
            return self.refuse(Phrase::new(words::not_during_exercise));
        }
        let setup = self.exercise.as_ref().map_or_else(|| self.board.setup(), |exercise| exercise.setup.clone());
        self.state = State::Running(Box::new(Run::start(self.assignment, self.draft.clone(), setup, context)));
    }

    fn stop(&mut self) {
        if matches!(self.state, State::Running(_)) && !self.seeks_fault {
            self.refuse(Phrase::new(words::stopped));
        }
        self.edit();
    }

    fn show_failure(&mut self, context: &mut Context) {
        let Some((source, report)) = self.tested.clone() else { return };
        if let Some(run) = Run::replay(self.assignment, source, report, context) {
            self.edit();
            self.seeks_fault = true;
            self.state = State::Running(Box::new(run));
        }
    }

    fn obey(&mut self, action: ProgramAction, context: &mut Context) {
        match action {
            ProgramAction::ShowEditor(shows_editor) => self.shows_editor = shows_editor,
            ProgramAction::Type(source) => self.take_draft(&source),
            ProgramAction::Open(text) => self.open_file(text),
            ProgramAction::Reset => self.replace_draft(&self.starter.clone()),
            ProgramAction::SwapDrafts => {
                if let Some(other) = self.other_draft.take() {
                    self.replace_draft(&other);
                }
            }
            ProgramAction::RunDraft => self.run(0, context),
            ProgramAction::RunUnrun if self.is_unrun() && !self.is_testing_draft() => self.run(0, context),
            ProgramAction::RunUnrun => {}
            ProgramAction::Run { source, ticket } => {
                self.take_draft(&source);
                self.run(ticket, context);
            }
            ProgramAction::Stop => self.stop(),
            ProgramAction::ShowFailure => self.show_failure(context),
            ProgramAction::Edit => self.edit(),
            ProgramAction::OutOfReach => context.env.lacks_python = true,
            ProgramAction::Retry => context.env.lacks_python = false,
        }
    }

    fn take_run(&mut self, context: &mut Context) {
        let State::Running(run) = &mut self.state else { return };
        let Some(ended) = run.advance(context) else { return };
        let (source, report) = (run.source.clone(), run.report.clone());
        self.state = State::Editing;
        let Ended::Done(watch) = ended else {
            context.env.lacks_python = true;
            return self.refuse(Phrase::new(words::out_of_reach));
        };
        // What the teacher gave earns nothing, even where it passes an input.
        if let Some(exercise) = self.exercise.as_mut().filter(|_| source.trim() != self.starter.trim()) {
            exercise.observe(&source, &report);
        }
        // Someone who has typed on is not taken away from it.
        if let Some(mut watch) = watch.filter(|_| source == self.draft) {
            let before = self.board.setup();
            self.board.enact(Cue::Begin(&watch.input));
            let after = self.board.setup();
            let is_changed = |(name, value)| after.get(name) != Some(value);
            self.has_changed_setup = !self.seeks_fault && before.iter().any(is_changed);
            watch.update(&Action::Transport(if self.seeks_fault {
                Transport::Seek(Count::MAX)
            } else {
                Transport::Toggle
            }));
            self.state = State::Watching(watch);
        }
        self.tested = Some((source, report));
    }

    fn restore_draft(&mut self, saved: &Options) {
        self.take_draft(&saved.get("source").map_or(self.starter.clone(), Rc::from));
        self.shows_editor |= self.draft != self.starter;
    }

    fn with_sources(&self, mut options: Options, source: &str) -> Options {
        if *self.starter != *self.assignment.starter() {
            options.set("starter", self.starter.to_string());
        }
        if self.is_open() && *source != *self.starter {
            options.set("source", source.into());
        }
        options
    }
}

impl Content for Workshop {
    fn update(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.state) {
            (Action::Program(action), _) => self.obey(action, context),
            (action @ Action::Tick(_), state) => {
                if let State::Watching(watch) = state {
                    watch.update(&action);
                }
                self.board.update(action, context);
            }
            (action @ (Action::Transport(_) | Action::StepOver | Action::ByStep(_)), State::Watching(watch)) => {
                watch.update(&action);
            }
            (Action::Restore { saved, .. }, _) if self.exercise.is_some() => self.restore_exercise(&saved, false),
            (Action::Restore { saved, .. }, _) if self.board.grade().is_none() => self.restore_draft(&saved),
            (Action::Merge { saved, .. }, _) if self.exercise.is_some() => self.restore_exercise(&saved, true),
            (action @ (Action::Pointer(_) | Action::View(_)), _) => self.board.update(action, context),
            _ if self.exercise.is_some() => {}
            (action, _) => self.board.update(action, context),
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, context: &mut Context) -> Result<(), InputError> {
        match &mut self.state {
            State::Watching(watch) if field == "step" => watch.update(&watch.stepper.typed(text, watch.length())?),
            _ => self.board.submit(field, text, context)?,
        }
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        if !self.is_open() {
            self.stop();
        }
        if matches!(self.state, State::Watching(_)) && !self.board.is_enacting() {
            self.edit();
        }
        self.take_run(context);
        if let State::Watching(watch) = &mut self.state {
            watch.cue(&mut |cue| self.board.enact(cue));
        }
        self.board.settle(context);
    }

    fn screen(&self, env: &Env) -> Screen {
        self.describe(env)
    }

    fn is_animating(&self) -> bool {
        self.board.is_animating()
            || matches!(&self.state, State::Watching(watch) if watch.stepper.playback.is_playing())
    }

    fn options(&self) -> Options {
        self.with_sources(self.exercise.as_ref().map_or_else(|| self.board.options(), Exercise::options), &self.draft)
    }

    fn panel(&self) -> Option<Panel> {
        self.board.panel()
    }

    fn task(&self) -> Options {
        let task = match &self.exercise {
            Some(exercise) => exercise.options(),
            None if self.board.grade().is_some() => self.board.task(),
            // A draft goes with its puzzle, whatever the position.
            None => Options::default(),
        };
        self.with_sources(task, &self.starter)
    }

    fn snapshot(&self, room: usize) -> Vec<u8> {
        let other_draft = self.other_draft.as_deref();
        let mut snapshot = encode(&(&*self.starter, &*self.draft, other_draft, self.shows_editor, &self.exercise));
        snapshot.extend(self.board.snapshot(room.saturating_sub(snapshot.len())));
        snapshot
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let ((starter, draft, other_draft, shows_editor, exercise), board): (
            (String, String, Option<String>, _, _),
            _,
        ) = postcard::take_from_bytes(snapshot).ok()?;
        self.board.resume(board)?;
        self.starter = starter.into();
        self.draft = draft.into();
        self.other_draft = other_draft.map(Rc::from);
        self.shows_editor = shows_editor;
        self.exercise = exercise;
        Some(())
    }

    fn sharing(&self) -> Sharing {
        if let Some(exercise) = &self.exercise {
            return self.answer(exercise);
        }
        let mut sharing = self.board.sharing();
        if !sharing.is_answer {
            let task = self.board.setup().with_choice("mode", Purpose::Program);
            sharing.exercises.push(Offer::new(Purpose::Program, super::words::mode_program, Ok(task)));
            sharing.draft = Some(self.draft.clone()).filter(|draft| **draft != *self.assignment.starter());
        }
        sharing
    }

    #[cfg(test)]
    fn game(&self) -> Option<&dyn AnyGame> {
        self.board.game()
    }

    fn progress(&self) -> Option<Progress> {
        self.board.progress()
    }

    fn work(&self) -> Options {
        match &self.exercise {
            Some(exercise) => exercise.options().merged(&self.save_exercise(exercise, usize::MAX)),
            None => self.options(),
        }
    }

    fn grade(&self) -> Option<Grade> {
        let Some(score) = self.exercise.as_ref().map(Exercise::score) else { return self.board.grade() };
        Some(Grade { score: Some(score), is_finished: score == 1.0, is_unrun: self.is_unrun() })
    }

    fn save(&self, room: usize) -> Option<Options> {
        match &self.exercise {
            Some(exercise) => Some(self.save_exercise(exercise, room)),
            None if self.board.grade().is_some() => self.board.save(room),
            None => Some(self.saved_draft()),
        }
    }

    fn report(&self, ticket: u32) -> Option<Report> {
        match (&self.state, &self.tested) {
            (State::Running(_), _) if ticket == self.ticket => None,
            (_, Some((_, report))) if ticket == self.ticket => Some(report.clone()),
            _ => Some(Report::error(Phrase::new(words::stopped))),
        }
    }
}
