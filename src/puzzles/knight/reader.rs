//! Finds a knight's path in a program's output: named squares, pairs of coordinates, or a grid of move numbers.

use super::board::{Goal, Square};
use super::grid::{Cell, Grid, GridFinder};
use super::rules::Knight;
use super::{notation, words};
use crate::engine::transcript::{Line, Reader, Reading, Token, number_pairs};
use crate::engine::{self, InputError, Options, Puzzle};
use crate::i18n::Phrase;

/// Short words that a number follows without being a square.
const NOT_FILES: &[&str] = &["no", "row", "col", "pos", "run", "try"];

type Entry = (usize, Result<Square, Phrase>);

#[derive(Default)]
pub struct PathReader {
    named: Vec<(usize, Square)>,
    numbered: Vec<(usize, [u64; 2])>,
    grids: GridFinder,
}

impl Reader<Knight> for PathReader {
    fn take(&mut self, line: &Line) {
        self.grids.take(line);
        let before = self.named.len();
        for token in &line.tokens {
            if let Token::Labelled(letters, rank) = token
                && !NOT_FILES.contains(letters)
            {
                self.named.extend(notation::named(letters, *rank).map(|square| (line.number, square)));
            }
        }
        if self.named.len() == before {
            let pairs = match line.tokens[..] {
                [Token::Number(_), Token::Number(x), Token::Number(y)] => vec![[x, y]],
                _ => number_pairs(line, &line.tokens),
            };
            self.numbered.extend(pairs.into_iter().map(|pair| (line.number, pair)));
        }
    }

    fn finish(self, setup: &Options, base: Option<u64>) -> Result<Reading<Knight>, InputError> {
        let mut reading = Reading::new(Knight::from_options(setup)?);
        if let Some(grid) = self.grids.finish() {
            return from_grid(&grid, setup, reading.start, base);
        }
        let written: Vec<Entry> = if self.numbered.len() > self.named.len() {
            let base = reading.choose_base(base, self.numbered.iter().flat_map(|&(_, pair)| pair));
            reading.assumptions.push(Phrase::new(words::pairs_are_x_y));
            let square = |[x, y]: [u64; 2]| Some(Square::clamped(x.checked_sub(base)?, y.checked_sub(base)?));
            let below_base = || Phrase::new(engine::words::below_base);
            self.numbered.into_iter().map(|(line, pair)| (line, square(pair).ok_or_else(below_base))).collect()
        } else {
            // Chess players write Nb3, which reads as file "nb".
            let is_piece_letter = |square: Square| square.x / 26 == 14 && square.x >= reading.start.board().width;
            let plain =
                |square: Square| if is_piece_letter(square) { Square::new(square.x % 26, square.y) } else { square };
            self.named.into_iter().map(|(line, square)| (line, Ok(plain(square)))).collect()
        };
        follow(&mut reading, written);
        Ok(reading)
    }
}

/// Takes the squares as jumps, apart from those that only say where the knight is.
fn follow(reading: &mut Reading<Knight>, written: Vec<Entry>) {
    if let (None, Some((_, Ok(first)))) = (reading.start.here(), written.first())
        && let Ok(placed) = Knight::new(reading.start.board().clone(), Some(*first))
    {
        reading.assumptions.push(Phrase::new(|lang| words::first_is_start(lang, first)));
        reading.start = placed;
    }
    let (start, mut here) = (reading.start.here(), reading.start.here());
    let is_tour = !matches!(reading.start.board().goal, Goal::Reach(_));
    for (index, (line, entry)) in written.iter().enumerate() {
        let square = entry.as_ref().ok().copied();
        // "a1 -> b3" on one line and "b3 -> c5" on the next.
        let opens_line =
            index > 0 && written[index - 1].0 != *line && written.get(index + 1).is_some_and(|next| next.0 == *line);
        let says_where = square.is_some() && square == here && (index == 0 || opens_line);
        let is_closing = is_tour && reading.entries.len() == reading.start.squares_left() && square == start;
        if says_where || (is_closing && start.zip(here).is_some_and(|(start, here)| start.is_jump_from(here))) {
            reading.also_read.push(*line);
        } else {
            reading.entries.push((*line, entry.clone()));
            here = square;
        }
    }
}

fn from_grid(grid: &Grid, setup: &Options, given: Knight, base: Option<u64>) -> Result<Reading<Knight>, InputError> {
    let mut numbers: Vec<(u64, Square, usize)> = grid.numbers().collect();
    numbers = crate::engine::sort::by_key(&numbers, |&(number, ..)| number);
    // A single 0 that is a jump from the 1 is the start. Otherwise 0 marks the squares that were not reached.
    let from_zero = matches!(numbers[..], [(0, first, _), (1, second, _), ..] if first.is_jump_from(second));
    let base = base.unwrap_or(u64::from(!from_zero));
    numbers.retain(|&(number, ..)| number >= base);
    let (width, height, start) = (grid.width(), grid.rows.len(), numbers[0].1);
    let same_size = (width, height) == (given.board().width.into(), given.board().height.into());
    let drawn = grid.cells().filter(|(cell, ..)| *cell == Cell::Blocked).map(|(_, square, _)| square);
    let blocked: Vec<String> = given
        .board()
        .blocked
        .iter()
        .copied()
        .filter(|_| same_size)
        .chain(drawn)
        .map(|square| square.to_string())
        .collect();
    let options =
        setup.clone().with("size", format!("{width}x{height}")).with("start", start).with("blocked", blocked.join(","));
    let mut reading = Reading::new(Knight::from_options(&options)?);
    reading.assumptions.push(Phrase::new(|lang| words::read_as_grid(lang, width, height, start, base)));
    reading.also_read.extend(grid.rows.iter().map(|(line, _)| line));
    for (expected, &(number, square, line)) in (numbers[0].0..).zip(&numbers).skip(1) {
        if number != expected {
            let fault = |lang| {
                if number < expected {
                    words::number_twice(lang, number)
                } else {
                    words::number_missing(lang, expected)
                }
            };
            reading.entries.push((line, Err(Phrase::new(fault))));
            break;
        }
        reading.entries.push((line, Ok(square)));
    }
    Ok(reading)
}
