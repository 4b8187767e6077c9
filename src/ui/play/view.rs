//! The counts, buttons and tabs around a board.

use super::solving::Wish;
use super::{Board, Panel, Play, words};
use crate::engine::{Game, Puzzle, Trace};
use crate::i18n::{Lang, Say};
use crate::ui::parts::{Button, Frame, Icon, number, playbar, stat, tab};
use crate::ui::{self, Ui};
use yew::prelude::*;

impl<B: Board> Play<B> {
    pub(super) fn frame(&self, ui: &Ui<Self>) -> Frame {
        let (scene, lang) = (&self.scene, ui.lang);
        let (game, timeline) = (&scene.game, scene.game.timeline());
        let playback = self.shows_playback(ui.controls).then(|| {
            playbar(lang, &scene.playback, timeline.cursor(), timeline.length(), self.can_solve(), ui.on(Self::obey))
        });
        let panel =
            self.panel.map(|panel| (panel.title(lang), self.panel_view(panel, ui), ui.act(|play| play.panel = None)));
        let redo = Button::bare(Icon::REDO, words::redo(lang), ui.act(|play| play.travel(&Game::redo)))
            .enabled(game.can_redo())
            .view();
        let restart = Button::bare(Icon::RESTART, words::restart(lang), ui.act(|play| play.travel(&Game::restart)))
            .enabled(game.can_restart())
            .view();
        Frame {
            task: game.exercise.as_ref().map(|_| B::task(timeline.setup(), lang)),
            stats: self.stats(lang),
            tools: html! {
                <>
                    { redo }
                    { restart }
                    { Button::bare(Icon::SHARE, ui::words::share(lang), ui.open_share.clone()).view() }
                </>
            },
            board: html! {
                <>{ self.board.view(scene, ui) }<p class="spoken" aria-live="polite">{ self.spoken(lang) }</p></>
            },
            celebrating: scene.position().is_solved() && timeline.moves_made() > 0 && !scene.arranging,
            status: self.status(ui),
            readout: Html::default(),
            actions: self.actions(ui),
            playback: playback.unwrap_or_default(),
            tabs: self.tabs(ui),
            panel,
        }
    }

    /// The cursor and the hand, for a screen reader.
    fn spoken(&self, lang: Lang) -> String {
        let hand = &self.scene.hand;
        let Some(cursor) = hand.cursor.filter(|_| hand.by_keys && !self.scene.playback.is_playing()) else {
            return String::new();
        };
        let spot = self.board.describe(&self.scene, self.board.neighbour(&self.scene, Some(cursor), [0, 0]), lang);
        lang.paragraph(&[&spot, if hand.held.is_some() { words::holding(lang) } else { "" }])
    }

    fn stats(&self, lang: Lang) -> Html {
        let game = &self.scene.game;
        let count =
            |count: Option<_>| count.map_or_else(|| if self.search.is_some() { "…" } else { "–" }.into(), number);
        let made = stat(words::moves(lang), number(game.timeline().moves_made()));
        let second = match &game.exercise {
            Some(exercise) if exercise.best_count().is_none() && !exercise.reviewed => Html::default(),
            Some(_) => stat(words::score(lang), game.best_score().map_or("…".into(), words::percent).into()),
            None if self.scene.arranging => return stat(words::fewest(lang), count(game.remaining())),
            None if game.position().is_solved() => stat(words::fewest(lang), count(game.fewest())),
            None => stat(words::fewest_left(lang), count(game.remaining())),
        };
        html! { <>{ made }{ second }</> }
    }

    fn actions(&self, ui: &Ui<Self>) -> Html {
        let (game, lang) = (&self.scene.game, ui.lang);
        let undo = Button::new(words::undo(lang), ui.act(|play| play.travel(&Game::undo)))
            .icon(Icon::UNDO)
            .enabled(game.can_undo());
        let wish = |label, icon, wish| Button::new(label, ui.act(move |play| play.ask_for(wish))).icon(icon);
        let others = match &game.exercise {
            None => vec![
                wish(words::hint(lang), Icon::HINT, Wish::Hint).enabled(!game.position().is_solved()),
                wish(words::solve(lang), Icon::PLAY, Wish::Solve).class("primary").enabled(self.can_solve()),
                Button::new(words::arrange(lang), self.toggle(Panel::Arrange, ui))
                    .icon(Icon::ARRANGE)
                    .expanded(self.scene.arranging),
            ],
            Some(exercise) if exercise.reviewed || exercise.best_count().is_some() => {
                vec![Button::new(words::hand_in(lang), ui.open_share.clone()).icon(Icon::SHARE).class("primary")]
            }
            Some(_) => vec![Button::new(words::give_up(lang), self.toggle(Panel::Review, ui)).icon(Icon::FLAG)],
        };
        [undo].into_iter().chain(others).map(Button::view).collect()
    }

    fn tabs(&self, ui: &Ui<Self>) -> Html {
        let exercise = self.scene.game.exercise.as_ref();
        let caution = match exercise {
            Some(exercise) if exercise.reviewed => words::score_is_final(ui.lang),
            Some(exercise) if exercise.best_count().is_some() => words::review_ends_tries(ui.lang),
            Some(_) => return Html::default(),
            None => "",
        };
        let loss = self.scene.game.link_loss().filter(|_| !self.scene.playback.is_playing());
        let caution = ui.lang.paragraph(&[caution, &loss.map(|loss| loss.say(ui.lang)).unwrap_or_default()]);
        let tab = |panel: Panel| tab(panel.title(ui.lang), self.panel == Some(panel), self.toggle(panel, ui));
        html! {
            <>
                { for [Panel::Why, Panel::Moves, Panel::Review, Panel::Check].map(tab) }
                if !caution.is_empty() { <p class="note">{ caution }</p> }
            </>
        }
    }

    fn toggle(&self, panel: Panel, ui: &Ui<Self>) -> Callback<()> {
        ui.act(move |play| {
            if panel == Panel::Arrange || play.scene.arranging {
                play.calm();
            }
            play.scene.game.exercise.iter_mut().for_each(|exercise| exercise.reviewed = true);
            play.panel = Some(panel).filter(|_| play.panel != Some(panel));
        })
    }
}
