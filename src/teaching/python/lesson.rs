//! How the runner stands above a board: which actions it takes, and what it adds to links and saved states.

use super::exercise::Exercise;
use super::{ProgramAction, ProgramRunner, State};
use crate::engine::{InputError, Options};
use crate::model::jobs::{decode, encode};
use crate::model::share::{Offer, ShareAction, Sharing};
use crate::model::{self, Action, Answer, Board, Context, Env, Grade, Lesson, Screen, TaskMode};
use std::rc::Rc;

impl Lesson for ProgramRunner {
    fn update(&mut self, action: Action, board: &mut dyn Board, context: &mut Context) -> Option<Action> {
        if let Some(own) = action.for_lesson::<ProgramAction>() {
            self.apply((*own).clone(), board, context);
            return None;
        }
        match (action, &mut self.state) {
            (action @ Action::Tick(_), state) => {
                if let State::Watching(watch) = state {
                    watch.update(&action);
                }
                return Some(action);
            }
            (action @ (Action::Transport(_) | Action::StepOver | Action::ByStep(_)), State::Watching(watch)) => {
                watch.update(&action);
            }
            (Action::Share(ShareAction::Open), _) => self.run_before_handing_in(board, context),
            (Action::Restore { saved, .. }, _) if self.exercise.is_some() => self.restore_exercise(&saved, false),
            (Action::Restore { saved, .. }, _) if board.grade().is_none() => self.restore_draft(&saved),
            (Action::Merge { saved, .. }, _) if self.exercise.is_some() => self.restore_exercise(&saved, true),
            (action, _) => return Some(action).filter(|_| self.exercise.is_none()),
        }
        None
    }

    fn submit(&mut self, field: &str, text: &str) -> Option<Result<(), InputError>> {
        let State::Watching(watch) = &mut self.state else { return None };
        (field == "step").then(|| watch.stepper.typed(text, watch.length()).map(|action| watch.update(&action)))
    }

    fn settle(&mut self, board: &mut dyn Board, context: &mut Context) {
        if matches!(self.state, State::Editing) {
            return;
        }
        if !self.is_open(board) {
            self.stop(board);
        }
        if matches!(self.state, State::Watching(_)) && !board.shows_program() {
            self.edit(board);
        }
        self.take_run(board, context);
        if let State::Watching(watch) = &mut self.state {
            watch.show_on(&mut |command| (self.program.show)(board, command).unwrap_or_default());
        }
    }

    fn describe(&self, screen: &mut Screen, board: &dyn Board, env: &Env) {
        self.add_to(screen, board, env);
    }

    fn is_animating(&self) -> bool {
        matches!(&self.state, State::Watching(watch) if watch.stepper.playback.is_playing())
    }

    fn options(&self, options: Options, board: &dyn Board) -> Options {
        let source = if self.is_open(board) { &self.draft } else { &self.starter };
        self.with_sources(self.exercise.as_ref().map_or(options, Exercise::options), source)
    }

    fn sharing(&self, sharing: &mut Sharing, board: &dyn Board) {
        if let Some(exercise) = &self.exercise {
            *sharing = self.hand_in(exercise);
        } else if !sharing.is_answer {
            let task = board.setup().with_choice("mode", TaskMode::Program);
            sharing.exercises.push(Offer::new(TaskMode::Program, model::words::mode_program, Ok(task)));
            sharing.draft = Some(self.draft.clone()).filter(|draft| **draft != *self.program.starter);
        }
    }

    fn answer(&self, board: &dyn Board) -> Option<&dyn Answer> {
        board.grade().is_none().then_some(self)
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&(&*self.starter, &*self.draft, self.other_draft.as_deref(), self.shows_editor, &self.exercise))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (starter, draft, other_draft): (String, String, Option<String>);
        (starter, draft, other_draft, self.shows_editor, self.exercise) = decode(snapshot)?;
        (self.starter, self.draft, self.other_draft) = (starter.into(), draft.into(), other_draft.map(Rc::from));
        Some(())
    }
}

impl Answer for ProgramRunner {
    /// A draft goes with its puzzle, whatever the position.
    fn task(&self) -> Options {
        self.with_sources(self.exercise.as_ref().map(Exercise::options).unwrap_or_default(), &self.starter)
    }

    fn save(&self, room: usize) -> Options {
        self.exercise.as_ref().map_or_else(|| self.saved_draft(), |exercise| self.save_exercise(exercise, room))
    }

    fn grade(&self) -> Option<Grade> {
        let score = self.exercise.as_ref()?.score();
        Some(Grade { score: Some(score), is_finished: score == 1.0, is_unrun: self.is_unrun() })
    }
}
