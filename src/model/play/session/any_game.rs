//! Every puzzle's session as an [`AnyGame`]. The longer methods are in the files beside this one.

use super::{Session, method_at};
use crate::engine::dice::Dice;
use crate::engine::transcript::Format;
use crate::engine::{Budget, Count, InputError, Options, Progress, TaskMode, Trace};
use crate::i18n::{Lang, Phrase};
use crate::model::blocks::examples;
use crate::model::lines::Execution;
use crate::model::play::any_game::{AnyGame, Facts, MethodChoice, Outcome, Outlook, Question, Sentence, Travel};
use crate::model::play::hand::Spot;
use crate::model::play::snapshot::SavedGame;
use crate::model::play::{Intent, Playable, Stage, words};
use crate::model::share::Sharing;
use crate::model::{Block, Env, Erased, Panel, Point};
use fastrand::Rng;
use std::rc::Rc;

impl<P: Playable> AnyGame for Session<P> {
    fn facts(&self) -> Facts {
        self.gather_facts()
    }

    fn outlook(&self, of_setup: bool) -> Outlook {
        self.known_outlook(of_setup)
    }

    fn refresh(&mut self) {
        self.refresh_start();
        self.refresh_preview();
    }

    fn show_code(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.shows_code, is_shown) && !is_shown {
            self.game.drop_unbegun_run();
        }
    }

    fn progress(&self) -> Progress {
        self.game.progress()
    }

    fn score(&self) -> Option<f64> {
        self.game.best_score()
    }

    fn options(&self) -> Options {
        self.game.to_options()
    }

    fn work(&self) -> Options {
        self.game.work_options()
    }

    fn setup_options(&self) -> Options {
        self.game.timeline().setup().to_options()
    }

    fn task(&self) -> Options {
        let mode = self.game.exercise.as_ref().map_or(TaskMode::Exercise, |exercise| exercise.mode);
        self.game.named(self.game.timeline().task().to_options()).with_choice("mode", mode)
    }

    fn activity(&self) -> String {
        self.game.activity.clone().unwrap_or_default()
    }

    fn sharing(&self) -> Sharing {
        self.offer()
    }

    fn save(&self, room: usize) -> Options {
        self.game.save(room)
    }

    fn restore(&mut self, saved: &Options, trusted: bool) -> bool {
        self.game.restore(saved, trusted)
    }

    fn merge(&mut self, saved: &Options, trusted: bool) -> bool {
        self.game.merge(saved, trusted)
    }

    fn snapshot(&self) -> Option<SavedGame> {
        SavedGame::of(&self.game)
    }

    fn resume(&mut self, saved: &SavedGame) -> Option<()> {
        *self = Session { code: self.code.take(), ..Session::new(saved.game()?) };
        Some(())
    }

    fn scene(&self, stage: Stage) -> Erased {
        Erased::new(self.typed_scene(stage))
    }

    fn spot_at(&self, stage: Stage, point: Point) -> Option<Spot> {
        P::spot_at(&self.typed_scene(stage), point).map(Into::into)
    }

    fn neighbour(&self, stage: Stage, spot: Option<Spot>, by: [i32; 2]) -> Spot {
        P::neighbour(&self.typed_scene(stage), spot.map(Into::into), by).into()
    }

    fn can_lift(&self, stage: Stage, spot: Spot) -> bool {
        P::can_lift(&self.typed_scene(stage), spot.into())
    }

    fn gesture(&mut self, stage: Stage, from: Option<Spot>, to: Spot, rng: &mut Rng) -> Outcome {
        let scene = self.typed_scene(stage);
        let intent = match from {
            Some(from) => P::put(&scene, from.into(), to.into()),
            None => P::tap(&scene, to.into()),
        };
        match intent {
            Intent::Move(step) if scene.stage.is_followed => self.try_out(step),
            intent => self.carry_out(intent, rng),
        }
    }

    fn say(&self, sentence: Sentence, stage: Stage, lang: Lang) -> Option<String> {
        let timeline = self.game.timeline();
        match sentence {
            Sentence::Task => Some(timeline.task().task(lang)),
            Sentence::Rules => Some(timeline.task().rules(lang)),
            Sentence::Invitation => Some(P::invitation(&self.typed_scene(stage), lang)),
            Sentence::Spot(spot) => Some(P::describe(&self.typed_scene(stage), spot.into(), lang)),
            Sentence::StillSolvable => timeline.setup().still_solvable(lang).map(String::from),
            Sentence::Idea => Some(self.idea(&stage, lang)?.text),
            Sentence::Advice => match self.good_start() {
                Some(placed) => Some(words::try_starting_on(lang, placed.position_text())),
                None => Some(self.game.position().advice(self.way_on(&stage)?.move_at(0)?, &stage, lang)),
            },
            Sentence::LastMove => self.last_move(&stage, lang),
            Sentence::Reason(step) => P::justify(&timeline.segment_after(step)?.trace, step, &stage, lang),
        }
    }

    fn panel(&self, panel: Panel, stage: Stage, env: &Env) -> Vec<Block> {
        match panel {
            Panel::Why => P::why(&self.game, &self.typed_scene(stage), env.lang),
            Panel::Arrange => {
                let mut form = self.game.timeline().setup().form(&self.editor, env);
                form.push(examples(P::EXAMPLES, env.lang));
                form
            }
            Panel::Code | Panel::Review | Panel::Program => Vec::new(),
        }
    }

    fn travel(&mut self, travel: Travel) -> Option<[Spot; 2]> {
        self.go_to(travel)
    }

    fn moves_before(&self, step: Count) -> Count {
        self.game.timeline().moves_before(step)
    }

    fn step_of_move(&self, index: Count) -> Count {
        self.game.timeline().step_of_move(index)
    }

    fn move_text(&self, step: Count) -> Option<String> {
        self.game.timeline().move_at(step).map(P::move_text)
    }

    fn best_move_text(&self) -> Option<String> {
        self.game.best_move().map(P::move_text)
    }

    fn exported_moves(&self) -> Count {
        self.exported().map_or(0, |trace| trace.moves_before(Count::MAX))
    }

    fn export_request(&self, format: Format) -> Option<(String, Vec<u8>)> {
        self.request_export(format)
    }

    fn end_attempts(&mut self) {
        self.game.end_attempts();
    }

    fn edit(&mut self, edit: &Erased, rng: &mut Rng) -> Outcome {
        edit.get::<P::Edit>().map_or(Outcome::Nothing, |edit| self.apply(&edit, rng))
    }

    fn submit(&mut self, field: &str, text: &str, rng: &mut Rng) -> Result<Outcome, InputError> {
        let edited = self.game.timeline().setup().submit(field, text, &mut self.editor, rng)?;
        self.arrange(edited)
    }

    fn open_example(&mut self, index: usize) {
        let Some(options) = P::EXAMPLES.get(index).map(|example| example.options()) else { return };
        let (Ok(setup), Ok(method)) = (P::from_options(&options), options.choice("method")) else { return };
        if self.game.has_moves() || setup != *self.game.position() {
            self.game.arrange(setup);
        }
        self.game.switch_method(method);
    }

    fn open_setup(&mut self, options: &Options) -> Result<Outcome, InputError> {
        self.arrange(P::from_options(options)?.into())
    }

    fn start_here(&mut self) -> Outcome {
        self.game.position().as_start().map_or(Outcome::Nothing, |start| self.begin_at(start, None))
    }

    fn deal(&mut self, by: i8, rng: &mut Rng) -> Outcome {
        let mut dice = Dice::new(&rng.u32(..).to_string());
        let dealt = P::DEALER.map(|dealer| dealer.next(self.game.timeline().setup(), by, &mut dice));
        dealt.map_or(Outcome::Nothing, |dealt| self.begin_at(dealt, None))
    }

    fn methods(&self) -> Vec<MethodChoice> {
        self.method_choices()
    }

    fn execution(&self) -> Option<(Rc<dyn Execution>, Count)> {
        self.shown_execution()
    }

    fn method_name(&self, index: usize, lang: Lang) -> &'static str {
        P::method_name(method_at::<P>(index), lang)
    }

    fn method_rule(&self, index: usize, lang: Lang) -> &'static str {
        P::method_rule(method_at::<P>(index), lang)
    }

    fn switch_method(&mut self, index: usize) {
        let method = method_at::<P>(index);
        if method != self.game.method() {
            self.game.switch_method(method);
        }
    }

    fn set_method(&mut self, name: &str) -> Result<(), InputError> {
        let method = Options::from([("method", name)]).choice("method")?;
        self.game.timeline().setup().check_method(method)?;
        self.game.choose_method(method);
        Ok(())
    }

    fn queue_solution(&mut self) -> bool {
        self.extend_timeline()
    }

    fn note_assistance(&mut self) {
        self.game.note_assistance();
    }

    fn question(&mut self, only_of_setup: bool, budget: Budget) -> Question {
        self.next_question(only_of_setup, budget)
    }

    fn learn(&mut self, reply: Option<&[u8]>) {
        self.take_answer(reply);
    }

    fn reopen_questions(&mut self) {
        match &mut self.start {
            Some((_, start)) => *start = None,
            None => self.game.reopen_questions(),
        }
    }

    fn begin_review(&mut self) -> Count {
        self.game.begin_review()
    }

    fn review_request(&self, steps: Count) -> Result<Vec<u8>, Phrase> {
        self.request_review(steps)
    }
}
