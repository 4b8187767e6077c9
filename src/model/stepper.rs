//! The cursor of an explorer, which has steps to go through but no moves: its playback, and its place in the code.

use super::lines::{Debugger, Execution};
use super::playbar::{self, Playbar};
use super::{Action, Env};
use crate::engine::{self, Count, InputError, Options, Playback, Transport, text};
use crate::i18n::grouped;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Stepper {
    pub step: Count,
    pub playback: Playback,
    pub debugger: Debugger,
    /// It stays so at the first step again, or the playbar would vanish under a finger.
    has_begun: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SavedStepper(Count, Option<usize>, Debugger, bool);

impl Stepper {
    /// Reads the option `step`, for a run of `length` steps.
    pub fn from_options(options: &Options, length: Count) -> Result<Self, InputError> {
        let written = options.given("step").unwrap_or("0");
        let step = text::whole_number(&text::tidy(text::step_and_lines(written).0)).filter(|&step| step <= length);
        let cause = |lang| engine::words::not_in_range(lang, text::excerpt(written), 0, grouped(length));
        let step = step.ok_or_else(|| InputError::invalid("step", cause))?;
        Ok(Stepper {
            step,
            playback: Playback::default(),
            debugger: Debugger::from_options(options),
            has_begun: step > 0,
        })
    }

    pub fn write(&self, options: Options) -> Options {
        self.debugger.write(if self.step > 0 { options.with("step", self.step) } else { options })
    }

    pub fn saved(&self) -> SavedStepper {
        SavedStepper(self.step, self.playback.chosen_speed(), self.debugger.clone(), self.has_begun)
    }

    pub fn resumed(SavedStepper(step, speed, debugger, has_begun): SavedStepper, length: Count) -> Self {
        let mut playback = Playback::default();
        if let Some(speed) = speed {
            playback.choose_speed(speed);
        }
        Stepper { step: step.min(length), playback, debugger, has_begun }
    }

    /// Stops, on that step.
    pub fn stand_at(&mut self, step: Count) {
        self.step = step;
        self.playback.pause();
        self.debugger.forget_line();
    }

    /// Must follow every change. It is given an execution only while code is shown.
    pub fn follow(&mut self, execution: Option<Rc<dyn Execution>>) {
        self.has_begun |= self.playback.is_playing() || execution.is_some();
        self.debugger.follow(execution.map(|execution| (execution, self.step)));
    }

    /// The cursor and the length, as the playbar counts them.
    pub fn range(&self, length: Count) -> (Count, Count) {
        self.debugger.lines().unwrap_or((self.step, length))
    }

    pub fn update(&mut self, action: &Action, length: Count) {
        match *action {
            Action::Transport(Transport::Speed(speed)) => self.playback.choose_speed(speed),
            Action::Transport(control) => {
                self.has_begun = true;
                self.step = self.debugger.transport(control, &mut self.playback).unwrap_or_else(|| {
                    self.debugger.forget_line();
                    self.playback.apply(control, self.step, length)
                });
            }
            Action::Tick(seconds) => {
                let by_line = self.debugger.advance(seconds, &mut self.playback);
                self.step = by_line.unwrap_or_else(|| self.playback.advance(seconds, self.step, length));
            }
            Action::StepOver => {
                self.playback.pause();
                self.step = self.debugger.step_over().unwrap_or(self.step);
            }
            Action::WholeListing(is_whole) => self.debugger.shows_whole = is_whole,
            Action::ByStep(by_step) => self.debugger.by_step = by_step,
            _ => {}
        }
    }

    /// The action that the text of the playbar's field stands for.
    pub fn typed(&self, text: &str, length: Count) -> Result<Action, InputError> {
        playbar::typed_step(text, self.range(length).1).map(Action::Transport)
    }

    pub fn playbar(&self, length: Count, env: &Env) -> Playbar {
        let (cursor, length) = self.range(length);
        Playbar { is_shown: self.has_begun, ..Playbar::new(env, &self.playback, cursor, length, false) }
    }
}
