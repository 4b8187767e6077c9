//! One press of Run: a look at `solve`, then the tests, then a recording to watch.

use super::assignment::{Assignment, Call};
use super::finding::{Finding, Status};
use super::outcome::{CallResult, Ending};
use super::watch::Watch;
use super::words;
use crate::engine::{Options, text};
use crate::i18n::{Lang, Phrase, Say};
use crate::model::Context;
use crate::model::jobs::Job;
use std::rc::Rc;

/// Calls go to Python together, until there are so many or their budgets come to so much.
const LARGEST_BATCH: usize = 64;
const BUDGET_OF_A_BATCH: u32 = 300_000;
/// Once endless or slow calls have used so many steps, the larger inputs count as not passed.
const PATIENCE: u32 = 300_000;
/// For the lines outside any function.
const BUDGET_TO_LOAD: u32 = 300_000;
const BUDGET_TO_WATCH: u32 = 200_000;

/// What the tests came to.
#[derive(Clone)]
pub struct Report {
    pub finding: Finding,
    /// The smallest input that did not pass, and its call.
    pub input: Option<(Options, String)>,
    pub passed: usize,
    /// Free inputs that passed. They join `passed` once any other input does, so a starter or `pass` earns nothing.
    unearned: usize,
    pub total: usize,
    /// For the largest input that passed.
    pub tally: Option<(String, Phrase)>,
    pub parameters: usize,
}

impl Report {
    /// Nothing was tested.
    pub fn error(message: Phrase) -> Self {
        Report::new(Status::Error, message)
    }

    fn new(status: Status, message: Phrase) -> Self {
        Report {
            finding: Finding::new(status, message),
            input: None,
            passed: 0,
            unearned: 0,
            total: 0,
            tally: None,
            parameters: 0,
        }
    }

    pub fn headline(&self, lang: Lang) -> String {
        match &self.input {
            Some((_, call)) if self.unearned > 0 => words::earns_nothing(lang, call),
            Some((_, call)) if self.finding.status == Status::Timeout => {
                words::unfinished_on(lang, self.passed, self.total, call)
            }
            Some((_, call)) => words::fails_on(lang, self.passed, self.total, call),
            None if self.finding.status == Status::Passed => words::all_passed(lang, self.total),
            None => String::new(),
        }
    }

    pub fn work(&self, lang: Lang) -> String {
        // Beside a wrong answer, the work on some other input would only distract.
        let tally = self.tally.as_ref().filter(|_| matches!(self.finding.status, Status::Passed | Status::Timeout));
        tally.map(|(call, tally)| words::work_on(lang, call, tally.say(lang))).unwrap_or_default()
    }
}

impl Say for Report {
    fn say(&self, lang: Lang) -> String {
        lang.paragraph(&[&self.headline(lang), &self.finding.say(lang), &self.work(lang)])
    }
}

enum Phase {
    Loading,
    /// The inputs still to be judged, largest first, of which the last `sent` are with Python.
    Testing {
        waiting: Vec<Options>,
        sent: usize,
    },
    Recording,
}

pub struct Run {
    assignment: &'static dyn Assignment,
    pub source: Rc<str>,
    /// The set-up to watch the program on, or else the nearest to it that is an input.
    setup: Options,
    pub report: Report,
    phase: Phase,
    job: Job,
    steps_wasted: u32,
}

pub enum Ended {
    /// Python could not be loaded.
    OutOfReach,
    Done(Option<Box<Watch>>),
}

impl Run {
    pub fn start(assignment: &'static dyn Assignment, source: Rc<str>, setup: Options, context: &mut Context) -> Self {
        let job = context.start_python(request(assignment, &source, &[BUDGET_TO_LOAD.to_string()]).with("fresh", true));
        let report = Report::new(Status::Passed, Phrase::default());
        Run { assignment, source, setup, report, phase: Phase::Loading, job, steps_wasted: 0 }
    }

    /// Only records the input on which an earlier run failed.
    pub fn replay(
        assignment: &'static dyn Assignment,
        source: Rc<str>,
        report: Report,
        context: &mut Context,
    ) -> Option<Self> {
        let (setup, _) = report.input.clone()?;
        let job = context.start_python(
            recording_request(assignment, &source, assignment.call(&setup, report.parameters)).with("fresh", true),
        );
        Some(Run { assignment, source, setup, report, phase: Phase::Recording, job, steps_wasted: 0 })
    }

    /// What is going on, and how far it has come.
    pub fn progress(&self, lang: Lang) -> (&'static str, f64) {
        match &self.phase {
            Phase::Loading => (words::loading(lang), self.job.progress()),
            Phase::Testing { waiting, .. } => {
                (words::testing(lang), 1.0 - waiting.len() as f64 / self.report.total as f64)
            }
            Phase::Recording => (words::testing(lang), 1.0),
        }
    }

