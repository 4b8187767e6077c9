//! What an element is there for: the option `mode`.

use super::{Choice, InputError, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum TaskMode {
    Play,
    /// Solve it in the fewest moves, or fill in its numbers.
    Exercise,
    /// Make a textbook method's moves.
    Follow,
    /// Count a recursion's calls.
    Count,
    Program,
    /// Solve it by a program of one's own, and paste its moves.
    Output,
}

impl Choice for TaskMode {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("play", TaskMode::Play),
        ("exercise", TaskMode::Exercise),
        ("follow", TaskMode::Follow),
        ("count", TaskMode::Count),
        ("program", TaskMode::Program),
        ("output", TaskMode::Output),
    ];
}

impl TaskMode {
    /// Those of a puzzle that is played.
    pub const OF_A_GAME: &[TaskMode] =
        &[TaskMode::Play, TaskMode::Exercise, TaskMode::Follow, TaskMode::Program, TaskMode::Output];

    pub fn among(options: &Options, offered: &[TaskMode]) -> Result<Self, InputError> {
        let names: Vec<&str> = offered.iter().map(|purpose| purpose.name()).collect();
        Ok(offered[options.index_among("mode", &names)?])
    }
}
