//! The lessons that it offers.

pub mod code;
mod follow;
mod program;

use crate::model::LessonKind;
use crate::puzzles::flags::Rope;
use crate::teaching::python::{self, ProgramRunner};
use crate::teaching::{self, checker, quiz};

pub const ALL: &[LessonKind] = &[
    teaching::code::for_game::<Rope>(),
    quiz::drill::for_game::<Rope>(),
    checker::lesson::<Rope>(),
    python::lesson(|options, board| ProgramRunner::open(&program::PROGRAM, options, board)),
];
