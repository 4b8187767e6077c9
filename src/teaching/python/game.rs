//! Showing the moves of a student's program in a game. They go on the timeline, so they can be reviewed afterwards.

use super::BoardCommand;
use crate::engine::Count;
use crate::model::Board;
use crate::model::play::{Play, Playable, Travel};
use crate::teaching::judge::Pair;

/// `move_from` reads a move as the assignment's judge gave it.
pub fn show<P: Playable>(board: &mut dyn Board, command: BoardCommand, move_from: fn(Pair) -> P::Move) -> Option<()> {
    let play = board.as_mut::<Play>()?;
    let game = &mut play.session_mut::<P>()?.game;
    match command {
        BoardCommand::Begin(input) => {
            // Undo brings the old game back.
            if let Some(setup) =
                P::from_options(input).ok().filter(|setup| game.has_moves() || setup != game.position())
            {
                game.replay(setup, Vec::new());
            }
            play.interrupt();
        }
        BoardCommand::Show { moves, made, are_new } => {
            if are_new {
                game.rewrite(moves.iter().copied().map(move_from).collect());
            }
            play.travel(Travel::Seek(made as Count));
        }
        BoardCommand::End => {}
    }
    play.shows_program = !matches!(command, BoardCommand::End);
    Some(())
}
