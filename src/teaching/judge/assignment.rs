//! What a puzzle supplies so that a student's program can be given inputs, and what it did can be judged.

use super::entry::Entry;
use super::{Outcome, Pair, Takes, Way};
use crate::engine::{InputError, Options};
use crate::i18n::Phrase;

/// An input is a set-up of the puzzle, as options.
pub trait Assignment: Sync {
    fn outline(&self) -> Outline;

    /// Refuses a position that the user has named for one output.
    fn check(&self, setup: &Options) -> Result<(), InputError>;

    /// In order of choice.
    fn ways(&self, entry: &Entry) -> Vec<Way>;

    /// A few small inputs, on which the ways are told apart.
    fn probes(&self, way: Way) -> Vec<Options>;

    /// Smallest first. `most` is the largest size, where the user has chosen it.
    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options>;

    /// In order, the inputs that are smaller than this one, of which the tests may hold only some. `None` if they are too many.
    fn smaller(&self, _input: &Options, _way: Way) -> Option<Vec<Options>> {
        None
    }

    /// The input that is most like `setup`.
    fn nearest(&self, setup: &Options, way: Way) -> Options;

    /// The inputs that a program of one size may have printed this for, the likeliest first.
    fn guesses(&self, setup: &Options, printed: &str) -> Vec<Options>;

    /// As they would stand between the brackets of a call in Python.
    fn arguments(&self, input: &Options, way: Way) -> String;

    /// The calls and rounds of loops that it may take.
    fn budget(&self, input: &Options, way: Way) -> u32;

    /// An exception or an endless loop is not its concern, but an illegal move before one is.
    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged;

    /// What this reading takes the input and the answer to mean, where that is not plain.
    fn assumption(&self, _way: Way) -> Option<Phrase> {
        None
    }

    /// Whether the starter passes this input, or a program that does nothing.
    fn is_free(&self, _input: &Options) -> bool {
        false
    }

    /// Whether a right program may well not answer this input: it is too small to be worth asking, or too large to search.
    fn excuses(&self, _input: &Options, _way: Way, _outcome: &Outcome) -> bool {
        false
    }

    /// Why a program may have been stopped with no fault in its logic. `is_growing` if smaller inputs came near their budget.
    fn slowness(&self, _input: &Options, _is_growing: bool) -> Option<Phrase> {
        None
    }
}

pub struct Outline {
    pub name: &'static str,
    /// The first line of a `solve`.
    pub signature: &'static str,
    /// What a command reads.
    pub takes: Takes,
    /// The most that the user may ask for.
    pub largest_size: u32,
}

/// How like an answer something is.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Fit {
    #[default]
    Unreadable,
    Wrong,
    /// It has the right number of terms or rows.
    RightShape,
    Right,
}

#[derive(Default)]
pub struct Judged {
    pub fit: Fit,
    /// Unless it is right.
    pub fault: Phrase,
    /// The index of the act that broke a rule.
    pub illegal_act: Option<usize>,
    pub steps: Vec<Step>,
    /// The work that it did, beside what others need.
    pub tally: Option<Phrase>,
    /// What the board should show, where that is more than the input.
    pub shown: Options,
}

impl Judged {
    pub fn right(self) -> Self {
        Judged { fit: Fit::Right, ..self }
    }

    pub fn wrong(self, fault: Phrase) -> Self {
        Judged { fit: Fit::Wrong, fault, ..self }
    }

    pub fn illegal(self, act: usize, fault: Phrase) -> Self {
        Judged { illegal_act: Some(act), ..self.wrong(fault) }
    }

    pub fn unreadable(fault: Phrase) -> Self {
        Judged { fault, ..Judged::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub when: When,
    /// `None` takes the last move back.
    pub made: Option<Pair>,
}

#[derive(Clone, Copy)]
pub enum When {
    /// By its index.
    Act(usize),
    /// With that line of what it printed, from 1.
    Line(usize),
    End,
}

/// Each of `every`, then the `larger` ones, as far as `most` and then `most` itself.
pub fn sizes(every: std::ops::RangeInclusive<u32>, larger: &[u32], most: Option<u32>) -> Vec<u32> {
    let all = every.chain(larger.iter().copied());
    all.filter(|&size| most.is_none_or(|most| size < most)).chain(most).collect()
}

/// Every word of `length` of the ASCII `letters`, in their order.
pub fn words_of(letters: &str, length: usize) -> Vec<String> {
    let mut words = vec![String::new()];
    for _ in 0..length {
        words = words.iter().flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}"))).collect();
    }
    words
}
