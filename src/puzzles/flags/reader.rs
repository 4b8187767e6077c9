//! Finds swaps in a program's output.

use super::rules::{MOST_FLAGS, Rope, Swap};
use super::words;
use crate::engine::transcript::{Line, Reader, Reading, Token, number_pairs};
use crate::engine::{self, InputError, Options, Puzzle};
use crate::i18n::Phrase;

#[derive(Default)]
pub struct SwapReader {
    pairs: Vec<(usize, [u64; 2])>,
}

impl Reader<Rope> for SwapReader {
    fn take(&mut self, line: &Line) {
        let says = |word| line.tokens.contains(&Token::Word(word));
        // The partition's three pointers.
        if ["low", "mid", "high"].into_iter().all(says) && !says("swap") {
            return;
        }
        self.pairs.extend(number_pairs(line, &line.tokens).into_iter().map(|pair| (line.number, pair)));
    }

    fn finish(self, setup: &Options, base: Option<u64>) -> Result<Reading<Rope>, InputError> {
        let mut reading = Reading::new(Rope::from_options(setup)?);
        let base = reading.choose_base(base, self.pairs.iter().flat_map(|&(_, pair)| pair));
        for (line, pair) in self.pairs {
            match pair.map(|number| number.checked_sub(base).map(|place| place.min(MOST_FLAGS as u64) as usize)) {
                // Dijkstra's partition prints these, and they change nothing.
                [Some(one), Some(other)] if one == other && one < reading.start.flags().len() => {
                    reading.also_read.push(line)
                }
                [Some(one), Some(other)] => reading.entries.push((line, Ok(Swap::new(one, other)))),
                _ => reading.entries.push((line, Err(Phrase::new(engine::words::below_base)))),
            }
        }
        if !reading.also_read.is_empty() {
            reading.assumptions.push(Phrase::new(|lang| words::self_swaps(lang, reading.also_read.len())));
        }
        Ok(reading)
    }
}
