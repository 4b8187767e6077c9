//! Why no tour is left, and the proofs that can be seen at a glance.

use super::board::{Goal, Square};
use super::rules::Knight;
use serde::{Deserialize, Serialize};

/// More marks than this explain nothing.
const MOST_MARKS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub proof: Proof,
    /// The squares concerned.
    pub squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// The knight has no jump.
    Stuck,
    /// No jumps lead to the squares.
    CutOff,
    /// Each of the squares would have to be the last.
    DeadEnds,
    /// The square would have to be the last, and cannot be.
    WrongEnd,
    /// Jumps alternate colours, and these many are left.
    Colours { dark: usize, light: usize },
    /// A closed tour has an even number of squares.
    OddCircuit,
    /// The tour cannot end a jump from its start.
    NoWayHome,
    /// On a board four wide, a tour starts on an outer line and is never closed (Pósa).
    FourWide,
    /// The jumps that are forced contradict each other at the square.
    Forced,
    /// The tour would have to pass the square twice.
    Bottleneck,
    /// The squares have too few neighbours between them.
    Crowded,
    /// Every possibility was tried.
    Exhausted,
    /// No jumps lead to the target.
    NoRoute,
}

impl Proof {
    pub(super) fn at(self, squares: impl IntoIterator<Item = Square>) -> Reason {
        Reason { proof: self, squares: squares.into_iter().take(MOST_MARKS).collect() }
    }
}

/// Whether a tour that passes through `here` may have its last square on `square`.
pub(super) fn may_end_on(knight: &Knight, here: Square, square: Square) -> bool {
    let right_colour = (square.is_dark() == here.is_dark()) == knight.squares_left().is_multiple_of(2);
    right_colour && (knight.board().goal != Goal::ClosedTour || square.is_jump_from(knight.path()[0]))
}

/// The simplest reason why the unsolved tour at `here` cannot be finished, if it has a simple one.
pub(super) fn at_a_glance(knight: &Knight, here: Square) -> Option<Reason> {
    let (board, start) = (knight.board(), knight.path()[0]);
    let closed = board.goal == Goal::ClosedTour;
    if closed && (board.area() - board.blocked.len()) % 2 == 1 {
        return Some(Proof::OddCircuit.at([]));
    }
    if knight.squares_left() > 0 && knight.exits(here).next().is_none() {
        return Some(Proof::Stuck.at([here]));
    }
    if closed && knight.exits(start).next().is_none() {
        return Some(Proof::NoWayHome.at([start]));
    }
    // An empty board with sides of three or more, other than 3×3, is in one piece and has no dead end.
    let untouched = knight.path().len() == 1 && board.blocked.is_empty() && board.area() > 9;
    let shape = || cut_off(knight, here).or_else(|| dead_ends(knight, here));
    let by_shape = if untouched && board.width.min(board.height) > 2 { None } else { shape() };
    colours(knight, here).or(by_shape).or_else(|| four_wide(knight, start))
}

fn free_squares(knight: &Knight) -> impl Iterator<Item = Square> {
    knight.board().squares().filter(|&square| knight.is_free(square))
}

fn colours(knight: &Knight, here: Square) -> Option<Reason> {
    let board = knight.board();
    let taken = board.blocked.iter().chain(knight.path()).filter(|square| square.is_dark()).count();
    let dark = board.area().div_ceil(2) - taken;
    let light = knight.squares_left() - dark;
    let (next, other) = if here.is_dark() { (light, dark) } else { (dark, light) };
    (next != other && next != other + 1).then(|| Proof::Colours { dark, light }.at([]))
}

fn cut_off(knight: &Knight, here: Square) -> Option<Reason> {
    let board = knight.board();
    let (mut reached, mut pending) = (vec![false; board.area()], vec![here]);
    while let Some(from) = pending.pop() {
        pending.extend(knight.exits(from).filter(|&to| !std::mem::replace(&mut reached[board.index(to)], true)));
    }
    Some(Proof::CutOff.at(free_squares(knight).filter(|&square| !reached[board.index(square)])))
        .filter(|reason| !reason.squares.is_empty())
}

fn dead_ends(knight: &Knight, here: Square) -> Option<Reason> {
    let ways_in = |square: Square| knight.exits(square).take(2).count() + usize::from(square.is_jump_from(here));
    let reason = Proof::DeadEnds.at(free_squares(knight).filter(|&square| ways_in(square) < 2));
    match reason.squares[..] {
        [] => None,
        [only] => (!may_end_on(knight, here, only)).then(|| Proof::WrongEnd.at([only])),
        _ => Some(reason),
    }
}

/// Half the squares are on the outer lines, and no jump joins two of them. A closed tour, or one from an inner line,
/// would have to alternate outer and inner, and so would meet outer squares of one colour only.
fn four_wide(knight: &Knight, start: Square) -> Option<Reason> {
    let board = knight.board();
    let breaks_rule = |side: u16, line: u16| side == 4 && (board.goal == Goal::ClosedTour || line == 1 || line == 2);
    let applies = board.blocked.is_empty() && (breaks_rule(board.width, start.x) || breaks_rule(board.height, start.y));
    applies.then(|| Proof::FourWide.at([start]))
}
