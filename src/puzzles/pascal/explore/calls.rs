//! The cells that a student's program has called for.

use super::Explorer;
use crate::engine::Count;
use crate::model::calls::Calls;
use crate::puzzles::pascal::Cell;

impl Explorer {
    /// A call for a place outside the triangle has no cell.
    pub(super) fn called_cells(&self) -> impl Iterator<Item = Cell> {
        let calls = self.calls.iter().flat_map(Calls::so_far).filter(|[row, col]| col <= row);
        calls.map(|&[row, col]| Cell { row: row.into(), col: col.into() })
    }

    pub(super) fn program_touches(&self) -> Vec<(Cell, Count)> {
        let mut touches: Vec<(Cell, Count)> = Vec::new();
        for cell in self.called_cells() {
            match touches.binary_search_by_key(&cell.index(), |(touched, _)| touched.index()) {
                Ok(place) => touches[place].1 += 1,
                Err(place) => touches.insert(place, (cell, 1)),
            }
        }
        touches
    }
}
