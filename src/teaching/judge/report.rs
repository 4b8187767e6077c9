//! What a trial comes to. This alone is compiled into the elements, which are sent it.

use crate::engine::Options;
use crate::i18n::{Lang, Phrase, Say};
use serde::{Deserialize, Serialize};

/// A move as two numbers whose meaning only its puzzle knows. For a number that is worked out, a call's arguments.
pub type Pair = [u16; 2];

#[derive(Default, Serialize, Deserialize)]
pub struct Judgement {
    pub report: Report,
    /// The run on the set-up, and then the one that failed.
    pub runs: [Option<RecordedRun>; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Passed,
    Failed,
    #[default]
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

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    pub headline: Phrase,
    /// What went wrong, and the work that it did.
    pub detail: Phrase,
    pub assumptions: Vec<Phrase>,
    /// The line at fault and the column of a stray character, from 1, or else 0.
    pub place: [usize; 2],
    /// The smallest that did not pass.
    pub input: Option<Options>,
    /// The options that show that input on the board, with the program's legal moves.
    pub shown: Options,
    pub passed: usize,
    pub total: usize,
    /// False for a program of one size, which earns nothing in an exercise.
    pub is_general: bool,
    /// Changes that are offered, each with the whole new source.
    pub edits: Vec<(Phrase, String)>,
    /// The beginning of what it printed, where that could not be read.
    pub printed: String,
}

impl Report {
    /// The inputs that count towards a score. A program of one size could have its answer written in.
    pub fn earned(&self) -> usize {
        if self.is_general { self.passed } else { 0 }
    }

    /// Nothing was tested.
    pub fn error(headline: Phrase) -> Self {
        Report { headline, ..Report::default() }
    }
}

impl Say for Report {
    fn say(&self, lang: Lang) -> String {
        lang.paragraph(&[&self.headline.say(lang), &self.detail.say(lang)])
    }
}

/// One call, line by line.
#[derive(Serialize, Deserialize)]
pub struct RecordedRun {
    pub input: Options,
    pub call: String,
    /// Up to the fault, if there is one.
    pub events: Vec<RecordedEvent>,
    /// The functions' names and variables, which events refer to by index.
    pub frames: Vec<String>,
    pub printed: String,
    /// Each with the event that makes it, which is past the last for a move that is only known at the end.
    /// `None` takes the last move back.
    pub steps: Vec<(usize, Option<Pair>)>,
    pub status: Status,
    pub verdict: Phrase,
    /// The line on which it went wrong, or 0.
    pub line: usize,
}

/// A line that is about to run, or a call that begins or ends.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RecordedEvent {
    pub kind: Happening,
    pub line: usize,
    /// The index of the text that describes the frame.
    pub frame: usize,
    pub acts: usize,
    /// In characters.
    pub printed: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Call,
    Line,
    Return,
}
