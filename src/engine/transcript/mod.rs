//! The printed output of a student's program: read, replayed, and written.
//!
//! A program prints its moves from one statement, so they share a shape. The text is cut into tokens (`lexer`), and
//! its lines are grouped by shape (`shapes`). Each puzzle says which slots of a shape could be a move (`selection`), and
//! plays every such reading (`candidate`). The `ranking` then chooses among them.

pub(crate) mod candidate;
mod examine;
mod export;
pub(crate) mod lexer;
pub(crate) mod ranking;
pub(crate) mod selection;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
pub(crate) mod vocabulary;
pub(crate) mod words;

pub use examine::Printed;
pub(crate) use examine::methods_followed;
#[doc(hidden)]
pub use examine::{Examined, Unreadable, examine};
pub use export::{Format, export};

use super::{InputError, Options, Puzzle};
use crate::i18n::{Phrase, grouped};

pub const MOST_MOVES: usize = 200_000;
/// In bytes of UTF-8.
pub const LONGEST_TEXT: usize = 10_000_000;

/// The move at which a replay stopped. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub move_number: usize,
    pub line: usize,
    pub message: Phrase,
}

pub struct Replay<P: Puzzle> {
    pub start: P,
    /// The legal moves.
    pub moves: Vec<P::Move>,
    /// The line of each, from 1.
    pub move_lines: Vec<u32>,
    pub solved: bool,
    pub illegal: Option<Fault>,
    /// How many lines were understood.
    pub lines_read: usize,
    /// Lines with text but no move, counted from 1, as far as the replay went.
    pub skipped: Vec<usize>,
    pub assumptions: Vec<Phrase>,
}

/// The lines of `text`, whichever of the three line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Reads `printed` and plays it, as far as it is legal, on the puzzle that `options` describe.
/// Text that cannot be read as an attempt at that puzzle has no moves.
pub async fn replay<P: Printed>(options: &Options, printed: &str) -> Result<Replay<P>, InputError> {
    Ok(examine(options, printed).await?.replay)
}

fn too_many_moves() -> InputError {
    InputError::limit("moves", |lang| super::words::too_many_moves(lang, grouped(MOST_MOVES)))
}
