//! What came of one call. A student's program can forge this, so none of it is trusted.

use super::{Channel, Happening, RecordedEvent};
use crate::engine::text;

/// The most characters of a value or an error that are quoted.
const LONGEST_QUOTED: usize = 300;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    Returned,
    Raised,
    OutOfSteps,
    PrintedTooMuch,
    /// The time ran out, or Python itself broke down.
    #[default]
    Killed,
}

#[derive(Default)]
pub struct Outcome {
    pub(crate) ending: Ending,
    /// Where it ended: the line, and the column of a stray character. Each is from 1, or else 0.
    pub(crate) place: [usize; 2],
    /// The value in brief, or the error.
    pub(crate) text: String,
    /// The value as lines of text. After a stray character, the source without any.
    pub(crate) returned: String,
    /// The flags or the board as they were left, likewise.
    pub(crate) left: String,
    pub(crate) printed: String,
    pub(crate) calls: u32,
    /// Of its budget.
    pub(crate) steps: u32,
    pub(crate) acts: Vec<Act>,
    /// Empty unless the call was recorded.
    pub(crate) events: Vec<RecordedEvent>,
    pub(crate) frames: Vec<String>,
}

/// A call of `move`, a write to the list or the board, or a call of one of the program's own functions.
#[derive(Clone, Copy)]
pub struct Act {
    pub values: [i32; 3],
    pub line: usize,
}

impl Outcome {
    /// `complaint` is its standard error, or how it ended.
    pub fn of_command(ending: Ending, printed: String, complaint: String) -> Self {
        Outcome { ending, printed, text: complaint, ..Outcome::default() }
    }

    /// As js/python/observer.py writes them: each is so many parts, and each part is its length in four bytes and then its bytes.
    pub fn read_all(mut reply: &[u8]) -> Vec<Outcome> {
        std::iter::from_fn(|| Outcome::read(&mut reply)).collect()
    }

    fn read(reply: &mut &[u8]) -> Option<Outcome> {
        let mut part = || {
            let (length, rest) = reply.split_first_chunk()?;
            let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            *reply = rest;
            Some(part)
        };
        let [ending, line, column, calls, steps] = rows(part()?).next()?;
        Some(Outcome {
            ending: match ending {
                0 => Ending::Returned,
                1 => Ending::Raised,
                2 => Ending::OutOfSteps,
                _ => Ending::PrintedTooMuch,
            },
            place: [line, column].map(index),
            calls: calls.unsigned_abs(),
            steps: steps.unsigned_abs(),
            acts: rows(part()?).map(|[a, b, c, line]| Act { values: [a, b, c], line: index(line) }).collect(),
            events: rows(part()?).map(event).collect(),
            text: text::abridged(&decoded(part()?), LONGEST_QUOTED),
            returned: decoded(part()?),
            left: decoded(part()?),
            printed: decoded(part()?),
            frames: decoded(part()?).split('\n').map(String::from).collect(),
        })
    }

    pub(crate) fn answer(&self, channel: Channel) -> &str {
        match channel {
            Channel::InPlace => &self.left,
            Channel::Returned => &self.returned,
            Channel::Printed => &self.printed,
        }
    }

    pub(crate) fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Returned | Ending::Raised)
    }
}

fn event([kind, line, frame, acts, printed]: [i32; 5]) -> RecordedEvent {
    let kind = match kind {
        0 => Happening::Call,
        1 => Happening::Line,
        _ => Happening::Return,
    };
    RecordedEvent { kind, line: index(line), frame: index(frame), acts: index(acts), printed: index(printed) }
}

fn index(number: i32) -> usize {
    number.max(0) as usize
}

fn decoded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn rows<const WIDTH: usize>(bytes: &[u8]) -> impl Iterator<Item = [i32; WIDTH]> {
    bytes.chunks_exact(4 * WIDTH).map(|row| {
        let (numbers, _) = row.as_chunks();
        std::array::from_fn(|place| i32::from_le_bytes(numbers[place]))
    })
}
