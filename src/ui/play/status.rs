//! The one line that says what matters most just now.

use super::solving::Wish;
use super::{Board, MethodOf, Play, words};
use crate::engine::{Choice, Puzzle, Trace, Verdict};
use crate::i18n::{Lang, Say, grouped};
use crate::ui::Ui;
use crate::ui::parts::{Button, Status, Tone, waiting};

impl<B: Board> Play<B> {
    pub(super) fn status(&self, ui: &Ui<Self>) -> Status {
        let (scene, lang) = (&self.scene, ui.lang);
        let say = |text: String, tone| Status { text, tone, offers: Vec::new() };
        if scene.playback.is_playing() {
            // It stays the same throughout, so a screen reader hears only the start and the end.
            say(words::playing(lang).into(), Tone::Plain)
        } else if let Some((notice, tone)) = &self.notice {
            say(notice.say(lang), *tone)
        } else if let Some(step) = scene.hint {
            say(B::hint(scene, step, lang), Tone::Plain)
        } else if scene.position().is_solved() && !scene.arranging {
            say(self.congratulation(lang), Tone::Good)
        } else if let Some(status) = self.setback(ui).filter(|_| scene.shows_answers()) {
            status
        } else {
            let (judgement, tone) = self.judgement(lang).unwrap_or_default();
            say(
                lang.paragraph(&[
                    &self.last_move(lang).unwrap_or_else(|| self.board.invitation(scene, lang)),
                    &judgement,
                ]),
                tone,
            )
        }
    }

    fn last_move(&self, lang: Lang) -> Option<String> {
        let timeline = self.scene.game.timeline();
        let step = timeline.cursor().checked_sub(1).filter(|_| !self.scene.arranging)?;
        let narrate = |made| B::narrate(&timeline.position_at(step), made, lang);
        Some(timeline.move_at(step).map_or_else(|| words::step_only_looked(lang).into(), narrate))
    }

    fn judgement(&self, lang: Lang) -> Option<(String, Tone)> {
        let scene = &self.scene;
        let now = scene.game.remaining().filter(|_| scene.game.exercise.is_none())?;
        if let Some(sentence) = B::still_possible(scene.position(), lang) {
            return Some((sentence.into(), Tone::Plain));
        }
        Some(match (now + 1).saturating_sub(self.remaining_before.filter(|_| self.coaching)?) {
            0 => (words::on_shortest_path(lang).into(), Tone::Good),
            lost => (words::off_shortest_path(lang, grouped(lost)), Tone::Bad),
        })
    }

    fn congratulation(&self, lang: Lang) -> String {
        let game = &self.scene.game;
        let moves = game.timeline().moves_made();
        let result = match game.fewest() {
            _ if moves == 0 => words::already_solved(lang).into(),
            _ if B::still_possible(game.position(), lang).is_some() => words::completed(lang, grouped(moves)),
            Some(fewest) if fewest < moves => words::solved_in_more(lang, grouped(moves), grouped(fewest)),
            Some(_) => words::solved_in_fewest(lang, grouped(moves)),
            None => words::solved_unproved(lang, grouped(moves)),
        };
        let score = game.best_score().map(|score| words::your_score(lang, words::percent(score)));
        lang.paragraph(&[&result, &score.unwrap_or_default()])
    }

    /// A search in progress, or a verdict other than a solution.
    fn setback(&self, ui: &Ui<Self>) -> Option<Status> {
        let (game, lang) = (&self.scene.game, ui.lang);
        let going_back =
            self.reviewing.as_ref().filter(|_| self.wish.is_some()).and_then(|reviewing| reviewing.job.as_ref());
        if let Some(job) = going_back.or(self.search.as_ref().map(|search| &search.job)) {
            let offers = vec![waiting(lang, Some(job.progress()), ui.act(Self::cancel_search))];
            return Some(Status { text: words::searching(lang).into(), tone: Tone::Plain, offers });
        }
        let offer = |label, wish| Button::new(label, ui.act(move |play| play.ask_for(wish))).view();
        let (text, tone, offers) = match game.answer().filter(|_| game.position().placed().is_none())? {
            Verdict::Solved(_) => return None,
            Verdict::Impossible(reason) => {
                let had_a_chance = game.fewest().is_some() && game.timeline().cursor() > 0;
                let back = (had_a_chance && game.position().check_markable().is_ok())
                    .then(|| offer(words::go_back(lang), Wish::GoBack));
                let rescue = (had_a_chance && game.method() != MethodOf::<B>::DEFAULT)
                    .then(|| offer(words::rescue(lang), Wish::Rescue));
                (reason.say(lang), Tone::Bad, back.into_iter().chain(rescue).collect())
            }
            Verdict::Undecided => {
                let longer = Button::new(words::search_longer(lang), ui.act(Self::search_longer)).view();
                (words::undecided(lang).into(), Tone::Plain, vec![longer])
            }
            Verdict::PastLimit => {
                let why = B::past_limit(game.position()).unwrap_or_default().say(lang);
                (
                    lang.paragraph(&[&self.last_move(lang).unwrap_or_default(), &why, words::play_on(lang)]),
                    Tone::Plain,
                    Vec::new(),
                )
            }
        };
        Some(Status { text, tone, offers })
    }
}
