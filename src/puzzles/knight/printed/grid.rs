//! A printed grid of move numbers, with or without labels and rules.

use super::words;
use crate::engine::transcript::candidate::Candidate;
use crate::engine::transcript::ranking::OtherTask;
use crate::engine::{Options, Puzzle, sort, text};
use crate::i18n::Phrase;
use crate::puzzles::knight::board::{LONGEST_SIDE, Square};
use crate::puzzles::knight::rules::Knight;

/// A move's number, or `None` for a square that was not reached.
type Cell = Option<u32>;

/// With room for a label on each side.
const LONGEST_ROW: usize = LONGEST_SIDE as usize + 2;

/// Rows of equal length, top row first, each with its line.
#[derive(Default)]
pub struct Grid {
    rows: Vec<(u32, Vec<Cell>)>,
}

/// Keeps the last grid, since programs that print several print the finished one last.
#[derive(Default)]
pub struct GridFinder {
    growing: Grid,
    found: Option<Grid>,
}

impl GridFinder {
    pub fn take(&mut self, number: u32, line: &str) {
        // Python prints a list of lists on one line, and a prompt may share a line with the first row.
        let line = line.find("[[").map_or(line, |start| &line[start..]);
        let parts = line.rsplit_once([':', '?', '>', '=']);
        let after_prompt = parts.filter(|(head, _)| head.contains(char::is_alphabetic)).map_or(line, |(_, row)| row);
        after_prompt.split_terminator(']').for_each(|row| self.take_row(number, row));
    }

    fn take_row(&mut self, line: u32, text: &str) {
        let Some(cells) = cells(text) else {
            // A ruled line between two rows does not end the grid.
            if text.contains(char::is_alphanumeric) {
                self.close();
            }
            return;
        };
        let rows = &self.growing.rows;
        let after_gap = matches!(rows[..], [.., (before, _), (last, _)] if line - last > last - before);
        if after_gap || rows.len() > LONGEST_ROW || rows.last().is_some_and(|(_, last)| last.len() != cells.len()) {
            self.close();
        }
        if are_labels(cells.iter().copied()) {
            self.close();
        } else {
            self.growing.rows.push((line, cells));
        }
    }

    pub fn finish(mut self) -> Option<Grid> {
        self.close();
        self.found
    }

    fn close(&mut self) {
        let mut grid = std::mem::take(&mut self.growing);
        if grid.rows.len() < 3 {
            return;
        }
        for column in [grid.width() - 1, 0] {
            if are_labels(grid.rows.iter().map(|(_, cells)| cells[column])) {
                grid.rows.iter_mut().for_each(|(_, cells)| _ = cells.remove(column));
            }
        }
        let mut numbers: Vec<u32> = grid.numbers().iter().map(|&(number, ..)| number).filter(|&n| n > 0).collect();
        let count = numbers.len();
        numbers.dedup();
        // A table of coordinates repeats its numbers; a grid does so only by mistake.
        if grid.width() >= 3 && numbers.first() == Some(&1) && numbers.len() * 4 > count * 3 {
            self.found = Some(grid);
        }
    }
}

impl Grid {
    fn width(&self) -> usize {
        self.rows[0].1.len()
    }

    /// Each with its square and its line, the lowest first.
    fn numbers(&self) -> Vec<(u32, Square, u32)> {
        let row = |((line, cells), y): (&(u32, Vec<Cell>), u16)| -> Vec<_> {
            cells.iter().zip(0..).filter_map(|(cell, x)| Some(((*cell)?, Square::new(x, y), *line))).collect()
        };
        let all: Vec<_> = self.rows.iter().rev().zip(0..).flat_map(row).collect();
        sort::by_key(&all, |&(number, ..)| number.into())
    }

