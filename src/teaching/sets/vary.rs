//! `vary`: another position of the same size, with the same fewest moves.
//!
//! A set must give the same tasks for ever. So this file, the puzzles' `vary.rs` and `Dice` never change what they draw,
//! and they ask only for facts, such as a distance, that no better solver could answer differently.

use crate::engine::dice::Dice;
use crate::engine::{Choice, Count, Puzzle};

/// Part of every seed. A new way to draw would need a new value of the option `vary`.
pub const VERSION: &str = "vary 1";
/// How many random changes each try begins with. Where a far position cannot be mended, a near one may be.
const KICKS: [usize; 9] = [60, 60, 60, 60, 20, 8, 4, 2, 1];
/// How many changes may be tried in mending one.
const PATIENCE: usize = 150;

/// The option `vary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    None,
    /// Any position that is as long.
    Wide,
    /// One that is as long, and as hard too.
    Fair,
}

impl Choice for Variation {
    const NAMED: &'static [(&'static str, Self)] =
        &[("false", Variation::None), ("true", Variation::Wide), ("fair", Variation::Fair)];
}

/// How far a position's fewest moves are from those of the one that made this gauge. 0 is a proof that they are the same.
pub type Gauge<P> = Box<dyn Fn(&P) -> Option<Count>>;

pub trait Vary: Puzzle {
    /// With one small random change, and the same size. `original` is the teacher's.
    fn nudged(&self, original: &Self, dice: &mut Dice) -> Self;

    /// One of its images under the puzzle's symmetries.
    fn mirrored(&self, dice: &mut Dice) -> Self;

    fn gauge(&self) -> Gauge<Self>;

    /// What a fair draw keeps besides the length. `None` where only a mirror image is known to be as hard.
    fn character(&self) -> Option<usize>;
}

/// Scrambles `setup`, and mends that by keeping each change that brings it no further from being as hard.
/// `method_gap` is as the gauge, for the moves of a method that is to be followed.
pub fn vary<P: Vary>(
    setup: &P,
    how: Variation,
    gauge: &Gauge<P>,
    method_gap: &dyn Fn(&P) -> Option<Count>,
    dice: &mut Dice,
) -> P {
    let character = (how == Variation::Fair).then(|| setup.character());
    let method_gap = |position: &P| {
        let is_unlike = character.is_some_and(|character| position.character() != character);
        Some(method_gap(position)? + Count::from(is_unlike))
    };
    let gap_of = |position: &P| Some(method_gap(position)? + gauge(position)?);
    let mut mended = |kick: usize| {
        let mut position = (0..kick).fold(setup.clone(), |position, _| position.nudged(setup, dice));
        let mut gap = gap_of(&position)?;
        for _ in 0..PATIENCE {
            if gap == 0 {
                break;
            }
            let next = position.nudged(setup, dice);
            if let Some(next_gap) = gap_of(&next).filter(|&next_gap| next_gap <= gap) {
                position = next;
                gap = next_gap;
            }
        }
        (gap == 0).then_some(position)
    };
    let found =
        KICKS.into_iter().filter(|_| character != Some(None)).find_map(&mut mended).unwrap_or_else(|| setup.clone());
    // A method's ties are not symmetric.
    Some(found.mirrored(dice)).filter(|image| method_gap(image) == Some(0)).unwrap_or(found)
}
