//! The counts, buttons and sentences around a drill's board.

use super::{Drill, words};
use crate::engine::Count;
use crate::model::blocks::{Field, Span, note};
use crate::model::play::{Hint, hint_button, words as play_words};
use crate::model::playbar::Playbar;
use crate::model::screen::{OpenPanel, Stat, Status, panel_button};
use crate::model::share::ShareAction;
use crate::model::{self, Action, Block, Content, Control, Env, Icon, Panel, Screen, Style, Tone};
use crate::teaching::quiz::UNRECORDED;

impl Drill {
    pub(super) fn describe(&self, env: &Env) -> Screen {
        let (lang, quiz) = (env.lang, &self.quiz);
        let board = self.sheet.screen(quiz, env);
        let redo = Control::bare(Icon::Redo, play_words::redo(lang), Action::Redo).keys(&["ctrl+y", "ctrl+shift+z"]);
        let restart = Control::bare(Icon::Restart, play_words::restart(lang), Action::Restart);
        let rule = self.sheet.rule(lang);
        let is_at_end = self.cursor == quiz.length();
        Screen {
            activity: self.activity.clone(),
            task: self.sheet.task(lang),
            stats: self.stats(env),
            tools: vec![redo.enabled(self.cursor < quiz.revealed()), restart.enabled(self.cursor > 0)],
            celebrating: is_at_end && self.latest.is_some() && quiz.score() == 1.0,
            is_finished: is_at_end,
            status: if board.status.text.is_empty() || self.is_giving_up { self.status(env) } else { board.status },
            readout: [board.readout, self.answer_field(env)]
                .into_iter()
                .flatten()
                .reduce(|above, below| [above, below].concat()),
            actions: self.actions(env),
            record: Some(env.record.label(lang)),
            playbar: quiz
                .is_finished()
                .then(|| Playbar::new(env, &self.playback, self.cursor as Count, quiz.length() as Count, false)),
            panel: self.panel().map(|panel| OpenPanel::new(panel, vec![Block::Paragraph(rule.clone())], lang)),
            about: vec![Block::Section(model::words::how_to_play(lang), vec![note(rule)])],
            ..board
        }
    }

    fn stats(&self, env: &Env) -> Vec<Stat> {
        let (lang, quiz) = (env.lang, &self.quiz);
        let share = |count: usize| vec![Span::number(count), Span::text(" / "), Span::number(quiz.length())];
        let right = Stat { label: words::right_at_once(lang), value: share(quiz.right()) };
        let score = Stat { label: play_words::score(lang), value: vec![Span::Text(play_words::percent(quiz.score()))] };
        match (quiz.is_finished(), env.is_practice) {
            (true, true) if quiz.answered() == 0 => Vec::new(),
            (true, false) => vec![right, score],
            _ => vec![right],
        }
    }

    /// It keeps its room at the end, so that the board holds still.
    fn answer_field(&self, env: &Env) -> Option<Vec<Block>> {
        let question = self.sheet.question(env.lang)?;
        let field = Field::new(env, "answer", words::check(env.lang), String::new());
        Some((self.cursor < self.quiz.length()).then_some(Block::Answer(question, field)).into_iter().collect())
    }

    fn actions(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let undo = Control::new(play_words::undo(lang), Action::Undo).icon(Icon::Undo).keys(&["ctrl+z"]);
        let finish = if env.is_practice {
            hint_button(self.hint, lang)
        } else if self.is_giving_up {
            Control::new(play_words::keep_trying(lang), Action::KeepTrying).icon(Icon::Close)
        } else if self.quiz.is_finished() {
            Control::new(play_words::hand_in(lang), Action::Share(ShareAction::Open))
                .icon(Icon::Share)
                .style(Style::Primary)
        } else {
            Control::new(play_words::give_up(lang), Action::GiveUp).icon(Icon::Flag)
        };
        let rule = panel_button(Panel::Why, self.panel(), lang).label(play_words::rule(lang));
        [undo.enabled(self.cursor > 0), rule.icon(Icon::Learn).style(Style::Plain), finish].map(Block::Button).into()
    }

    fn status(&self, env: &Env) -> Status {
        let (lang, quiz) = (env.lang, &self.quiz);
        let score = play_words::percent(quiz.score());
        if self.is_giving_up {
            let confirm = Control::new(words::really_give_up(lang), Action::Finish(Panel::Why)).style(Style::Small);
            return Status {
                offers: vec![Block::Button(confirm)],
                ..Status::new(words::giving_up(lang, score), Tone::Plain)
            };
        }
        match self.hint {
            Some(Hint::Idea) => return Status::new(self.sheet.idea(lang), Tone::Plain),
            Some(Hint::Move) => return Status::new(self.sheet.reason(self.cursor, env), Tone::Plain),
            None if self.playback.is_playing() && !self.playback.is_slow() => {
                return Status::new(play_words::playing(lang), Tone::Plain);
            }
            None => {}
        }
        let (verdict, tone) = self.verdict(env);
        if !quiz.is_finished()
            || env.omits_score
            || self.cursor < quiz.answered()
            || (quiz.answered() + 1..quiz.length()).contains(&self.cursor)
        {
            return Status::new(verdict, tone);
        }
        match env.record.unrecorded(lang, &score) {
            Some(warning) => Status::new(lang.paragraph(&[&verdict, &warning]), Tone::Bad),
            None => Status::new(lang.paragraph(&[&verdict, &play_words::your_score(lang, score)]), tone),
        }
    }

    /// On the answer that has just been given or, in looking back, on the first try.
    fn verdict(&self, env: &Env) -> (String, Tone) {
        let lang = env.lang;
        let Some(question) = self.cursor.checked_sub(1) else {
            let is_again = self.quiz.revealed() > 0;
            return (if is_again { words::try_again(lang) } else { words::first_try_counts(lang) }.into(), Tone::Plain);
        };
        let is_right = |given: &str| given == self.quiz.expected(question);
        let (verdict, tone) = match (self.latest.as_deref(), self.quiz.first_try(question)) {
            (Some(given), _) if is_right(given) && !self.quiz.is_right(question) => {
                (words::right_now(lang).into(), Tone::Plain)
            }
            (Some(given), _) | (None, Some(given)) if is_right(given) => (words::right(lang).into(), Tone::Good),
            (Some(UNRECORDED), _) | (None, Some(UNRECORDED)) => (words::was_wrong(lang).into(), Tone::Bad),
            (Some(given), _) | (None, Some(given)) => (words::wrong(lang, given), Tone::Bad),
            (None, None) if env.is_practice => (String::new(), Tone::Plain),
            (None, None) => (words::unanswered(lang).into(), Tone::Plain),
        };
        (lang.paragraph(&[&verdict, &self.sheet.reason(question, env)]), tone)
    }
}
