//! The verdict on one call, in the student's terms.

use super::assignment::ProgramFault;
use super::outcome::{CallResult, Ending};
use super::words;
use crate::i18n::{Lang, Phrase, Say, grouped};

/// How long js/python/interpreter.js waits for one call.
const SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Passed,
    Failed,
    Error,
    Timeout,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::Error => "error",
            Status::Timeout => "timeout",
        }
    }
}

#[derive(Clone)]
pub struct Finding {
    pub status: Status,
    pub line: Option<usize>,
    pub message: Phrase,
}

impl Finding {
    pub fn new(status: Status, message: Phrase) -> Self {
        Finding { status, line: None, message }
    }

    /// `None` if nothing went wrong.
    pub fn of(outcome: &CallResult, fault: Option<&ProgramFault>, budget: u32) -> Option<Finding> {
        let (status, line, message) = match (fault, outcome.ending) {
            (Some(ProgramFault::Illegal(act, why)), _) => {
                (Status::Failed, outcome.acts.get(*act).map(|act| act.line), why.clone())
            }
            (Some(ProgramFault::Wrong(why)), Ending::Returned) => (Status::Failed, None, why.clone()),
            (None, Ending::Returned) => return None,
            (_, Ending::Raised) => {
                let message = Phrase::new(|lang| {
                    lang.paragraph(&[&words::raised(lang, &outcome.text), advice(&outcome.text, lang)])
                });
                (Status::Error, outcome.line, message)
            }
            (_, Ending::OutOfSteps) => {
                (Status::Timeout, outcome.line, Phrase::new(|lang| words::out_of_steps(lang, grouped(budget))))
            }
            (_, Ending::PrintedTooMuch) => (Status::Timeout, outcome.line, Phrase::new(words::printed_too_much)),
            (_, Ending::Killed) => (Status::Timeout, None, Phrase::new(|lang| words::killed(lang, SECONDS))),
        };
        Some(Finding { status, line, message })
    }
}

impl Say for Finding {
    fn say(&self, lang: Lang) -> String {
        match self.line {
            Some(line) => words::on_line(lang, line, self.message.say(lang)),
            None => self.message.say(lang),
        }
    }
}

fn advice(error: &str, lang: Lang) -> &'static str {
    match error.split(':').next().unwrap_or_default() {
        "RecursionError" => words::needs_base_case(lang),
        "IndexError" => words::index_is_outside(lang),
        "NameError" | "UnboundLocalError" => words::name_is_unknown(lang),
        "MemoryError" => words::memory_is_spent(lang),
        "EOFError" => words::has_no_input(lang),
        "SyntaxError" | "IndentationError" | "TabError" => words::cannot_be_read(lang),
        "TypeError" if error.contains("NoneType") => words::may_lack_return(lang),
        _ => "",
    }
}
