//! Every puzzle's session as an [`AnyGame`].

use super::{Session, is_past_limit, method_at};
use crate::engine::knowledge::unproved;
use crate::engine::transcript::{Format, MOST_MOVES};
use crate::engine::{Budget, Choice, Count, InputError, Options, Progress, Trace, Verdict};
use crate::i18n::{Lang, Phrase, grouped};
use crate::model::blocks::examples;
use crate::model::code::{Execution, Listing};
use crate::model::jobs::{decode, encode};
use crate::model::play::any_game::{AnyGame, Facts, MethodChoice, Outcome, Outlook, Question, Sentence, Travel};
use crate::model::play::checker::Report;
use crate::model::play::hand::Spot;
use crate::model::play::requests::{Checked, Request, decode_plan};
use crate::model::play::snapshot::SavedGame;
use crate::model::play::{Intent, Playable, Stage, words};
use crate::model::program::Pair;
use crate::model::share::Sharing;
use crate::model::{Block, Env, Erased, Panel, Point};
use fastrand::Rng;
use std::rc::Rc;

impl<P: Playable> AnyGame for Session<P> {
    fn facts(&self) -> Facts {
        self.gather_facts()
    }

    fn outlook(&self, of_setup: bool) -> Outlook {
        if let Some((_, start)) = &self.start {
            return match start {
                None => Outlook::Searching,
                Some(Verdict::Solved(_)) => Outlook::Solvable,
                Some(Verdict::Impossible(())) => Outlook::Impossible(Phrase::new(words::no_start_works)),
                Some(Verdict::Undecided | Verdict::PastLimit) => Outlook::Undecided,
            };
        }
        match if of_setup { self.game.setup_answer() } else { self.game.answer() } {
            None | Some(Verdict::PastLimit) => Outlook::Searching,
            Some(Verdict::Solved(_)) => Outlook::Solvable,
            Some(Verdict::Impossible(reason)) => Outlook::Impossible(Phrase::of(reason)),
            Some(Verdict::Undecided) => Outlook::Undecided,
        }
    }

    fn refresh(&mut self) {
        self.refresh_start();
        self.refresh_preview();
    }

    fn show_code(&mut self, is_shown: bool) {
        self.shows_code = is_shown;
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

    fn setup_options(&self) -> Options {
        self.game.timeline().setup().to_options()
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
        *self = Session::new(saved.game()?);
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
            Sentence::Hint => match self.good_start() {
                Some(placed) => Some(words::try_starting_on(lang, placed.position_text())),
                None => Some(P::hint(&self.game, self.game.best_move()?, &stage, lang)),
            },
            Sentence::LastMove => self.last_move(&stage, lang),
            Sentence::Reason => self.reason(&stage, lang),
        }
    }

    fn panel(&self, panel: Panel, stage: Stage, env: &Env) -> Vec<Block> {
        match panel {
            Panel::Code => P::figures(&self.typed_scene(stage), env),
            Panel::Why => P::why(&self.game, &self.typed_scene(stage), env.lang),
            Panel::Arrange => {
                let mut form = self.game.timeline().setup().form(&self.editor, env);
                form.push(examples(P::EXAMPLES, env.lang));
                form
            }
            Panel::Review | Panel::Program => Vec::new(),
        }
    }

