//! What a puzzle supplies so that there is always a next game.

use crate::engine::dice::Dice;
use crate::i18n::Lang;

/// Every position that it gives has a solution, and is not solved already.
pub struct Dealer<P> {
    pub size: fn(&P) -> Size,
    /// One of that size, under the same rules.
    pub deal: fn(&P, u16, &mut Dice) -> P,
    /// If this is the textbook's position, such as a tower, the same at that size.
    pub standard: fn(&P, u16) -> Option<P>,
    /// One on which the obvious way is not the shortest. What it draws must never change.
    pub daily: fn(&mut Dice) -> P,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub label: fn(Lang) -> &'static str,
    pub value: u16,
    /// The least and the most that are dealt.
    pub limits: [u16; 2],
}

/// So many draws give another position, wherever there is one to speak of.
const DRAWS: usize = 20;

impl Size {
    pub fn changed(self, by: i8) -> u16 {
        self.value.saturating_add_signed(by.into()).clamp(self.limits[0], self.limits[1])
    }
}

impl<P: PartialEq> Dealer<P> {
    /// The game that follows `setup`, so many sizes larger.
    pub fn next(&self, setup: &P, by: i8, dice: &mut Dice) -> P {
        let size = (self.size)(setup).changed(by);
        if let Some(standard) = (self.standard)(setup, size).filter(|_| by != 0) {
            return standard;
        }
        let mut dealt = (self.deal)(setup, size, dice);
        for _ in 1..DRAWS {
            if dealt == *setup {
                dealt = (self.deal)(setup, size, dice);
            }
        }
        dealt
    }
}
