//! How a student's Python begins, and how its run is shown. ../../assignment.rs judges it.

use crate::puzzles::knight::{Knight, Square};
use crate::teaching::python::{Program, game};

pub static PROGRAM: Program = Program {
    puzzle: "knight",
    opens_on_editor: false,
    starter: "def solve(board, row, col):\n    board[row][col] = 1\n",
    task,
    show: |board, command| game::show::<Knight>(board, command, |[x, y]| Square { x, y }),
};

crate::i18n::sentences! {
    task:
        "solve(board, row, col) is given rows of zeros, not always square, and leaves a tour on them. Write 1 at board[row][col], and the next number for each jump. Write 0 to take a jump back. Row 0 is drawn at the bottom.",
        "solve(board, row, col) 得到若干行 0（不一定是正方形），要在上面留下一条巡游路线。先在 board[row][col] 写 1，每跳一步写下一个数，写 0 表示退回一步。第 0 行画在最下面。",
        "solve(board, row, col) 得到若干列 0（不一定是正方形），要在上面留下一條巡遊路線。先在 board[row][col] 寫 1，每跳一步寫下一個數，寫 0 表示退回一步。第 0 列畫在最下面。";
}
