//! Pascal's triangle as something to explore: cells, patterns, and residues at any depth.
//!
//! ```
//! use algoplay::puzzles::pascal::{Cell, Pattern};
//!
//! assert_eq!(Pattern::HockeyStick.equation(Cell { row: 5, col: 2 }), "1 + 2 + 3 + 4 = 10");
//! ```

#[cfg(any(feature = "teaching", test))]
pub(crate) mod assignment;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod blanks;
mod cell;
#[cfg(any(feature = "ui", test))]
pub(crate) mod explore;
mod pattern;
mod raster;
#[cfg(feature = "ui")]
pub(crate) mod view;

pub use cell::{Cell, LAST_ROW};
pub use pattern::Pattern;
pub use raster::{Band, Palette, Raster};

use crate::engine::{InputError, Options};

pub const MOST_ROWS_IN_VIEW: u64 = 5_000;
pub const LARGEST_MODULUS: u64 = 1_000;
const DEFAULT_ROWS: u64 = 13;

/// What the options describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    pub selected: Option<Cell>,
    pub rows: u64,
    pub modulus: Option<u64>,
    pub pattern: Pattern,
}

impl Triangle {
    pub const OPTIONS: &[&str] = &["row", "col", "rows", "mod", "pattern"];

    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        let selected = match (options.number("row", 0..=LAST_ROW)?, options.number("col", 0..=LAST_ROW)?) {
            (None, None) => None,
            (None, Some(_)) => return Err(InputError::missing("row")),
            (Some(row), Some(col)) if col > row => {
                return Err(InputError::invalid("col", |lang| past_row_end(lang, row)));
            }
            (Some(row), col) => Some(Cell { row, col: col.unwrap_or(0) }),
        };
        Ok(Triangle {
            selected,
            rows: options.number("rows", 1..=MOST_ROWS_IN_VIEW)?.unwrap_or(DEFAULT_ROWS),
            modulus: options.number("mod", 2..=LARGEST_MODULUS)?,
            pattern: options.choice("pattern")?,
        })
    }

    pub fn to_options(&self) -> Options {
        let numbers = [
            ("row", self.selected.map(|cell| cell.row)),
            ("col", self.selected.map(|cell| cell.col)),
            ("rows", Some(self.rows).filter(|&rows| rows != DEFAULT_ROWS)),
            ("mod", self.modulus),
        ];
        let options: Options = numbers.into_iter().filter_map(|(name, number)| Some((name, number?))).collect();
        options.with_choice("pattern", self.pattern)
    }

    /// The selected cell; a pattern needs one, so it has a default.
    pub fn focus(&self) -> Option<Cell> {
        self.selected.or((self.pattern != Pattern::None).then_some(Cell { row: 6, col: 2 }))
    }
}

crate::i18n::sentences! {
    past_row_end(row): "Row {row} has columns 0 to {row}.", "第 {row} 行的位置只有 0 到 {row}。", "第 {row} 列的位置只有 0 到 {row}。";
}
