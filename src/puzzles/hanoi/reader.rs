//! Finds Hanoi moves in a program's output.

use super::rules::{Hanoi, Move, Peg};
use super::words;
use crate::engine::transcript::Token::{self, Close, Colon, Dot, Joiner, Labelled, Number, Open, Word};
use crate::engine::transcript::{Line, Reader, Reading, number_pairs};
use crate::engine::{self, InputError, Options, Puzzle};
use crate::i18n::Phrase;

const DISC_WORDS: &[&str] = &["disk", "disc", "ring", "plate", "盘", "盤", "碟", "子", "片"];
/// Other names for the first, second and third peg.
const PEG_NAMES: [&[&str]; 3] = [
    &["x", "left", "source", "src", "start", "origin", "左"],
    &["y", "middle", "mid", "center", "centre", "auxiliary", "aux", "helper", "spare", "temp", "中"],
    &["z", "right", "destination", "dest", "dst", "target", "end", "goal", "右"],
];

struct Written {
    line: usize,
    pegs: [u64; 2],
    disc: Option<u64>,
}

/// A program names its pegs in one way throughout, so each way is tried on every line and the one that reads most wins.
#[derive(Default)]
pub struct HanoiReader {
    lettered: Vec<Written>,
    named: Vec<Written>,
    numbered: Vec<Written>,
    /// Whether the heading of our own CSV has been seen; its second column is the disc.
    has_disc_column: bool,
}

impl Reader<Hanoi> for HanoiReader {
    fn take(&mut self, line: &Line) {
        if describes_a_whole_tower(&line.tokens) {
            return;
        }
        let (mut discs, tokens) = stated_discs(&line.tokens);
        let numbers: Vec<u64> =
            tokens.iter().filter_map(|token| if let Number(n) = token { Some(*n) } else { None }).collect();
        let as_csv = || line.text.replace([' ', '"'], "").replace([';', '\t'], ",");
        if discs.is_empty() && numbers.is_empty() && as_csv().starts_with("move,disc,") {
            self.has_disc_column = true;
        } else if self.has_disc_column && discs.is_empty() {
            discs.extend(numbers.get(1));
        }
        let reversed = is_reversed(&tokens);
        let record = |found: &mut Vec<Written>, pairs: Vec<[u64; 2]>| {
            let stated = discs.len() == pairs.len();
            for (index, [first, second]) in pairs.into_iter().enumerate() {
                let pegs = if reversed { [second, first] } else { [first, second] };
                found.push(Written { line: line.number, pegs, disc: stated.then(|| discs[index]) });
            }
        };
        let lettered = in_twos(letters(&tokens));
        if lettered.is_empty() {
            record(&mut self.named, in_twos(tokens.iter().filter_map(peg_name).collect()));
            let bare_triple =
                if let [Number(_), Number(from), Number(to)] = tokens[..] { Some(vec![[from, to]]) } else { None };
            // Beside a lone peg letter, numbers are the discs on that peg.
            if letters(&tokens).is_empty() {
                record(&mut self.numbered, bare_triple.unwrap_or_else(|| number_pairs(line, &tokens)));
            }
        }
        record(&mut self.lettered, lettered);
    }

    fn finish(self, setup: &Options, base: Option<u64>) -> Result<Reading<Hanoi>, InputError> {
        let mut reading = Reading::new(Hanoi::from_options(setup)?);
        let (mut peg_base, mut disc_base) = (0, base);
        let written = if self.numbered.len() > self.lettered.len().max(self.named.len()) {
            peg_base = reading.choose_base(base, self.numbered.iter().flat_map(|written| written.pegs));
            // Pegs from 0 with discs from 1 is common.
            disc_base = None;
            self.numbered
        } else if self.named.len() > self.lettered.len() {
            reading.assumptions.push(Phrase::new(words::named_pegs));
            self.named
        } else {
            self.lettered
        };
        let disc_base = disc_base.unwrap_or_else(|| u64::from(written.iter().all(|written| written.disc != Some(0))));
        if written.iter().any(|written| written.disc.is_some()) {
            reading.assumptions.push(Phrase::new(|lang| words::smallest_disc(lang, disc_base)));
        }
        let mut position = reading.start;
        let mut stopped = false;
        for Written { line, pegs, disc } in written {
            let [from, to] = pegs.map(|peg| peg.checked_sub(peg_base).map(|peg| Peg(peg.min(25) as u8)));
            let Some(step) = from.zip(to).map(|(from, to)| Move { from, to }) else {
                reading.entries.push((line, Err(Phrase::new(engine::words::below_base))));
                continue;
            };
            let top = position.stacks().top(step.from).map(|top| u64::from(top) - 1 + disc_base);
            let wrong_disc = disc.zip(top).filter(|(stated, top)| stated != top && !stopped);
            let fault =
                wrong_disc.map(|(stated, top)| Phrase::new(|lang| words::not_on_top(lang, stated, step.from, top)));
            stopped = stopped || fault.is_some() || position.play(step).is_err();
            reading.entries.push((line, fault.map_or(Ok(step), Err)));
        }
        Ok(reading)
    }
}

