//! `mode=exercise` asks what each call returns, and `mode=count` how many calls are made.

use super::{Call, Method, Run};
use crate::engine::dice::Dice;
use crate::engine::{Count, InputError, Options, TaskMode};
use crate::teaching::quiz::{self, MOST_QUESTIONS, Worksheet};
use crate::teaching::sets::problem::{Attempt, Fault, Problem, Subject, check_same, mark_sheet};
use crate::teaching::sets::vary::Variation;

const LARGEST_N: u64 = 20;
/// Below it, a call makes no others.
pub const FIRST_COUNTED: u64 = 2;

pub const SUBJECT: Subject = Subject {
    name: "fibonacci",
    options: &["n"],
    purposes: &[TaskMode::Play, TaskMode::Exercise, TaskMode::Count, TaskMode::Program],
    setup: |options| Ok(Options::default().with("n", Run::from_options(options)?.n)),
    pose: |options, purpose| Ok(Box::new(Questions::from_options(options, purpose)?)),
};

#[derive(Clone)]
pub struct Questions {
    pub run: Run,
    pub asks_counts: bool,
    /// In the order that they return; or, where calls are counted, the first call for each n in turn.
    pub calls: Vec<Call>,
}

impl Questions {
    pub fn from_options(options: &Options, purpose: TaskMode) -> Result<Self, InputError> {
        let run = Run::from_options(options)?;
        options.number("n", 0..=LARGEST_N)?;
        let root = run.root().ok_or_else(|| InputError::invalid("method", needs_calls))?;
        if run.n < FIRST_COUNTED {
            return Err(InputError::invalid("n", |lang| too_small(lang, FIRST_COUNTED)));
        }
        let asks_counts = purpose == TaskMode::Count;
        let mut calls = Vec::new();
        if asks_counts {
            calls.extend((FIRST_COUNTED..=run.n).filter_map(|n| Run { n, ..run }.root()));
        } else if root.calls() <= MOST_QUESTIONS as Count {
            list_returns(root, &mut calls);
        } else {
            return Err(InputError::limit("n", |lang| quiz::too_many_questions(lang, MOST_QUESTIONS)));
        }
        Ok(Questions { run, asks_counts, calls })
    }

    fn purpose(&self) -> TaskMode {
        if self.asks_counts { TaskMode::Count } else { TaskMode::Exercise }
    }

    pub fn has_table(&self) -> bool {
        self.run.method == Method::Memo
    }
}

fn list_returns(call: Call, calls: &mut Vec<Call>) {
    for child in call.children().into_iter().flatten() {
        list_returns(child, calls);
    }
    calls.push(call);
}

impl Worksheet for Questions {
    fn options(&self) -> Options {
        self.run.to_options().with_choice("mode", self.purpose())
    }

    fn expected(&self) -> Vec<String> {
        self.calls.iter().map(|call| if self.asks_counts { call.calls() } else { call.value() }.to_string()).collect()
    }
}

impl Problem for Questions {
    fn options(&self) -> Options {
        Worksheet::options(self)
    }

    /// No other n is as hard.
    fn vary(&self, _: Variation, _: &mut Dice) -> Options {
        Worksheet::options(self)
    }

    fn mark(&self, _: &Options, work: &Options) -> Result<Attempt, Fault> {
        check_same(&self.run.n, &Run::from_options(work)?.n)?;
        mark_sheet(self, work)
    }
}

crate::i18n::sentences! {
    needs_calls: "Only recursive and memo make calls to ask about.", "只有递归和记忆化两种方法有可供提问的调用。", "只有遞迴和記憶化兩種方法有可供提問的呼叫。";
    too_small(least): "An exercise needs an n of {least} or more.", "练习的 n 至少要是 {least}。", "練習的 n 至少要是 {least}。";
}
