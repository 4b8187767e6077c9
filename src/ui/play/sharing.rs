//! What a game offers to the Share dialog.

use super::words;
use crate::engine::{Game, Mode, Options, Puzzle, Verdict};
use crate::i18n::{Phrase, Say};
use crate::ui::Sharing;

pub(super) fn of<P: Puzzle>(game: &Game<P>) -> Sharing {
    let caveat = game.link_loss().map(|loss| Phrase::of(&loss));
    match &game.exercise {
        Some(_) => Sharing { options: game.answer_options(), is_answer: true, exercise: None, caveat },
        None => Sharing { options: game.to_options(), is_answer: false, exercise: Some(as_exercise(game)), caveat },
    }
}

/// The set-up as an exercise, or why it would not make one.
fn as_exercise<P: Puzzle>(game: &Game<P>) -> Result<Options, Phrase> {
    let setup = game.timeline().setup();
    setup.check_markable().map_err(|error| error.cause)?;
    let placed = setup.placed();
    match placed.as_ref().map_or_else(|| game.setup_answer().cloned(), Puzzle::solve_at_once) {
        _ if setup.is_solved() => Err(Phrase::new(words::task_is_solved)),
        Some(Verdict::Solved(_)) => Ok(game.task_options().with_choice("mode", Mode::Exercise)),
        _ if placed.is_some() => Err(Phrase::new(words::task_needs_start)),
        Some(Verdict::Impossible(reason)) => Err(Phrase::new(|lang| words::task_is_impossible(lang, reason.say(lang)))),
        _ => Err(Phrase::new(words::task_is_unproved)),
    }
}
