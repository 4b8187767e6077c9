//! The lessons that it offers.

pub mod code;
mod program;

use crate::model::LessonKind;
use crate::puzzles::hanoi::Hanoi;
use crate::teaching::python::{self, ProgramRunner};
use crate::teaching::{self, checker, quiz};

pub const ALL: &[LessonKind] = &[
    teaching::code::for_game::<Hanoi>(),
    quiz::drill::for_game::<Hanoi>(),
    checker::lesson::<Hanoi>(),
    python::lesson(|options, board| ProgramRunner::open(&program::PROGRAM, options, board)),
];
