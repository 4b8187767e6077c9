//! The Tower of Hanoi as it is played: edits, gestures and narration, with no browser in them.

mod dealing;
mod editing;
mod gestures;
pub mod layout;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod lessons;
mod narration;
mod subgoals;
pub mod words;

pub use editing::{Edit, Side};
pub use gestures::Spot;
pub use narration::{Graph, describe_pegs};
pub use subgoals::Subgoals;

use super::{Hanoi, Stacks};
use crate::i18n::Lang;
use crate::model::Kind;
use crate::model::lines::Moment;
use crate::model::play::{Dealer, Playable, Scene};

/// Moves a second. A disc that is any faster comes back to each peg more than three times a second, which is a flash.
pub const CALM_RATE: f64 = 9.0;

pub const KIND: Kind = Kind {
    #[cfg(any(feature = "teaching", test))]
    lessons: lessons::ALL,
    ..Kind::played::<Hanoi>()
};

impl Playable for Hanoi {
    const TITLES: [fn(Lang) -> &'static str; 2] = [words::title, words::short_title];
    const DEALER: Option<Dealer<Hanoi>> = Some(dealing::DEALER);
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

/// How many of the smallest discs the current call is carrying.
pub fn carried(moment: &Moment) -> Option<u8> {
    u8::try_from(moment.frames.last()?.number("n")?).ok()
}
