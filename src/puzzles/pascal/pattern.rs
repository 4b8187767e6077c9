//! Patterns through a cell: which cells take part, and what they add up to.

use super::Cell;
use crate::engine::Choice;
use crate::numbers::{Formula, UBig};
use std::ops::RangeInclusive;

/// Longer values are written as formulas.
const TERM_DIGITS: u64 = 12;
const TOTAL_DIGITS: u64 = 40;
const MOST_TERMS: u64 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    None,
    RowSum,
    HockeyStick,
    Fibonacci,
    Triangular,
    Symmetry,
}

impl Choice for Pattern {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("none", Pattern::None),
        ("row-sum", Pattern::RowSum),
        ("hockey-stick", Pattern::HockeyStick),
        ("fibonacci", Pattern::Fibonacci),
        ("triangular", Pattern::Triangular),
        ("symmetry", Pattern::Symmetry),
    ];
}

/// Cells in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    first: Cell,
    /// Rows and columns from one to the next.
    step: (i64, u64),
    count: u64,
}

impl Terms {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.count).map(move |index| self.cell(index))
    }

    fn cell(self, index: u64) -> Cell {
        Cell {
            row: self.first.row.wrapping_add_signed(self.step.0 * index as i64),
            col: self.first.col + self.step.1 * index,
        }
    }

    /// Its columns in one row.
    pub fn in_row(self, row: u64) -> Option<RangeInclusive<u64>> {
        if self.step.0 == 0 {
            return (row == self.first.row).then(|| self.first.col..=self.cell(self.count - 1).col);
        }
        let index = u64::try_from((row as i64 - self.first.row as i64) * self.step.0).ok()?;
        (index < self.count).then(|| self.cell(index).col).map(|col| col..=col)
    }
}

impl Pattern {
    /// The cells that are added up, for the pattern through `cell`.
    pub fn terms(self, Cell { row, col }: Cell) -> Option<Terms> {
        let terms = |row, col, step, count| Some(Terms { first: Cell { row, col }, step, count });
        match self {
            Pattern::None => None,
            Pattern::RowSum => terms(row, 0, (0, 1), row + 1),
            // On the left edge the stick leans the other way, and is one cell long.
            Pattern::HockeyStick if col == 0 => terms(row.saturating_sub(1), 0, (1, 0), 1),
            Pattern::HockeyStick => terms(col - 1, col - 1, (1, 0), row - col + 1),
            Pattern::Fibonacci => terms(row + col, 0, (-1, 1), (row + col) / 2 + 1),
            Pattern::Triangular => terms(1, 1, (1, 0), row.max(2) - 1),
            Pattern::Symmetry => terms(row, row - col, (0, 1), 1),
        }
    }

    /// The cells that are lit. The triangular numbers are the totals, and not the terms.
    pub fn lit(self, cell: Cell) -> Option<Terms> {
        let terms = self.terms(cell)?;
        Some(if self == Pattern::Triangular { Terms { first: Cell { row: 2, col: 2 }, ..terms } } else { terms })
    }

    /// The cell that holds the total, where one does.
    pub fn total_cell(self, cell: Cell) -> Option<Cell> {
        match self {
            Pattern::HockeyStick | Pattern::Symmetry => Some(cell),
            Pattern::Triangular => Some(Cell { row: cell.row.max(2), col: 2 }),
            _ => None,
        }
    }

    /// The sum, written out as far as there is room.
    pub fn equation(self, cell: Cell) -> String {
        let Some(terms) = self.terms(cell) else { return String::new() };
        let written = |cell: Cell| cell.formula().brief(TERM_DIGITS);
        let listed: Vec<String> = match terms.count {
            ..=MOST_TERMS => terms.cells().map(written).collect(),
            count => terms.cells().take(3).map(written).chain(["…".into(), written(terms.cell(count - 1))]).collect(),
        };
        let with_value = |formula: Formula| match formula.digits() {
            ..=TOTAL_DIGITS => format!("{} = {formula}", formula.brief(TOTAL_DIGITS)),
            _ => formula.to_string(),
        };
        let total = match (self, self.total_cell(cell)) {
            (Pattern::Symmetry, _) => return format!("{} = {}", terms.first.formula(), with_value(cell.formula())),
            (_, Some(total)) => total.formula().brief(TOTAL_DIGITS),
            (Pattern::Fibonacci, _) => with_value(Formula::Fibonacci(cell.row + cell.col + 1)),
            _ if cell.row <= 3 * TOTAL_DIGITS => format!("{} = 2^{}", UBig::ONE << cell.row as usize, cell.row),
            _ => format!("2^{}", cell.row),
        };
        format!("{} = {total}", listed.join(" + "))
    }
}
