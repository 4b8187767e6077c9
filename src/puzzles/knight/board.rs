//! Squares, and the board that they make up.

pub(super) use algoplay_kernels::graph::JUMPS;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const LONGEST_SIDE: u16 = 1000;

/// Counted from 0; a1 is at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub x: u16,
    pub y: u16,
}

impl Square {
    pub const fn new(x: u16, y: u16) -> Self {
        Square { x, y }
    }

    /// For numbers from outside: one that is too large stays off every board.
    pub fn clamped(x: u64, y: u64) -> Self {
        Square::new(x.min(u16::MAX.into()) as u16, y.min(u16::MAX.into()) as u16)
    }

    pub fn is_dark(self) -> bool {
        self.x % 2 == self.y % 2
    }

    #[inline(always)]
    pub fn is_jump_from(self, other: Square) -> bool {
        matches!((self.x.abs_diff(other.x), self.y.abs_diff(other.y)), (1, 2) | (2, 1))
    }

    /// The file's letters: a to z, then aa, ab and so on.
    pub fn file(self) -> String {
        let (mut letters, mut rest) = (String::new(), u32::from(self.x) + 1);
        while rest > 0 {
            letters.insert(0, char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.file(), u32::from(self.y) + 1)
    }
}

/// What the knight is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OpenTour,
    /// The last square must be a jump from the first.
    ClosedTour,
    /// Squares may be visited again on the way.
    Reach(Square),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub width: u16,
    pub height: u16,
    pub blocked: Vec<Square>,
    pub goal: Goal,
}

impl Board {
    pub fn empty(width: u16, height: u16, goal: Goal) -> Self {
        Board { width, height, blocked: Vec::new(), goal }
    }

    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    #[inline(always)]
    pub fn holds(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    #[inline(always)]
    pub(super) fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }

    #[inline(always)]
    pub(super) fn square(&self, index: usize) -> Square {
        Square::new((index % usize::from(self.width)) as u16, (index / usize::from(self.width)) as u16)
    }

    /// Row by row, from a1.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
    }

    /// Where jump number `direction` leads, if it stays on the board.
    #[inline(always)]
    pub(super) fn jump(&self, from: Square, direction: usize) -> Option<Square> {
        let (dx, dy) = JUMPS[direction];
        Some(Square::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy))).filter(|&to| self.holds(to))
    }

    pub fn jumps(&self, from: Square) -> impl Iterator<Item = Square> {
        (0..JUMPS.len()).filter_map(move |direction| self.jump(from, direction))
    }
}
