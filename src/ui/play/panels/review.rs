//! Where an attempt went wrong.

use super::Panel;
use super::chart::chart;
use crate::engine::transcript::MOST_MOVES;
use crate::engine::{Count, Puzzle, Review, Trace};
use crate::i18n::{Lang, Say, grouped};
use crate::ui::Ui;
use crate::ui::parts::{Button, note, section, waiting};
use crate::ui::play::{Board, Play, words};
use yew::prelude::*;

/// How many mistakes have a button, on each side of the cursor.
const NEARBY: usize = 8;

impl<B: Board> Play<B> {
    fn review(&self) -> Option<&Review> {
        self.reviewing.as_ref().filter(|_| self.panel == Some(Panel::Review))?.review.as_ref()
    }

    fn moves_at_cursor(&self) -> usize {
        let timeline = self.scene.game.timeline();
        timeline.moves_before(timeline.cursor()) as usize
    }

    /// While the cursor stands before a mistake, the board shows it beside a better move.
    pub(in crate::ui::play) fn point_out_mistake(&mut self) {
        let timeline = self.scene.game.timeline();
        let is_next = self.review().is_some_and(|review| review.is_mistake(self.moves_at_cursor() + 1));
        let mistake = timeline.move_at(timeline.cursor()).filter(|_| is_next);
        if mistake.is_some() || self.scene.mistake.is_some() {
            self.scene.hint = mistake.and(self.scene.game.best_move());
        }
        self.scene.mistake = mistake;
    }

    pub(super) fn review_view(&self, ui: &Ui<Self>) -> Html {
        let (timeline, lang) = (self.scene.game.timeline(), ui.lang);
        let Some(reviewing) = &self.reviewing else { return note(words::review_waits(lang)) };
        match (&reviewing.job, &reviewing.review, timeline.setup().check_markable()) {
            (Some(job), ..) => {
                html! {
                    <div class="row">{ waiting(lang, Some(job.progress()), ui.act(|play| play.panel = None)) }</div>
                }
            }
            (_, Some(review), _) if review.remaining.len() > 1 => self.findings(review, ui),
            (_, Some(_), _) => {
                let best = self.scene.game.best_move().map(|step| B::hint(&self.scene, step, lang));
                html! {
                    <>
                        { note(words::nothing_to_review(lang)) }
                        { best.filter(|_| self.scene.game.exercise.is_some()).map(note).unwrap_or_default() }
                    </>
                }
            }
            (.., Err(error)) => note(error.cause.say(lang)),
            _ => note(words::too_many_to_review(lang, grouped(MOST_MOVES))),
        }
    }

    fn findings(&self, review: &Review, ui: &Ui<Self>) -> Html {
        let (now, lang) = (self.moves_at_cursor(), ui.lang);
        let choose =
            ui.on(|play, number: usize| play.seek(play.scene.game.timeline().step_of_move(number as Count - 1)));
        let mistakes: Vec<usize> = review.mistakes().collect();
        let first = mistakes.partition_point(|&number| number <= now).saturating_sub(NEARBY);
        let button = |&number: &usize| {
            let class = if number == now + 1 { "primary" } else { "" };
            Button::new(words::move_number(lang, grouped(number)), choose.reform(move |()| number)).class(class).view()
        };
        let comparison = self.scene.mistake.map(|played| {
            let better = self.scene.hint.map_or("…".into(), B::Puzzle::move_text);
            words::played_and_better(lang, grouped(now + 1), B::Puzzle::move_text(played), better)
        });
        let nearby = section(
            words::choose_mistake(lang),
            html! { <div class="row">{for mistakes[first..].iter().take(2 * NEARBY).map(button)}</div> },
        );
        html! {
            <>
                <p>{ summary(review, mistakes.len(), lang) }</p>
                { chart(review, now, lang, &choose) }
                if !mistakes.is_empty() {
                    { nearby }
                }
                <p
                    aria-live="polite"
                >
                    { comparison }
                </p>
            </>
        }
    }
}

fn summary(review: &Review, mistakes: usize, lang: Lang) -> String {
    let moves = grouped(review.remaining.len() - 1);
    match review.first_mistake() {
        _ if review.is_impossible() => words::impossible_from_start(lang).into(),
        Some(number) if review.remaining[number].moves().is_none() => words::lost_at(lang, grouped(number)),
        Some(number) => words::mistakes_found(lang, grouped(mistakes), moves, grouped(number)),
        None if review.is_proved() => words::no_mistakes(lang).into(),
        None => words::review_unproved(lang).into(),
    }
}
