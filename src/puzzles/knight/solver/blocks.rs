//! Large boards in linear time: solve a home block around the path and the blocked squares, cover the rest with
//! small cycles that are solved once for each shape, and join them all.

use super::{Meter, Spent, graph_of, tour_of_block, tour_on};
use crate::puzzles::knight::board::{Board, Goal, Square};
use crate::puzzles::knight::rules::Knight;
use algoplay_kernels::cover::Cycles;
use algoplay_kernels::graph::Links;
use std::ops::Range;

const ATTEMPTS: u16 = 12;
/// A larger home block is slower to search than the whole board is to mend.
const LARGEST_HOME: usize = 4000;
/// One of the two cycles that fill a block 4 across and 3 along; the other is its mirror image.
const FOUR_ACROSS: [(u16, u16); 6] = [(0, 0), (2, 1), (0, 2), (1, 0), (3, 1), (1, 2)];
/// A path that fills a block 3 across and 4 along, and has both its ends in the first line.
const THREE_ACROSS: [(u16, u16); 12] =
    [(0, 0), (1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 2), (2, 3), (1, 1), (0, 3), (2, 2), (1, 0)];

/// The rest of a tour from `here`. `None` proves nothing: the board is too small or too full for this method.
pub async fn tour(knight: &Knight, here: Square, meter: &mut Meter) -> Result<Option<Vec<Square>>, Spent> {
    let board = knight.board();
    // A home block with no tour, or a splice that is missing, is rare; a larger home block mends both.
    for attempt in 0..ATTEMPTS {
        let (columns, rows) = home_block(knight, attempt);
        if columns.len() * rows.len() > LARGEST_HOME.min(board.area() / 2) {
            break;
        }
        let Some(path) = home_tour(knight, &columns, &rows, meter).await? else { continue };
        let graph = graph_of(knight, here);
        let mut cover = Cover { board, links: graph.fixed.clone() };
        cover.lay_path(&path);
        cover.links.add(board.index(path[path.len() - 1]), graph.dummy);
        meter.spend(board.area()).await?;
        let along = if board.width < board.height { &rows } else { &columns };
        let filled = match board.width.min(board.height) {
            3 => cover.grow_three_across(along),
            4 => cover.fill_four_across(along),
            _ => cover.fill_with_blocks(&columns, &rows, meter).await?,
        };
        if filled {
            let mut cycles = Cycles::of(&graph, &cover.links);
            meter.spend(board.area()).await?;
            cycles.join(&graph, &mut cover.links);
            if cycles.count == 1 {
                return Ok(Some(tour_on(board, &graph, &cover.links)));
            }
        }
    }
    Ok(None)
}

/// Small cycles that cover the board as if nothing stood on it, but for a corner where both its sides are odd.
pub async fn cycles_of_empty(board: &Board, meter: &mut Meter) -> Result<Option<Links>, Spent> {
    let mut cover = Cover { board, links: Links::none(board.area()) };
    let is_covered = board.width.min(board.height) > 4 && cover.fill_with_blocks(&(0..0), &(0..0), meter).await?;
    Ok(is_covered.then_some(cover.links))
}

/// The columns and rows of a block around everything that is not free, leaving lengths that can be filled.
fn home_block(knight: &Knight, attempt: u16) -> (Range<u16>, Range<u16>) {
    let board = knight.board();
    let across = board.width.min(board.height);
    let margin = attempt + if across == 3 { 8 } else { 4 };
    let fillable = |room: u16| match across {
        3 => room - room % 4,
        4 => room - room % 3,
        _ if room < 6 => 0,
        _ => room - room % 2,
    };
    let span = |side: u16, coordinate: fn(&Square) -> u16| {
        let taken = || knight.path().iter().chain(&board.blocked).map(coordinate);
        let (first, last) = (taken().min().unwrap_or(0), taken().max().unwrap_or(0));
        fillable(first.saturating_sub(margin))..side - fillable((side - 1 - last).saturating_sub(margin))
    };
    (span(board.width, |square| square.x), span(board.height, |square| square.y))
}

/// The knight's square and the rest of a tour of the home block alone.
async fn home_tour(
    knight: &Knight,
    columns: &Range<u16>,
    rows: &Range<u16>,
    meter: &mut Meter,
) -> Result<Option<Vec<Square>>, Spent> {
    let inward = |square: &Square| Square::new(square.x - columns.start, square.y - rows.start);
    let outward = |square: Square| Square::new(square.x + columns.start, square.y + rows.start);
    let blocked = knight.board().blocked.iter().map(inward).collect();
    let board = Board { width: columns.len() as u16, height: rows.len() as u16, blocked, goal: knight.board().goal };
    let Ok(mut home) = Knight::new(board, None) else { return Ok(None) };
    knight.path().iter().for_each(|square| home.extend(inward(square)));
    Ok(tour_of_block(&home, meter).await?.map(|path| path.into_iter().map(outward).collect()))
}

