//! New games.

use super::words;
use crate::engine::dice::Dice;
use crate::engine::work::finish;
use crate::engine::{Puzzle, Verdict};
use crate::model::play::{Dealer, Size};
use crate::puzzles::knight::route::Distances;
use crate::puzzles::knight::{Board, Goal, Knight, LONGEST_SIDE, Square, warnsdorff};

/// From this side on, a whole board has a tour from a corner, and a closed one if its squares are even.
const ROOMY_SIDE: u16 = 5;
/// Larger boards are dealt whole, since a search among their holes could be long.
const MOST_SQUARES_WITH_HOLES: usize = 144;
const DRAWS: usize = 12;
const DAILY_JUMPS: usize = 8;

pub const DEALER: Dealer<Knight> = Dealer { size, deal, standard, daily };

fn size(knight: &Knight) -> Size {
    let Board { width, height, .. } = *knight.board();
    Size { label: if width == height { words::side } else { words::width }, value: width, limits: [3, LONGEST_SIDE] }
}

/// With no holes, and its height changed as its width is.
fn resized(knight: &Knight, width: u16) -> Board {
    let board = knight.board();
    Board::empty(width, (board.height + width).saturating_sub(board.width).clamp(3, LONGEST_SIDE), board.goal)
}

fn standard(knight: &Knight, width: u16) -> Option<Knight> {
    let board = resized(knight, width);
    let is_plain = board.goal == Goal::OpenTour && knight.board().blocked.is_empty();
    let corner = knight.here().map(|_| Square::default());
    (is_plain && width.min(board.height) >= ROOMY_SIDE).then(|| Knight::new(board, corner).ok())?
}

fn deal(knight: &Knight, width: u16, dice: &mut Dice) -> Knight {
    let board = resized(knight, width);
    let is_small = board.area() <= MOST_SQUARES_WITH_HOLES;
    let dealt = match board.goal {
        Goal::Reach(_) => route(&board, if is_small { board.area() / 5 } else { 0 }, dice),
        _ if !is_small => whole_tour(board, dice),
        Goal::ClosedTour => closed_tour(&board, dice).or_else(|| open_tour(&board, dice)),
        Goal::OpenTour => open_tour(&board, dice),
    };
    dealt.unwrap_or_else(|| knight.clone())
}

/// A start, and at most so many holes.
fn scattered(board: &Board, holes: usize, dice: &mut Dice) -> Option<Knight> {
    let mut square = || board.square(dice.roll(board.area()));
    let start = square();
    let blocked = (0..holes).map(|_| square()).filter(|&hole| hole != start).collect();
    Knight::new(Board { blocked, goal: Goal::OpenTour, ..*board }, Some(start)).ok()
}

/// The longest of a few walks by Warnsdorff's rule. The squares that it missed become holes, so it is a tour.
fn open_tour(board: &Board, dice: &mut Dice) -> Option<Knight> {
    let walks = (0..DRAWS).filter_map(|_| Some(warnsdorff::run(&scattered(board, board.area() / 16, dice)?)));
    let walk = walks.min_by_key(Knight::squares_left)?;
    let blocked = board.squares().filter(|&square| walk.place_of(square).is_none()).collect();
    Knight::new(Board { blocked, goal: Goal::OpenTour, ..*board }, Some(walk.path()[0])).ok()
}

fn closed_tour(board: &Board, dice: &mut Dice) -> Option<Knight> {
    (0..DRAWS).find_map(|_| {
        let open = scattered(board, board.area() % 2, dice)?;
        let closed = Knight::new(Board { goal: Goal::ClosedTour, ..open.board().clone() }, open.here()).ok()?;
        matches!(closed.solve_at_once()?, Verdict::Solved(_)).then_some(closed)
    })
}

/// On a roomy board a tour starts from any square of a corner's colour, and on any other from a corner.
fn whole_tour(mut board: Board, dice: &mut Dice) -> Option<Knight> {
    let is_roomy = board.width.min(board.height) >= ROOMY_SIDE;
    if !is_roomy || board.area() % 2 == 1 {
        board.goal = Goal::OpenTour;
    }
    let mut along = |side: u16| {
        if is_roomy { 2 * dice.roll(side.div_ceil(2).into()) as u16 } else { (side - 1) * dice.roll(2) as u16 }
    };
    let start = Square::new(along(board.width), along(board.height));
    Knight::new(board, Some(start)).ok()
}

/// From a square to one of the furthest from it.
fn route(board: &Board, holes: usize, dice: &mut Dice) -> Option<Knight> {
    (0..DRAWS).find_map(|_| {
        let knight = scattered(board, holes, dice)?;
        let start = knight.here()?;
        let target = if knight.is_for_hand() {
            let distances = finish(Distances::to(&knight, start));
            board.squares().max_by_key(|&square| distances.of(square))?
        } else {
            board.square(dice.roll(board.area()))
        };
        let board = Board { goal: Goal::Reach(target), ..knight.board().clone() };
        Knight::new(board, Some(start)).ok().filter(|_| target != start)
    })
}

/// A maze whose target is near, and eight jumps away. Shortest routes are blocked one by one, so many wrong turns stay open.
fn daily(dice: &mut Dice) -> Knight {
    let mut attempt = || {
        let [x, y, across, up] = [5, 5, 4, 4].map(|sides| dice.roll(sides) as u16);
        let (start, target) = (Square::new(x + across, y), Square::new(x, y + up));
        let mut board = Board::empty(8, 8, Goal::Reach(target));
        loop {
            let knight = Knight::new(board.clone(), Some(start)).ok()?;
            let route = finish(Distances::to(&knight, target)).route(start).filter(|route| route.len() > 1)?;
            if route.len() >= DAILY_JUMPS {
                return Some(knight);
            }
            board.blocked.push(route[dice.roll(route.len() - 1)]);
        }
    };
    loop {
        if let Some(knight) = attempt() {
            return knight;
        }
    }
}
