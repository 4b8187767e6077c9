//! Finds a printed grid of move numbers in a program's output.

use super::board::Square;
use crate::engine::text;
use crate::engine::transcript::Line;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Number(u64),
    Unvisited,
    Blocked,
}

/// Rows of equal length, top row first, each with its line.
#[derive(Default)]
pub(super) struct Grid {
    pub rows: Vec<(usize, Vec<Cell>)>,
}

/// Keeps the last grid, since programs that print several print the finished one last.
#[derive(Default)]
pub(super) struct GridFinder {
    growing: Grid,
    found: Option<Grid>,
}

impl GridFinder {
    pub fn take(&mut self, line: &Line) {
        // Python prints a list of lists on one line.
        let text = line.text.find("[[").map_or(line.text, |start| &line.text[start..]);
        text.split_terminator("],").for_each(|row| self.take_row(line.number, row));
    }

    fn take_row(&mut self, line: usize, text: &str) {
        let Some(cells) = cells(text) else {
            // A ruled line between two rows does not end the grid.
            if text.contains(char::is_alphanumeric) {
                self.close();
            }
            return;
        };
        let rows = &self.growing.rows;
        let after_gap = matches!(rows[..], [.., (before, _), (last, _)] if line - last > last - before);
        if after_gap || rows.last().is_some_and(|(_, last)| last.len() != cells.len()) {
            self.close();
        }
        let is_heading = self.growing.rows.is_empty() && are_labels(cells.iter());
        if !is_heading {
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
            if are_labels(grid.rows.iter().map(|(_, cells)| &cells[column])) {
                grid.rows.iter_mut().for_each(|(_, cells)| _ = cells.remove(column));
            }
        }
        let mut numbers: Vec<u64> = grid.numbers().map(|(number, ..)| number).filter(|&number| number > 0).collect();
        let count = numbers.len();
        numbers = crate::engine::sort::by_key(&numbers, |&number| number);
        numbers.dedup();
        // A table of coordinates repeats its numbers; a grid does so only by mistake.
        if grid.width() >= 3 && numbers.first() == Some(&1) && numbers.len() * 4 > count * 3 {
            self.found = Some(grid);
        }
    }
}

impl Grid {
    pub fn width(&self) -> usize {
        self.rows[0].1.len()
    }

    /// Every cell with its square and its line.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Square, usize)> {
        self.rows.iter().rev().zip(0..).flat_map(|((line, cells), y)| {
            cells.iter().zip(0..).map(move |(&cell, x)| (cell, Square::clamped(x, y), *line))
        })
    }

    pub fn numbers(&self) -> impl Iterator<Item = (u64, Square, usize)> {
        self.cells().filter_map(
            |(cell, square, line)| if let Cell::Number(number) = cell { Some((number, square, line)) } else { None },
        )
    }
}

fn cells(line: &str) -> Option<Vec<Cell>> {
    let cell = |item: &str| match item {
        "-1" | "." | "-" | "--" | "_" | "__" | "*" | "·" => Some(Cell::Unvisited),
        "#" | "##" | "x" | "xx" => Some(Cell::Blocked),
        _ => item.parse().ok().map(Cell::Number),
    };
    let items = text::items(line).flat_map(|item| item.split(['|', '│', ':'])).filter(|item| !item.is_empty());
    items.map(cell).collect::<Option<Vec<Cell>>>().filter(|cells| cells.len() >= 3)
}

/// Numbers that count up or down by one are labels: a knight never steps to the next square.
fn are_labels<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    let numbers: Option<Vec<u64>> =
        cells.map(|cell| if let Cell::Number(number) = cell { Some(*number) } else { None }).collect();
    let steps_by = |numbers: &[u64], step: u64| numbers.windows(2).all(|pair| pair[0].wrapping_add(step) == pair[1]);
    numbers.is_some_and(|numbers| steps_by(&numbers, 1) || steps_by(&numbers, u64::MAX))
}
