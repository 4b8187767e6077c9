//! What a game offers to the Share dialog.

use super::Session;
use crate::engine::{LINK_MOVES, Options, TooLong, Verdict};
use crate::i18n::{Phrase, Say};
use crate::model::play::{Playable, words};
use crate::model::share::{Offer, Sharing};
use crate::model::{self, TaskMode};

impl<P: Playable> Session<P> {
    pub(super) fn offer(&self) -> Sharing {
        let game = &self.game;
        let caveat = game.link_loss().map(|loss| Phrase::of(&loss));
        match &game.exercise {
            Some(exercise) => {
                let unsolved = exercise.best_count().is_none().then(|| Phrase::new(words::answer_is_unsolved));
                Sharing { is_answer: true, caveat: unsolved.or(caveat), ..Sharing::plain(game.answer_options()) }
            }
            None => {
                let exercises = vec![Offer::new(TaskMode::Exercise, model::words::mode_exercise, self.as_exercise())];
                Sharing { exercises, caveat, ..Sharing::plain(game.to_options()) }
            }
        }
    }

    /// The set-up as an exercise, or why it would not make one.
    fn as_exercise(&self) -> Result<Options, Phrase> {
        let setup = self.game.timeline().setup();
        setup.check_markable().map_err(|error| error.into_cause())?;
        let task = self.game.task_options().with_choice("mode", TaskMode::Exercise);
        match self.game.setup_answer() {
            _ if setup.is_solved() => Err(Phrase::new(words::task_is_solved)),
            _ if self.good_start().is_some() => Ok(task),
            _ if matches!(self.start, Some((_, Some(Verdict::Impossible(()))))) => {
                Err(Phrase::new(|lang| words::task_is_impossible(lang, "").trim_end().to_owned()))
            }
            _ if self.start.is_some() => Err(Phrase::new(words::task_needs_start)),
            Some(Verdict::Solved(plan)) if plan.length() > LINK_MOVES => Err(Phrase::of(&TooLong)),
            Some(Verdict::Solved(_)) => Ok(task),
            Some(Verdict::Impossible(reason)) => {
                Err(Phrase::new(|lang| words::task_is_impossible(lang, reason.say(lang))))
            }
            _ => Err(Phrase::new(words::task_is_unproved)),
        }
    }
}
