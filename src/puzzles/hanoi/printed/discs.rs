//! The disc that a line names, held against the disc that is on top.

use super::words;
use crate::engine::Puzzle;
use crate::engine::transcript::selection::ABSENT;
use crate::i18n::Phrase;
use crate::puzzles::hanoi::rules::{Hanoi, Move, Peg};

/// A record's slots for a number that is called a disc, and for one that only may be.
pub const NAMED: usize = 2;
pub const UNLABELLED: usize = 3;

/// What the program calls the smallest disc, and the largest.
#[derive(Clone, Copy)]
pub struct Numbering {
    smallest: u32,
    largest: u32,
    heeds_unlabelled: bool,
}

impl Numbering {
    /// Up from 1 and from 0, and then down to each.
    pub fn all(start: &Hanoi) -> [Numbering; 4] {
        let discs = u32::from(start.discs());
        let ends = [(1, discs), (0, discs - 1), (discs, 1), (discs - 1, 0)];
        ends.map(|(smallest, largest)| Numbering { smallest, largest, heeds_unlabelled: true })
    }

    /// Where the disc that the program calls `name` is.
    pub fn peg_of(self, position: &Hanoi, name: u32) -> Result<Peg, Phrase> {
        let disc = (1..=position.discs()).find(|&disc| self.name(disc) == name);
        disc.map(|disc| position.stacks().peg_of(disc)).ok_or_else(|| Phrase::new(words::no_such_disc))
    }

    /// The one that agrees best with the moves. `None` if the lines name no disc.
    pub fn find(
        start: &Hanoi,
        steps: impl Iterator<Item = (Option<Move>, [u32; 4])>,
        base: Option<u64>,
    ) -> Option<Numbering> {
        let mut tallies = Numbering::all(start).map(|numbering| (numbering, 0));
        let (mut position, mut stated, mut is_named) = (*start, 0, false);
        // For each numbering, a bit for each disc that it names rightly.
        let mut shown = [0u64; 4];
        for (step, values) in steps {
            let Some((step, top)) = step.and_then(|step| Some((step, position.stacks().top(step.from)?))) else {
                break;
            };
            is_named |= values[NAMED] != ABSENT;
            if let Some(disc) = tallies[0].0.stated(values) {
                stated += 1;
                for ((numbering, agreed), discs) in tallies.iter_mut().zip(&mut shown) {
                    if numbering.name(top) == disc {
                        *agreed += 1;
                        *discs |= 1 << (top - 1);
                    }
                }
            }
            if position.play(step).is_err() {
                break;
            }
        }
        // An unusual numbering has to fit well to be believed.
        let is_believed = |agreed: usize| agreed * 3 >= stated * 2 && agreed > 0;
        let usual = tallies[usize::from(base == Some(0))];
        // It takes two discs to show that the numbers run downwards.
        let is_shown = |index: usize| index < 2 || shown[index].count_ones() >= 2;
        let rivals = (0..tallies.len()).filter(|&index| is_shown(index)).map(|index| tallies[index]);
        let rivals = rivals.filter(|&(_, agreed)| base.is_none() && is_believed(agreed));
        let (numbering, agreed) = rivals.fold(usual, |best, rival| if rival.1 > best.1 { rival } else { best });
        let heeds_unlabelled = stated >= 3 && is_believed(agreed);
        (is_named || heeds_unlabelled).then_some(Numbering { heeds_unlabelled, ..numbering })
    }

    pub fn check(self, position: &Hanoi, step: Move, values: [u32; 4]) -> Result<Move, Phrase> {
        match (self.stated(values), position.stacks().top(step.from).map(|top| self.name(top))) {
            (Some(stated), Some(top)) if stated != top => {
                Err(Phrase::new(|lang| words::not_on_top(lang, stated, step.from, top)))
            }
            _ => Ok(step),
        }
    }

    pub fn assumption(self) -> Phrase {
        Phrase::new(|lang| words::smallest_disc(lang, self.smallest))
    }

    fn stated(self, values: [u32; 4]) -> Option<u32> {
        let unlabelled = if self.heeds_unlabelled { values[UNLABELLED] } else { ABSENT };
        Some(values[NAMED].min(unlabelled)).filter(|&disc| disc != ABSENT)
    }

    fn name(self, disc: u8) -> u32 {
        let larger_than_smallest = u32::from(disc) - 1;
        if self.smallest <= self.largest {
            self.smallest + larger_than_smallest
        } else {
            self.smallest - larger_than_smallest
        }
    }
}
