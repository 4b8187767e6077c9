//! The lessons that it offers.

pub mod code;
pub mod drill;
mod program;

use super::run::LAST_STEPPED_ROW;
use super::{Explorer, words};
use crate::i18n::grouped;
use crate::model::blocks::note;
use crate::model::{Board, Env, Language, Lesson, LessonKind, Panel, Screen, TaskMode};
use crate::puzzles::pascal::assignment;
use crate::teaching::checker;
use crate::teaching::code::{CodeView, words as code_words};
use crate::teaching::python::{self, ProgramRunner};
use crate::teaching::quiz::drill::{Offers, open};

const EXAMPLE: &str = "1\n1 1\n1 2 1";

pub const ALL: &[LessonKind] = &[
    crate::teaching::code::lesson(|_, board| {
        if let Some(explorer) = board.as_mut::<Explorer>() {
            explorer.execution = Some(code::execution);
        }
        Ok(Box::new(Code))
    }),
    LessonKind {
        options: &["blanks", "answers", "reviewed"],
        modes: &[(TaskMode::Exercise, Some(|options| open(drill::open, options)))],
        ..LessonKind::new("quiz", |_, _| Ok(Box::new(Offers(|board| vec![drill::offer(&board.setup())]))))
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
    let lang = env.lang;
    let source = code::listing(explorer.run()).source(env.code);
    let mut view = CodeView::new(
        &explorer.stepper.debugger,
        explorer.method_choices(lang),
        source,
        code_words::by_cell(lang),
        env,
    );
    if explorer.run().target.row > LAST_STEPPED_ROW && env.code != Language::Python {
        view.state.insert(0, note(code_words::overflows(lang)));
    }
    if explorer.steps() == 0 {
        view.state = vec![note(words::too_far_to_step(lang, grouped(explorer.last_stepped_row())))];
    } else if explorer.triangle.selected.is_some_and(|cell| cell != explorer.run().target) {
        view.state.insert(0, note(words::builds_all_rows(lang, grouped(explorer.run().target.row))));
    }
    view
}
