//! Moving along the timeline: undo, the playback controls, and the clock.

use super::any_game::Travel;
use super::hand::{GLIDE_SECONDS, Glide, Launch};
use super::solving::Pending;
use super::{Mode, Play};
use crate::engine::{Count, Transport};
use crate::model::Env;

/// A step quicker than this snaps.
const QUICKEST_GLIDE: f64 = 0.07;

impl Play {
    pub fn travel(&mut self, travel: Travel) {
        self.interrupt();
        let ends = self.game.travel(travel).filter(|_| self.mode != Mode::Arranging);
        self.glide = ends.map(|ends| Glide::new(ends, Launch::Resting));
    }

    /// Undo or Redo. Arrange shows only the set-up, so it closes if the change would not be seen there.
    pub(super) fn retrace(&mut self, travel: Travel) {
        let setup = (self.mode == Mode::Arranging).then(|| self.game.setup_options());
        self.travel(travel);
        if setup.is_some_and(|setup| setup == self.game.setup_options()) {
            self.mode = Mode::Playing { panel: None };
        }
    }

    pub(super) fn transport(&mut self, control: Transport) {
        if let Transport::Speed(speed) = control {
            return self.playback.choose_speed(speed);
        }
        if self.mode == Mode::Arranging {
            self.show_panel(None);
        }
        if let Some(step) = self.move_debugger(&|debugger, playback| debugger.transport(control, playback)) {
            return self.arrive_at(step);
        }
        let facts = self.game.facts();
        let needs_solver = facts.cursor == facts.length && self.obstacle_to_solving().is_none();
        match control {
            Transport::Toggle if needs_solver => self.ask_for(Pending::Solve),
            Transport::Forward | Transport::Seek(Count::MAX) if needs_solver => self.ask_for(Pending::Step(control)),
            _ => {
                let mut playback = self.playback.clone();
                self.travel(Travel::Seek(playback.apply(control, facts.cursor, facts.length)));
                self.playback = playback;
            }
        }
    }

    pub fn heed_reduced_motion(&mut self, env: &Env) {
        if env.reduced_motion {
            self.glide = None;
            self.hand.rise(1.0);
        }
    }

    pub(super) fn animate(&mut self, seconds: f64) {
        self.hand.rise(seconds);
        if let Some(glide) = &mut self.glide {
            glide.elapsed += seconds;
        }
        self.glide.take_if(|glide| glide.elapsed >= glide.seconds);
        if !self.playback.is_playing() {
            return;
        }
        let facts = self.game.facts();
        let by_line = self.move_debugger(&|debugger, playback| debugger.advance(seconds, playback));
        let next = by_line.unwrap_or_else(|| self.playback.advance(seconds, facts.cursor, facts.length));
        if next != facts.cursor {
            let step_seconds = 1.0 / self.playback.steps_per_second();
            let seconds = (0.8 * step_seconds).min(2.0 * GLIDE_SECONDS);
            let ends = self.game.travel(Travel::Seek(next)).filter(|_| step_seconds >= QUICKEST_GLIDE);
            self.glide = ends.map(|ends| Glide { seconds, ..Glide::new(ends, Launch::Resting) });
        }
    }
}
