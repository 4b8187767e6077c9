//! Other positions that are as hard. What this draws must never change: see teaching/sets/vary.rs.

use super::rules::{Hanoi, Peg, Rule, Stacks};
use super::search::Distances;
use super::solver;
use crate::engine::dice::Dice;
use crate::engine::work::finish;
use crate::teaching::sets::vary::{Gauge, Vary};

/// On more than three pegs every distance to the goal is listed, which takes a few milliseconds up to this many positions.
const MOST_POSITIONS: u64 = 100_000;

impl Vary for Hanoi {
    /// The largest discs, which are in place, stay so.
    fn nudged(&self, original: &Hanoi, dice: &mut Dice) -> Hanoi {
        let (mut start, mut goal) = (*self.stacks(), *self.goal());
        let disc = 1 + dice.roll(self.discs().into()) as u8;
        let peg = Peg(dice.roll(self.pegs().into()) as u8);
        if disc > original.unsettled() {
            start.put(disc, peg);
            goal.put(disc, peg);
        } else if self.pegs() == 3 && dice.roll(2) == 0 {
            goal.put(disc, peg);
        } else {
            start.put(disc, peg);
        }
        self.between(start, goal)
    }

    fn mirrored(&self, dice: &mut Dice) -> Hanoi {
        let mut pegs: Vec<Peg> = (0..self.pegs()).map(Peg).collect();
        match self.rule() {
            Rule::Classic => dice.shuffle(&mut pegs),
            Rule::Cyclic => pegs.rotate_left(dice.roll(3)),
            Rule::Adjacent => pegs.swap(0, 2 * dice.roll(2)),
        }
        let renamed = |stacks: &Stacks| {
            Stacks::from_pegs((1..=self.discs()).map(|disc| pegs[usize::from(stacks.peg_of(disc).0)]))
        };
        let (start, goal) = (renamed(self.stacks()), renamed(self.goal()));
        let is_reversed = self.rule() != Rule::Cyclic && dice.roll(2) == 0;
        if is_reversed { self.between(goal, start) } else { self.between(start, goal) }
    }

    /// A tower stays a tower, and a largest disc that must move twice still must.
    fn character(&self) -> Option<usize> {
        let [from_tower, to_tower] =
            [self.stacks(), self.goal()].map(|side| side.tower_peg(self.unsettled()).is_some());
        let moves_twice =
            matches!(solver::once_and_twice(self), [Some(once), Some(twice)] if twice.moves() < once.moves());
        let traits = usize::from(from_tower) + 2 * usize::from(to_tower) + 4 * usize::from(moves_twice);
        (!(from_tower && to_tower)).then_some(traits)
    }

    fn gauge(&self) -> Gauge<Hanoi> {
        let original = *self;
        if self.pegs() == 3 {
            let fewest = |hanoi: &Hanoi| Some(solver::by_formula(hanoi)?.moves());
            let wanted = fewest(&original);
            return Box::new(move |other| Some(fewest(other)?.abs_diff(wanted?)));
        }
        if u64::from(self.pegs()).saturating_pow(self.unsettled().into()) > MOST_POSITIONS {
            return Box::new(|_| None);
        }
        let distances = finish(Distances::to_goal(self, self.unsettled()));
        Box::new(move |other| Some(distances.of(other)?.abs_diff(distances.of(&original)?)))
    }
}
