//! Stepping through a method's run by its lines, while a lesson shows its code.

use super::Play;
use super::any_game::Travel;
use crate::engine::{Count, Options, Playback};
use crate::model::lines::Debugger;
use crate::model::{Content, Panel};

impl Play {
    pub(super) fn shows_code(&self) -> bool {
        self.panel() == Some(Panel::Code)
    }

    /// For when the exact solver is asked for. It has no listing, and open code would run its own method instead.
    pub(super) fn close_code(&mut self) {
        if self.shows_code() {
            self.show_panel(None);
            self.game.show_code(false);
        }
    }

    pub(super) fn follow_code(&mut self) {
        let cursor = self.game.facts().cursor;
        let execution = self.shows_code().then(|| self.game.execution()).flatten();
        self.debugger.follow(execution.map(|(execution, begun)| (execution, cursor - begun)));
    }

    /// A link can hold a line only of a textbook method's run.
    pub(super) fn with_line(&self, options: Options) -> Options {
        if options.get("method").is_some() && !self.is_exercise() { self.debugger.write(options) } else { options }
    }

    /// The playbar's cursor and length.
    pub(super) fn playbar_range(&self) -> (Count, Count) {
        let facts = self.game.facts();
        self.debugger.lines().unwrap_or((facts.cursor, facts.length))
    }

    /// Lets `go` move the debugger, and gives the step of the timeline that it has come to.
    pub(super) fn move_debugger(
        &mut self,
        go: &dyn Fn(&mut Debugger, &mut Playback) -> Option<Count>,
    ) -> Option<Count> {
        let step = go(&mut self.debugger, &mut self.playback)?;
        let (_, begun) = self.game.execution()?;
        let facts = self.game.facts();
        // The first line may move nothing, but from it on the method is in use.
        if facts.recorded == begun {
            self.game.queue_solution();
        }
        Some(begun + step)
    }

    /// As [`Play::travel`], for the step that the debugger or the playback has just come to.
    pub(super) fn arrive_at(&mut self, step: Count) {
        let (debugger, playback) = (self.debugger.clone(), self.playback.clone());
        self.travel(Travel::Seek(step));
        self.debugger = debugger;
        self.playback = playback;
    }

    pub(super) fn step_over(&mut self) {
        self.playback.pause();
        if let Some(step) = self.move_debugger(&|debugger, _| debugger.step_over()) {
            self.arrive_at(step);
        }
    }
}
