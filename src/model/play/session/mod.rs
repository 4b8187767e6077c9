//! One puzzle's game, with what the page keeps beside it. This is the only part of the shell that is generic.

mod any_game;
mod methods;
mod sharing;
mod solving;
mod transcripts;
mod travel;

use super::any_game::{ExerciseState, Facts, Outcome, Work};
use super::{Edited, Hint, Intent, Playable, Scene, Stage, words};
use crate::engine::timeline::Source;
use crate::engine::{Choice, Count, Game, InputError, Plan, Puzzle, TaskMode, TooLong, Trace, Verdict};
use crate::i18n::{Lang, Phrase, Say};
use crate::model::lines::Execution;
use fastrand::Rng;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Session<P: Playable> {
    pub game: Game<P>,
    pub code: Option<Code<P>>,
    editor: P::Editor,
    /// The textbook method's steps from the end of the timeline, before any is taken.
    preview: Option<Plan<P>>,
    /// The revision and the method for which that was worked out.
    previewed: Option<(u32, P::Method)>,
    shows_code: bool,
    /// The work that each textbook method does from one set-up.
    compared: RefCell<Option<(P, Vec<Option<Work>>)>>,
    /// A set-up that waits for its piece, with a good place for it once that is known.
    start: Option<(P, Option<Verdict<P, ()>>)>,
    /// The position that is being searched, and the moves that led to it.
    asked: Option<(P, Count)>,
}

/// What a lesson has given it, so that a run can be stepped by its lines.
pub struct Code<P: Playable> {
    /// The method that runs from here beside code, until one is chosen.
    pub usual_method: fn(&P) -> Option<P::Method>,
    pub execution: Executing<P>,
}

type Executing<P> = fn(<P as Puzzle>::Method, &Plan<P>) -> Option<Rc<dyn Execution>>;

impl<P: Playable> Session<P> {
    pub fn new(game: Game<P>) -> Self {
        Session {
            game,
            code: None,
            editor: P::Editor::default(),
            preview: None,
            previewed: None,
            shows_code: false,
            compared: RefCell::default(),
            start: None,
            asked: None,
        }
    }

    fn gather_facts(&self) -> Facts {
        let game = &self.game;
        let timeline = game.timeline();
        let cursor = timeline.cursor();
        let length = timeline.length() + self.steps_ahead();
        let run = game.current_run();
        let run_goes_on = run.is_some_and(|run| cursor - run.steps_before < run.trace.length());
        Facts {
            cursor,
            recorded: timeline.length(),
            length,
            revision: game.revision(),
            moves_made: timeline.moves_made(),
            own_moves: timeline.moves_from(|source| source == Source::User),
            solver_moves: timeline.moves_from(|source| matches!(source, Source::Solver(_))),
            forgotten: timeline.forgotten(),
            fewest: game.fewest(),
            remaining: game.remaining(),
            best_known: game.best_known(false),
            best_known_of_setup: game.best_known(true),
            is_solved: game.position().is_solved(),
            is_unplaced: self.start.is_some(),
            was_helped: game
                .history
                .branches()
                .iter()
                .any(|other| other.timeline.assisted && other.timeline.setup() == timeline.setup()),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_restart: game.can_restart(),
            can_start_here: game
                .position()
                .as_start()
                .is_some_and(|start| start != *timeline.setup() && !start.is_solved()),
            method: method_index::<P>(self.method()),
            method_has_steps: if run.is_some() { run_goes_on } else { cursor < length },
            is_mid_method: run_goes_on && game.method() != P::Method::DEFAULT,
            is_in_run: timeline.segment_after(cursor).is_some_and(|segment| segment.method().is_some()),
            retreats: timeline.segments().iter().rfind(|segment| segment.trace.retreats()).map(|run| {
                let steps = cursor.saturating_sub(run.steps_before).min(run.length);
                (steps - run.trace.moves_before(steps)) / 2
            }),
            is_searching: self.is_searching(),
            exercise: game.exercise.as_ref().map(|exercise| ExerciseState {
                has_solved: exercise.best_count().is_some(),
                is_final: exercise.reviewed,
                is_pasted: exercise.mode == TaskMode::Output,
            }),
            watched_grid: game.position().watched_grid(),
            size: P::DEALER.map(|dealer| (dealer.size)(timeline.setup())),
        }
    }

