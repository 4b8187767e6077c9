//! A game as options, and back: what a link, `state` and an element's attributes hold.

use super::exercise::Solution;
use super::{Count, Exercise, Game, InputError, Mode, Options, Puzzle, Timeline, Trace, words};
use crate::i18n::{Lang, Say, grouped};

/// The options that every puzzle has besides its own.
pub const GAME_OPTIONS: &[&str] = &["method", "moves", "ahead", "assisted", "mode", "activity", "best", "reviewed"];
/// The most moves that `moves` holds.
pub const LINK_MOVES: Count = 10_000;
/// How many moves can still be undone in a link that had to start later.
const RECENT_MOVES: Count = 1_000;
pub const ACTIVITY_LENGTH: usize = 200;

/// What a link leaves out of a very long game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkLoss {
    StartsLater,
    EndsEarlier,
}

impl Say for LinkLoss {
    fn say(&self, lang: Lang) -> String {
        match self {
            LinkLoss::StartsLater => words::link_starts_later(lang, grouped(LINK_MOVES)),
            LinkLoss::EndsEarlier => words::link_ends_earlier(lang, grouped(LINK_MOVES)),
        }
    }
}

impl<P: Puzzle> Game<P> {
    /// The game that `options` describe. Options that are not the puzzle's or in [`GAME_OPTIONS`] are ignored.
    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        let setup = P::from_options(options)?;
        setup.check_playable()?;
        let mut game = Game::new(setup.clone());
        game.method = options.choice("method")?;
        setup.check_method(game.method)?;
        game.activity = options.given("activity").map(activity).transpose()?;
        if options.choice::<Mode>("mode")? == Mode::Exercise {
            setup.check_markable()?;
            game.exercise = Some(Exercise::new());
        }
        let mut timeline = Timeline::new(setup);
        timeline.assisted = options.switch("assisted")?;
        game.take_up(timeline, options)?;
        Ok(game)
    }

    /// Replays `moves`, `ahead`, `best` and `reviewed` onto an empty timeline. On an error the game is as it was.
    pub(super) fn take_up(&mut self, timeline: Timeline<P>, options: &Options) -> Result<(), InputError> {
        let (moves, position) = legal_moves(timeline.position(), options, "moves")?;
        let (ahead, _) = legal_moves(&position, options, "ahead")?;
        let (best, end) = legal_moves(timeline.setup(), options, "best")?;
        let reviewed = options.switch("reviewed")?;
        if let Some(exercise) = &mut self.exercise {
            exercise.best = end.is_solved().then_some(Solution { count: best.len() as Count, moves: Some(best) });
            // Without `best`, the moves on the board are the attempt that counts.
            exercise.reviewed = reviewed && options.get("best").is_some();
        }
        self.resume(timeline, moves, ahead);
        if let Some(exercise) = &mut self.exercise {
            exercise.reviewed = reviewed;
        }
        Ok(())
    }

    /// The set-up alone, as a teacher shares it.
    pub fn task_options(&self) -> Options {
        let options = self.timeline().setup().to_options();
        self.activity.iter().fold(options, |options, activity| options.with("activity", activity))
    }

    /// Everything up to the cursor.
    pub fn to_options(&self) -> Options {
        let timeline = self.timeline();
        let (cursor, mut options) = (timeline.cursor(), self.task_options());
        let steps = match self.link_loss() {
            None => 0..cursor,
            Some(LinkLoss::EndsEarlier) if timeline.forgotten() > 0 => 0..0,
            Some(LinkLoss::EndsEarlier) => 0..timeline.step_of_move(LINK_MOVES),
            Some(LinkLoss::StartsLater) => {
                let first = timeline.step_of_move(timeline.moves_made() - RECENT_MOVES);
                let later = timeline.position_at(first).as_start().map(|start| start.to_options());
                options = P::OPTIONS.iter().fold(options, |rest, name| rest.without(name));
                options = later.unwrap_or_default().merged(&options);
                first..cursor
            }
        };
        let mode = if self.exercise.is_some() { Mode::Exercise } else { Mode::Play };
        let options = options.with_choice("method", self.method()).with_choice("mode", mode);
        let options = options.merged(&self.attempt_options(&timeline.list(steps))).merged(&self.ahead_option());
        options.with_choice("assisted", timeline.assisted)
    }

    /// The rest of the attempt under review, if the cursor has gone back in it.
    pub(super) fn ahead_option(&self) -> Options {
        let timeline = self.timeline();
        let fits = timeline.moves_before(self.reviewed_end) <= LINK_MOVES && self.link_loss().is_none();
        let ahead = if fits { timeline.list(timeline.cursor()..self.reviewed_end) } else { Vec::new() };
        (!ahead.is_empty()).then(|| ("ahead", moves_text::<P>(&ahead))).into_iter().collect()
    }

    /// An exercise as the learner hands it in: the attempt that counts, opening at its review.
    pub fn answer_options(&self) -> Options {
        let timeline = self.timeline();
        let Some(exercise) = &self.exercise else { return self.to_options() };
        let moves = match exercise.best.as_ref().and_then(|best| best.moves.clone()) {
            Some(best) => best,
            // The review moves the cursor about; that is no reason to hand in less.
            None if exercise.reviewed && self.link_loss().is_none() => {
                timeline.list(0..timeline.length().min(LINK_MOVES))
            }
            None => return self.to_options().with("reviewed", true),
        };
        self.task_options()
            .with_choice("mode", Mode::Exercise)
            .merged(&self.attempt_options(&moves))
            .with("reviewed", true)
    }

    /// `moves`, with `best` and `reviewed` where an exercise needs them.
    pub(super) fn attempt_options(&self, moves: &[P::Move]) -> Options {
        let mut options = Options::default();
        if !moves.is_empty() {
            options.set("moves", moves_text::<P>(moves));
        }
        let Some(exercise) = &self.exercise else { return options };
        match exercise.best.as_ref().map(|best| best.moves.as_deref()) {
            Some(Some(best)) if best != moves => options.set("best", moves_text::<P>(best)),
            None if exercise.reviewed && !moves.is_empty() => options.set("best", String::new()),
            _ => {}
        }
        options.with_choice("reviewed", exercise.reviewed)
    }

    pub fn link_loss(&self) -> Option<LinkLoss> {
        let timeline = self.timeline();
        if timeline.moves_made() <= LINK_MOVES && timeline.forgotten() == 0 {
            return None;
        }
        let can_start_later = self.exercise.is_none() && self.position().as_start().is_some();
        Some(if can_start_later { LinkLoss::StartsLater } else { LinkLoss::EndsEarlier })
    }
}

