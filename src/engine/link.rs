//! A game as options, and back: what a link, `state` and an element's attributes hold.

use super::exercise::Attempt;
use super::timeline::Source;
use super::{Count, Exercise, Game, InputError, Options, Puzzle, TaskMode, Timeline, Trace, text, words};
use crate::i18n::{Lang, Say, grouped};

/// The options that every puzzle has besides its own.
pub const GAME_OPTIONS: &[&str] = &[
    "method", "moves", "ahead", "assisted", "mode", "activity", "best", "reviewed", "placed", "bestfrom", "origin",
    "earlier", "step", "ran",
];
/// The most moves that `moves` holds.
pub const LINK_MOVES: Count = 10_000;
/// How many moves can still be undone in a link that had to start later.
const RECENT_MOVES: Count = 1_000;
/// More moves than any game has, and far from overflow.
const MOST_EARLIER_MOVES: Count = 1 << 110;
pub const ACTIVITY_LENGTH: usize = 200;
pub(crate) const TITLE_LENGTH: usize = 500;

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
        let start = P::from_options(options)?;
        start.check_playable()?;
        let method = options.choice("method")?;
        start.check_method(method)?;
        let mut game = Game::new(start.clone());
        game.choose_method(method);
        game.activity =
            options.given("activity").map(|name| text::limited("activity", name, ACTIVITY_LENGTH)).transpose()?;
        let mut timeline = match TaskMode::among(options, &[TaskMode::Play, TaskMode::Exercise, TaskMode::Output])? {
            TaskMode::Play => free_play(start, options)?,
            mode => {
                game.exercise = Some(Exercise::new(mode));
                exercise(start, options)?
            }
        };
        timeline.assisted = options.switch("assisted")?;
        game.restore_attempt(timeline, options)?;
        game.restore_step(options)?;
        Ok(game)
    }

    /// Replays `moves`, `ahead`, `best` and `reviewed` onto an empty timeline. On an error the game is as it was.
    pub(super) fn restore_attempt(&mut self, mut timeline: Timeline<P>, options: &Options) -> Result<(), InputError> {
        let (moves, position) = legal_moves(timeline.position(), options, "moves")?;
        let (ahead, _) = legal_moves(&position, options, "ahead")?;
        let best = best_attempt(&timeline, options)?;
        let reviewed = options.switch("reviewed")?;
        let source = if timeline.assisted { Source::Unknown } else { Source::User };
        timeline.append(moves, source);
        let cursor = timeline.cursor();
        timeline.append(ahead, source);
        if let Some(exercise) = &mut self.exercise {
            // Without `best`, the moves on the board are the attempt that counts.
            let counted = best.unwrap_or_else(|| Attempt::on(&timeline));
            exercise.counted = Some(counted).filter(|attempt| attempt.solved || reviewed);
            exercise.reviewed = reviewed;
        }
        timeline.seek(cursor);
        self.resume(timeline);
        Ok(())
    }

    pub fn mode(&self) -> TaskMode {
        self.exercise.as_ref().map_or(TaskMode::Play, |exercise| exercise.mode)
    }

    /// Whether an attempt may have so many `moves`. See [`TooLong`](super::TooLong).
    pub fn has_room_for(&self, moves: Count) -> bool {
        self.exercise.is_none() || moves <= LINK_MOVES
    }

    /// The set-up alone, as a teacher shares it.
    pub fn task_options(&self) -> Options {
        self.named(self.timeline().setup().to_options())
    }

    pub(crate) fn named(&self, mut options: Options) -> Options {
        if let Some(activity) = &self.activity {
            options.set("activity", activity.clone());
        }
        options
    }

    /// Everything up to the cursor.
    pub fn to_options(&self) -> Options {
        let timeline = self.timeline();
        let (options, steps) = match self.link_loss() {
            None => (self.task_options(), 0..self.steps_to_list()),
            Some(LinkLoss::EndsEarlier) if timeline.forgotten() > 0 => (self.task_options(), 0..0),
            Some(LinkLoss::EndsEarlier) => (self.task_options(), 0..timeline.step_of_move(LINK_MOVES)),
            Some(LinkLoss::StartsLater) => {
                let listed = timeline.moves_before(timeline.cursor());
                let first = if listed > LINK_MOVES { timeline.step_of_move(listed - RECENT_MOVES) } else { 0 };
                (self.named(later_start(timeline, first)), first..timeline.cursor())
            }
        };
        let mode = self.mode();
        let ahead = self.ahead_option();
        let is_whole = self.link_loss().is_none() && ahead.get("ahead").is_none();
        let step = if is_whole { self.step_options(steps.end) } else { Options::default() };
        options
            .with_choice("method", self.method())
            .with_choice("mode", mode)
            .with_choice("placed", mode != TaskMode::Play && timeline.unplaced.is_some())
            .merged(&self.attempt_options(&timeline.list(steps)))
            .merged(&ahead)
            .merged(&step)
            .with_choice("assisted", timeline.assisted)
    }

    /// What a set hands in. It says so where moves are left out, of this try or of the one that counts.
    pub fn work_options(&self) -> Options {
        let counted = self.exercise.as_ref().and_then(|exercise| exercise.counted.as_ref());
        let is_shortened = self.link_loss().is_some() || counted.is_some_and(|attempt| attempt.moves.is_none());
        self.to_options().with_choice("shortened", is_shortened)
    }

    /// The rest of the attempt under review, if the cursor has gone back in it.
    pub(super) fn ahead_option(&self) -> Options {
        let timeline = self.timeline();
        let fits = timeline.moves_before(self.reviewed_end) <= LINK_MOVES && self.link_loss().is_none();
        let ahead =
            if fits && !timeline.retreats() { timeline.list(timeline.cursor()..self.reviewed_end) } else { Vec::new() };
        with_moves::<P>(Options::default(), "ahead", &ahead)
    }

    /// An exercise as the learner hands it in: the attempt that counts, opening at its review.
    pub fn answer_options(&self) -> Options {
        let Some(exercise) = &self.exercise else { return self.to_options() };
        let Some(Attempt { setup, moves: Some(moves), .. }) = &exercise.counted else {
            return self.to_options().with("reviewed", true);
        };
        let options = self.named(setup.to_options()).with_choice("mode", exercise.mode);
        with_moves::<P>(options, "moves", moves)
            .with_choice("placed", setup != self.timeline().task())
            .with("reviewed", true)
    }

    /// `moves`, with `best`, `bestfrom` and `reviewed` where an exercise needs them.
    pub(super) fn attempt_options(&self, moves: &[P::Move]) -> Options {
        let mut options = with_moves::<P>(Options::default(), "moves", moves);
        let Some(exercise) = &self.exercise else { return options };
        let is_all_shown = self.reviewed_end <= self.timeline().cursor();
        match &exercise.counted {
            Some(Attempt { setup, moves: Some(best), .. }) if setup != self.timeline().setup() => {
                options.set("best", moves_text::<P>(best));
                options.set("bestfrom", setup.position_text());
            }
            Some(Attempt { moves: Some(best), .. }) if best == moves && is_all_shown => {}
            Some(Attempt { moves: Some(best), .. }) => options.set("best", moves_text::<P>(best)),
            _ if exercise.reviewed && !moves.is_empty() => options.set("best", String::new()),
            _ => {}
        }
        options.with_choice("reviewed", exercise.reviewed)
    }

    /// All those up to the cursor, but for a textbook run that is too long to list: `step` alone says as much.
    fn steps_to_list(&self) -> Count {
        let timeline = self.timeline();
        let long_run = self.textbook_run().filter(|_| timeline.moves_made() > LINK_MOVES);
        long_run.map_or(timeline.cursor(), |run| run.steps_before)
    }

    pub fn link_loss(&self) -> Option<LinkLoss> {
        let timeline = self.timeline();
        if timeline.moves_before(self.steps_to_list()) <= LINK_MOVES && timeline.forgotten() == 0 {
            return None;
        }
        let can_start_later = self.exercise.is_none() && self.position().as_start().is_some();
        Some(if can_start_later { LinkLoss::StartsLater } else { LinkLoss::EndsEarlier })
    }
}