    fn frame(&self) -> Option<P::Frame> {
        let timeline = self.game.timeline();
        match (self.game.current_run(), self.textbook()) {
            (Some(run), _) => run.trace.frame_at(timeline.cursor() - run.steps_before),
            (None, Some(_)) => self.preview.as_ref().filter(|_| timeline.cursor() == timeline.length())?.frame_at(0),
            (None, None) => self.game.answer()?.clone().solution()?.frame_at(0),
        }
    }

    pub fn typed_scene(&self, stage: Stage) -> Scene<P> {
        let game = &self.game;
        let timeline = game.timeline();
        let answer = if stage.arranging { game.setup_answer() } else { game.answer() };
        let reason = match answer {
            Some(Verdict::Impossible(reason))
                if (stage.shows_answers || stage.hint.is_some()) && stage.rate == 0.0 && !self.is_searching() =>
            {
                Some(reason.clone())
            }
            _ => None,
        };
        let mistake = timeline.move_at(timeline.cursor()).filter(|_| stage.shows_mistake);
        let shows_move = stage.hint == Some(Hint::Move) || mistake.is_some();
        Scene {
            position: if stage.arranging { timeline.setup() } else { game.position() }.clone(),
            editor: self.editor.clone(),
            motion: stage.motion.typed(),
            hint: shows_move.then(|| self.way_on(&stage)?.move_at(0)).flatten(),
            pointed: stage.hint.and_then(|_| self.idea(&stage, Lang::En)).map(|idea| idea.spots).unwrap_or_default(),
            mistake,
            method: self.method(),
            run_start: self.run_here().map(|(_, run, _)| run.position_at(0)),
            frame: if (stage.shows_answers || stage.is_followed) && !stage.arranging { self.frame() } else { None },
            reason,
            stage,
        }
    }

    fn carry_out(&mut self, intent: Intent<P>, rng: &mut Rng) -> Outcome {
        match intent {
            Intent::Nothing => Outcome::Nothing,
            Intent::Lift => Outcome::Lifted,
            Intent::Refuse(why) => Outcome::Refused(why),
            Intent::Edit(edit) => self.apply(&edit, rng),
            Intent::Place(placed) => {
                self.game.replay(placed, Vec::new());
                Outcome::Arranged(None)
            }
            Intent::Move(_) if !self.game.has_room_for(self.game.timeline().moves_made() + 1) => {
                Outcome::Refused(Phrase::of(&TooLong))
            }
            Intent::Move(step) => {
                let ends = self.game.position().ends(step).map(Into::into);
                match self.game.play(step) {
                    Ok(()) => Outcome::Moved(ends),
                    Err(why) => Outcome::Refused(Phrase::of(&why)),
                }
            }
        }
    }

    fn try_out(&self, step: P::Move) -> Outcome {
        let position = self.game.position();
        let refusal = position.clone().play(step).err().map(|why| Phrase::of(&why));
        Outcome::Tried(P::move_text(step), position.ends(step).map(Into::into), refusal)
    }

    fn apply(&mut self, edit: &P::Edit, rng: &mut Rng) -> Outcome {
        let edited = self.game.timeline().setup().edit(edit, &mut self.editor, rng);
        edited.and_then(|edited| self.arrange(edited)).unwrap_or_else(|error| Outcome::Refused(error.into_cause()))
    }

    /// An edit that changes only the tool in hand leaves the game as it is.
    fn arrange(&mut self, Edited { setup, remark }: Edited<P>) -> Result<Outcome, InputError> {
        setup.check_playable()?;
        let is_new = setup != *self.game.timeline().setup() && self.game.exercise.is_none();
        Ok(if is_new { self.begin_at(setup, remark) } else { Outcome::Arranged(remark) })
    }

    /// A method that does not fit the new set-up is turned off, and the user is told.
    fn begin_at(&mut self, setup: P, remark: Option<Phrase>) -> Outcome {
        let method = self.game.method();
        let fits = setup.check_method(method).is_ok();
        self.game.arrange(setup);
        if fits {
            return Outcome::Arranged(remark);
        }
        Outcome::Arranged(Some(Phrase::new(|lang| {
            let remark = remark.as_ref().map(|remark| remark.say(lang)).unwrap_or_default();
            lang.paragraph(&[&remark, &words::method_does_not_fit(lang, P::method_name(method, lang))])
        })))
    }
}

pub fn method_index<P: Playable>(method: P::Method) -> usize {
    P::Method::NAMED.iter().position(|&(_, named)| named == method).unwrap_or(0)
}

pub fn method_at<P: Playable>(index: usize) -> P::Method {
    P::Method::NAMED.get(index).map_or(P::Method::DEFAULT, |&(_, method)| method)
}
