//! Ropes and swaps as text.

use super::rules::{Colour, MOST_FLAGS, Rope, Swap};
use super::words;
use crate::engine::{self, InputError, Options, text};
use crate::i18n::grouped;

const DEFAULT_FLAGS: &str = "rwbrbwwrbwbrbwrbrw";
/// Room for a million flags written as quoted words.
const LONGEST_TEXT: usize = 16 * MOST_FLAGS;

pub(super) fn read(options: &Options) -> Result<Rope, InputError> {
    let rule = options.choice("rule")?;
    let order = options.given("order").map(order).transpose()?;
    let flags =
        colours("flags", options.get("flags").unwrap_or(DEFAULT_FLAGS), order.as_deref().unwrap_or(&Colour::ALL))?;
    let order = order.unwrap_or_else(|| default_order(&flags).to_vec());
    Rope::new(flags, order, rule)
}

pub(super) fn write(rope: &Rope) -> Options {
    let options = Options::default().with("flags", letters(rope.flags())).with_choice("rule", rope.rule());
    if rope.order() == default_order(rope.flags()) { options } else { options.with("order", letters(rope.order())) }
}

pub(super) fn letters(colours: &[Colour]) -> String {
    colours.iter().map(|colour| colour.letter()).collect()
}

fn default_order(flags: &[Colour]) -> &'static [Colour] {
    &Colour::ALL[..if flags.contains(&Colour::Green) { 4 } else { 3 }]
}

fn order(written: &str) -> Result<Vec<Colour>, InputError> {
    let order = colours("order", written, &Colour::ALL)?;
    let repeats = (1..order.len().min(5)).any(|place| order[..place].contains(&order[place]));
    if order.len() < 2 || repeats {
        return Err(InputError::invalid("order", |lang| words::bad_order(lang, text::excerpt(written))));
    }
    Ok(order)
}

/// Letters, colour words, or digits. Digits take the colours of `palette` in ascending order.
pub(super) fn colours(name: &str, written: &str, palette: &[Colour]) -> Result<Vec<Colour>, InputError> {
    let too_many = || InputError::limit(name, |lang| words::too_many_flags(lang, grouped(MOST_FLAGS)));
    if written.len() > LONGEST_TEXT {
        return Err(too_many());
    }
    let tidied = text::tidy(written);
    let found = match tidied.trim_start_matches(text::is_separator).chars().next() {
        None => return Err(InputError::missing(name)),
        Some('0'..='9') => from_digits(name, &tidied, palette)?,
        Some(_) => from_words(name, &tidied)?,
    };
    match found.len() {
        0 => Err(InputError::missing(name)),
        1..=MOST_FLAGS => Ok(found),
        _ => Err(too_many()),
    }
}

/// The colours that `tidied` begins with, and the rest of it.
fn leading_colours(tidied: &str) -> (Vec<Colour>, &str) {
    let (mut found, mut symbols) = (Vec::new(), tidied.chars());
    loop {
        let here = symbols.as_str();
        let (colour, rest_of_word) = match symbols.next() {
            Some('b' | '蓝' | '藍') => (Colour::Blue, "lue"),
            Some('w' | '白') => (Colour::White, "hite"),
            Some('r' | '红' | '紅') => (Colour::Red, "ed"),
            Some('g' | '绿' | '綠') => (Colour::Green, "reen"),
            Some(other) if text::is_separator(other) || "色旗-".contains(other) => continue,
            _ => return (found, here),
        };
        found.push(colour);
        if symbols.as_str().bytes().next() == rest_of_word.bytes().next() {
            symbols = symbols.as_str().strip_prefix(rest_of_word).map_or(symbols, str::chars);
        }
    }
}

/// None at all, unless the whole of `word` is colours.
pub(super) fn colour_words(word: &str) -> Vec<Colour> {
    if let (colours, "") = leading_colours(word) { colours } else { Vec::new() }
}

fn from_words(name: &str, tidied: &str) -> Result<Vec<Colour>, InputError> {
    let (found, rest) = leading_colours(tidied);
    let Some(other) = rest.chars().next() else { return Ok(found) };
    // Quote a short word whole, and of a long run only the symbol.
    let begin = tidied[..tidied.len() - rest.len()].trim_end_matches(|c| !text::is_separator(c)).len();
    let word = text::items(&tidied[begin..]).next().filter(|word| word.len() <= 12);
    Err(not_a_colour(name, word.unwrap_or(&other.to_string())))
}

fn from_digits(name: &str, tidied: &str, palette: &[Colour]) -> Result<Vec<Colour>, InputError> {
    if let Some(item) = text::items(tidied).find(|item| text::digits(item).is_none()) {
        return Err(not_a_colour(name, item.trim_start_matches(|c: char| c.is_ascii_digit())));
    }
    // In "10, 20, 5" the items are numbers, not runs of flags.
    let is_list = text::items(tidied).nth(1).is_some() && text::items(tidied).all(|item| item.len() <= 2);
    if let Some(item) = text::items(tidied).find(|item| is_list && item.len() == 2) {
        return Err(InputError::invalid(name, |lang| words::one_digit_each(lang, item)));
    }
    let used: Vec<u8> = (b'0'..=b'9').filter(|digit| tidied.as_bytes().contains(digit)).collect();
    if used.len() > palette.len() {
        return Err(InputError::invalid(name, |lang| words::too_many_digits(lang, used.len(), palette.len())));
    }
    Ok(tidied.bytes().filter_map(|byte| Some(palette[used.iter().position(|&digit| digit == byte)?])).collect())
}

fn not_a_colour(name: &str, part: &str) -> InputError {
    InputError::invalid(name, |lang| words::not_a_colour(lang, text::excerpt(part)))
}

/// Places in twos, counted from 1: `1-18,2-3` or `(1, 18) (2, 3)`.
pub(super) fn swaps(written: &str) -> Result<Vec<Swap>, InputError> {
    let refuse = |part: &str| {
        InputError::invalid("moves", |lang| engine::words::not_a_move(lang, text::excerpt(part), "1-18,2-3"))
    };
    let tidied = text::tidy(written);
    let (mut swaps, mut first, mut last) = (Vec::new(), None, "");
    for item in text::items(&tidied) {
        let numbers: Vec<&str> = item.split(text::is_arrow).filter(|number| !number.is_empty()).collect();
        if numbers.len() > 2 || (numbers.len() == 2 && first.is_some()) {
            return Err(refuse(if first.is_some() { last } else { item }));
        }
        for number in numbers {
            let place = text::digits(number).filter(|&place| place > 0).ok_or_else(|| refuse(item))?;
            let place = (place - 1).min(MOST_FLAGS as u128) as usize;
            match first.take() {
                Some(other) => swaps.push(Swap::new(other, place)),
                None => (first, last) = (Some(place), item),
            }
        }
    }
    if first.is_some() { Err(refuse(last)) } else { Ok(swaps) }
}
