//! The lessons that it offers.

pub mod code;
pub mod drill;
mod program;

use super::Explorer;
use crate::model::blocks::note;
use crate::model::{Board, Env, Language, Lesson, LessonKind, Panel, Screen, TaskMode};
use crate::puzzles::fibonacci::LARGEST_STEPPED;
use crate::puzzles::fibonacci::assignment;
use crate::teaching::checker;
use crate::teaching::code::{CodeView, words as code_words};
use crate::teaching::python::{self, ProgramRunner};
use crate::teaching::quiz::drill::{Offers, open};

const EXAMPLE: &str = "0 1 1 2 3 5 8";

pub const ALL: &[LessonKind] = &[
    crate::teaching::code::lesson(|_, board| {
        if let Some(explorer) = board.as_mut::<Explorer>() {
            explorer.execution = Some(code::execution);
        }
        Ok(Box::new(Code))
    }),
    LessonKind {
        options: &["answers", "reviewed"],
        modes: &[
            (TaskMode::Exercise, Some(|options| open(drill::open_returns, options))),
            (TaskMode::Count, Some(|options| open(drill::open_counts, options))),
        ],
        ..LessonKind::new("quiz", |_, _| {
            Ok(Box::new(Offers(|board| {
                board.as_ref::<Explorer>().map(|explorer| drill::offers(explorer.run)).unwrap_or_default()
            })))
        })
    },
    checker::numbers::lesson(|_, _| checker::numbers::open(EXAMPLE, assignment::shown_by, assignment::judge_output)),
    python::lesson(|options, board| ProgramRunner::open(&program::PROGRAM, options, board)),
];

struct Code;

impl Lesson for Code {
    fn describe(&self, screen: &mut Screen, board: &dyn Board, env: &Env) {
        if let Some((blocks, explorer)) = screen.blocks_of(Panel::Code).zip(board.as_ref()) {
            blocks.push(code_view(explorer, env).block());
        }
    }
}

fn code_view(explorer: &Explorer, env: &Env) -> CodeView {
    let unit = if explorer.run.root().is_some() { code_words::by_call } else { code_words::by_round };
    let source = code::listing(explorer.run).source(env.code);
    let mut view = CodeView::new(&explorer.stepper.debugger, Vec::new(), source, unit(env.lang), env);
    if explorer.run.n > LARGEST_STEPPED && env.code != Language::Python {
        view.state.insert(0, note(code_words::overflows(env.lang)));
    }
    view
}
