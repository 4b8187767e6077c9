//! Three ways to work out one cell, step by step: which cells each one touches, and how often.

use crate::engine::{Choice, Count};
use crate::puzzles::pascal::Cell;

/// The two methods that work on one cell are stepped through up to this row, whose numbers still fit a `long`.
pub const LAST_STEPPED_ROW: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Additive,
    Recursive,
    Multiplicative,
}

impl Choice for Method {
    const NAMED: &'static [(&'static str, Self)] =
        &[("additive", Method::Additive), ("recursive", Method::Recursive), ("multiplicative", Method::Multiplicative)];
}

#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    pub method: Method,
    pub target: Cell,
}

/// For rows up to [`LAST_STEPPED_ROW`].
pub fn value(Cell { row, col }: Cell) -> Count {
    (1..=col).fold(1, |value, i| value * Count::from(row - i + 1) / Count::from(i))
}

/// The recursion's calls for this cell. It adds up ones, so it has as many leaves as its value.
pub fn calls(cell: Cell) -> Count {
    2 * value(cell) - 1
}

/// The two cells that the recursion calls for, unless this one is on an edge.
pub fn callees(Cell { row, col }: Cell) -> Option<[Cell; 2]> {
    (col > 0 && col < row).then(|| [Cell { row: row - 1, col: col - 1 }, Cell { row: row - 1, col }])
}

impl Run {
    /// A step works out one cell, or begins to.
    pub fn steps(self) -> Count {
        match self.method {
            Method::Additive => Cell { row: self.target.row + 1, col: 0 }.index(),
            _ if self.target.row > LAST_STEPPED_ROW => 0,
            Method::Recursive => calls(self.target),
            Method::Multiplicative => Count::from(self.target.col) + 1,
        }
    }

    /// The cell that step number `step` is about, counted from 1.
    pub fn cell_at(self, step: Count) -> Option<Cell> {
        let before = step.checked_sub(1)?;
        match self.method {
            Method::Additive => Some(Cell::with_index(before)),
            Method::Recursive => self.descend(step, &mut |_| ()).pop(),
            Method::Multiplicative => Some(Cell { row: self.target.row, col: before as u64 }),
        }
    }

    /// How often each cell has been worked out after `step` steps.
    pub fn touches(self, step: Count) -> Vec<(Cell, Count)> {
        if self.target.row > LAST_STEPPED_ROW {
            return Vec::new();
        }
        if self.method != Method::Recursive {
            return (1..=step).filter_map(|step| Some((self.cell_at(step)?, 1))).collect();
        }
        let mut counts = vec![0; self.target.index() as usize + 1];
        let running = self.descend(step, &mut |returned| counts[returned.index() as usize] += 1);
        // A call that has returned has made both of its own.
        for index in (0..counts.len()).rev() {
            for callee in callees(Cell::with_index(index as Count)).into_iter().flatten() {
                counts[callee.index() as usize] += counts[index];
            }
        }
        for cell in running {
            counts[cell.index() as usize] += 1;
        }
        (0..).map(Cell::with_index).zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// The calls from the first down to call number `step`. Each whole call that is passed on the way is reported.
    fn descend(self, mut step: Count, passed: &mut dyn FnMut(Cell)) -> Vec<Cell> {
        let mut running = Vec::new();
        let mut next = Some(self.target);
        while let Some(cell) = next.filter(|_| step > 0) {
            running.push(cell);
            step -= 1;
            next = callees(cell).map(|[left, right]| {
                if step <= calls(left) {
                    return left;
                }
                step -= calls(left);
                passed(left);
                right
            });
        }
        running
    }
}