/// The option that holds the position: `start`, or else the puzzle's first.
fn position_option<P: Puzzle>() -> &'static str {
    let mut names = P::OPTIONS.iter().copied();
    names.clone().find(|&name| name == "start").or(names.next()).unwrap_or_default()
}

/// `setup` with the position that option `name` holds.
fn moved_to<P: Puzzle>(setup: &P, options: &Options, name: &str) -> Result<P, InputError> {
    let position = options.get(name).ok_or_else(|| InputError::missing(name))?;
    let moved = P::from_options(&setup.to_options().with(position_option::<P>(), position));
    moved.and_then(|moved| moved.check_playable().map(|()| moved)).map_err(|error| error.about(name))
}

/// Whether `setup` is `task` with its piece placed.
pub(crate) fn is_placed_from<P: Puzzle>(task: &P, setup: &P) -> bool {
    task != setup && setup.to_options().without(position_option::<P>()) == task.to_options()
}

/// The position after `step` as the start, with the set-up that it came from and the moves that led there.
fn later_start<P: Puzzle>(timeline: &Timeline<P>, step: Count) -> Options {
    let later = timeline.position_at(step).as_start().map(|start| start.to_options()).unwrap_or_default();
    later
        .with("origin", timeline.setup().position_text())
        .with("earlier", timeline.forgotten() + timeline.moves_before(step))
}

