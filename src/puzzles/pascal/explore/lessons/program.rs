//! How a student's Python begins, and how its run is shown. ../../assignment.rs judges it.

use crate::model::Board;
use crate::puzzles::pascal::Triangle;
use crate::puzzles::pascal::assignment::cell;
use crate::puzzles::pascal::explore::Explorer;
use crate::teaching::python::{BoardCommand, Program};

pub static PROGRAM: Program =
    Program { puzzle: "pascal", opens_on_editor: true, starter: "def solve(row, col):\n    return 0\n", task, show };

fn show(board: &mut dyn Board, command: BoardCommand) -> Option<()> {
    let explorer = board.as_mut::<Explorer>()?;
    if let BoardCommand::Begin(input) = command {
        let selected = cell(input);
        let rows = explorer.triangle.rows.max(selected.row + 1);
        explorer.set(Triangle { selected: Some(selected), rows, ..explorer.triangle });
    }
    explorer.calls = command.calls();
    Some(())
}

crate::i18n::sentences! {
    task:
        "solve(row, col) returns the number in that cell. Both count from 0, so solve(4, 2) is 6.",
        "solve(row, col) 返回那一格里的数。行和位置都从 0 算起，所以 solve(4, 2) 是 6。",
        "solve(row, col) 傳回那一格裡的數。列和位置都從 0 算起，所以 solve(4, 2) 是 6。";
}
