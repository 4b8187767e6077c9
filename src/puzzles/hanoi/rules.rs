//! Positions and legal moves.

use super::words;
use crate::engine::{Choice, InputError};
use serde::{Deserialize, Serialize};
use std::fmt;

pub const MOST_DISCS: u8 = 64;
pub const MOST_PEGS: u8 = 5;

/// A peg, counted from 0 and shown as a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peg(pub u8);

impl Peg {
    /// Of the first three pegs, the one that is neither of these two.
    pub fn third(self, other: Peg) -> Peg {
        Peg(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        char::from(b'A' + self.0.min(25)).fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    pub(super) fn reversed(self) -> Move {
        Move { from: self.to, to: self.from }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Classic,
    /// A→B→C→A only.
    Cyclic,
    /// Never between A and C.
    Adjacent,
}

impl Choice for Rule {
    const NAMED: &'static [(&'static str, Self)] =
        &[("classic", Rule::Classic), ("cyclic", Rule::Cyclic), ("adjacent", Rule::Adjacent)];
}

impl Rule {
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Rule::Classic => from != to,
            Rule::Cyclic => to.0 == (from.0 + 1) % 3,
            Rule::Adjacent => from.0.abs_diff(to.0) == 1,
        }
    }
}

/// The discs on each peg, one bit a disc. Size alone decides their order, so every value is a legal position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stacks([u64; MOST_PEGS as usize]);

/// The bits of discs 1 to `count`.
pub(super) fn smallest(count: u8) -> u64 {
    u64::MAX.checked_shr(u32::from(MOST_DISCS - count)).unwrap_or(0)
}

impl Stacks {
    pub fn tower(discs: u8, peg: Peg) -> Self {
        let mut stacks = Stacks::default();
        stacks.put_run(0, discs, peg);
        stacks
    }

    /// Each disc's peg, smallest disc first.
    pub fn from_pegs(pegs: impl IntoIterator<Item = Peg>) -> Self {
        let mut stacks = Stacks::default();
        (0..MOST_DISCS).zip(pegs).for_each(|(bit, peg)| stacks.0[usize::from(peg.0)] |= 1 << bit);
        stacks
    }

    pub(super) fn bits(&self) -> [u64; MOST_PEGS as usize] {
        self.0
    }

    /// Disc 1 is the smallest.
    pub fn peg_of(&self, disc: u8) -> Peg {
        // Without a branch, which random positions would mispredict.
        let is_on = |peg: usize| (self.0[peg] >> (disc - 1) & 1) as u8;
        Peg(is_on(1) + 2 * is_on(2) + 3 * is_on(3) + 4 * is_on(4))
    }

    /// The largest of discs 1 to `count` that is not on `peg`, or 0.
    pub(super) fn largest_off(&self, peg: Peg, count: u8) -> u8 {
        MOST_DISCS - (smallest(count) & !self.0[usize::from(peg.0)]).leading_zeros() as u8
    }

    pub fn top(&self, peg: Peg) -> Option<u8> {
        self.0.get(usize::from(peg.0)).filter(|&&stack| stack != 0).map(|stack| stack.trailing_zeros() as u8 + 1)
    }

    /// How many discs on `peg` are larger than `disc`: the level at which it rests there.
    pub fn level(&self, disc: u8, peg: Peg) -> u8 {
        (self.0[usize::from(peg.0)] & !smallest(disc)).count_ones() as u8
    }

    pub fn put(&mut self, disc: u8, peg: Peg) {
        self.put_run(disc - 1, disc, peg);
    }

    /// Puts the discs larger than `above`, up to `largest`, on `peg`.
    pub(super) fn put_run(&mut self, above: u8, largest: u8, peg: Peg) {
        let run = smallest(largest) & !smallest(above);
        for stack in &mut self.0 {
            *stack &= !run;
        }
        if let Some(stack) = self.0.get_mut(usize::from(peg.0)) {
            *stack |= run;
        }
    }

    /// The peg that holds all of discs 1 to `count`, if one does.
    pub(super) fn tower_peg(&self, count: u8) -> Option<Peg> {
        self.0.iter().position(|stack| stack & smallest(count) == smallest(count)).map(|peg| Peg(peg as u8))
    }

