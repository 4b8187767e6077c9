//! N-Queens: fill a board with queens so that none attacks another.
//!
//! It is the example of adding a puzzle, and is built only by the tests and the feature `queens`.

pub mod play;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "ui", feature = "queens"))]
pub(crate) mod view;
mod words;

use crate::engine::{Answer, Choice, InputError, Options, Puzzle, Verdict, text};
use crate::i18n::{Lang, Say};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// Up to 10, trying every placement takes about a millisecond.
const SIZES: RangeInclusive<u64> = 1..=10;
const USUAL_SIZE: u64 = 8;

/// From 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

impl Square {
    fn attacks(self, other: Square) -> bool {
        let (across, up) = (self.column.abs_diff(other.column), self.row.abs_diff(other.row));
        across == 0 || up == 0 || across == up
    }

    fn parse(name: &str) -> Option<Square> {
        let column = name.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
        Some(Square { column, row: name[1..].parse::<u8>().ok()?.checked_sub(1)? })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

fn parse_squares(option: &str, list: &str) -> Result<Vec<Square>, InputError> {
    let refusal = |name| InputError::invalid(option, |lang| words::not_a_square(lang, text::excerpt(name)));
    text::items(&text::tidy(list)).map(|name| Square::parse(name).ok_or_else(|| refusal(name))).collect()
}

/// No two of its queens attack each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Queens {
    size: u8,
    placed: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Illegal {
    OffBoard(Square),
    AttackedFrom(Square),
}

impl Say for Illegal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Illegal::OffBoard(square) => words::off_board(lang, square),
            Illegal::AttackedFrom(queen) => words::attacked(lang, queen),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoRoom;

impl Say for NoRoom {
    fn say(&self, lang: Lang) -> String {
        words::no_room(lang).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimal;

impl Choice for Optimal {
    const NAMED: &'static [(&'static str, Self)] = &[("optimal", Optimal)];
}

impl Queens {
    fn new(size: u8, squares: &[Square]) -> Result<Queens, InputError> {
        let mut queens = Queens { size, placed: Vec::new() };
        for &square in squares {
            queens.play(square).map_err(|why| InputError::invalid("queens", |lang| why.say(lang)))?;
        }
        Ok(queens)
    }

    fn attacker(&self, square: Square) -> Option<Square> {
        self.placed.iter().copied().find(|queen| queen.attacks(square))
    }

    /// Backtracking: every row needs a queen, so each square of the first empty row is tried in turn.
    fn complete(&mut self) -> bool {
        let is_empty = |row: &u8| self.placed.iter().all(|queen| queen.row != *row);
        let Some(row) = (0..self.size).find(is_empty) else { return true };
        for column in 0..self.size {
            if self.play(Square { column, row }).is_ok() {
                if self.complete() {
                    return true;
                }
                self.placed.pop();
            }
        }
        false
    }
}

impl Puzzle for Queens {
    const NAME: &'static str = "queens";
    const OPTIONS: &'static [&'static str] = &["size", "queens"];

    type Move = Square;
    type Illegal = Illegal;
    type Reason = NoRoom;
    type Method = Optimal;
    type Frame = ();

    fn from_options(options: &Options) -> Result<Queens, InputError> {
        let size = options.number("size", SIZES)?.unwrap_or(USUAL_SIZE);
        Queens::new(size as u8, &parse_squares("queens", options.get("queens").unwrap_or_default())?)
    }

    fn to_options(&self) -> Options {
        let options = Options::default().with("size", self.size);
        if self.placed.is_empty() { options } else { options.with("queens", self.position_text()) }
    }

    fn position_text(&self) -> String {
        self.placed.iter().map(Square::to_string).collect::<Vec<_>>().join(",")
    }

    fn parse_moves(text: &str) -> Result<Vec<Square>, InputError> {
        parse_squares("moves", text)
    }

    fn move_text(square: Square) -> String {
        square.to_string()
    }

    fn play(&mut self, square: Square) -> Result<(), Illegal> {
        if square.column.max(square.row) >= self.size {
            return Err(Illegal::OffBoard(square));
        }
        if let Some(queen) = self.attacker(square) {
            return Err(Illegal::AttackedFrom(queen));
        }
        self.placed.push(square);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.placed.len() == usize::from(self.size)
    }

    fn solve_at_once(&self) -> Option<Answer<Queens>> {
        let mut full = self.clone();
        Some(match full.complete() {
            true => Verdict::Solved(self.record(full.placed.split_off(self.placed.len()))),
            false => Verdict::Impossible(NoRoom),
        })
    }
}