fn activity(written: &str) -> Result<String, InputError> {
    if written.chars().count() > ACTIVITY_LENGTH {
        return Err(InputError::limit("activity", |lang| words::too_long(lang, ACTIVITY_LENGTH)));
    }
    Ok(written.trim().to_owned())
}

fn moves_text<P: Puzzle>(moves: &[P::Move]) -> String {
    moves.iter().map(|&step| P::move_text(step)).collect::<Vec<_>>().join(",")
}

/// The moves in option `name`, and where they lead from `start`.
fn legal_moves<P: Puzzle>(start: &P, options: &Options, name: &str) -> Result<(Vec<P::Move>, P), InputError> {
    let parsed = P::parse_moves(options.get(name).unwrap_or_default());
    let moves = parsed.map_err(|error| InputError { option: name.to_owned(), ..error })?;
    if moves.len() as Count > LINK_MOVES {
        return Err(InputError::limit(name, |lang| words::too_many_moves(lang, grouped(LINK_MOVES))));
    }
    let mut position = start.clone();
    for (index, &step) in moves.iter().enumerate() {
        position.play(step).map_err(|why| {
            InputError::invalid(name, |lang| words::illegal_move(lang, index + 1, P::move_text(step), why.say(lang)))
        })?;
    }
    Ok((moves, position))
}
