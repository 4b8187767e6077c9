//! What the puzzles share, with no browser in it: the traits they implement, options as text, and the game around them.

mod camera;
pub(crate) mod dice;
mod error;
pub(crate) mod exercise;
mod game;
pub(crate) mod history;
mod knowledge;
pub(crate) mod link;
mod look;
mod options;
mod playback;
mod puzzle;
mod recording;
mod review;
mod runs;
mod saved;
pub(crate) mod sort;
mod step;
pub mod text;
pub(crate) mod timeline;
pub mod transcript;
pub(crate) mod words;
pub mod work;

pub use camera::{Camera, Place};
pub use error::{ErrorCode, InputError};
pub use exercise::{Exercise, Mode};
pub use game::{Game, Progress};
pub use link::{ACTIVITY_LENGTH, GAME_OPTIONS, LINK_MOVES, LinkLoss};
pub use look::{Controls, Look, Theme};
pub use options::{Choice, Options};
pub use playback::{Playback, SPEEDS, Transport};
pub use puzzle::{Answer, Budget, Count, Plan, Puzzle, Remaining, Trace, Verdict};
pub use recording::Recording;
pub use review::{Marks, Review, mark, score};
pub use timeline::{Author, Timeline};