    /// The grid supplies only the size or the start that `given` leaves out.
    pub fn read(&self, task: &Knight, given: &Options, base: Option<u64>) -> Result<Candidate<Knight>, OtherTask> {
        let mut numbers = self.numbers();
        let (width, height) = (self.width(), self.rows.len());
        let is_same_size = (width, height) == (task.board().width.into(), task.board().height.into());
        let top = height as u16 - 1;
        // Programs print row 0 first.
        let flips = |start: Square| start == Square::new(0, top) && task.here() == Some(Square::new(0, 0));
        let is_start = |square: Square| task.here() == Some(square) || flips(square);
        let is_blocked = |square| is_same_size && Knight::new(task.board().clone(), Some(square)).is_err();
        // Several 0s mark the squares that were not reached. A single one is the start, unless the task says otherwise.
        let from_zero = matches!(numbers[..], [(0, zero, _), (1, one, _), ..]
            if is_start(zero) || !is_blocked(zero) && (zero.is_jump_from(one) || !is_start(one)));
        let base = base.map_or(u32::from(!from_zero), |base| base as u32);
        numbers.retain(|&(number, ..)| number >= base);
        let is_flipped = flips(numbers[0].1);
        for (_, square, _) in numbers.iter_mut().filter(|_| is_flipped) {
            square.y = top - square.y;
        }
        let start = numbers[0].1;
        let shown = Options::default().with("size", format!("{width}x{height}")).with("start", start);
        let agrees = (is_same_size || given.given("size").is_none()) && task.here().is_none_or(|here| here == start);
        let Some(setup) = Knight::from_options(&task.to_options().merged(&shown)).ok().filter(|_| agrees) else {
            let changes = if is_same_size { shown } else { shown.with("blocked", "").with("target", "") };
            return Err(OtherTask { changes, is_certain: true });
        };
        let mut candidate = Candidate::new(&setup, numbers.len() - 1);
        candidate.assumptions.push(Phrase::new(|lang| words::read_as_grid(lang, width, height, start, base)));
        candidate.assumptions.extend(is_flipped.then(|| Phrase::new(words::top_row_is_first)));
        self.rows.iter().for_each(|&(line, _)| candidate.read(line));
        for (expected, &(number, square, line)) in (numbers[0].0..).zip(&numbers).skip(1) {
            let step = match number.cmp(&expected) {
                std::cmp::Ordering::Less => Err(Phrase::new(|lang| words::number_twice(lang, number))),
                std::cmp::Ordering::Equal => Ok(square),
                std::cmp::Ordering::Greater => Err(Phrase::new(|lang| words::number_missing(lang, expected))),
            };
            if !candidate.play(line, step) {
                break;
            }
        }
        Ok(candidate)
    }
}

fn cells(line: &str) -> Option<Vec<Cell>> {
    let cell = |item: &str| match item.trim_end_matches(".0") {
        "-1" | "-1." | "." | ".." | "-" | "--" | "_" | "__" | "*" | "·" | "#" | "##" | "x" | "xx" | "none" => {
            Some(None)
        }
        number => number.trim_end_matches('.').parse().ok().map(Some),
    };
    let is_rule = |c: char| c == '|' || c == ':' || ('─'..='╿').contains(&c);
    let items = text::items(line).flat_map(|item| item.split(is_rule)).filter(|item| !item.is_empty());
    let mut items: Vec<&str> = items.take(LONGEST_ROW + 1).collect();
    // A letter may label the row, at either end.
    let is_letter = |item: &&str| item.len() == 1 && cell(item).is_none();
    items.pop_if(|last| is_letter(last));
    let cells = items.iter().skip(usize::from(items.first().is_some_and(is_letter))).map(|item| cell(item));
    cells.collect::<Option<Vec<Cell>>>().filter(|cells| (3..=LONGEST_ROW).contains(&cells.len()))
}

/// Numbers that count up or down by one are labels: a knight never steps to the next square.
fn are_labels(cells: impl Iterator<Item = Cell>) -> bool {
    let steps_by = |numbers: &[u32], step: u32| numbers.windows(2).all(|pair| pair[0].wrapping_add(step) == pair[1]);
    cells.collect::<Option<Vec<u32>>>().is_some_and(|numbers| steps_by(&numbers, 1) || steps_by(&numbers, u32::MAX))
}
