//! The student's program, as something that can be called. The calls go out by a mailbox, while the trial pauses.

use super::entry::Entry;
use super::{Assignment, Ending, Kind, Outcome, Takes, Way};
use crate::engine::Options;
use crate::engine::work::pause;
use std::cell::RefCell;
use std::rc::Rc;

/// Calls go to Python together, until there are so many or their budgets come to so much.
const LARGEST_BATCH: usize = 64;
const BUDGET_OF_A_BATCH: u32 = 1_000_000;
/// For a program that is run as it is, on a size that is not known.
const BUDGET_OF_ONE_RUN: u32 = 2_000_000;

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    /// `None` asks for the list of entries.
    pub entry: Option<usize>,
    pub arguments: String,
    pub budget: u32,
    pub is_recorded: bool,
}

#[derive(Default)]
pub struct Mailbox {
    pub calls: Vec<Call>,
    pub outcomes: Vec<Outcome>,
}

pub struct Program {
    pub assignment: &'static dyn Assignment,
    mailbox: Rc<RefCell<Mailbox>>,
    /// Many ways to read a program need the same calls.
    known: Vec<(Call, Rc<Outcome>)>,
    /// Python was killed, and can be asked nothing more.
    pub is_dead: bool,
    pub progress: f32,
}

impl Program {
    pub fn new(assignment: &'static dyn Assignment, mailbox: Rc<RefCell<Mailbox>>) -> Self {
        Program { assignment, mailbox, known: Vec::new(), is_dead: false, progress: 0.0 }
    }

    pub fn call(&self, entry: &Entry, way: Way, input: &Options) -> Call {
        let (arguments, budget) = match way.takes {
            Takes::Nothing => (entry.form.clone(), BUDGET_OF_ONE_RUN),
            _ => (self.assignment.arguments(input, way), self.assignment.budget(input, way)),
        };
        Call { entry: Some(entry.index), arguments, budget, is_recorded: false }
    }

    /// Makes the call, unless it has been made, and keeps what it did.
    pub async fn run(&mut self, call: Call) -> Rc<Outcome> {
        if let Some(known) = self.recall(&call) {
            return known;
        }
        let outcome = Rc::new(self.ask(vec![call.clone()]).await.pop().unwrap_or_default());
        self.known.push((call, outcome.clone()));
        outcome
    }

    /// The outcomes of the first of `inputs`: as many as are worth sending together, and one at least.
    pub async fn run_some(&mut self, entry: &Entry, way: Way, inputs: &[Options]) -> Vec<Rc<Outcome>> {
        let (mut calls, mut budget) = (Vec::new(), 0);
        for input in inputs.iter().take(if way.kind == Kind::Command { 1 } else { LARGEST_BATCH }) {
            let call = self.call(entry, way, input);
            match self.recall(&call) {
                Some(known) if calls.is_empty() => return vec![known],
                Some(_) => break,
                None if budget >= BUDGET_OF_A_BATCH => break,
                None => budget += call.budget,
            }
            calls.push(call);
        }
        self.ask(calls).await.into_iter().map(Rc::new).collect()
    }

    fn recall(&self, call: &Call) -> Option<Rc<Outcome>> {
        let is_same = |known: &Call| *known == Call { budget: known.budget, ..call.clone() };
        self.known.iter().find(|(known, _)| is_same(known)).map(|(_, outcome)| outcome.clone())
    }

    /// One outcome for each call, as far as one that was killed.
    pub async fn ask(&mut self, calls: Vec<Call>) -> Vec<Outcome> {
        let count = calls.len();
        if !self.is_dead {
            self.mailbox.borrow_mut().calls = calls;
            pause(self.progress).await;
        }
        let mut outcomes = std::mem::take(&mut self.mailbox.borrow_mut().outcomes);
        outcomes.truncate(count);
        if outcomes.len() < count {
            self.is_dead = true;
            outcomes.push(Outcome { ending: Ending::Killed, ..Outcome::default() });
        }
        outcomes
    }
}
