//! What came of one call, as js/python/harness.py reports it. A student's program can forge this, so none of it is trusted.

use crate::engine::text;

/// The most characters of a value or an error that are quoted.
const LONGEST_QUOTED: usize = 300;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    Returned,
    Raised,
    OutOfSteps,
    PrintedTooMuch,
    /// No report came: the time ran out, or Python itself broke down.
    #[default]
    Killed,
}

#[derive(Default)]
pub struct CallResult {
    pub ending: Ending,
    /// Where it ended, from 1.
    pub line: Option<usize>,
    /// The value returned, or the exception with its name.
    pub text: String,
    /// The first argument as it was left.
    pub left: String,
    pub calls: u32,
    pub acts: Vec<Act>,
    pub printed: String,
    /// Empty unless the call was recorded.
    pub events: Vec<Recorded>,
    /// The functions' names and variables, which events refer to by index.
    pub texts: Vec<String>,
}

/// A call of `move`, a write to the list or the board, or a call of one of the program's own functions.
#[derive(Clone, Copy)]
pub struct Act {
    pub values: [i32; 3],
    pub line: usize,
}

/// A line that is about to run, or a call that begins or ends.
#[derive(Clone, Copy)]
pub struct Recorded {
    pub kind: Happening,
    pub line: usize,
    /// The index of the text that describes the frame.
    pub frame: usize,
    pub acts: usize,
    /// In characters.
    pub printed: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    Call,
    Line,
    Return,
}

impl CallResult {
    /// Each report is so many parts, and each part is its length in four bytes and then its bytes.
    pub fn read_all(mut reply: &[u8]) -> Vec<CallResult> {
        std::iter::from_fn(|| CallResult::read(&mut reply)).collect()
    }

    fn read(reply: &mut &[u8]) -> Option<CallResult> {
        let mut part = || {
            let (length, rest) = reply.split_first_chunk()?;
            let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            *reply = rest;
            Some(part)
        };
        let [ending, line, calls] = rows(part()?).next()?;
        Some(CallResult {
            ending: match ending {
                0 => Ending::Returned,
                1 => Ending::Raised,
                2 => Ending::OutOfSteps,
                _ => Ending::PrintedTooMuch,
            },
            line: Some(index(line)).filter(|&line| line > 0),
            calls: calls.unsigned_abs(),
            text: text::abridged(&decoded(part()?), LONGEST_QUOTED),
            left: decoded(part()?),
            acts: rows(part()?).map(|[a, b, c, line]| Act { values: [a, b, c], line: index(line) }).collect(),
            printed: decoded(part()?),
            events: rows(part()?).map(event).collect(),
            texts: decoded(part()?).split('\n').map(String::from).collect(),
        })
    }
}

fn event([kind, line, frame, acts, printed]: [i32; 5]) -> Recorded {
    let kind = match kind {
        0 => Happening::Call,
        1 => Happening::Line,
        _ => Happening::Return,
    };
    Recorded { kind, line: index(line), frame: index(frame), acts: index(acts), printed: index(printed) }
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
