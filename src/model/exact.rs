//! An exact value of any size: computed away from the page when it is long, abridged on screen, whole by copy or download.

use super::blocks::{Span, note, waiting};
use super::jobs::{Job, decode, encode};
use super::{Action, Block, Context, Control, Effect, Icon, Style, words};
use crate::engine::work::Task;
use crate::i18n::{Lang, grouped};
use crate::numbers::{Formula, MOST_DIGITS, MachineType, UBig};
use std::rc::Rc;

/// So many digits take well under a millisecond.
const DIGITS_AT_ONCE: u64 = 3_000;
/// Big-number arithmetic cannot pause, so more digits than this need a worker.
const DIGITS_WITHOUT_WORKER: u64 = 50_000;
const DIGITS_READ_AT_A_GLANCE: usize = 9;
const DIGITS_SHOWN: usize = 30;
const DIGITS_AT_EACH_END: usize = 12;

type Holds = fn(&UBig) -> bool;

/// The number types that students' programs overflow, by their names in C and Java.
pub const NUMBER_TYPES: [(&str, Holds); 3] = [
    ("int", |value| MachineType::I32.holds(value)),
    ("double", |value| MachineType::F64.holds(value)),
    ("long", |value| i64::try_from(value).is_ok()),
];

pub struct Exact {
    formula: Formula,
    state: State,
}

enum State {
    Wanted,
    Working(Job),
    Known { digits: Rc<str>, overflowed: Vec<&'static str> },
    Cancelled,
    NoWorker,
    TooLarge,
}

impl Exact {
    pub fn new(formula: Formula) -> Self {
        Exact { formula, state: State::Wanted }
    }

    /// Starts on `formula` if it is new, and takes the reply once it has come.
    pub fn follow(&mut self, formula: Formula, context: &mut Context) {
        if formula != self.formula {
            *self = Exact::new(formula);
        }
        self.state = match (&self.state, formula.digits()) {
            (State::Wanted, ..=DIGITS_AT_ONCE) => formula.value().map_or(State::TooLarge, |value| known(&value)),
            (State::Wanted, digits @ ..=MOST_DIGITS) => {
                State::Working(context.start_job(encode(&formula), digits > DIGITS_WITHOUT_WORKER))
            }
            (State::Wanted, _) => State::TooLarge,
            (State::Working(job), _) if job.has_ended() => match job.reply().and_then(|reply| decode(&reply)) {
                Some(Some::<String>(digits)) => State::Known { digits: digits.into(), overflowed: Vec::new() },
                Some(None) => State::TooLarge,
                None => State::NoWorker,
            },
            _ => return,
        };
    }

    pub fn work(request: &[u8]) -> Option<Task<Vec<u8>>> {
        let formula: Formula = decode(request)?;
        Some(Task::new(async move { encode(&formula.value().ok().map(|value| value.to_string())) }))
    }

    pub fn update(&mut self, action: &Action, context: &mut Context) {
        match (action, &self.state) {
            (Action::Cancel, State::Working(_)) => self.state = State::Cancelled,
            (Action::Compute, State::Cancelled) => self.state = State::Wanted,
            (Action::SaveValue, State::Known { digits, .. }) => {
                let file_name = format!("{}.txt", self.formula);
                context.effects.push(Effect::SaveText { file_name, text: digits.clone().into() });
            }
            _ => {}
        }
    }

    pub fn concealed(&self) -> Block {
        self.equation(Span::Strong("?".into()))
    }

    pub fn block(&self, lang: Lang) -> Block {
        let size = grouped(self.formula.digits());
        let unknown = || Span::Strong("?".into());
        let (value, details) = match &self.state {
            State::Known { digits, overflowed } => (shown(digits), details(digits, overflowed, lang)),
            State::Wanted | State::Working(_) => (Span::Strong("…".into()), waiting(None, lang)),
            State::Cancelled => (unknown(), vec![Block::Button(Control::new(words::compute(lang), Action::Compute))]),
            State::NoWorker => (unknown(), vec![note(words::needs_worker(lang, size, grouped(DIGITS_WITHOUT_WORKER)))]),
            State::TooLarge => (unknown(), vec![note(words::past_digit_limit(lang, size, grouped(MOST_DIGITS)))]),
        };
        Block::Row([vec![self.equation(value)], details].concat())
    }

    fn equation(&self, value: Span) -> Block {
        Block::Equation(vec![Span::Text(format!("{} = ", self.formula)), value])
    }
}

fn known(value: &UBig) -> State {
    let digits = value.to_string();
    // That a value of many lines overflows is no news.
    let is_near = digits.len() <= DIGITS_SHOWN;
    let overflowed = NUMBER_TYPES.iter().filter(|(_, holds)| is_near && !holds(value)).map(|(name, _)| *name).collect();
    State::Known { digits: digits.into(), overflowed }
}

fn shown(digits: &str) -> Span {
    if digits.len() <= DIGITS_SHOWN {
        return Span::number(digits);
    }
    Span::Strong(format!("{}…{}", &digits[..DIGITS_AT_EACH_END], &digits[digits.len() - DIGITS_AT_EACH_END..]))
}

fn details(digits: &Rc<str>, overflowed: &[&str], lang: Lang) -> Vec<Block> {
    let mut details = Vec::new();
    if digits.len() > DIGITS_SHOWN {
        details.push(note(words::digits(lang, grouped(digits.len()))));
    } else if !overflowed.is_empty() {
        details.push(note(words::overflows(lang, lang.list(overflowed))));
    }
    if digits.len() > DIGITS_READ_AT_A_GLANCE {
        details.push(Block::Copy(words::copy(lang), digits.clone()));
    }
    if digits.len() > DIGITS_SHOWN {
        let download = Control::new(words::download(lang), Action::SaveValue).icon(Icon::Save).style(Style::Small);
        details.push(Block::Button(download));
    }
    details
}
