//! The labels of the pegs in a printed position. They are names like those in a move, and are matched in the same way.

use super::names::{self, Naming};
use super::words;
use crate::engine::sort;
use crate::engine::transcript::vocabulary::{Sense, sense_of};
use crate::i18n::Phrase;
use crate::puzzles::hanoi::rules::{Hanoi, Peg};

/// What tells each of `texts` from the others: the `a` of `peg a holds:`. `None` unless every one has such a part.
pub fn labels(mut texts: Vec<&str>) -> Option<Vec<String>> {
    // Whatever they all end with goes, but a word goes whole or not at all.
    loop {
        texts.iter_mut().for_each(|text| *text = text.trim_end_matches(|c: char| !c.is_alphanumeric()));
        let common = last_word(texts[0]);
        if common.is_empty() || !texts.iter().all(|text| last_word(text) == common) {
            break;
        }
        texts.iter_mut().for_each(|text| *text = &text[..text.len() - common.len()]);
    }
    let labels: Vec<String> = texts.iter().map(|text| last_name(text).to_owned()).collect();
    (0..labels.len())
        .all(|index| !labels[index].is_empty() && !labels[..index].contains(&labels[index]))
        .then_some(labels)
}

fn is_spaced(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2e80}'
}

/// In a script without spaces, that is one character.
fn last_word(text: &str) -> &str {
    let last = text.char_indices().next_back().map_or(0, |(at, _)| at);
    &text[text.trim_end_matches(is_spaced).len().min(last)..]
}

/// As [`last_word`], but a name in such a script may have several characters.
fn last_name(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| c.is_alphanumeric() && !is_spaced(c));
    if before.len() < text.len() { &text[before.len()..] } else { last_word(text) }
}

/// Each label's last character, if they differ in nothing else, as `a` and `b` or `peg1` and `peg2` do.
fn endings(labels: &[String]) -> Option<Vec<u32>> {
    let stem = labels.first()?.as_bytes().split_last()?.1;
    let ending = |label: &String| match label.as_bytes().strip_prefix(stem)? {
        &[last] => Some(last.into()),
        _ => None,
    };
    labels.iter().map(ending).collect()
}

fn sense(label: &str) -> Sense {
    let characters = label.split_inclusive(|_| true).filter(|character| character.len() > 2);
    [label].into_iter().chain(characters).map(sense_of).find(|&sense| sense != Sense::None).unwrap_or_default()
}

/// Whether every label says which peg it is.
pub fn are_clear(hanoi: &Hanoi, labels: &[String]) -> bool {
    endings(labels).is_some()
        || labels.iter().all(|label| sense(label) != Sense::None) && orders(hanoi, labels).len() == 1
}

/// Each way to give the labels their pegs, with what it assumes. The first is nearest to the order of printing.
pub fn orders(hanoi: &Hanoi, labels: &[String]) -> Vec<(Vec<Peg>, Option<Phrase>)> {
    let places: Vec<u32> = (0..hanoi.pegs().into()).collect();
    let senses: Vec<(u32, Sense)> = (0..).zip(labels.iter().map(|label| sense(label))).collect();
    let (values, namings) = match endings(labels) {
        Some(letters) if letters.iter().all(|&letter| (letter as u8).is_ascii_lowercase()) => {
            let letters: Vec<u32> = letters.iter().map(|letter| letter - u32::from('`')).collect();
            let namings = names::letter_namings(hanoi, &mut letters.iter().copied());
            (letters, namings)
        }
        Some(digits) => {
            let first = digits.iter().min().copied().unwrap_or(0);
            (digits, vec![Naming::counted(first, 1.0, None)])
        }
        None if senses.len() == 3 => (places.clone(), names::matchings(hanoi, &senses)),
        // With more pegs, the source comes first and the target last.
        None => {
            let rank = |&(_, sense): &(u32, Sense)| u64::from(sense != Sense::Source) + u64::from(sense == Sense::Goal);
            let mut pegs = places.clone();
            (0..).zip(sort::by_key(&senses, rank)).for_each(|(peg, (place, _))| pegs[place as usize] = peg);
            (pegs, vec![Naming::counted(0, 1.0, None)])
        }
    };
    let pegs = |naming: Naming| {
        let pegs = values.iter().map(|&value| naming.peg(value).filter(|peg| peg.0 < hanoi.pegs()));
        Some((pegs.collect::<Option<_>>()?, naming.assumption))
    };
    let mut orders: Vec<(Vec<Peg>, _)> = namings.into_iter().filter_map(pegs).collect();
    let by_place: Vec<Peg> = (0..hanoi.pegs()).map(Peg).collect();
    if orders.len() != 1 && (orders.is_empty() || orders.iter().any(|(pegs, _)| *pegs == by_place)) {
        orders.insert(0, (by_place, Some(Phrase::new(words::pegs_by_place))));
    }
    orders
}
