//! What an element is there for: the option `mode`, and the grade that an exercise has.

use super::words;
use crate::engine::{Choice, InputError, Options};
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Exercise,
    Program,
}

impl Choice for Purpose {
    const NAMED: &'static [(&'static str, Self)] =
        &[("play", Purpose::Play), ("exercise", Purpose::Exercise), ("program", Purpose::Program)];
}

impl Purpose {
    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Purpose::Play => words::mode_play(lang),
            Purpose::Exercise => words::mode_exercise(lang),
            Purpose::Program => words::mode_program(lang),
        }
    }

    pub fn among(options: &Options, offered: &[Purpose]) -> Result<Self, InputError> {
        let names: Vec<&str> = offered.iter().map(|purpose| purpose.name()).collect();
        Ok(offered[options.index_among("mode", &names)?])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// From 0 to 1. `None` while the fewest moves are being searched for.
    pub score: Option<f64>,
    /// Whether the learner has come to an end, and does not merely have part of the credit so far.
    pub is_finished: bool,
}