/// "Moving 3 discs from A to C" is a heading, and so is "将3个盘子从A移到C"; "第3个盘子" is one disc.
fn describes_a_whole_tower(tokens: &[Token]) -> bool {
    tokens.windows(2).enumerate().any(|(index, pair)| match pair {
        [Number(2..) | Word("all"), Word("disks" | "discs" | "rings")] => true,
        [Number(2..), Word("个" | "個")] => !tokens[..index].ends_with(&[Word("第")]),
        _ => false,
    })
}

/// The discs that a line names, and its other tokens.
fn stated_discs<'a>(tokens: &[Token<'a>]) -> (Vec<u64>, Vec<Token<'a>>) {
    let is_disc = |word: &str| DISC_WORDS.contains(&word);
    let (mut discs, mut others, mut rest) = (Vec::new(), Vec::new(), tokens);
    loop {
        let (disc, after) = match rest {
            // "Move a disk": the article is no peg.
            [Word("a"), Word(word), after @ ..] if word.is_ascii() && (is_disc(word) || *word == "single") => {
                rest = if matches!(after, [Number(_), ..]) { &rest[1..] } else { after };
                continue;
            }
            // "Move disk 1 -> 3" names two pegs and no disc.
            [Word(word), Number(_), Joiner, Number(_), ..] if is_disc(word) => (None, &rest[1..]),
            [Word("第"), Number(disc), Word("个" | "個" | "号" | "號"), after @ ..] => (Some(disc), after),
            [Number(disc), Word("号" | "號"), Word("盘" | "盤" | "圆" | "圓" | "碟"), after @ ..] => {
                (Some(disc), after)
            }
            [Labelled(word, disc), after @ ..]
            | [Word(word), Number(disc), after @ ..]
            | [Word(word), Colon | Word("number" | "no"), Number(disc), after @ ..]
            | [Word(word), Word("no"), Dot, Number(disc), after @ ..]
            | [Word(word), Open, Number(disc), Close, after @ ..]
                if is_disc(word) && !(*word == "子" && others.ends_with(&[Word("柱")])) =>
            {
                (Some(disc), after)
            }
            // "using B" names the spare peg.
            [Word("using" | "via"), Word("peg" | "rod" | "tower"), _, after @ ..]
            | [Word("using" | "via"), _, after @ ..] => (None, after),
            [other, after @ ..] => {
                others.push(*other);
                (None, after)
            }
            [] => return (discs, others),
        };
        discs.extend(disc);
        rest = after;
    }
}

/// "to C from A".
fn is_reversed(tokens: &[Token]) -> bool {
    let place = |word| tokens.iter().position(|&token| token == Word(word));
    place("to").zip(place("from")).is_some_and(|(to, from)| to < from && !tokens[from..].contains(&Word("to")))
}

/// The pegs written as letters, singly or as `AC`.
fn letters(tokens: &[Token]) -> Vec<u64> {
    let words = || tokens.iter().filter_map(|token| if let Word(word) = token { Some(*word) } else { None });
    let is_prose = words().filter(|word| word.len() > 2).count() > 2;
    let is_pegs = |word: &&str| match word.as_bytes() {
        [b'a'..=b'h'] => true,
        [b'a'..=b'e', b'a'..=b'e'] => !is_prose,
        _ => false,
    };
    words().filter(is_pegs).flat_map(str::bytes).map(|letter| u64::from(letter - b'a')).collect()
}

fn peg_name(token: &Token) -> Option<u64> {
    let Word(word) = token else { return None };
    PEG_NAMES.iter().position(|names| names.contains(word)).map(|peg| peg as u64)
}

fn in_twos(pegs: Vec<u64>) -> Vec<[u64; 2]> {
    if let (pairs, []) = pegs.as_chunks() { pairs.to_vec() } else { Vec::new() }
}
