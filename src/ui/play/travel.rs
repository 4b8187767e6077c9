//! Moving along the timeline: undo, the playback controls, and the clock.

use super::hand::GLIDE_SECONDS;
use super::solving::Wish;
use super::{Board, Glide, Launch, Play};
use crate::engine::{Choice, Controls, Count, Game, Puzzle, Trace, Transport};
use crate::ui::parts::transport_key;

/// A step quicker than this snaps.
const QUICKEST_GLIDE: f64 = 0.07;

impl<B: Board> Play<B> {
    /// An act of the user's that goes elsewhere on the timeline.
    pub(super) fn travel(&mut self, change: &dyn Fn(&mut Game<B::Puzzle>)) {
        self.calm();
        self.glide_along(change);
    }

    pub(super) fn seek(&mut self, step: Count) {
        self.travel(&|game| game.seek(step));
    }

    /// Applies `change`. If that went one move forwards or back, the piece glides.
    fn glide_along(&mut self, change: &dyn Fn(&mut Game<B::Puzzle>)) {
        let game = &mut self.scene.game;
        let (before, from) = (game.position().clone(), game.timeline().cursor());
        change(game);
        let (timeline, to) = (game.timeline(), game.timeline().cursor());
        let step =
            timeline.move_at(from.min(to)).filter(|_| from.abs_diff(to) == 1 && timeline.position_at(from) == before);
        self.scene.glide = step.map(|step| {
            let [start, end] = B::ends(&timeline.position_at(from.min(to)), step);
            Glide::new(if from < to { [start, end] } else { [end, start] }, Launch::Resting)
        });
    }

    /// Whether going forward from the end of the timeline would set the solver going.
    pub(super) fn can_solve(&self) -> bool {
        let game = &self.scene.game;
        let is_textbook = game.method() != super::MethodOf::<B>::DEFAULT;
        // A textbook method cannot tell that it has nothing to do until it has looked.
        game.exercise.is_none() && (!game.position().is_solved() || (is_textbook && game.timeline().run().is_none()))
    }

    pub(super) fn obey(&mut self, control: Transport) {
        let timeline = self.scene.game.timeline();
        let (cursor, length) = (timeline.cursor(), timeline.length());
        match control {
            Transport::Toggle if cursor == length && self.can_solve() => self.ask_for(Wish::Solve),
            Transport::Forward | Transport::Seek(Count::MAX) if cursor == length && self.can_solve() => {
                self.ask_for(Wish::Step(control));
            }
            Transport::Speed(_) => drop(self.scene.playback.obey(control, cursor, length)),
            _ => {
                let mut playback = self.scene.playback.clone();
                self.seek(playback.obey(control, cursor, length));
                self.scene.playback = playback;
            }
        }
    }

    pub(super) fn animate(&mut self, seconds: f64) {
        let scene = &mut self.scene;
        scene.hand.rise(seconds);
        scene.glide.take_if(|glide| {
            glide.elapsed += seconds;
            glide.elapsed >= glide.seconds
        });
        let (cursor, length) = (scene.game.timeline().cursor(), scene.game.timeline().length());
        let next = scene.playback.advance(seconds, cursor, length);
        if next != cursor {
            let step_seconds = 1.0 / scene.playback.steps_per_second();
            self.glide_along(&|game| game.seek(next));
            let seconds = (0.8 * step_seconds).min(2.0 * GLIDE_SECONDS);
            self.scene.glide =
                self.scene.glide.filter(|_| step_seconds >= QUICKEST_GLIDE).map(|glide| Glide { seconds, ..glide });
        }
    }

    /// A key does only what a button that is shown does.
    pub(super) fn use_key(&mut self, key: &str, controls: Controls) -> bool {
        let (full, helped) = (controls == Controls::Full, self.scene.game.exercise.is_none());
        match (key, transport_key(key)) {
            ("ctrl+z", _) if full => self.travel(&Game::undo),
            ("ctrl+y" | "ctrl+shift+z", _) if full => self.travel(&Game::redo),
            ("h", _) if full && helped => self.ask_for(Wish::Hint),
            ("s", _) if full && helped => self.ask_for(Wish::Solve),
            (_, Some(control)) if self.shows_playback(controls) => self.obey(control),
            _ => return false,
        }
        true
    }

    pub(super) fn shows_playback(&self, controls: Controls) -> bool {
        let game = &self.scene.game;
        let is_textbook = game.method() != super::MethodOf::<B>::DEFAULT && game.exercise.is_none();
        let has_something = game.timeline().has_run() || is_textbook || self.panel == Some(super::Panel::Review);
        controls == Controls::Basic || (controls == Controls::Full && has_something && !self.scene.arranging)
    }
}
