//! New games.

use super::words;
use crate::engine::Puzzle;
use crate::engine::dice::Dice;
use crate::model::play::{Dealer, Size};
use crate::puzzles::flags::solver::Tally;
use crate::puzzles::flags::{Colour, MOST_FLAGS_ON_PAGE, Rope, Rule};

const DAILY_FLAGS: u16 = 16;

pub const DEALER: Dealer<Rope> = Dealer {
    size: |rope| Size { label: words::count, value: rope.flags().len() as u16, limits: [2, MOST_FLAGS_ON_PAGE as u16] },
    deal: |rope, count, dice| shuffled(rope.order(), rope.rule(), count, dice),
    standard: |_, _| None,
    daily,
};

/// The colours have equal shares. There are two at least, so some order of them is not the wanted one.
fn shuffled(order: &[Colour], rule: Rule, count: u16, dice: &mut Dice) -> Rope {
    let mut flags: Vec<Colour> = (0..count.into()).map(|place: usize| order[place % order.len()]).collect();
    loop {
        dice.shuffle(&mut flags);
        if let Some(rope) = Rope::new(flags.clone(), order.to_vec(), rule).ok().filter(|rope| !rope.is_solved()) {
            return rope;
        }
    }
}

/// Four colours, where working from the left takes three swaps more than the fewest, or worse.
fn daily(dice: &mut Dice) -> Rope {
    loop {
        let rope = shuffled(&Colour::ALL, Rule::Any, DAILY_FLAGS, dice);
        let tally = Tally::new(&rope);
        if tally.fewest() >= 8 && tally.fewest() + 3 <= swaps_from_the_left(tally) {
            return rope;
        }
    }
}

/// Each place in turn takes the nearest flag of its colour.
fn swaps_from_the_left(Tally { mut ranks, wanted, .. }: Tally) -> u64 {
    let mut swaps = 0;
    for (place, rank) in wanted.into_iter().enumerate() {
        if let Some(nearest) = (place..ranks.len()).find(|&other| ranks[other] == rank) {
            ranks.swap(place, nearest);
            swaps += u64::from(nearest != place);
        }
    }
    swaps
}