    fn travel(&mut self, travel: Travel) -> Option<[Spot; 2]> {
        let before = self.game.position().clone();
        let from = self.game.timeline().cursor();
        match travel {
            Travel::Undo => self.game.undo(),
            Travel::Redo => self.game.redo(),
            Travel::Restart => self.game.restart(),
            Travel::Seek(step) => {
                if step > self.game.timeline().length() && self.steps_ahead() > 0 {
                    self.game.seek(Count::MAX);
                    self.lay_solution();
                }
                self.game.seek(step);
            }
        }
        let timeline = self.game.timeline();
        let to = timeline.cursor();
        if from.abs_diff(to) != 1 || timeline.position_at(from) != before {
            return None;
        }
        let (earlier, later) = (from.min(to), from.max(to));
        // A step that takes a move back is that move, the other way.
        let is_retreat = timeline.moves_before(later) < timeline.moves_before(earlier);
        let (origin, made) = match is_retreat {
            true => (later, *timeline.list(0..earlier).last()?),
            false => (earlier, timeline.move_at(earlier)?),
        };
        let [start, end] = timeline.position_at(origin).ends(made).map(Into::into);
        Some(if origin == from { [start, end] } else { [end, start] })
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
        let trace = self.exported().filter(|_| self.exported_moves() <= MOST_MOVES as Count)?;
        let file_name = format!("{}.{}", P::NAME, if format == Format::Csv { "csv" } else { "txt" });
        Some((file_name, encode(&Request::Export(trace.position_at(0), trace.list(0..Count::MAX), format))))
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

    fn start_here(&mut self) {
        if let Some(start) = self.game.position().as_start() {
            self.game.arrange(start);
        }
    }

    fn methods(&self) -> Vec<MethodChoice> {
        self.method_choices()
    }

    fn textbook_methods(&self) -> Vec<usize> {
        let setup = self.game.timeline().setup();
        let has_code = |method| setup.check_method(method).is_ok() && setup.listing(method).is_some();
        (1..P::Method::NAMED.len()).filter(|&index| has_code(method_at::<P>(index))).collect()
    }

    fn listing(&self) -> Option<(usize, Listing)> {
        self.shown_listing()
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
        if method != self.game.method() || method != self.game.active_method() {
            self.game.switch_method(method);
        }
    }

    fn set_method(&mut self, name: &str) -> Result<(), InputError> {
        let method = Options::from([("method", name)]).choice("method")?;
        self.game.timeline().setup().check_method(method)?;
        self.game.choose_method(method);
        Ok(())
    }

    fn lay_solution(&mut self) -> bool {
        if let Some(placed) = self.good_start().cloned() {
            self.game.replay(placed, Vec::new());
            self.refresh();
        }
        if let Some(method) = self.textbook().filter(|&method| method != self.game.method()) {
            self.game.choose_method(method);
        }
        let timeline = self.game.timeline();
        match self.preview.clone().filter(|preview| preview.length() > 0 && timeline.cursor() == timeline.length()) {
            Some(preview) => self.game.lay_run(preview),
            None if self.game.continue_solution() => {}
            None => return false,
        }
        self.refresh();
        true
    }

    fn note_assistance(&mut self) {
        self.game.note_assistance();
    }

    fn begin_program(&mut self, input: &Options) {
        let setup = P::from_options(input).ok();
        if let Some(setup) = setup.filter(|setup| self.game.has_moves() || setup != self.game.position()) {
            self.game.replay(setup, Vec::new());
        }
    }

    fn lay_program(&mut self, moves: &[Pair]) {
        self.game.rewrite(moves.iter().copied().map(P::move_from).collect());
    }

    fn question(&mut self, only_of_setup: bool, budget: Budget) -> Question {
        let open = match &self.start {
            Some((setup, None)) if self.game.exercise.is_none() => Some((setup, 0)),
            _ => self
                .game
                .question()
                .or_else(|| self.past_limit())
                .filter(|&(_, moves_made)| moves_made == 0 || !only_of_setup),
        };
        let Some((position, moves_made)) = open else {
            self.asked = None;
            return Question::None;
        };
        if self.asked.as_ref().is_some_and(|(asked, _)| asked == position) {
            return Question::Same;
        }
        let request = match self.start {
            Some(_) => Request::FindStart(position.clone(), budget),
            None if is_past_limit(position) => Request::BestKnown(position.clone()),
            None => Request::Search(position.clone(), budget),
        };
        self.asked = Some((position.clone(), moves_made));
        Question::New(encode(&request))
    }

    fn learn(&mut self, reply: Option<&[u8]>) {
        let Some((position, moves_made)) = self.asked.take() else { return };
        match &mut self.start {
            Some((setup, start)) if *setup == position => {
                *start = Some(reply.and_then(decode).unwrap_or(Verdict::Undecided));
            }
            _ => {
                let answer = match reply.and_then(|reply| decode_plan(&position, reply)).unwrap_or(Verdict::Undecided) {
                    Verdict::Solved(plan) if is_past_limit(&position) => Verdict::Solved(unproved(plan)),
                    Verdict::PastLimit => Verdict::Undecided,
                    answer => answer,
                };
                self.game.learn(position, moves_made, answer);
            }
        }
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
        let timeline = self.game.timeline();
        let start = timeline.position_at(0);
        if timeline.retreats() {
            return Err(Phrase::new(words::search_has_no_review));
        }
        if steps > 0 {
            start.check_markable().map_err(|error| error.cause)?;
        }
        if timeline.moves_before(steps) > MOST_MOVES as Count {
            return Err(Phrase::new(|lang| words::too_many_to_review(lang, grouped(MOST_MOVES))));
        }
        Ok(encode(&Request::Review(start, timeline.list(0..steps))))
    }

    fn check_request(&self, printed: &str, hints: &Options) -> Vec<u8> {
        let options = self.game.timeline().task().to_options().merged(hints);
        encode(&Request::<P>::Check(options, printed.to_owned()))
    }

    fn take_check(&mut self, reply: Option<&[u8]>) -> Result<Report, Phrase> {
        let checked: Checked<P> = reply.and_then(decode).unwrap_or_else(|| Err(Phrase::new(words::could_not_check)));
        let (outcome, start, moves) = match checked {
            Ok((report, start, moves)) => (Ok(report), Some(start).filter(|_| !moves.is_empty()), moves),
            Err(why) => (Err(why), None, Vec::new()),
        };
        if start.is_some() || self.game.has_moves() {
            self.game.replay(start.unwrap_or_else(|| self.game.timeline().setup().clone()), moves);
        }
        outcome
    }

    fn printed_example(&self) -> &'static str {
        P::EXAMPLE
    }
}
