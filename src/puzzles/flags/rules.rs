//! Ropes and legal swaps.

use super::words;
use crate::engine::{Choice, InputError};
use serde::{Deserialize, Serialize};

pub const MOST_FLAGS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    Blue,
    White,
    Red,
    Green,
}

impl Colour {
    /// In the default wanted order.
    pub const ALL: [Colour; 4] = [Colour::Blue, Colour::White, Colour::Red, Colour::Green];

    pub fn letter(self) -> char {
        match self {
            Colour::Blue => 'b',
            Colour::White => 'w',
            Colour::Red => 'r',
            Colour::Green => 'g',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Any,
    Adjacent,
}

impl Choice for Rule {
    const NAMED: &'static [(&'static str, Self)] = &[("any", Rule::Any), ("adjacent", Rule::Adjacent)];
}

/// Two places, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub left: usize,
    pub right: usize,
}

impl Swap {
    pub fn new(one: usize, other: usize) -> Self {
        Swap { left: one.min(other), right: one.max(other) }
    }
}

/// Flags, with the order they are wanted in. Every flag's colour is in that order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rope {
    flags: Vec<Colour>,
    order: Vec<Colour>,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffTheRope { flags: usize },
    SamePlace,
    NotNeighbours,
}

impl Rope {
    pub(super) fn new(flags: Vec<Colour>, order: Vec<Colour>, rule: Rule) -> Result<Self, InputError> {
        if flags.is_empty() {
            return Err(InputError::invalid("flags", words::no_flags));
        }
        let distinct = Colour::ALL.iter().filter(|colour| order.contains(colour)).count();
        if distinct < 2 || distinct != order.len() {
            let letters: String = order.iter().take(24).map(|colour| colour.letter()).collect();
            return Err(InputError::invalid("order", |lang| words::bad_order(lang, &letters)));
        }
        if let Some(stray) = Colour::ALL.iter().find(|colour| !order.contains(colour) && flags.contains(colour)) {
            return Err(InputError::invalid("order", |lang| words::colour_not_in_order(lang, stray.letter())));
        }
        Ok(Rope { flags, order, rule })
    }

    pub fn flags(&self) -> &[Colour] {
        &self.flags
    }

    pub(super) fn order(&self) -> &[Colour] {
        &self.order
    }

    pub(super) fn rule(&self) -> Rule {
        self.rule
    }

    pub(super) fn swap(&mut self, swap: Swap) -> Result<(), Illegal> {
        self.check(swap)?;
        self.flags.swap(swap.left, swap.right);
        Ok(())
    }

    /// Whatever the rule says of it.
    pub(super) fn with_exchanged(&self, one: usize, other: usize) -> Rope {
        let mut rope = self.clone();
        rope.flags.swap(one, other);
        rope
    }

    /// Each flag's colour as its place in the wanted order.
    pub(super) fn ranks(&self) -> Vec<u8> {
        let rank = Colour::ALL.map(|colour| self.order.iter().position(|&wanted| wanted == colour).unwrap_or(0) as u8);
        self.flags.iter().map(|&colour| rank[colour as usize]).collect()
    }

    pub(super) fn check(&self, Swap { left, right }: Swap) -> Result<(), Illegal> {
        match left.abs_diff(right) {
            _ if left.max(right) >= self.flags.len() => Err(Illegal::OffTheRope { flags: self.flags.len() }),
            0 => Err(Illegal::SamePlace),
            2.. if self.rule == Rule::Adjacent => Err(Illegal::NotNeighbours),
            _ => Ok(()),
        }
    }
}
