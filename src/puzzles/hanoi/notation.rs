//! Positions and moves as text.

use super::rules::{Hanoi, MOST_DISCS, MOST_PEGS, Move, Peg, Rule};
use super::words;
use crate::engine::{self, InputError, Options, text};

const DEFAULT_DISCS: u64 = 4;
/// Far more than 64 discs need, however they are spaced.
const LONGEST_POSITION: usize = 4_000;

pub(super) fn read(options: &Options) -> Result<Hanoi, InputError> {
    let pegs = options.number("pegs", 3..=MOST_PEGS.into())?.unwrap_or(3) as u8;
    let rule = options.choice("rule")?;
    if rule != Rule::Classic && pegs != 3 {
        return Err(InputError::invalid("rule", words::rule_needs_three_pegs));
    }
    let stated = options.number("discs", 1..=MOST_DISCS.into())?;
    let start = options.get("start").map(|written| position("start", written, pegs)).transpose()?;
    let goal = options.given("goal").map(|written| position("goal", written, pegs)).transpose()?;
    let tower_height = stated.or(goal.as_ref().map(|goal| goal.len() as u64)).unwrap_or(DEFAULT_DISCS);
    let start = start.unwrap_or_else(|| vec![Peg(0); tower_height as usize]);
    let goal = goal.unwrap_or_else(|| vec![Peg(pegs - 1); start.len()]);
    if let Some(count) = stated.filter(|&count| count as usize != start.len()) {
        return Err(InputError::invalid("discs", |lang| words::counts_differ(lang, count, start.len())));
    }
    Hanoi::new(&start, &goal, pegs, rule)
}

pub(super) fn write(hanoi: &Hanoi) -> Options {
    let options = Options::default().with("start", hanoi.stacks().letters(hanoi.discs()));
    let options = options.with("goal", hanoi.goal().letters(hanoi.discs())).with_choice("rule", hanoi.rule());
    if hanoi.pegs() == 3 { options } else { options.with("pegs", hanoi.pegs()) }
}

/// A letter, or a digit counted from 1.
fn peg(symbol: char) -> Option<Peg> {
    match symbol {
        'a'..='z' => Some(Peg(symbol as u8 - b'a')),
        '1'..='9' => Some(Peg(symbol as u8 - b'1')),
        _ => None,
    }
}

/// Each disc's peg, smallest disc first.
pub(super) fn position(name: &str, written: &str, pegs: u8) -> Result<Vec<Peg>, InputError> {
    let too_many = || InputError::limit(name, |lang| words::too_many_discs(lang, MOST_DISCS));
    if written.len() > LONGEST_POSITION {
        return Err(too_many());
    }
    // Most positions are as we write them, and a program may ask for thousands.
    let is_clean = written.bytes().all(|letter| letter.wrapping_sub(b'A') < pegs);
    if is_clean && (1..=MOST_DISCS.into()).contains(&written.len()) {
        return Ok(written.bytes().map(|letter| Peg(letter - b'A')).collect());
    }
    let tidied = text::tidy(written);
    let one_peg = |symbol: char| {
        peg(symbol).filter(|peg| peg.0 < pegs).ok_or_else(|| {
            InputError::invalid(name, |lang| words::not_a_peg(lang, symbol.to_ascii_uppercase(), Peg(pegs - 1), pegs))
        })
    };
    let found: Vec<Peg> = match inner_lists(&tidied) {
        lists if lists.len() > 1 && !tidied.contains(|c: char| c.is_ascii_alphabetic()) => by_peg(name, &lists, pegs)?,
        _ => tidied.chars().filter(|&symbol| !text::is_separator(symbol)).map(one_peg).collect::<Result<_, _>>()?,
    };
    match found.len() {
        0 => Err(InputError::missing(name)),
        count if count > MOST_DISCS.into() => Err(too_many()),
        _ => Ok(found),
    }
}

/// The contents of each innermost pair of brackets.
fn inner_lists(tidied: &str) -> Vec<&str> {
    tidied
        .split(['[', '(', '{', '【'])
        .skip(1)
        .filter_map(|rest| Some(rest.split_once([']', ')', '}', '】'])?.0))
        .collect()
}

/// One list of discs for each peg, such as `[[3,2,1],[],[]]`. A list may run upwards or downwards.
fn by_peg(name: &str, lists: &[&str], pegs: u8) -> Result<Vec<Peg>, InputError> {
    if lists.len() != usize::from(pegs) {
        return Err(InputError::invalid(name, |lang| words::one_list_per_peg(lang, lists.len(), pegs)));
    }
    let count = lists.iter().map(|list| text::items(list).count()).sum();
    let mut found = vec![None; count];
    for (list, peg) in lists.iter().zip((0..).map(Peg)) {
        let mut discs = Vec::new();
        for item in text::items(list) {
            let index = text::digits(item).and_then(|disc| usize::try_from(disc).ok()?.checked_sub(1));
            let Some(place @ None) = index.and_then(|index| found.get_mut(index)) else {
                return Err(InputError::invalid(name, |lang| words::not_a_new_disc(lang, text::excerpt(item), count)));
            };
            *place = Some(peg);
            discs.push(index);
        }
        if !discs.is_sorted() && !discs.iter().rev().is_sorted() {
            return Err(InputError::invalid(name, |lang| words::out_of_order(lang, peg)));
        }
    }
    Ok(found.into_iter().flatten().collect())
}

/// Pegs in twos, with or without arrows: `AC,AB` or `1->3 1->2`.
pub(super) fn moves(written: &str) -> Result<Vec<Move>, InputError> {
    let refuse =
        |part: &str| InputError::invalid("moves", |lang| engine::words::not_a_move(lang, text::excerpt(part), "AC,AB"));
    let tidied = text::tidy(written);
    let (mut moves, mut lifted, mut last) = (Vec::new(), None, "");
    for item in text::items(&tidied) {
        let symbols: Vec<char> = item.chars().filter(|&symbol| !text::is_arrow(symbol)).collect();
        if symbols.len() > 1 && (lifted.is_some() || symbols.len() % 2 == 1) {
            return Err(refuse(if lifted.is_some() { last } else { item }));
        }
        for symbol in symbols {
            let to = peg(symbol).filter(|peg| peg.0 < MOST_PEGS).ok_or_else(|| refuse(item))?;
            match lifted.take() {
                Some(from) => moves.push(Move { from, to }),
                None => (lifted, last) = (Some(to), item),
            }
        }
    }
    if lifted.is_some() { Err(refuse(last)) } else { Ok(moves) }
}
