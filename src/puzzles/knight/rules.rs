//! Positions and legal jumps.

use super::board::{Board, Goal, LONGEST_SIDE, Square};
use super::words;
use crate::engine::{Count, InputError, Trace, sort};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

const UNVISITED: u32 = u32::MAX - 1;
const BLOCKED: u32 = u32::MAX;

/// A path, and for each square the place where the path first visits it.
#[derive(Clone, Debug)]
struct Trail {
    squares: Vec<Square>,
    places: Vec<u32>,
}

impl Trail {
    fn cut(&mut self, length: usize, board: &Board) -> &mut Trail {
        for dropped in self.squares.drain(length..) {
            let place = &mut self.places[board.index(dropped)];
            if *place as usize >= length {
                *place = UNVISITED;
            }
        }
        self
    }
}

/// A board and the path played on it: the first `length` squares of a trail.
/// All the positions along a tour share one trail, so any of a million is made in constant time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Sent", into = "Sent")]
pub struct Knight {
    board: Rc<Board>,
    trail: Rc<Trail>,
    length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotPlaced,
    OffBoard { last: Square },
    Blocked(Square),
    Visited(Square),
    NotAJump { from: Square, to: Square },
}

impl Knight {
    /// The knight on `start`, or waiting to be placed.
    pub fn new(mut board: Board, start: Option<Square>) -> Result<Self, InputError> {
        for (name, side) in [("width", board.width), ("height", board.height)] {
            match side {
                0 => return Err(InputError::invalid(name, |lang| words::bad_side(lang, LONGEST_SIDE))),
                1..=LONGEST_SIDE => {}
                _ => return Err(InputError::limit(name, |lang| words::bad_side(lang, LONGEST_SIDE))),
            }
        }
        board.blocked = sort::by_key(&board.blocked, |square| u64::from(square.x) << 16 | u64::from(square.y));
        board.blocked.dedup();
        let target = if let Goal::Reach(target) = board.goal { Some(target) } else { None };
        for (name, squares) in
            [("blocked", &board.blocked[..]), ("start", start.as_slice()), ("target", target.as_slice())]
        {
            for &square in squares {
                if !board.holds(square) {
                    let last = board.square(board.area() - 1);
                    return Err(InputError::invalid(name, |lang| words::not_on_board(lang, square, last)));
                }
                if name != "blocked" && board.blocked.contains(&square) {
                    return Err(InputError::invalid(name, |lang| words::blocked(lang, square)));
                }
            }
        }
        if board.blocked.len() == board.area() {
            return Err(InputError::invalid("blocked", words::all_blocked));
        }
        Ok(Sent(board, start.into_iter().collect()).into())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The squares so far, the start included.
    pub fn path(&self) -> &[Square] {
        &self.trail.squares[..self.length]
    }

    /// Where the knight stands.
    pub fn here(&self) -> Option<Square> {
        self.path().last().copied()
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.trail.places[self.board.index(square)] == BLOCKED
    }

    /// Where in the path `square` first comes, from 0.
    pub fn place_of(&self, square: Square) -> Option<usize> {
        Some(self.trail.places[self.board.index(square)] as usize).filter(|&place| place < self.length)
    }

    /// Neither blocked nor visited.
    #[inline(always)]
    pub fn is_free(&self, square: Square) -> bool {
        (self.length..BLOCKED as usize).contains(&(self.trail.places[self.board.index(square)] as usize))
    }

    /// The free squares a jump away.
    pub fn exits(&self, from: Square) -> impl Iterator<Item = Square> {
        self.board.jumps(from).filter(|&to| self.is_free(to))
    }

    /// The squares that a tour has yet to visit.
    pub fn squares_left(&self) -> usize {
        (self.board.area() - self.board.blocked.len()).saturating_sub(self.length)
    }

    pub(super) fn check(&self, to: Square) -> Result<(), Illegal> {
        let from = self.here().ok_or(Illegal::NotPlaced)?;
        if !self.board.holds(to) {
            Err(Illegal::OffBoard { last: self.board.square(self.board.area() - 1) })
        } else if self.is_blocked(to) {
            Err(Illegal::Blocked(to))
        } else if !to.is_jump_from(from) {
            Err(Illegal::NotAJump { from, to })
        } else if !self.is_free(to) && !matches!(self.board.goal, Goal::Reach(_)) {
            Err(Illegal::Visited(to))
        } else {
            Ok(())
        }
    }

    /// Adds a square of the board to the path.
    pub(super) fn extend(&mut self, to: Square) {
        if self.trail.squares.get(self.length) != Some(&to) {
            let Trail { squares, places } = Rc::make_mut(&mut self.trail).cut(self.length, &self.board);
            let place = &mut places[self.board.index(to)];
            *place = (*place).min(self.length as u32);
            squares.push(to);
        }
        self.length += 1;
    }

    /// After `jumps`, up to the first illegal one. It is as [`Knight::check`] and [`Knight::extend`], for a million at once.
    pub(super) fn after(&self, jumps: &[Square]) -> Knight {
        let mut knight = self.clone();
        let Some((&first, rest)) = jumps.split_first().filter(|&(&first, _)| self.check(first).is_ok()) else {
            return knight;
        };
        knight.extend(first);
        let board = &*self.board;
        let may_revisit = matches!(board.goal, Goal::Reach(_));
        let (mut here, mut length) = (first, knight.length);
        let Trail { squares, places } = Rc::make_mut(&mut knight.trail).cut(length, board);
        for &to in rest {
            let place = if board.holds(to) && to.is_jump_from(here) { places[board.index(to)] } else { BLOCKED };
            if place == BLOCKED || (place != UNVISITED && !may_revisit) {
                break;
            }
            places[board.index(to)] = place.min(length as u32);
            here = to;
            length += 1;
        }
        squares.extend_from_slice(&rest[..length - knight.length]);
        Knight { length, ..knight }
    }

    /// The position when the path had `length` squares.
    pub(super) fn rewound(&self, length: usize) -> Knight {
        Knight { length: length.min(self.length), ..self.clone() }
    }
}

impl PartialEq for Knight {
    fn eq(&self, other: &Self) -> bool {
        let same_path = || Rc::ptr_eq(&self.trail, &other.trail) || self.path() == other.path();
        self.length == other.length && self.board == other.board && same_path()
    }
}

/// A position as it travels to the worker: the board and the path.
#[derive(Serialize, Deserialize)]
struct Sent(Board, Vec<Square>);

impl From<Sent> for Knight {
    fn from(Sent(board, path): Sent) -> Self {
        let mut places = vec![UNVISITED; board.area()];
        for &square in &board.blocked {
            places[board.index(square)] = BLOCKED;
        }
        let mut knight =
            Knight { board: Rc::new(board), trail: Rc::new(Trail { squares: Vec::new(), places }), length: 0 };
        for square in path {
            knight.extend(square);
        }
        knight
    }
}

impl From<Knight> for Sent {
    fn from(knight: Knight) -> Self {
        Sent(knight.board().clone(), knight.path().to_vec())
    }
}

/// The jumps that lead to `end` from the position whose path had `first` squares.
pub(super) struct Journey {
    pub first: usize,
    pub end: Knight,
}

impl Trace<Knight> for Journey {
    fn length(&self) -> Count {
        (self.end.length - self.first) as Count
    }

    fn position_at(&self, step: Count) -> Knight {
        self.end.rewound(self.first + step.min(self.length()) as usize)
    }

    fn move_at(&self, step: Count) -> Option<Square> {
        (step < self.length()).then(|| self.end.path()[self.first + step as usize])
    }

    fn list(&self, steps: Range<Count>) -> Vec<Square> {
        let [first, last] = [steps.start, steps.end].map(|step| self.first + step.min(self.length()) as usize);
        self.end.path()[first..last.max(first)].to_vec()
    }
}
