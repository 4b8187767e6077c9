//! What an element is there for: the option `mode`.

use super::{Choice, InputError, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Solve it in the fewest moves, or fill in its numbers.
    Exercise,
    /// Make a textbook method's moves.
    Follow,
    /// Count a recursion's calls.
    Count,
    Program,
}

impl Choice for Purpose {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("play", Purpose::Play),
        ("exercise", Purpose::Exercise),
        ("follow", Purpose::Follow),
        ("count", Purpose::Count),
        ("program", Purpose::Program),
    ];
}

impl Purpose {
    /// Those of a puzzle that is played.
    pub const OF_A_GAME: &[Purpose] = &[Purpose::Play, Purpose::Exercise, Purpose::Follow, Purpose::Program];

    pub fn among(options: &Options, offered: &[Purpose]) -> Result<Self, InputError> {
        let names: Vec<&str> = offered.iter().map(|purpose| purpose.name()).collect();
        Ok(offered[options.index_among("mode", &names)?])
    }
}
