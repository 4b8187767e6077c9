//! A student's program, judged by the cell, the row or the rows that it gives.

use super::{Cell, Triangle};
use crate::engine::{InputError, Options};
use crate::i18n::{Phrase, grouped};
use crate::numbers::Formula;
use crate::teaching::judge::{
    Assignment, Channel, Entry, Fit, Judged, Kind, Outcome, Outline, Takes, Way, numbers, sizes, values,
};

const LAST_WHOLE_ROW: u64 = 8;
/// The last two are too long for a `float`, which finds a `/` that should be `//`.
const LARGER: [(u64, u64); 6] = [(12, 5), (16, 8), (30, 14), (45, 20), (64, 31), (100, 50)];
const LAST_ROW_READ: u64 = 1_000;
/// The readings of a size: whether every row down to the last is given, and what is added to that row's index.
const OF_A_SIZE: [(bool, u64); 4] = [(true, 1), (true, 0), (false, 0), (false, 1)];

pub struct Rows;

fn cell_input((row, col): (u64, u64)) -> Options {
    row_input(row).with("col", col)
}

fn row_input(row: impl ToString) -> Options {
    Options::default().with("row", row)
}

/// A row stands for its first cell.
pub fn cell(input: &Options) -> Cell {
    let selected = Triangle::from_options(input).ok().and_then(|triangle| triangle.selected);
    selected.filter(|cell| cell.row <= LAST_ROW_READ).unwrap_or(Cell { row: 4, col: 2 })
}

fn cells_above(row: u64) -> impl Iterator<Item = (u64, u64)> {
    (0..row).flat_map(|row| (0..=row).map(move |col| (row, col)))
}

impl Assignment for Rows {
    fn outline(&self) -> Outline {
        let signature = "def solve(row, col):";
        Outline { name: "pascal", signature, takes: Takes::Size, largest_size: 200 }
    }

    fn check(&self, setup: &Options) -> Result<(), InputError> {
        setup.allow_only(&[&["row", "col"]])?;
        setup.number("row", 0..=LAST_ROW_READ)?;
        Triangle::from_options(setup).map(drop)
    }

    /// A cell's row and column count from 0, or from 1.
    fn ways(&self, entry: &Entry) -> Vec<Way> {
        let readings = match entry.takes {
            Takes::Size => OF_A_SIZE.len(),
            Takes::Cell => 2,
            _ => 1,
        };
        let mut ways = entry.ways(&[Channel::Returned, Channel::Printed], 0..readings);
        ways[0].is_documented = entry.kind == Kind::Solve;
        ways
    }

    fn probes(&self, way: Way) -> Vec<Options> {
        if way.takes == Takes::Cell {
            [(4, 2), (5, 1), (6, 3)].map(cell_input).into()
        } else {
            [3, 4, 6].map(row_input).into()
        }
    }

    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options> {
        match way.takes {
            Takes::Cell => cells_above(LAST_WHOLE_ROW + 1).chain(LARGER).map(cell_input).collect(),
            _ => sizes(1..=12, &[20, 30], most).into_iter().map(row_input).collect(),
        }
    }

    fn smaller(&self, input: &Options, way: Way) -> Option<Vec<Options>> {
        let Cell { row, col } = cell(input);
        Some(match way.takes {
            Takes::Cell => cells_above(row + 1).filter(|&other| other < (row, col)).map(cell_input).collect(),
            _ => (1..row).map(row_input).collect(),
        })
    }

    fn nearest(&self, setup: &Options, way: Way) -> Options {
        let Cell { row, col } =
            Some(cell(setup)).filter(|cell| cell.row <= values::LARGEST_WATCHED).unwrap_or(cell(&Options::default()));
        if way.takes == Takes::Cell { cell_input((row, col)) } else { row_input(row.max(1)) }
    }

    fn guesses(&self, setup: &Options, printed: &str) -> Vec<Options> {
        vec![shown_by(setup, &numbers::without_measurements(printed))]
    }

    fn arguments(&self, input: &Options, way: Way) -> String {
        let Cell { row, col } = cell(input);
        match way.takes {
            Takes::Cell => format!("{}, {}", row + way.reading as u64, col + way.reading as u64),
            _ => (row + OF_A_SIZE[way.reading].1).to_string(),
        }
    }

