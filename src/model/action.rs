//! Everything that can happen to a model, and everything that it can ask of the page.

use super::jobs::{JobId, News};
use super::keeping::KeepAction;
use super::pointer::Pointer;
use super::share::{Form, ShareAction};
use super::viewport::ViewAction;
use super::{Erased, NextStep, Panel, Point, SaveStatus, Signal, Surroundings};
use crate::engine::transcript::Format;
use crate::engine::{Count, InputError, Options, Transport};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // From the page around the element.
    Open(Result<Options, InputError>),
    /// Changes one of the options that keep the game.
    SetOption {
        name: String,
        value: String,
    },
    /// Takes up a snapshot of this tab's.
    Resume(Vec<u8>),
    /// Takes up what a course site saved.
    Restore {
        saved: Options,
        trusted: bool,
    },
    /// What a restore comes to once the learner has moved: the board stays, and the better attempt counts.
    Merge {
        saved: Options,
        trusted: bool,
    },
    SaveStatus(SaveStatus),
    Keep(KeepAction),
    NextStep(NextStep),
    Surround(Surroundings),
    /// The board's room has a new size.
    Resize(Point),
    /// So many seconds have passed.
    Tick(f64),
    Job(JobId, News),

    // Answers to options that were refused.
    LeaveOut,
    Dismiss,

    // On the board.
    Pointer(Pointer),
    /// Moves the keyboard's cursor by `[right, down]`.
    Cursor([i32; 2]),
    /// Taps where the keyboard's cursor is.
    Choose,
    PutBack,
    View(ViewAction),

    // Around the board.
    Undo,
    Redo,
    Restart,
    Hint,
    /// Both halves of a hint at once.
    ShowMove,
    Solve,
    /// A new game, so many sizes larger.
    Deal(i8),
    Daily,
    Transport(Transport),
    ShowPanel(Option<Panel>),
    Present,
    /// From a button that the page around the element answers.
    Signal(Signal),
    /// From a control that the page works by itself, or that is disabled.
    Nothing,
    Share(ShareAction),

    // Offers in the status line.
    Cancel,
    SearchLonger,
    GoBack,
    Rescue,
    /// Restarts, and plays the fewest moves.
    ShowBest,

    // In an exercise.
    GiveUp,
    KeepTrying,
    /// Fixes the score, and opens a panel.
    Finish(Panel),

    // In a panel.
    /// Text typed into the field of that name.
    Submit {
        field: &'static str,
        text: String,
    },
    /// What was typed is dropped.
    Abandon,
    /// A stepper's minus or plus. It names no value, since a second tap can come before the first is drawn.
    Nudge {
        field: &'static str,
        by: i64,
    },
    /// One of the puzzle's own edits.
    Edit(Erased),
    Example(usize),
    /// Takes the position reached as the set-up.
    StartHere,
    /// Leaves Arrange for a game from the set-up that it shows.
    PlaySetup,
    ChooseMethod(usize),
    /// Whether the playbar goes by whole steps, or by lines of code.
    ByStep(bool),
    StepOver,
    /// Whether a listing shows its imports and its `main`.
    WholeListing(bool),
    SaveListing(Rc<str>),
    Coach(bool),
    TurnListPage(i8),
    /// One of a lesson's own actions.
    Lesson(Erased),
    Compute,
    SaveMoves(Format),
    SaveValue,
    SavePicture,
}

impl Action {
    pub fn edit(edit: impl PartialEq + 'static) -> Self {
        Action::Edit(Erased::new(edit))
    }

    pub fn lesson(action: impl PartialEq + 'static) -> Self {
        Action::Lesson(Erased::new(action))
    }

    pub fn for_lesson<T: 'static>(&self) -> Option<Rc<T>> {
        if let Action::Lesson(action) = self { action.get() } else { None }
    }

    pub fn is_gesture(&self) -> bool {
        matches!(self, Action::Pointer(_) | Action::Cursor(_) | Action::Choose | Action::PutBack | Action::View(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Work that cannot pause `needs_worker`.
    StartJob {
        id: JobId,
        request: Vec<u8>,
        needs_worker: bool,
    },
    /// A program for the judge, as js/python/trial.js takes it.
    StartPython {
        id: JobId,
        request: Options,
    },
    CancelJob(JobId),
    /// It stays in UTF-8 from the worker to the file, since it may be megabytes long.
    SaveText {
        file_name: String,
        text: Rc<[u8]>,
    },
    SavePicture,
    SavePackage(Form, Options),
    SaveAnswer(Options),
    /// The user's fewest moves on that day's puzzle, for the device.
    KeepBest {
        date: String,
        moves: Count,
    },
    FullScreen(bool),
    Signal(Signal),
}
