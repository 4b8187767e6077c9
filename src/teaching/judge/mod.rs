//! Judges a student's program, in Python on the page or in any language from a terminal.
//!
//! It runs nothing itself. A [`Trial`] asks for calls, is told what each did, and ends in a [`Judgement`]. It first
//! chooses how the program is entered and read (`choice`), and then holds it to that on every input (`testing`).

mod assignment;
mod choice;
mod entry;
mod finding;
pub(crate) mod numbers;
mod outcome;
pub(crate) mod printed;
mod program;
mod recording;
mod report;
mod testing;
pub(crate) mod values;
pub(crate) mod words;

pub use assignment::Assignment;
pub(crate) use assignment::{Fit, Judged, Outline, Step, When, sizes, words_of};
pub(crate) use entry::{Channel, Entry, Kind, Takes, Way};
pub use outcome::{Ending, Outcome};
pub use program::Call;
pub(crate) use report::Happening;
pub use report::{Judgement, Pair, RecordedEvent, RecordedRun, Report, Status};
pub use testing::Candidate;

use crate::engine::Options;
use crate::engine::work::{self, Task};
use program::{Mailbox, Program};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Trial {
    task: Task<Judgement>,
    mailbox: Rc<RefCell<Mailbox>>,
}

pub enum Stage {
    /// With how far it has come, from 0 to 1.
    Asking(Vec<Call>, f32),
    Done(Box<Judgement>),
}

impl Trial {
    /// The program is watched on `setup`, and one whose size is fixed is first read as being for it.
    pub fn new(assignment: &'static dyn Assignment, candidate: Candidate, setup: Options) -> Self {
        let mailbox = Rc::<RefCell<Mailbox>>::default();
        let program = Program::new(assignment, mailbox.clone());
        Trial { task: Task::new(testing::judge(program, candidate, setup)), mailbox }
    }

    /// Takes the outcomes of the calls that it last asked for. A missing one is of a call that had to be killed.
    pub fn step(&mut self, outcomes: Vec<Outcome>) -> Stage {
        self.mailbox.borrow_mut().outcomes = outcomes;
        match self.task.step() {
            work::Step::Paused { progress } => {
                Stage::Asking(std::mem::take(&mut self.mailbox.borrow_mut().calls), progress)
            }
            work::Step::Done(judgement) => Stage::Done(Box::new(judgement)),
        }
    }
}
