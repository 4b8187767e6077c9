//! The Tower of Hanoi as it is played: edits, gestures and narration, with no browser in them.

mod code;
mod editing;
mod gestures;
pub mod layout;
mod narration;
mod program;
pub mod words;

pub use code::{CallTree, Phase, carried};
pub use editing::{Edit, Side};
pub use gestures::Spot;
pub use narration::{Graph, describe_pegs};

use super::{Hanoi, Move, Peg, Stacks};
use crate::model::play::{Playable, Scene};
use crate::model::program::{Assignment, Pair};

impl Playable for Hanoi {
    const ASSIGNMENT: &'static dyn Assignment = &program::Program;

    fn move_from([from, to]: Pair) -> Move {
        Move { from: Peg(from as u8), to: Peg(to as u8) }
    }
}

/// The side that is on the large pegs.
pub fn side_shown(scene: &Scene<Hanoi>) -> Side {
    if scene.stage.arranging { scene.editor.side } else { Side::Start }
}

/// What is on the large pegs, and what is on the small ones.
pub fn stacks_shown(scene: &Scene<Hanoi>) -> [Stacks; 2] {
    let hanoi = &scene.position;
    match side_shown(scene) {
        Side::Start => [*hanoi.stacks(), *hanoi.goal()],
        Side::Goal => [*hanoi.goal(), *hanoi.stacks()],
    }
}
