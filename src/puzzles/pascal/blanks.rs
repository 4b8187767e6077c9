//! `mode=exercise`: cells that are hidden, and are filled in from the top down.

use super::{Cell, Triangle};
use crate::engine::dice::Dice;
use crate::engine::{InputError, Options, TaskMode, text};
use crate::teaching::quiz::Worksheet;
use crate::teaching::sets::problem::{Attempt, Fault, Problem, Subject, check_same, mark_sheet};
use crate::teaching::sets::vary::Variation;

/// Its numbers have three digits, which still fit a phone.
const LAST_ROW: u64 = 12;
const DEFAULT_CELL: Cell = Cell { row: 6, col: 3 };
/// With a chosen cell, the cells that it is built from are hidden too, up to so many rows above it.
const DEPTH: u64 = 2;

pub const SUBJECT: Subject = Subject {
    name: "pascal",
    options: &["row", "col", "rows", "mod", "pattern", "at", "blanks"],
    purposes: &[TaskMode::Play, TaskMode::Exercise, TaskMode::Program],
    setup: |options| Ok(Triangle::from_options(options)?.to_options()),
    pose: |options, _| Ok(Box::new(Blanks::from_options(options)?)),
};

#[derive(Clone, PartialEq)]
pub struct Blanks {
    /// In reading order, and never empty.
    pub cells: Vec<Cell>,
    pub modulus: Option<u64>,
}

impl Blanks {
    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        let triangle = Triangle::from_options(options)?;
        let (option, hidden) = match options.given("blanks") {
            Some(written) => ("blanks", listed(written)?),
            None => ("row", with_ancestors(triangle.selected.unwrap_or(DEFAULT_CELL))),
        };
        if hidden.iter().any(|cell| cell.row > LAST_ROW) {
            return Err(InputError::limit(option, |lang| too_far_down(lang, LAST_ROW)));
        }
        Ok(Blanks::new(&hidden, triangle.modulus))
    }

    fn new(hidden: &[Cell], modulus: Option<u64>) -> Self {
        Blanks { cells: cells_down_to(LAST_ROW).filter(|cell| hidden.contains(cell)).collect(), modulus }
    }

    pub fn last_row(&self) -> u64 {
        self.cells.last().map_or(0, |cell| cell.row)
    }

    pub fn value(&self, Cell { row, col }: Cell) -> u64 {
        let value = (1..=col).fold(1, |value, factor| value * (row + 1 - factor) / factor);
        self.modulus.map_or(value, |modulus| value % modulus)
    }
}

pub fn cells_down_to(last_row: u64) -> impl Iterator<Item = Cell> {
    (0..=last_row).flat_map(|row| (0..=row).map(move |col| Cell { row, col }))
}

fn is_on_edge(cell: Cell) -> bool {
    cell.col == 0 || cell.col == cell.row
}

fn with_ancestors(chosen: Cell) -> Vec<Cell> {
    let above = (1..=DEPTH.min(chosen.row)).flat_map(|up| {
        let row = chosen.row - up;
        (chosen.col.saturating_sub(up)..=chosen.col.min(row)).map(move |col| Cell { row, col })
    });
    above.filter(|&cell| !is_on_edge(cell)).chain([chosen]).collect()
}

/// Rows and columns in turn: `4,2 5,2`.
fn listed(written: &str) -> Result<Vec<Cell>, InputError> {
    let refuse = || InputError::invalid("blanks", |lang| not_cells(lang, text::excerpt(written)));
    let tidied = text::tidy(written);
    let numbers: Option<Vec<u64>> = text::items(&tidied).map(|item| item.parse().ok()).collect();
    let cell = |pair: &[u64]| match *pair {
        [row, col] if col <= row => Some(Cell { row, col }),
        _ => None,
    };
    numbers
        .filter(|numbers| !numbers.is_empty())
        .and_then(|numbers| numbers.chunks(2).map(cell).collect())
        .ok_or_else(refuse)
}

impl Worksheet for Blanks {
    fn options(&self) -> Options {
        let cells: Vec<String> = self.cells.iter().map(|Cell { row, col }| format!("{row},{col}")).collect();
        let mut options = Options::default().with("blanks", cells.join(" "));
        if let Some(modulus) = self.modulus {
            options.set("mod", modulus.to_string());
        }
        options.with_choice("mode", TaskMode::Exercise)
    }

    fn expected(&self) -> Vec<String> {
        self.cells.iter().map(|&cell| self.value(cell).to_string()).collect()
    }
}

impl Problem for Blanks {
    fn options(&self) -> Options {
        Worksheet::options(self)
    }

    /// As many inner cells in each row. What this draws must never change: see teaching/sets/vary.rs.
    fn vary(&self, how: Variation, dice: &mut Dice) -> Options {
        let (mut hidden, inner): (Vec<Cell>, Vec<Cell>) = self.cells.iter().partition(|&&cell| is_on_edge(cell));
        let largest = inner.iter().map(|&cell| self.value(cell)).max().unwrap_or(0);
        let hardest_row = inner.iter().find(|&&cell| self.value(cell) == largest).map(|cell| cell.row);
        for row in 2..=self.last_row() {
            let mut choices: Vec<Cell> = (1..row).map(|col| Cell { row, col }).collect();
            dice.shuffle(&mut choices);
            // The largest answer is the teacher's.
            if how == Variation::Fair {
                choices.retain(|&cell| self.value(cell) <= largest);
                let hardest = choices.iter().position(|&cell| self.value(cell) == largest && Some(row) == hardest_row);
                choices.rotate_left(hardest.unwrap_or(0));
            }
            hidden.extend(&choices[..inner.iter().filter(|cell| cell.row == row).count()]);
        }
        Worksheet::options(&Blanks::new(&hidden, self.modulus))
    }

    fn mark(&self, drawn: &Options, work: &Options) -> Result<Attempt, Fault> {
        let ours = Blanks::from_options(drawn)?;
        check_same(&ours, &Blanks::from_options(work)?)?;
        mark_sheet(&ours, work)
    }
}

crate::i18n::sentences! {
    too_far_down(row): "Cells can be hidden down to row {row}.", "最多只能隐藏到第 {row} 行。", "最多只能隱藏到第 {row} 列。";
    not_cells(written):
        "“{written}” is not a list of cells. Give each one’s row and column, as in 4,2 5,2.",
        "“{written}”不是一组格子。请写出每一格的行和位置，例如 4,2 5,2。",
        "「{written}」不是一組格子。請寫出每一格的列和位置，例如 4,2 5,2。";
}
