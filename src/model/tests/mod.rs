//! The laws of the model. Each file but the first two holds one law to cases that are worth knowing by name.

mod monkey;
pub(crate) mod user;

mod arranging;
mod checking;
mod claims;
mod code;
mod counts;
mod drills;
mod exercises;
mod explorers;
mod hints;
mod keeping;
mod lectures;
mod listings;
mod methods;
mod next_game;
mod nothing_lost;
mod programs;