    /// Takes Python's reply, if it has come, and asks the next question.
    pub fn advance(&mut self, context: &mut Context) -> Option<Ended> {
        if !self.job.has_ended() {
            return None;
        }
        let Some(reply) = self.job.reply() else { return Some(Ended::OutOfReach) };
        let mut outcomes = CallResult::read_all(&reply).into_iter();
        let mut next_outcome = || outcomes.next().unwrap_or_default();
        let mut waiting = match std::mem::replace(&mut self.phase, Phase::Recording) {
            Phase::Recording => return Some(Ended::Done(Some(Box::new(self.watch(next_outcome()))))),
            Phase::Loading => match self.inputs(&next_outcome()) {
                Ok(inputs) => inputs,
                Err(finding) => {
                    self.report.finding = finding;
                    return Some(Ended::Done(None));
                }
            },
            Phase::Testing { mut waiting, sent } => {
                for input in waiting.drain(waiting.len() - sent..).rev() {
                    let outcome = next_outcome();
                    self.judge(input, &outcome);
                    if outcome.ending == Ending::Killed {
                        return Some(Ended::Done(None));
                    }
                }
                waiting
            }
        };
        if self.steps_wasted >= PATIENCE {
            waiting.clear();
        }
        self.ask(waiting, context);
        None
    }

    /// The harness answers with each number of arguments that `solve` accepts.
    fn inputs(&mut self, loaded: &CallResult) -> Result<Vec<Options>, Finding> {
        if let Some(finding) = Finding::of(loaded, None, BUDGET_TO_LOAD) {
            return Err(finding);
        }
        let is_accepted = |count: &&usize| loaded.text.contains(&count.to_string());
        let Some(&parameters) = self.assignment.parameters().iter().find(is_accepted) else {
            let first_line = self.assignment.starter().lines().next().unwrap_or_default();
            return Err(Finding::new(Status::Error, Phrase::new(|lang| words::needs_solve(lang, first_line))));
        };
        let mut inputs = self.assignment.tests(parameters);
        inputs.reverse();
        self.report.parameters = parameters;
        self.report.total = inputs.len();
        Ok(inputs)
    }

    fn judge(&mut self, input: Options, outcome: &CallResult) {
        let call = self.assignment.call(&input, self.report.parameters);
        let judged = self.assignment.judge(&input, outcome);
        let report = &mut self.report;
        let Some(mut finding) = Finding::of(outcome, judged.fault.as_ref(), call.budget) else {
            report.unearned += 1;
            if report.passed > 0 || !self.assignment.is_free(&input) {
                report.passed += std::mem::take(&mut report.unearned);
            }
            report.tally = judged.tally.map(|tally| (written(&call), tally));
            return;
        };
        if finding.status == Status::Timeout {
            self.steps_wasted += call.budget;
        }
        // A loop that never ends makes few calls.
        let has_passed = report.passed + report.unearned > 0;
        let is_slow = outcome.ending == Ending::OutOfSteps && has_passed && outcome.calls > call.budget / 10;
        if let Some(slowness) = self.assignment.slowness().filter(|_| is_slow) {
            finding = Finding::new(Status::Timeout, slowness);
        }
        if report.input.is_none() {
            report.input = Some((input, written(&call)));
            report.finding = finding;
        }
    }

    fn ask(&mut self, waiting: Vec<Options>, context: &mut Context) {
        let parameters = self.report.parameters;
        if waiting.is_empty() {
            let input = self.assignment.nearest(&self.setup, parameters);
            self.job = context.start_python(recording_request(
                self.assignment,
                &self.source,
                self.assignment.call(&input, parameters),
            ));
            return;
        }
        let (mut calls, mut budget) = (Vec::new(), 0);
        for input in waiting.iter().rev().take(LARGEST_BATCH) {
            let call = self.assignment.call(input, parameters);
            calls.push(format!("{} {}", call.budget, call.arguments));
            budget += call.budget;
            if budget >= BUDGET_OF_A_BATCH {
                break;
            }
        }
        self.job = context.start_python(request(self.assignment, &self.source, &calls));
        self.phase = Phase::Testing { waiting, sent: calls.len() };
    }

    fn watch(&self, outcome: CallResult) -> Watch {
        let input = self.assignment.nearest(&self.setup, self.report.parameters);
        let call = self.assignment.call(&input, self.report.parameters);
        let judged = self.assignment.judge(&input, &outcome);
        let finding = Finding::of(&outcome, judged.fault.as_ref(), call.budget.min(BUDGET_TO_WATCH));
        Watch::new(self.source.clone(), input, written(&call), outcome, judged, finding)
    }
}

/// Each call is its budget and then its arguments. Without arguments, the program is only loaded.
fn request(assignment: &dyn Assignment, source: &str, calls: &[String]) -> Options {
    Options::from([("source", source), ("calls", &calls.join("\n"))])
        .with_choice("countsCalls", assignment.counts_calls())
}

fn recording_request(assignment: &dyn Assignment, source: &str, call: Call) -> Options {
    let call = format!("{} {}", call.budget.min(BUDGET_TO_WATCH), call.arguments);
    request(assignment, source, &[call]).with("record", true)
}

fn written(call: &Call) -> String {
    format!("solve({})", text::abridged(&call.arguments, 72))
}
