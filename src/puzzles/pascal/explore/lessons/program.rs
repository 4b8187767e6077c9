//! A student's `solve(row, col)`, judged by the value that it returns.

use crate::engine::Options;
use crate::i18n::{Lang, Phrase};
use crate::model::Board;
use crate::model::calls::Calls;
use crate::puzzles::pascal::explore::Explorer;
use crate::puzzles::pascal::{Cell, Triangle};
use crate::teaching::python::values;
use crate::teaching::python::{Assignment, BoardCommand, Call, CallResult, Judged};

const LAST_WHOLE_ROW: u64 = 8;
/// The last two are too long for a `float`, which finds a `/` that should be `//`.
const LARGER: [(u64, u64); 6] = [(12, 5), (16, 8), (30, 14), (45, 20), (64, 31), (100, 50)];

pub struct Program;

fn input((row, col): (u64, u64)) -> Options {
    Options::default().with("row", row).with("col", col)
}

fn cell(input: &Options) -> Cell {
    let selected = Triangle::from_options(input).ok().and_then(|triangle| triangle.selected);
    selected
        .filter(|cell| cell.row <= values::LARGEST_WATCHED)
        .unwrap_or(crate::puzzles::pascal::explore::stepping::DEFAULT_TARGET)
}

impl Assignment for Program {
    fn starter(&self) -> &'static str {
        "def solve(row, col):\n    return 0\n"
    }

    fn task(&self, lang: Lang) -> &'static str {
        task(lang)
    }

    fn parameters(&self) -> &'static [usize] {
        &[2]
    }

    fn tests(&self, _: usize) -> Vec<Options> {
        (0..=LAST_WHOLE_ROW).flat_map(|row| (0..=row).map(move |col| (row, col))).chain(LARGER).map(input).collect()
    }

    fn nearest(&self, setup: &Options, _: usize) -> Options {
        let Cell { row, col } = cell(setup);
        input((row, col))
    }

    fn call(&self, input: &Options, _: usize) -> Call {
        let Cell { row, col } = cell(input);
        values::call(format!("{row}, {col}"))
    }

    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged {
        values::judge(cell(input).formula(), outcome)
    }

    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()> {
        let explorer = board.as_mut::<Explorer>()?;
        match command {
            BoardCommand::Begin(input) => {
                let selected = cell(input);
                let rows = explorer.triangle.rows.max(selected.row + 1);
                explorer.set(Triangle { selected: Some(selected), rows, ..explorer.triangle });
            }
            BoardCommand::Show { moves, made, .. } => explorer.calls = Some(Calls { all: moves.to_vec(), made }),
            BoardCommand::End => explorer.calls = None,
        }
        Some(())
    }

    fn counts_calls(&self) -> bool {
        true
    }

    fn slowness(&self) -> Option<Phrase> {
        values::slowness()
    }
}

crate::i18n::sentences! {
    task:
        "solve(row, col) returns the number in that cell. Both count from 0, so solve(4, 2) is 6.",
        "solve(row, col) 返回那一格里的数。行和位置都从 0 算起，所以 solve(4, 2) 是 6。",
        "solve(row, col) 傳回那一格裡的數。列和位置都從 0 算起，所以 solve(4, 2) 是 6。";
}
