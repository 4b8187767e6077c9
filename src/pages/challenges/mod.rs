//! Challenges: for each puzzle, a ladder of short tasks that each teach one idea.

mod ladders;
mod progress;
#[cfg(test)]
mod tests;

pub use ladders::LADDERS;
pub use progress::{Cleared, Help, MOST_STARS, Progress, Try};

use super::{FIBONACCI, PASCAL, Topic, Words, options_of};
use crate::engine::{Count, Options};
use crate::puzzles::SUBJECTS;
use crate::teaching::sets::TaskSet;

/// A draw may give the last position again, so it is repeated.
const DRAWS: usize = 12;
/// After so many tries the positions come round again.
const ROUNDS: u32 = 8;

pub struct Ladder {
    pub topic: Topic,
    /// What the options of a game that has ended say of its player.
    pub win: fn(&Options) -> Option<Win>,
    pub rungs: &'static [Rung],
}

/// A game that was won by hand, with no help.
#[derive(Clone, Copy)]
pub struct Win {
    pub moves: Count,
    pub is_fewest: bool,
}

pub struct Rung {
    /// As in a link. Progress is stored under it, so a task that is changed is a new one.
    task: &'static str,
    /// For later tries, where a draw would lose the point of the task.
    others: &'static [&'static str],
    /// It opens the code that does the same, or else the Why panel.
    code: &'static str,
    /// Someone who has won as much has nothing to learn here.
    known_after: Option<Win>,
    pub name: Words,
    pub ask: Words,
    pub found: Words,
}

/// One rung of one ladder.
#[derive(Clone, Copy)]
pub struct Challenge {
    pub ladder: &'static Ladder,
    pub index: usize,
}

impl PartialEq for Challenge {
    fn eq(&self, other: &Self) -> bool {
        (self.puzzle(), self.index) == (other.puzzle(), other.index)
    }
}

impl Ladder {
    pub fn challenges(&'static self) -> impl Iterator<Item = Challenge> + Clone {
        (0..self.rungs.len()).map(move |index| Challenge { ladder: self, index })
    }
}

impl Rung {
    fn is_known_after(&self, win: Win) -> bool {
        self.known_after.is_some_and(|enough| win.moves >= enough.moves && win.is_fewest >= enough.is_fewest)
    }
}

impl Challenge {
    /// The one that an address names. Without a `task` it is the next to do, for a player who has just `won`.
    pub fn named(address: &Options, won: &Options, progress: &Progress) -> Option<Challenge> {
        let ladder = LADDERS.iter().find(|ladder| address.get("puzzle") == Some(ladder.topic.name))?;
        let numbered =
            address.get("task").and_then(|task| ladder.challenges().nth(task.parse::<usize>().ok()?.checked_sub(1)?));
        numbered.or_else(|| progress.next(ladder, (ladder.win)(won)))
    }

    pub fn address(self) -> Options {
        Options::default().with("puzzle", self.puzzle()).with("task", self.index + 1)
    }

    pub fn puzzle(self) -> &'static str {
        self.ladder.topic.name
    }

    pub fn rung(self) -> &'static Rung {
        &self.ladder.rungs[self.index]
    }

    pub fn following(self) -> Option<Challenge> {
        self.ladder.challenges().nth(self.index + 1)
    }

    /// A game's code runs on the position of the try.
    pub fn code(self, round: u32) -> Options {
        let (code, exercise) = (options_of(self.rung().code), self.exercise(round));
        if self.is_game() && exercise != self.exercise(0) {
            exercise.without("mode").merged(&code.only(&["method", "panel"]))
        } else {
            code
        }
    }

    fn is_game(self) -> bool {
        ![PASCAL.name, FIBONACCI.name].contains(&self.puzzle())
    }

    pub fn is_program(self) -> bool {
        options_of(self.rung().task).get("mode") == Some("program")
    }

    fn link(self) -> String {
        format!("{}?{}", self.puzzle(), self.rung().task)
    }

    /// As the only task of a set, which can draw it and has a name for the work on it.
    fn as_set(self, task: Options) -> Option<TaskSet> {
        TaskSet::from_options(&task.with("puzzle", self.puzzle()).nested("1"), SUBJECTS).ok()
    }

    /// The exercise of a try. The first is the one that was written, and each later one differs from the last if it can.
    pub fn exercise(self, round: u32) -> Options {
        let Rung { task, others, .. } = *self.rung();
        let written = [&[task], others].concat()[round as usize % (others.len() + 1)];
        let first = self.as_set(options_of(written)).map(|set| set.draw(0, "")).unwrap_or_default();
        let Some(set) = self.as_set(first.clone().with("vary", "fair")).filter(|_| others.is_empty()) else {
            return first;
        };
        (1..=round % ROUNDS).fold(first, |last, round| {
            let mut draws = (0..DRAWS).map(|draw| set.draw(0, &format!("{round} {draw}")));
            draws.find(|drawn| *drawn != last).unwrap_or(last)
        })
    }

    /// The options with which the element gives the answer to that exercise.
    pub fn answer(self, round: u32) -> Options {
        match self.exercise(round) {
            exercise if self.is_game() => exercise.without("mode"),
            _ if self.is_program() => self.code(round),
            exercise => exercise.with("reviewed", true),
        }
    }

    /// What the device keeps the work of a try under.
    pub fn work(self, round: u32) -> String {
        let id = self.as_set(options_of(self.rung().task)).map(|set| set.task_id(0)).unwrap_or_default();
        if round == 0 { format!("challenge {id}") } else { format!("challenge {id} {round}") }
    }
}
