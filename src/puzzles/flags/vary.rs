//! Other ropes of the same flags that are as hard. What this draws must never change: see teaching/sets/vary.rs.

use super::rules::Rope;
use super::solver::Tally;
use crate::engine::dice::Dice;
use crate::teaching::sets::vary::{Gauge, Vary};

impl Vary for Rope {
    fn nudged(&self, _: &Rope, dice: &mut Dice) -> Rope {
        let length = self.flags().len();
        self.with_exchanged(dice.roll(length), dice.roll(length))
    }

    fn mirrored(&self, _: &mut Dice) -> Rope {
        self.clone()
    }

    /// With the fewest swaps, the flags out of place give the number of cycles.
    fn character(&self) -> Option<usize> {
        Some(Tally::new(self).misplaced())
    }

    fn gauge(&self) -> Gauge<Rope> {
        let fewest = Tally::new(self).fewest();
        Box::new(move |other| Some(Tally::new(other).fewest().abs_diff(fewest).into()))
    }
}
