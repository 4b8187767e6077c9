//! How a student's Python begins, and how its run is shown. ../../assignment.rs judges it.

use crate::puzzles::hanoi::{Hanoi, Move, Peg};
use crate::teaching::python::{Program, game};

pub static PROGRAM: Program = Program {
    puzzle: "hanoi",
    opens_on_editor: false,
    starter: "def solve(n):\n    move(\"A\", \"C\")\n",
    task,
    show: |board, command| {
        game::show::<Hanoi>(board, command, |[from, to]| Move { from: Peg(from as u8), to: Peg(to as u8) })
    },
};

crate::i18n::sentences! {
    task:
        "solve(n) carries n discs from A to C in the fewest moves, by calling move(\"A\", \"C\") and the like. For any positions, write solve(start, goal): each is a string such as \"CAB\", the smallest disc’s peg first.",
        "solve(n) 通过调用 move(\"A\", \"C\") 等，用最少的步数把 n 个圆盘从 A 移到 C。要处理任意局面，请写 solve(start, goal)：两个参数都是形如 \"CAB\" 的字符串，从最小圆盘所在的柱子写起。",
        "solve(n) 透過呼叫 move(\"A\", \"C\") 等，用最少的步數把 n 個圓盤從 A 移到 C。要處理任意局面，請寫 solve(start, goal)：兩個參數都是形如 \"CAB\" 的字串，從最小圓盤所在的柱子寫起。";
}
