//! The lessons that it offers.

pub mod code;
mod program;

use crate::model::LessonKind;
use crate::puzzles::knight::Knight;
use crate::teaching::python::{self, ProgramRunner};
use crate::teaching::{self, checker, quiz};

impl quiz::drill::Followed for Knight {}

pub const ALL: &[LessonKind] = &[
    teaching::code::for_game::<Knight>(),
    quiz::drill::for_game::<Knight>(),
    checker::lesson::<Knight>(),
    python::lesson(|options, board| ProgramRunner::open(&program::PROGRAM, options, board)),
];
