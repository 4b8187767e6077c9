//! Saving a game's moves as a file. The worker writes it, since there may be 200,000 of them.

use super::any_game::Facts;
use super::{Feedback, Play, words};
use crate::engine::Count;
use crate::engine::transcript::{Format, MOST_MOVES};
use crate::i18n::{Lang, Phrase, grouped};
use crate::model::blocks::{buttons, note};
use crate::model::jobs::Job;
use crate::model::{self, Action, Block, Context, Control, Effect, Icon, Style, Tone};

/// A file that is being written.
pub struct Saving {
    file_name: String,
    job: Job,
}

impl Play {
    pub(super) fn save_moves(&mut self, format: Format, context: &mut Context) {
        if let Some((file_name, request)) = self.game.export_request(format) {
            self.saving.push(Saving { file_name, job: context.start_job(request, false) });
        }
    }

    pub(super) fn deliver_files(&mut self, context: &mut Context) {
        for Saving { file_name, job } in self.saving.extract_if(.., |saving| saving.job.has_ended()) {
            match job.reply() {
                Some(text) => context.effects.push(Effect::SaveText { file_name, text }),
                None => self.feedback = Feedback::Notice(Phrase::new(words::could_not_save), Tone::Bad),
            }
        }
    }

    pub(super) fn save_buttons(&self, facts: &Facts, lang: Lang) -> Vec<Block> {
        let count = self.game.exported_moves();
        let button = |label: &'static str, action| Control::new(label, action).icon(Icon::Save).style(Style::Small);
        let can_save = (1..=MOST_MOVES as Count).contains(&count);
        let mut blocks = vec![buttons(vec![
            button(words::as_text(lang), Action::SaveMoves(Format::Text)).enabled(can_save),
            button("CSV", Action::SaveMoves(Format::Csv)).enabled(can_save),
            button(model::words::picture(lang), Action::SavePicture),
        ])];
        if count > MOST_MOVES as Count {
            blocks.push(note(words::too_many_to_save(lang, grouped(MOST_MOVES))));
        } else if facts.recorded == 0 && can_save {
            blocks.push(note(words::saves_best(lang)));
        }
        blocks
    }
}