    fn budget(&self, _: &Options, way: Way) -> u32 {
        if way.takes == Takes::Cell { values::BUDGET } else { 3 * values::BUDGET }
    }

    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged {
        let (Cell { row, col }, answer) = (cell(input), outcome.answer(way.channel));
        let judged = match way.takes {
            Takes::Cell => values::judge_value(Formula::Binomial(row, col), way, outcome, 0),
            Takes::Size => judge_rows(row, OF_A_SIZE[way.reading].0, answer),
            _ => judge_output(input, &numbers::without_measurements(answer)),
        };
        values::with_calls(judged, way, outcome)
    }

    fn assumption(&self, way: Way) -> Option<Phrase> {
        let sentence = match (way.takes, OF_A_SIZE[way.reading]) {
            (Takes::Cell, _) if way.reading == 0 => return None,
            (Takes::Cell, _) | (_, (false, 1)) => counts_from_one,
            (_, (true, 1)) => is_number_of_rows,
            _ => is_last_row,
        };
        Some(Phrase::new(sentence))
    }

    fn slowness(&self, _: &Options, is_growing: bool) -> Option<Phrase> {
        values::slowness(is_growing)
    }
}

/// The last row that was printed, or for a single number the chosen cell.
pub fn shown_by(setup: &Options, printed: &str) -> Options {
    match &numbers::rows(printed)[..] {
        [only] if only.len() > 1 => row_input(only.len() - 1),
        [] | [_] => setup.only(&["row", "col"]),
        rows => row_input(rows.len() - 1),
    }
}

/// One output: a cell if the input has a column, and otherwise its row or all the rows as far as that.
pub fn judge_output(input: &Options, printed: &str) -> Judged {
    let (Cell { row, col }, rows) = (cell(input), numbers::rows(printed));
    match numbers::values(printed).last() {
        _ if input.get("row").is_none() => values::no_numbers(),
        Some(value) if input.get("col").is_some() && rows.iter().all(|row| row.len() == 1) => {
            values::compare(Formula::Binomial(row, col), value)
        }
        _ => judge_rows(row, rows.len() > 1, printed),
    }
}

fn judge_rows(last: u64, is_whole: bool, answer: &str) -> Judged {
    let rows = numbers::rows(answer);
    if rows.iter().all(|row| row.len() == 1) && (rows.len() < 2 || !is_whole) {
        return values::no_numbers();
    }
    let first = if is_whole { 0 } else { last };
    let is_shaped = rows.len() as u64 == last + 1 - first;
    let shaped = |judged: Judged| {
        if is_shaped && rows[0].len() as u64 == first + 1 { Judged { fit: Fit::RightShape, ..judged } } else { judged }
    };
    for (row, given) in (first..=last).zip(&rows) {
        let formulas: Vec<Formula> = (0..=row).map(|col| Formula::Binomial(row, col)).collect();
        // In columns of a fixed width, long numbers touch.
        if formulas.iter().map(|formula| formula.brief(u64::MAX)).collect::<String>() == given.concat() {
            continue;
        }
        if let Some((Formula::Binomial(row, col), wrong)) = values::compare_all(&formulas, given) {
            return shaped(Judged { shown: cell_input((row, col)), ..wrong });
        }
        if given.len() != formulas.len() {
            return shaped(
                Judged::default().wrong(Phrase::new(|lang| row_has(lang, row, formulas.len(), given.len()))),
            );
        }
    }
    let count = |lang| should_give(lang, grouped(last + 1 - first), grouped(rows.len()));
    if is_shaped { Judged::default().right() } else { Judged::default().wrong(Phrase::new(count)) }
}

crate::i18n::sentences! {
    row_has(row, expected, given):
        "Row {row}, counted from 0, should be of length {expected}, but it is of length {given}.",
        "从 0 算起的第 {row} 行有 {expected} 个数，但程序给出了 {given} 个。",
        "從 0 算起的第 {row} 列有 {expected} 個數，但程式給出了 {given} 個。";
    should_give(expected, given): "Rows expected: {expected}. Rows given: {given}.", "应有 {expected} 行，程序给出了 {given} 行。", "應有 {expected} 列，程式給出了 {given} 列。";
    is_number_of_rows: "The input is the number of rows.", "输入是行数。", "輸入是列數。";
    is_last_row: "The input is a row, counted from 0.", "输入是从 0 算起的行号。", "輸入是從 0 算起的列號。";
    counts_from_one: "It counts from 1.", "程序从 1 开始编号。", "程式從 1 開始編號。";
}
