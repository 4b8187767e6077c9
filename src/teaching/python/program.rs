//! What a puzzle supplies so that a student's Python can be begun, and shown on its board.

use crate::engine::Options;
use crate::i18n::Lang;
use crate::model::Board;
use crate::model::calls::Calls;
use crate::teaching::judge::Pair;

pub struct Program {
    /// The judge knows the puzzle by this name.
    pub puzzle: &'static str,
    pub starter: &'static str,
    /// Or else the panel opens on the paste box.
    pub opens_on_editor: bool,
    /// What `solve` is to do.
    pub task: fn(Lang) -> &'static str,
    pub show: fn(&mut dyn Board, BoardCommand) -> Option<()>,
}

/// What a board is told, so that it shows what a program did.
#[derive(Clone, Copy)]
pub enum BoardCommand<'a> {
    Begin(&'a Options),
    /// The first `made` of these moves have been made. Unless they are `new`, they are those of the last command.
    Show {
        moves: &'a [Pair],
        made: usize,
        are_new: bool,
    },
    End,
}

impl BoardCommand<'_> {
    /// For a board whose steps are a program's own calls.
    pub fn calls(self) -> Option<Calls> {
        match self {
            BoardCommand::Begin(_) => Some(Calls { all: Vec::new(), made: 0 }),
            BoardCommand::Show { moves, made, .. } => Some(Calls { all: moves.to_vec(), made }),
            BoardCommand::End => None,
        }
    }
}
