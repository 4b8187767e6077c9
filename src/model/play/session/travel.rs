//! Moving along the timeline, and laying the solver's steps where it ends.

use super::Session;
use crate::engine::{Count, Trace};
use crate::model::play::Playable;
use crate::model::play::any_game::{AnyGame, Travel};
use crate::model::play::hand::Spot;

impl<P: Playable> Session<P> {
    pub(super) fn go_to(&mut self, travel: Travel) -> Option<[Spot; 2]> {
        let before = self.game.position().clone();
        let from = self.game.timeline().cursor();
        match travel {
            Travel::Undo => self.game.undo(),
            Travel::Redo => self.game.redo(),
            Travel::Restart => self.game.restart(),
            Travel::Seek(step) => {
                if step > self.game.timeline().length() && self.steps_ahead() > 0 {
                    self.game.seek(Count::MAX);
                    self.extend_timeline();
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

    pub(super) fn extend_timeline(&mut self) -> bool {
        if let Some(placed) = self.good_start().cloned() {
            self.game.replay(placed, Vec::new());
            self.refresh();
        }
        let timeline = self.game.timeline();
        match self.preview.clone().filter(|preview| preview.length() > 0 && timeline.cursor() == timeline.length()) {
            Some(preview) => self.game.lay_run(self.method(), preview),
            None if self.game.continue_solution() => {}
            None => return false,
        }
        self.refresh();
        true
    }

    /// The steps that are known to follow the timeline's end.
    pub(super) fn steps_ahead(&self) -> Count {
        let last = self.game.timeline().segments().last();
        match (self.textbook_at_end(), last) {
            (Some(method), Some(run)) if run.method() == Some(method) => run.trace.length() - run.length,
            (Some(_), _) => self.preview.as_ref().map_or(0, |preview| preview.length()),
            (None, None) if self.game.exercise.is_none() => {
                self.game.remaining().or(self.game.best_known(false)).unwrap_or(0)
            }
            (None, _) => 0,
        }
    }
}
