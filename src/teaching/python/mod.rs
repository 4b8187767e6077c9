//! A student's own Python, which the judge tests beside the sandbox, and which is then shown on the board.

mod exercise;
pub(crate) mod game;
mod lesson;
mod program;
mod recording;
mod screen;
mod watch;
pub(crate) mod words;

pub(crate) use program::{BoardCommand, Program};
pub(crate) use screen::{Editor, FileOpener, ReadOnly};

use super::judge::{Judgement, RecordedRun, Report};
use crate::engine::text::limited;
use crate::engine::{self, ACTIVITY_LENGTH, Count, InputError, Options, Transport};
use crate::i18n::{Phrase, Say, grouped};
use crate::model::jobs::{Job, decode};
use crate::model::{self, Action, Board, Context, Lesson, LessonKind, Model, OpenLesson, Panel, TaskMode};
use exercise::Exercise;
use std::rc::Rc;
use watch::Watch;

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
    /// From the page, which asks for the report by its ticket.
    Run {
        source: Rc<str>,
        ticket: u32,
    },
    Stop,
    ShowFailure,
    /// Takes the edit with this index that the report offers, and runs again.
    TakeEdit(usize),
    /// Back from watching.
    Edit,
    /// The editor, or the files for a package, could not be loaded.
    OutOfReach,
    Retry,
}

impl From<ProgramAction> for Action {
    fn from(action: ProgramAction) -> Self {
        Action::lesson(action)
    }
}

/// `open` calls [`ProgramRunner::open`] with the puzzle's [`Program`].
pub(crate) const fn lesson(open: OpenLesson) -> LessonKind {
    LessonKind {
        options: &["starter", "source", "draft"],
        panel: Some(Panel::Program),
        modes: &[(TaskMode::Program, None)],
        ..LessonKind::new("python", open)
    }
}

/// What came of the run with this ticket, once it has ended.
pub(crate) fn report(model: &Model, ticket: u32) -> Option<Report> {
    let Some(runner) = model.lesson::<ProgramRunner>() else {
        return Some(Report::error(
            model.refusal().map_or(Phrase::new(words::not_during_exercise), |why| Phrase::of(why)),
        ));
    };
    match (&runner.state, &runner.tested) {
        (State::Running(..), _) if ticket == runner.ticket => None,
        (_, Some((_, report))) if ticket == runner.ticket => Some(report.clone()),
        _ => Some(Report::error(Phrase::new(words::stopped))),
    }
}

/// The same for a page: its status, line, message and assumptions, one to a line; and the input that failed.
pub fn report_as_options(model: &Model, ticket: u32) -> Option<(Options, Option<Options>)> {
    let (report, lang) = (report(model, ticket)?, model.lang());
    let assumptions: Vec<String> = report.assumptions.iter().map(|assumption| assumption.say(lang)).collect();
    let message = format!("{}\n{}", report.say(lang), report.printed);
    let outcome = Options::from([("status", report.status.name()), ("message", message.trim_end())]);
    Some((outcome.with("line", report.place[0]).with("assumptions", assumptions.join("\n")), report.input))
}

enum State {
    Editing,
    /// With the source that is being tested.
    Running(Rc<str>, Job),
    Watching(Box<Watch>),
}

pub(crate) struct ProgramRunner {
    program: &'static Program,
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
    /// Its run on the input that failed.
    failure: Option<Rc<RecordedRun>>,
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

impl ProgramRunner {
    pub fn open(
        program: &'static Program,
        options: &Options,
        board: &dyn Board,
    ) -> Result<Box<dyn Lesson>, InputError> {
        let is_exercise = options.given("mode").is_some() && TaskMode::among(options, &[TaskMode::Program]).is_ok();
        let starter = read_source("starter", options.given("starter").unwrap_or(program.starter))?;
        let draft = read_source("source", options.get("source").unwrap_or(&starter))?;
        let activity = limited("activity", options.get("activity").unwrap_or_default(), ACTIVITY_LENGTH)?;
        Ok(Box::new(ProgramRunner {
            exercise: is_exercise.then(|| Exercise { setup: board.setup(), activity, best: None, last_run: None }),
            shows_editor: program.opens_on_editor || *draft != *program.starter,
            program,
            starter,
            draft,
            other_draft: options.given("draft").map(|draft| read_source("draft", draft)).transpose()?,
            state: State::Editing,
            ticket: 0,
            tested: None,
            complaint: None,
            failure: None,
            has_changed_setup: false,
        }))
    }

    fn is_open(&self, board: &dyn Board) -> bool {
        let is_free = board.grade().is_none();
        self.exercise.is_some() || (is_free && board.panel() == Some(Panel::Program))
    }

    fn edit(&mut self, board: &mut dyn Board) {
        if let State::Watching(_) = std::mem::replace(&mut self.state, State::Editing) {
            (self.program.show)(board, BoardCommand::End);
        }
    }

