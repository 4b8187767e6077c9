//! How a student's Python begins, and how its run is shown. ../../assignment.rs judges it.

use crate::model::Board;
use crate::puzzles::fibonacci::Run;
use crate::puzzles::fibonacci::assignment::n_of;
use crate::puzzles::fibonacci::explore::Explorer;
use crate::teaching::python::{BoardCommand, Program};

pub static PROGRAM: Program =
    Program { puzzle: "fibonacci", opens_on_editor: true, starter: "def solve(n):\n    return n\n", task, show };

fn show(board: &mut dyn Board, command: BoardCommand) -> Option<()> {
    let explorer = board.as_mut::<Explorer>()?;
    if let BoardCommand::Begin(input) = command {
        explorer.stepper.playback.pause();
        explorer.start(Run { n: n_of(input), ..explorer.run });
    }
    explorer.calls = command.calls();
    Some(())
}

crate::i18n::sentences! {
    task:
        "solve(n) returns F(n), where F(0) is 0, F(1) is 1, and each later one is the sum of the two before it.",
        "solve(n) 返回 F(n)。F(0) 是 0，F(1) 是 1，之后每一项都是前两项之和。",
        "solve(n) 傳回 F(n)。F(0) 是 0，F(1) 是 1，之後每一項都是前兩項之和。";
}
