//! An exercise as a host saves it (SPLICE state, SCORM suspend data). The format is in docs/formats.md.

use super::exercise::Attempt;
use super::link::is_placed_from;
use super::{Exercise, Game, Options, Puzzle, Timeline, Trace, text};

const VERSION: &str = "1";
/// Counts from a host are kept far from overflow.
const LARGEST_COUNT: u128 = u64::MAX as u128;

impl<P: Puzzle> Game<P> {
    /// The attempt in at most `room` characters of JSON: the moves while they fit, else a position and a count.
    pub fn save(&self, room: usize) -> Options {
        let timeline = self.timeline();
        let mut saved = Options::from([("v", VERSION)]).merged(&timeline.setup().to_options().nested("task"));
        saved = saved.merged(&self.attempt_options(&timeline.list(0..timeline.cursor())));
        if timeline.forgotten() > 0 {
            saved = saved.merged(&later_start(&timeline.position_at(0), timeline.forgotten()));
        }
        let counted = self.exercise.as_ref().and_then(|exercise| exercise.counted.as_ref());
        if let Some(counted) = counted.filter(|counted| counted.moves.is_none() || saved.json_length() > room) {
            saved = saved.with("best", "").without("bestfrom");
            if counted.solved {
                saved = saved.with("bestCount", counted.count);
            }
        }
        let too_many = timeline.moves_before(timeline.cursor()) > super::LINK_MOVES;
        if (saved.json_length() > room || too_many) && self.position().as_start().is_some() {
            saved = saved.without("moves").merged(&later_start(self.position(), timeline.moves_made()));
        }
        if saved.json_length() > room {
            // A long list of blocked squares: the package that saves it knows them anyway.
            let is_bulky = |name: &str, value: &str| name.contains('.') && value.len() > 300;
            saved = saved.iter().filter(|(name, value)| !is_bulky(name, value)).collect();
        }
        if saved.json_length() > room {
            // One of a set of tasks may have room for its score alone.
            saved = saved.only(&["v", "reviewed"]).with("best", "");
            if let Some(count) = self.exercise.as_ref().and_then(Exercise::best_count) {
                saved = saved.with("bestCount", count);
            }
        }
        let whole = saved.clone().merged(&self.ahead_option());
        if whole.json_length() <= room { whole } else { saved }
    }

    /// Takes up what [`Game::save`] wrote for this same set-up; anything else changes nothing and gives false.
    /// Counts that cannot be replayed are believed only from a `trusted` host.
    pub fn restore(&mut self, saved: &Options, trusted: bool) -> bool {
        let own = self.timeline().task().clone();
        let base = if trusted { own.to_options() } else { Options::default() };
        let Ok(task) = P::from_options(&base.merged(&saved.within("task"))) else { return false };
        let learner_placed = is_placed_from(&own, &task);
        if self.exercise.is_none() || saved.get("v") != Some(VERSION) || !(task == own || learner_placed) {
            return false;
        }
        let count = |name| saved.get(name).and_then(text::digits).filter(|&count| count <= LARGEST_COUNT);
        let later = P::from_options(&task.to_options().merged(&saved.within("from")));
        let mut timeline = match (count("made"), later) {
            (None, _) => Timeline::new(task),
            (Some(made), Ok(start)) if trusted && start.check_playable().is_ok() => {
                Timeline::resumed(task, start, made)
            }
            _ => return false,
        };
        let setup = timeline.setup().clone();
        timeline.unplaced = learner_placed.then_some(own);
        if self.restore_attempt(timeline, saved).is_err() {
            return false;
        }
        if let (Some(exercise), Some(count), true) = (&mut self.exercise, count("bestCount"), trusted)
            && exercise.best_count().is_none_or(|best| count < best)
        {
            exercise.counted = Some(Attempt { setup, count, moves: None, solved: true });
        }
        true
    }

    /// As [`Game::restore`], but the board stays. The better attempt counts, or the saved one if its score was final.
    pub(crate) fn merge(&mut self, saved: &Options, trusted: bool) -> bool {
        let mut earlier = Game::new(self.timeline().task().clone());
        earlier.exercise = Some(Exercise::new(self.mode()));
        let is_readable = earlier.restore(saved, trusted);
        let (true, Some(ours), Some(theirs)) = (is_readable, &mut self.exercise, earlier.exercise) else {
            return false;
        };
        let is_better = theirs.best_count().is_some_and(|count| ours.best_count().is_none_or(|best| count < best));
        if theirs.reviewed || is_better {
            ours.counted = theirs.counted;
        }
        ours.reviewed |= theirs.reviewed;
        true
    }
}

fn later_start<P: Puzzle>(position: &P, moves_made: u128) -> Options {
    position.as_start().map(|start| start.to_options()).unwrap_or_default().nested("from").with("made", moves_made)
}
