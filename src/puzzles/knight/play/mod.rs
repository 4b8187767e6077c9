//! The knight's board as it is played: edits, gestures and narration, with no browser in them.

mod dealing;
mod editing;
mod gestures;
pub mod layout;
#[cfg(any(feature = "teaching", test))]
pub(super) mod lessons;
mod narration;
pub mod words;

pub use narration::describe_board;

use super::{Goal, Knight, LONGEST_SIDE_BY_HAND, Square};
use crate::engine::work::pause;
use crate::engine::{Budget, Puzzle, Verdict};
use crate::i18n::Lang;
use crate::model::Kind;
use crate::model::play::{Dealer, Playable};

/// Squares that a search for a start may look at, over all the starts that it tries.
const MOST_SQUARES_TRIED: usize = 5 * (LONGEST_SIDE_BY_HAND as usize).pow(4);

pub const KIND: Kind = Kind {
    #[cfg(any(feature = "teaching", test))]
    lessons: lessons::ALL,
    ..Kind::played::<Knight>()
};

impl Playable for Knight {
    const TITLES: [fn(Lang) -> &'static str; 2] = [words::title, words::short_title];
    const DEALER: Option<Dealer<Knight>> = Some(dealing::DEALER);

    async fn find_start(&self, budget: Budget) -> Verdict<Knight, ()> {
        let board = self.board();
        let likeliest = self.placed().and_then(|placed| placed.here());
        let others = board.squares().filter(|&square| self.is_free(square) && board.goal != Goal::Reach(square));
        for (tried, square) in likeliest.into_iter().chain(others).enumerate() {
            if tried * board.area() > MOST_SQUARES_TRIED {
                return Verdict::Undecided;
            }
            let mut placed = self.clone();
            placed.extend(square);
            match placed.search(budget).await {
                Verdict::Solved(_) => return Verdict::Solved(placed),
                // A closed tour passes every square, so one start speaks for all.
                Verdict::Impossible(_) if board.goal == Goal::ClosedTour => break,
                Verdict::Impossible(_) => pause(tried as f32 / board.area() as f32).await,
                Verdict::Undecided | Verdict::PastLimit => return Verdict::Undecided,
            }
        }
        Verdict::Impossible(())
    }

    /// Two jumps to a byte, as digits from 1 in base 9, so that a million squares are quick to put in a tab's storage.
    fn pack(&self, jumps: Vec<Square>) -> Vec<u8> {
        let mut here = self.here().unwrap_or_default();
        let mut packed = vec![0; jumps.len().div_ceil(2)];
        for index in 0..jumps.len() {
            let to = jumps[index];
            let (right, up, wide) = (to.x > here.x, to.y > here.y, to.x.abs_diff(here.x) == 2);
            packed[index / 2] = 9 * packed[index / 2] + 1 + (right as u8 | (up as u8) << 1 | (wide as u8) << 2);
            here = to;
        }
        packed
    }

    fn unpack(&self, packed: &[u8]) -> Option<Vec<Square>> {
        let mut here = self.here().unwrap_or_default();
        let mut jumps = Vec::with_capacity(2 * packed.len());
        for index in 0..2 * packed.len() {
            let digit = if index % 2 == 0 { packed[index / 2] / 9 } else { packed[index / 2] % 9 };
            let Some(bits) = digit.checked_sub(1) else { continue };
            let (across, up) = if bits & 4 > 0 { (2, 1) } else { (1, 2) };
            here.x = here.x.wrapping_add_signed(if bits & 1 > 0 { across } else { -across });
            here.y = here.y.wrapping_add_signed(if bits & 2 > 0 { up } else { -up });
            jumps.push(here);
        }
        Some(jumps)
    }
}
