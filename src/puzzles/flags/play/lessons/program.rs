//! How a student's Python begins, and how its run is shown. ../../assignment.rs judges it.

use crate::puzzles::flags::{Rope, Swap};
use crate::teaching::python::{Program, game};

pub static PROGRAM: Program = Program {
    puzzle: "flags",
    opens_on_editor: false,
    starter: "def solve(flags):\n    flags[0], flags[-1] = flags[-1], flags[0]\n",
    task,
    show: |board, command| game::show::<Rope>(board, command, |[one, other]| Swap::new(one.into(), other.into())),
};

crate::i18n::sentences! {
    task:
        "solve(flags) is given a list of 0, 1 and 2, for blue, white and red. It sorts that list in place, by swaps alone.",
        "solve(flags) 得到一个由 0、1、2（蓝、白、红）组成的列表，只用交换把这个列表就地排好。",
        "solve(flags) 得到一個由 0、1、2（藍、白、紅）組成的串列，只用交換把這個串列就地排好。";
}
