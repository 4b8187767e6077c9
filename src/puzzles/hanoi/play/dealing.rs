//! New games.

use super::words;
use crate::engine::dice::Dice;
use crate::model::play::{Dealer, Size};
use crate::puzzles::hanoi::{Hanoi, MOST_DISCS, Peg, Rule, solver};

const DAILY_DISCS: u16 = 5;

pub const DEALER: Dealer<Hanoi> = Dealer {
    size: |hanoi| Size { label: words::discs, value: hanoi.discs().into(), limits: [1, MOST_DISCS.into()] },
    deal,
    standard,
    daily,
};

fn scattered(discs: u16, pegs: u8, dice: &mut Dice) -> Vec<Peg> {
    (0..discs).map(|_| Peg(dice.roll(pegs.into()) as u8)).collect()
}

/// The goal stays. The largest disc is off its peg, so that every disc has a part to play.
fn deal(hanoi: &Hanoi, discs: u16, dice: &mut Dice) -> Hanoi {
    let goal: Vec<Peg> = (1..=discs as u8).map(|disc| hanoi.goal().peg_of(disc.min(hanoi.discs()))).collect();
    loop {
        let start = scattered(discs, hanoi.pegs(), dice);
        if start.last() != goal.last() {
            return Hanoi::new(&start, &goal, hanoi.pegs(), hanoi.rule()).unwrap_or(*hanoi);
        }
    }
}

fn standard(hanoi: &Hanoi, discs: u16) -> Option<Hanoi> {
    let (from, to) = hanoi.tower_pegs().filter(|(from, to)| from != to)?;
    Hanoi::new(&vec![from; discs.into()], &vec![to; discs.into()], hanoi.pegs(), hanoi.rule()).ok()
}

/// Every textbook moves the largest disc once, and here it saves three moves or more to move it twice.
fn daily(dice: &mut Dice) -> Hanoi {
    loop {
        let (start, goal) = (scattered(DAILY_DISCS, 3, dice), scattered(DAILY_DISCS, 3, dice));
        if let Ok(hanoi) = Hanoi::new(&start, &goal, 3, Rule::Classic)
            && start.last() != goal.last()
            && let [Some(once), Some(twice)] = solver::once_and_twice(&hanoi)
            && twice.moves() + 3 <= once.moves()
        {
            return hanoi;
        }
    }
}
