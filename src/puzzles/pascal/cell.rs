//! A cell, its neighbours, and where it lies on the plane.

use crate::engine::{Count, Place};
use crate::numbers::Formula;

pub const LAST_ROW: u64 = 1_000_000_000_000_000;

/// Both count from 0, and `col` is at most `row`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub row: u64,
    pub col: u64,
}

impl Cell {
    /// The cell of the triangle that is nearest to these coordinates.
    pub fn nearest(row: i128, col: i128) -> Self {
        let row = row.clamp(0, LAST_ROW.into());
        Cell { row: row as u64, col: col.clamp(0, row) as u64 }
    }

    /// The row and column of a place, which may be outside the triangle.
    pub fn coordinates(place: Place) -> (i128, i128) {
        let [x, y] = place.halves();
        let row = y.div_euclid(2);
        (row, (x + row + 1).div_euclid(2))
    }

    pub fn at(place: Place) -> Option<Self> {
        let (row, col) = Cell::coordinates(place);
        Some(Cell::nearest(row, col)).filter(|cell| (cell.row.into(), cell.col.into()) == (row, col))
    }

    /// Rows lie like bricks, centred on x = 0.
    pub fn centre(self) -> Place {
        Place::from_halves(2 * i128::from(self.col) - i128::from(self.row), 2 * i128::from(self.row) + 1)
    }

    pub fn formula(self) -> Formula {
        Formula::Binomial(self.row, self.col)
    }

    /// The two cells that add up to it; on an edge there is one.
    pub fn parents(self) -> impl Iterator<Item = Cell> {
        let cols = self.col.saturating_sub(1)..self.row.min(self.col + 1);
        cols.map(move |col| Cell { row: self.row - 1, col })
    }

    /// How many cells come before it, row by row.
    pub fn index(self) -> Count {
        Count::from(self.row) * Count::from(self.row + 1) / 2 + Count::from(self.col)
    }

    pub fn with_index(index: Count) -> Self {
        let row = (((8 * index + 1).isqrt() - 1) / 2) as u64;
        Cell { row, col: (index - Cell { row, col: 0 }.index()) as u64 }
    }
}
