//! The verdict on one call, in the student's terms.

use super::{Ending, Fit, Judged, Outcome, Status, words};
use crate::i18n::{Lang, Phrase, Say, grouped};

/// How long js/python/interpreter.js waits for one call.
const SECONDS: u32 = 10;

#[derive(Clone)]
pub struct Finding {
    pub status: Status,
    /// As in [`Outcome`].
    pub place: [usize; 2],
    pub message: Phrase,
}

impl Finding {
    /// `None` if nothing went wrong.
    pub fn of(outcome: &Outcome, judged: &Judged, is_command: bool) -> Option<Finding> {
        let (status, place, message) = match (judged.illegal_act, outcome.ending) {
            (Some(act), _) => {
                (Status::Failed, [outcome.acts.get(act).map_or(0, |act| act.line), 0], judged.fault.clone())
            }
            (None, Ending::Returned) if judged.fit == Fit::Right => return None,
            (None, Ending::Returned) => (Status::Failed, [0, 0], judged.fault.clone()),
            (None, Ending::Raised) => {
                (Status::Error, outcome.place, Phrase::new(|lang| error(outcome, is_command, lang)))
            }
            (None, _) => (Status::Timeout, outcome.place, Phrase::new(|lang| stop(outcome, is_command, lang))),
        };
        Some(Finding { status, place, message })
    }
}

impl Say for Finding {
    fn say(&self, lang: Lang) -> String {
        match self.place {
            [0, _] => self.message.say(lang),
            [line, _] => words::on_line(lang, line, self.message.say(lang)),
        }
    }
}

fn stop(outcome: &Outcome, is_command: bool, lang: Lang) -> String {
    match outcome.ending {
        Ending::OutOfSteps => words::out_of_steps(lang, grouped(outcome.steps.saturating_sub(1))),
        Ending::PrintedTooMuch if is_command => words::command_printed_too_much(lang, &outcome.text),
        Ending::PrintedTooMuch => words::printed_too_much(lang).into(),
        _ if is_command => words::command_was_killed(lang, &outcome.text),
        _ => words::killed(lang, SECONDS),
    }
}

fn error(outcome: &Outcome, is_command: bool, lang: Lang) -> String {
    if is_command {
        return words::crashed(lang, &outcome.text);
    }
    lang.paragraph(&[&words::raised(lang, &outcome.text), advice(&outcome.text, lang)])
}

fn advice(error: &str, lang: Lang) -> &'static str {
    let says = |parts: &[&str]| parts.iter().any(|part| error.contains(part));
    match error.split(':').next().unwrap_or_default() {
        "SyntaxError" if says(&["invalid character", "invalid non-printable"]) => words::stray_character(lang),
        "SyntaxError" if says(&["expected ':'"]) => words::needs_colon(lang),
        "SyntaxError" if says(&["call to 'print'"]) => words::print_needs_brackets(lang),
        "SyntaxError" if says(&["never closed", "unmatched", "unterminated", "does not match"]) => {
            words::is_unpaired(lang)
        }
        "SyntaxError" => words::cannot_be_read(lang),
        "IndentationError" if says(&["expected an indented"]) => words::needs_indent(lang),
        "IndentationError" | "TabError" => words::indents_differ(lang),
        "RecursionError" => words::needs_base_case(lang),
        "IndexError" => words::index_is_outside(lang),
        "NameError" | "UnboundLocalError" => words::name_is_unknown(lang),
        "MemoryError" => words::memory_is_spent(lang),
        "EOFError" => words::has_no_more_input(lang),
        "ModuleNotFoundError" => words::has_no_packages(lang),
        "TypeError" | "AttributeError" if says(&["NoneType"]) => words::may_lack_return(lang),
        "TypeError" if says(&["argument"]) => words::arguments_differ(lang),
        "TypeError" if says(&["float"]) => words::is_not_whole(lang),
        "TypeError" if says(&["str"]) => words::is_text(lang),
        "TypeError" | "AttributeError" => words::is_of_another_type(lang),
        _ => "",
    }
}
