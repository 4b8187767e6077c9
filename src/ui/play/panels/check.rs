//! "Check my program": printed output, replayed on the board.

use crate::engine::transcript::{self, Replay};
use crate::engine::work::{Step, Task};
use crate::engine::{Count, InputError, Puzzle, text};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::ui::Ui;
use crate::ui::parts::{Button, Pasteboard, Tone, note, section, segments, waiting};
use crate::ui::play::{Board, Play, words};
use std::rc::Rc;
use yew::prelude::*;

/// Milliseconds of reading in each frame.
const SLICE: f64 = 12.0;
const MOST_SKIPPED_SHOWN: usize = 100;

pub struct Checker<P: Puzzle> {
    printed: Rc<str>,
    /// What numbers count from, if the user said.
    base: Option<usize>,
    reading: Option<Task<Result<Replay<P>, InputError>>>,
    progress: f32,
    outcome: Option<Outcome<P>>,
}

/// The replay, with the skipped lines that are shown and their numbers.
type Outcome<P> = Result<(Replay<P>, Vec<(usize, String)>), Phrase>;

impl<P: Puzzle> Default for Checker<P> {
    fn default() -> Self {
        Checker { printed: "".into(), base: None, reading: None, progress: 0.0, outcome: None }
    }
}

impl<P: Puzzle> Checker<P> {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    fn skipped_lines(&self, replay: &Replay<P>) -> Vec<(usize, String)> {
        let shown = &replay.skipped[..replay.skipped.len().min(MOST_SKIPPED_SHOWN)];
        let lines = (1..=shown.last().copied().unwrap_or(0)).zip(transcript::lines(&self.printed));
        lines
            .filter(|(number, _)| shown.binary_search(number).is_ok())
            .map(|(number, line)| (number, text::abridged(line, 80)))
            .collect()
    }
}

impl<B: Board> Play<B> {
    fn check(&mut self) {
        self.calm();
        let (checker, setup) = (&mut self.checker, self.scene.game.timeline().setup().to_options());
        let (options, printed) =
            (checker.base.into_iter().fold(setup, |setup, base| setup.with("base", base)), checker.printed.clone());
        checker.reading = Some(Task::new(async move { transcript::replay(&options, &printed).await }));
        (checker.progress, checker.outcome) = (0.0, None);
    }

    pub(in crate::ui::play) fn read_on(&mut self) {
        let until = js_sys::Date::now() + SLICE;
        while let Some(reading) = self.checker.reading.as_mut().filter(|_| js_sys::Date::now() < until) {
            match reading.step() {
                Step::Paused { progress } => self.checker.progress = progress,
                Step::Done(replay) => {
                    self.checker.reading = None;
                    self.checker.outcome = Some(self.put_on_board(replay));
                }
            }
        }
    }

    fn put_on_board(&mut self, replay: Result<Replay<B::Puzzle>, InputError>) -> Outcome<B::Puzzle> {
        let replay =
            replay.and_then(|replay| replay.start.check_playable().map(|()| replay)).map_err(|error| error.cause)?;
        if self.scene.game.exercise.is_some() && replay.start != *self.scene.game.timeline().setup() {
            return Err(Phrase::new(words::other_set_up));
        }
        if !replay.moves.is_empty() {
            self.calm();
            self.scene.game.replay(replay.start.clone(), replay.moves.clone());
        }
        let skipped = self.checker.skipped_lines(&replay);
        Ok((replay, skipped))
    }

    pub(super) fn check_view(&self, ui: &Ui<Self>) -> Html {
        let (checker, lang) = (&self.checker, ui.lang);
        let offer = ui.on(|play, printed: Result<Rc<str>, Phrase>| match printed {
            Ok(printed) => {
                play.checker.printed = printed;
                play.check();
            }
            Err(why) => play.checker.outcome = Some(Err(why)),
        });
        let set_base = ui.on(|play, index: usize| {
            play.checker.base = index.checked_sub(1);
            if play.checker.outcome.is_some() {
                play.check();
            }
        });
        let bases = [words::detect(lang), "0", "1"].map(Html::from).into();
        html! {
            <>
                { note(words::check_invitation(lang)) }
                <Pasteboard
                    host={ui.host.clone()}
                    {lang}
                    example={B::PRINTED_EXAMPLE}
                    last={checker.printed.clone()}
                    {offer}
                />
                { segments(words::numbers_count_from(lang), bases, Some(checker.base.map_or(0, |base| base + 1)), set_base) }
                if checker.is_reading() {
                    <div class="row">
                        { waiting(lang, Some(checker.progress.into()), ui.act(|play| play.checker.reading = None)) }
                    </div>
                }
                <div
                    class="findings"
                    aria-live="polite"
                >
                    { match &checker.outcome {
                        Some(Ok((replay, skipped))) => self.report(replay, skipped, ui),
                        Some(Err(why)) => html! { <p class="complaint" role="alert">{why.say(lang)}</p> },
                        None => Html::default(),
                    } }
                </div>
            </>
        }
    }

    fn report(&self, replay: &Replay<B::Puzzle>, skipped: &[(usize, String)], ui: &Ui<Self>) -> Html {
        let lang = ui.lang;
        let (verdict, tone) = self.verdict(replay, lang);
        let line = |(number, line): &(usize, String)| {
            html! {
                <li><span class="note">{ number }</span>{ " " }{ line }</li>
            }
        };
        let unshown = replay.skipped.len() - skipped.len();
        let list = html! {
            <>
                <ul class="skipped">{ for skipped.iter().map(line) }</ul>
                if unshown > 0 { { note(words::and_more(lang, grouped(unshown))) } }
            </>
        };
        html! {
            <>
                <p class={classes!("verdict", tone.class())}>{ verdict }</p>
                { note(words::lines_read(lang, grouped(replay.lines_read), grouped(replay.skipped.len()))) }
                { for replay.assumptions.iter().map(|assumption| note(assumption.say(lang))) }
                if !replay.moves.is_empty() {
                    <div class="row">
                        { Button::new(words::see_review(lang), ui.act(|play| play.panel = Some(super::Panel::Review))).view() }
                    </div>
                }
                if !skipped.is_empty() {
                    { section(words::skipped_lines(lang), list) }
                }
            </>
        }
    }

    fn verdict(&self, replay: &Replay<B::Puzzle>, lang: Lang) -> (String, Tone) {
        let (game, moves) = (&self.scene.game, replay.moves.len() as Count);
        let fewest = game.fewest().filter(|_| *game.timeline().setup() == replay.start);
        match (&replay.illegal, fewest) {
            (Some(fault), _) => (
                words::illegal_line(lang, grouped(fault.line), grouped(fault.move_number), fault.message.say(lang)),
                Tone::Bad,
            ),
            _ if moves == 0 => {
                (words::no_moves_found(lang, B::PRINTED_EXAMPLE.lines().next().unwrap_or_default()), Tone::Bad)
            }
            (_, Some(fewest)) if !replay.solved => {
                (words::legal_unsolved_of(lang, grouped(moves), grouped(fewest)), Tone::Bad)
            }
            _ if !replay.solved => (words::legal_unsolved(lang, grouped(moves)), Tone::Bad),
            (_, Some(fewest)) if fewest < moves => {
                (words::legal_but_longer(lang, grouped(moves), grouped(moves - fewest), grouped(fewest)), Tone::Plain)
            }
            (_, Some(_)) => (words::legal_and_fewest(lang, grouped(moves)), Tone::Good),
            (_, None) => (words::solved_unproved(lang, grouped(moves)), Tone::Plain),
        }
    }
}
