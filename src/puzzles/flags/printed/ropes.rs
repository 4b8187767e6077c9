//! The whole rope as a program prints it: `[2, 0, 1]`, `r w b`, `RWB` or `red white blue`.

use super::unseen::restore_swaps;
use super::words;
use crate::engine::Options;
use crate::engine::transcript::candidate::{Candidate, Change, Steps};
use crate::engine::transcript::lexer::Dialect;
use crate::engine::transcript::ranking::OtherTask;
use crate::i18n::Phrase;
use crate::puzzles::flags::notation;
use crate::puzzles::flags::rules::{Colour, Rope, Swap};
use std::ops::Range;

/// Fewer digits than this are more likely a swap or some pointers.
const SHORTEST_IN_DIGITS: usize = 4;
/// The most numbers, such as pointers, that may stand before a rope with nothing to set them apart.
const MOST_BEFORE: usize = 3;
/// A line this long is kept from costing more than its own size.
const LONGEST_LINE: usize = 1_000_000;

/// Flags that stand together on a line. Each is a digit, or its colour's letter.
#[derive(Default)]
struct Run {
    symbols: Vec<u8>,
    /// Where each begins in the line, and where the last ends.
    starts: Vec<u32>,
    end: usize,
}

pub struct Ropes<'r> {
    start: &'r Rope,
    last: Vec<Colour>,
    steps: Steps<Swap>,
    /// The first rope of all, whatever its length.
    first: Option<Vec<u8>>,
}

impl<'r> Ropes<'r> {
    pub fn new(start: &'r Rope) -> Self {
        Ropes { start, last: start.flags().to_vec(), steps: Steps::new(), first: None }
    }

    pub fn play(&mut self) -> Option<Candidate<Rope>> {
        let restored = restore_swaps(self.start, &mut self.steps.steps);
        let mut candidate = self.steps.play(self.start, &|_, swap| Ok(swap))?;
        candidate.may_hide_moves = restored.is_none();
        let count = restored.filter(|&count| count > 0);
        candidate.assumptions.extend(count.map(|count| Phrase::new(|lang| words::like_swaps(lang, count))));
        Some(candidate)
    }

    pub fn other_task(&self) -> Option<OtherTask> {
        let flags = String::from_utf8_lossy(self.first.as_ref()?);
        Some(OtherTask { changes: Options::default().with("flags", flags), is_certain: false })
    }

    /// Digits stand for the rope's colours in the order that they are wanted.
    fn colours(&self, symbols: &[u8]) -> Option<Vec<Colour>> {
        let present = self.start.order().iter().copied().filter(|colour| self.start.flags().contains(colour));
        let present: Vec<Colour> = present.collect();
        notation::colours("", str::from_utf8(symbols).ok()?, &present).ok()
    }

    fn reach(&mut self, number: u32, flags: Vec<Colour>) {
        let mut changed = (0..flags.len()).filter(|&place| flags[place] != self.last[place]);
        let change = match [changed.next(), changed.next(), changed.next()] {
            [None, ..] => Change::None,
            [Some(left), Some(right), None] if (flags[left], flags[right]) == (self.last[right], self.last[left]) => {
                Change::Move(Swap { left, right })
            }
            _ => Change::Leap,
        };
        if self.steps.push(number, change) {
            self.last = flags;
        }
    }
}

impl Dialect for Ropes<'_> {
    fn position_in(&mut self, number: u32, line: &str) -> Option<(u32, Range<usize>)> {
        let length = self.last.len();
        let mut found: Option<Range<usize>> = None;
        for run in runs_in(line.get(..LONGEST_LINE).map_or(line, |_| "")) {
            let is_digits = run.symbols[0].is_ascii_digit();
            let is_long = run.symbols.len() >= SHORTEST_IN_DIGITS;
            let kinds = (0..=u8::MAX).filter(|symbol| run.symbols.contains(symbol));
            if self.first.is_none() && is_long && kinds.count() <= Colour::ALL.len() {
                self.first = Some(run.symbols.clone());
            }
            let Some(before) = run.symbols.len().checked_sub(length) else { continue };
            let is_bracketed = line[..run.starts[0] as usize].trim_end().ends_with('[') && length > 2;
            let could_be = !is_digits || length >= SHORTEST_IN_DIGITS || is_bracketed;
            let flags = self.colours(&run.symbols[before..]).filter(|_| could_be && before <= MOST_BEFORE);
            // With numbers before it, only the right count of each colour shows that it is a rope.
            let count = |flags: &[Colour], colour| flags.iter().filter(|&&flag| flag == colour).count();
            let is_same = |flags: &Vec<Colour>| Colour::ALL.iter().all(|&c| count(flags, c) == count(&self.last, c));
            if let Some(flags) = flags.filter(|flags| before == 0 || is_same(flags)) {
                self.reach(number, flags);
                found = Some(found.map_or(run.starts[before] as usize, |span| span.start)..run.end);
            }
        }
        found.map(|part| (number, part))
    }
}

/// A bracket, a label or any other word ends a run.
fn runs_in(line: &str) -> impl Iterator<Item = Run> {
    let (mut place, mut ended) = (0, false);
    std::iter::from_fn(move || {
        let mut run = Run::default();
        while !ended {
            let rest = &line[place..];
            let gap = rest.find(char::is_alphanumeric).unwrap_or(rest.len());
            let word = &rest[gap..];
            let word = &word[..word.find(|c: char| !c.is_alphanumeric()).unwrap_or(word.len())];
            let symbols = symbols(word);
            let is_other_kind = run.symbols.first().map(u8::is_ascii_digit) != symbols.first().map(u8::is_ascii_digit);
            let is_apart = rest[..gap].contains(['[', ']', '(', ')', '{', ':', '=', '>', '.']) || symbols.len() > 1;
            let is_whole = run.starts.get(1).is_some_and(|second| *second == run.starts[0]);
            if !run.symbols.is_empty() && (is_other_kind || is_apart || is_whole) {
                return Some(run);
            }
            run.starts.extend(symbols.iter().map(|_| (place + gap) as u32));
            run.symbols.extend(symbols);
            place += gap + word.len();
            (run.end, ended) = (place, word.is_empty());
        }
        None
    })
}

/// One flag or, where nothing was printed between them, several.
fn symbols(word: &str) -> Vec<u8> {
    match word.as_bytes() {
        [] => Vec::new(),
        digits @ [b'0'..=b'9', ..] if digits.len() == 1 || digits.len() >= SHORTEST_IN_DIGITS => {
            if digits.iter().all(u8::is_ascii_digit) { digits.to_vec() } else { Vec::new() }
        }
        _ => notation::colour_words(word).iter().map(|colour| colour.letter() as u8).collect(),
    }
}