    fn take_draft(&mut self, source: &str) {
        match read_source("source", source) {
            Ok(source) => {
                self.draft = source;
                self.complaint = None;
            }
            Err(error) => self.complaint = Some(error.into_cause()),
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
        match text.and_then(|text| read_source("source", &text).map_err(InputError::into_cause)) {
            Ok(source) => self.replace_draft(&source),
            Err(why) => self.refuse(why),
        }
    }

    fn refuse(&mut self, why: Phrase) {
        self.tested = Some((self.draft.clone(), Report::error(why)));
    }

    fn run(&mut self, ticket: u32, board: &mut dyn Board, context: &mut Context) {
        self.edit(board);
        self.ticket = ticket;
        self.tested = None;
        self.shows_editor = true;
        context.env.lacks_python = false;
        if self.exercise.is_none() && board.grade().is_none() {
            board.update(Action::ShowPanel(Some(Panel::Program)), context);
        }
        if let Some(why) = self.complaint.clone() {
            return self.refuse(why);
        }
        if !self.is_open(board) {
            return self.refuse(Phrase::new(words::not_during_exercise));
        }
        let setup = self.exercise.as_ref().map_or_else(|| board.setup(), |exercise| exercise.setup.clone());
        let request =
            Options::from([("puzzle", self.program.puzzle), ("source", &self.draft)]).merged(&setup.nested("setup"));
        self.state = State::Running(self.draft.clone(), context.start_python(request));
    }

    fn stop(&mut self, board: &mut dyn Board) {
        if matches!(self.state, State::Running(..)) {
            self.refuse(Phrase::new(words::stopped));
        }
        self.edit(board);
    }

    /// It begins to play, or stands at its end.
    fn watch(&mut self, run: Rc<RecordedRun>, from_start: bool, board: &mut dyn Board) {
        self.edit(board);
        let before = board.setup();
        (self.program.show)(board, BoardCommand::Begin(&run.input));
        let after = board.setup();
        self.has_changed_setup = from_start && before.iter().any(|(name, value)| after.get(name) != Some(value));
        let mut watch = Box::new(Watch::new(self.draft.clone(), run));
        watch.update(&Action::Transport(if from_start { Transport::Toggle } else { Transport::Seek(Count::MAX) }));
        self.state = State::Watching(watch);
    }

    fn apply(&mut self, action: ProgramAction, board: &mut dyn Board, context: &mut Context) {
        context.has_replaced_work = matches!(action, ProgramAction::Reset | ProgramAction::Open(Ok(_)));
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
            ProgramAction::RunDraft => self.run(0, board, context),
            ProgramAction::Run { source, ticket } => {
                self.take_draft(&source);
                self.run(ticket, board, context);
            }
            ProgramAction::Stop => self.stop(board),
            ProgramAction::ShowFailure => {
                self.failure.clone().into_iter().for_each(|run| self.watch(run, false, board))
            }
            ProgramAction::TakeEdit(index) => {
                if let Some((_, source)) =
                    self.tested.take().and_then(|(_, report)| report.edits.into_iter().nth(index))
                {
                    self.take_draft(&source);
                    self.run(0, board, context);
                }
            }
            ProgramAction::Edit => self.edit(board),
            ProgramAction::OutOfReach => context.env.lacks_python = true,
            ProgramAction::Retry if self.tested.is_some() => self.run(0, board, context),
            ProgramAction::Retry => context.env.lacks_python = false,
        }
    }

    fn take_run(&mut self, board: &mut dyn Board, context: &mut Context) {
        let State::Running(source, job) = &self.state else { return };
        if !job.has_ended() {
            return;
        }
        let (source, judgement) = (source.clone(), job.reply().and_then(|reply| decode(&reply)));
        self.state = State::Editing;
        let Some(Judgement { report, runs }) = judgement else {
            context.env.lacks_python = true;
            return self.refuse(Phrase::new(model::words::out_of_reach));
        };
        // What the teacher gave earns nothing, even where it passes an input.
        if let Some(exercise) = self.exercise.as_mut().filter(|_| source.trim() != self.starter.trim()) {
            exercise.observe(&source, &report);
        }
        let [nearest, failed] = runs.map(|run| run.map(Rc::new));
        self.failure = failed.or(nearest.clone()).filter(|_| report.input.is_some());
        // Someone who has typed on is not taken away from it.
        if let Some(run) = nearest.filter(|_| source == self.draft) {
            self.watch(run, true, board);
        }
        self.tested = Some((source, report));
    }

    fn restore_draft(&mut self, saved: &Options) {
        self.take_draft(&saved.get("source").map_or(self.starter.clone(), Rc::from));
        self.shows_editor |= self.draft != self.starter;
    }

    fn with_sources(&self, mut options: Options, source: &str) -> Options {
        if *self.starter != *self.program.starter {
            options.set("starter", self.starter.to_string());
        }
        if *source != *self.starter {
            options.set("source", source.into());
        }
        options
    }
}