fn free_play<P: Puzzle>(start: P, options: &Options) -> Result<Timeline<P>, InputError> {
    let Some(written) = options.given("earlier") else { return Ok(Timeline::new(start)) };
    let earlier = text::digits(written).filter(|count| (1..MOST_EARLIER_MOVES).contains(count)).ok_or_else(|| {
        InputError::invalid("earlier", |lang| words::not_in_range(lang, text::excerpt(written), 1, "10³³"))
    })?;
    Ok(Timeline::resumed(moved_to(&start, options, "origin")?, start, earlier))
}

fn exercise<P: Puzzle>(setup: P, options: &Options) -> Result<Timeline<P>, InputError> {
    let mut timeline = Timeline::new(setup);
    if options.switch("placed")? {
        let task = P::from_options(&timeline.setup().to_options().without(position_option::<P>())).ok();
        timeline.unplaced = task.filter(|task| is_placed_from(task, timeline.setup()));
    }
    timeline.task().check_markable()?;
    Ok(timeline)
}

fn best_attempt<P: Puzzle>(timeline: &Timeline<P>, options: &Options) -> Result<Option<Attempt<P>>, InputError> {
    if options.get("best").is_none() {
        return Ok(None);
    }
    let mut setup = timeline.setup().clone();
    if options.get("bestfrom").is_some() && timeline.task().placed().is_some() {
        setup = moved_to(&setup, options, "bestfrom")?;
    }
    let (moves, end) = legal_moves(&setup, options, "best")?;
    Ok(Some(Attempt { setup, count: moves.len() as Count, moves: Some(moves), solved: end.is_solved() }))
}

fn with_moves<P: Puzzle>(options: Options, name: &str, moves: &[P::Move]) -> Options {
    if moves.is_empty() { options } else { options.with(name, moves_text::<P>(moves)) }
}

fn moves_text<P: Puzzle>(moves: &[P::Move]) -> String {
    moves.iter().map(|&step| P::move_text(step)).collect::<Vec<_>>().join(",")
}

/// The moves in option `name`, and where they lead from `start`.
fn legal_moves<P: Puzzle>(start: &P, options: &Options, name: &str) -> Result<(Vec<P::Move>, P), InputError> {
    let parsed = P::parse_moves(options.get(name).unwrap_or_default());
    let moves = parsed.map_err(|error| error.about(name))?;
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