/// The stretches on either side of `home`, cut into lengths of 6 and a last of 5 to 10, and `home` itself.
fn pieces(home: &Range<u16>, side: u16) -> Vec<Range<u16>> {
    let mut pieces = vec![home.clone()];
    for Range { mut start, end } in [0..home.start, home.end..side] {
        while start < end {
            let length = if end - start <= 10 { end - start } else { 6 };
            pieces.push(start..start + length);
            start += length;
        }
    }
    pieces
}

struct Cover<'a> {
    board: &'a Board,
    links: Links,
}

impl Cover<'_> {
    fn lay_path(&mut self, path: &[Square]) {
        for step in 1..path.len() {
            self.links.add(self.board.index(path[step - 1]), self.board.index(path[step]));
        }
    }

    fn lay_cycle(&mut self, cycle: &[Square]) {
        self.lay_path(cycle);
        self.lay_path(&[cycle[cycle.len() - 1], cycle[0]]);
    }

    /// A square of a narrow board, whichever way the board lies.
    fn narrow(&self, across: u16, along: u16) -> Square {
        if self.board.width < self.board.height { Square::new(across, along) } else { Square::new(along, across) }
    }

    fn long_side(&self) -> u16 {
        self.board.width.max(self.board.height)
    }

    /// A block with sides of 5 or more has a closed tour, unless both are odd (Schwenk). Such a one is left bare.
    async fn fill_with_blocks(
        &mut self,
        home_columns: &Range<u16>,
        home_rows: &Range<u16>,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let mut solved: Vec<(Board, Vec<Square>)> = Vec::new();
        let all_columns = pieces(home_columns, self.board.width);
        for rows in pieces(home_rows, self.board.height) {
            for columns in all_columns.iter().filter(|&columns| (columns, &rows) != (home_columns, home_rows)) {
                let shape = Board::empty(columns.len() as u16, rows.len() as u16, Goal::ClosedTour);
                if shape.area() == 0 || shape.area() % 2 == 1 {
                    continue;
                }
                let known = solved.iter().position(|(known, _)| *known == shape).unwrap_or(solved.len());
                if known == solved.len() {
                    let Ok(corner) = Knight::new(shape.clone(), Some(Square::default())) else { return Ok(false) };
                    let Some(cycle) = tour_of_block(&corner, meter).await? else { return Ok(false) };
                    solved.push((shape, cycle));
                }
                let shifted = |square: &Square| Square::new(square.x + columns.start, square.y + rows.start);
                self.lay_cycle(&solved[known].1.iter().map(shifted).collect::<Vec<_>>());
            }
            meter.spend(rows.len() * usize::from(self.board.width)).await?;
        }
        Ok(true)
    }

    fn fill_four_across(&mut self, home: &Range<u16>) -> bool {
        for first in (0..home.start).step_by(3).chain((home.end..self.long_side()).step_by(3)) {
            self.lay_cycle(&FOUR_ACROSS.map(|(across, along)| self.narrow(across, first + along)));
            self.lay_cycle(&FOUR_ACROSS.map(|(across, along)| self.narrow(3 - across, first + along)));
        }
        true
    }

    /// Cycles will not join across a straight cut here, so each block takes the place of a link at a corner.
    fn grow_three_across(&mut self, home: &Range<u16>) -> bool {
        let upwards = (home.end - 1..self.long_side() - 1).step_by(4).map(|edge| (edge, 1));
        let downwards = (1..=home.start).rev().step_by(4).map(|edge| (edge, -1));
        upwards.chain(downwards).all(|(edge, direction): (u16, i16)| {
            let detour = |mirror: u16| {
                let at = |across: u16, beyond: i16| {
                    self.narrow(across.abs_diff(mirror), edge.wrapping_add_signed(direction * beyond))
                };
                let block = THREE_ACROSS.map(|(across, along)| at(across, along as i16 + 1));
                [&[at(2, 0)], &block[..], &[at(0, -1)]].concat()
            };
            let ends = |path: &[Square]| (self.board.index(path[0]), self.board.index(path[path.len() - 1]));
            let found = [0, 2]
                .map(detour)
                .into_iter()
                .map(|path| (ends(&path), path))
                .find(|&((one, other), _)| self.links.has(one, other));
            let Some(((one, other), path)) = found else { return false };
            self.links.cut(one, other);
            self.lay_path(&path);
            true
        })
    }
}