    /// From the top down.
    pub(super) fn discs_on(&self, peg: Peg) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let stack = self.0[usize::from(peg.0)];
        (1..=MOST_DISCS).filter(move |disc| stack >> (disc - 1) & 1 == 1)
    }

    pub fn letters(&self, discs: u8) -> String {
        (1..=discs).map(|disc| char::from(b'A' + self.peg_of(disc).0)).collect()
    }
}

/// A position, with its goal and its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hanoi {
    stacks: Stacks,
    goal: Stacks,
    discs: u8,
    pegs: u8,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchPeg { pegs: u8 },
    SamePeg,
    EmptyPeg(Peg),
    OntoSmaller { disc: u8, smaller: u8 },
    AgainstRule(Rule),
}

impl Hanoi {
    /// From each disc's peg, smallest disc first.
    pub(super) fn new(start: &[Peg], goal: &[Peg], pegs: u8, rule: Rule) -> Result<Self, InputError> {
        let fits = |position: &[Peg]| position.iter().all(|peg| peg.0 < pegs);
        if !(3..=MOST_PEGS).contains(&pegs) || !fits(start) || !fits(goal) {
            return Err(InputError::invalid("pegs", |lang| words::no_such_peg(lang, Peg(pegs.saturating_sub(1)))));
        } else if rule != Rule::Classic && pegs != 3 {
            return Err(InputError::invalid("rule", words::rule_needs_three_pegs));
        } else if !(1..=MOST_DISCS.into()).contains(&start.len()) {
            return Err(InputError::limit("start", |lang| words::too_many_discs(lang, MOST_DISCS)));
        } else if goal.len() != start.len() {
            return Err(InputError::invalid("goal", |lang| words::counts_differ(lang, goal.len(), start.len())));
        }
        let [stacks, goal] = [start, goal].map(|position| Stacks::from_pegs(position.iter().copied()));
        Ok(Hanoi { stacks, goal, discs: start.len() as u8, pegs, rule })
    }

    /// The same puzzle at another position. `None` unless that has the same discs, on its pegs.
    pub(super) fn at(&self, stacks: Stacks) -> Option<Self> {
        let (own, beyond) = stacks.0.split_at(self.pegs.into());
        let has_every_disc = own.iter().fold(0, |discs, stack| discs | stack) == smallest(self.discs);
        (has_every_disc && beyond.iter().all(|&stack| stack == 0)).then_some(Hanoi { stacks, ..*self })
    }

    /// The same discs, pegs and rule, between two other positions of them.
    pub(super) fn between(&self, stacks: Stacks, goal: Stacks) -> Self {
        Hanoi { stacks, goal, ..*self }
    }

    pub fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    pub(super) fn goal(&self) -> &Stacks {
        &self.goal
    }

    pub(super) fn discs(&self) -> u8 {
        self.discs
    }

    pub(super) fn pegs(&self) -> u8 {
        self.pegs
    }

    pub(super) fn rule(&self) -> Rule {
        self.rule
    }

    pub(super) fn make_move(&mut self, step: Move) -> Result<(), Illegal> {
        let disc = self.check(step)?;
        self.stacks.put(disc, step.to);
        Ok(())
    }

    /// The largest disc that is off its goal peg, or 0. No shortest solution moves a larger one.
    pub fn unsettled(&self) -> u8 {
        let differing = self.stacks.0.iter().zip(&self.goal.0).fold(0, |bits, (now, wanted)| bits | now ^ wanted);
        MOST_DISCS - differing.leading_zeros() as u8
    }

    /// The disc that `step` would move.
    pub(super) fn check(&self, Move { from, to }: Move) -> Result<u8, Illegal> {
        if from.0.max(to.0) >= self.pegs {
            return Err(Illegal::NoSuchPeg { pegs: self.pegs });
        }
        let disc = self.stacks.top(from).ok_or(Illegal::EmptyPeg(from))?;
        match self.stacks.top(to) {
            _ if from == to => Err(Illegal::SamePeg),
            _ if !self.rule.allows(from, to) => Err(Illegal::AgainstRule(self.rule)),
            Some(smaller) if smaller < disc => Err(Illegal::OntoSmaller { disc, smaller }),
            _ => Ok(disc),
        }
    }
}
