//! Boards and squares as text.

use super::board::{Board, Goal, LONGEST_SIDE, Square};
use super::rules::Knight;
use super::words;
use crate::engine::{InputError, Options, text};

pub(super) fn read(options: &Options) -> Result<Knight, InputError> {
    let (width, height) = options.given("size").map_or(Ok((8, 8)), size)?;
    let blocked = squares("blocked", options.get("blocked").unwrap_or_default())?;
    let goal = match (one_square(options, "target")?, options.switch("closed")?) {
        (Some(_), true) => return Err(InputError::invalid("target", words::route_is_not_closed)),
        (Some(target), false) => Goal::Reach(target),
        (None, true) => Goal::ClosedTour,
        (None, false) => Goal::OpenTour,
    };
    Knight::new(Board { width, height, blocked, goal }, one_square(options, "start")?)
}

pub(super) fn write(knight: &Knight) -> Options {
    let board = knight.board();
    let mut options = Options::default().with("size", format!("{}x{}", board.width, board.height));
    if let Some(start) = knight.path().first() {
        options.set("start", start.to_string());
    }
    if !board.blocked.is_empty() {
        options.set("blocked", board.blocked.iter().map(Square::to_string).collect::<Vec<_>>().join(","));
    }
    match board.goal {
        Goal::OpenTour => options,
        Goal::ClosedTour => options.with("closed", true),
        Goal::Reach(target) => options.with("target", target),
    }
}

/// `8`, `5x6`, `5 × 6` or `5 by 6`.
fn size(written: &str) -> Result<(u16, u16), InputError> {
    let tidied = text::tidy(written).replace("by", " ").replace(['x', '×', '*', '✕', '乘'], " ");
    let refuse = |lang| words::bad_size(lang, text::excerpt(written), LONGEST_SIDE);
    let sides: Option<Vec<u128>> = text::items(&tidied).take(3).map(text::digits).collect();
    let (width, height) = match sides.as_deref() {
        Some(&[side]) => (side, side),
        Some(&[width, height]) => (width, height),
        _ => (0, 0),
    };
    match (width.min(height), width.max(height)) {
        (0, _) => Err(InputError::invalid("size", refuse)),
        (_, longer) if longer > LONGEST_SIDE.into() => Err(InputError::limit("size", refuse)),
        _ => Ok((width as u16, height as u16)),
    }
}

fn one_square(options: &Options, name: &str) -> Result<Option<Square>, InputError> {
    let written = options.get(name).unwrap_or_default();
    match squares(name, written)?[..] {
        [] => Ok(None),
        [square] => Ok(Some(square)),
        _ => Err(InputError::invalid(name, |lang| words::not_one_square(lang, text::excerpt(written)))),
    }
}

/// The square with lower-case `letters` for its file, and a rank from 1.
pub(super) fn named(letters: &str, rank: u64) -> Option<Square> {
    let file = letters.bytes().take(3).fold(0, |file, letter| file * 26 + u64::from(letter - b'a') + 1);
    (1..=3).contains(&letters.len()).then_some(())?;
    Some(Square::clamped(file - 1, rank.checked_sub(1)?))
}

/// Squares with anything between them that people put there: `b3,c5`, `b3 -> c5` or `b3c5`.
pub(super) fn squares(name: &str, written: &str) -> Result<Vec<Square>, InputError> {
    let tidied = text::tidy(written);
    let mut found = Vec::new();
    for item in text::items(&tidied).flat_map(|item| item.split(text::is_arrow)) {
        let mut rest = item;
        while !rest.is_empty() {
            let (letters, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
            let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            let square = digits.parse().ok().and_then(|rank| named(letters, rank));
            found.push(
                square
                    .ok_or_else(|| InputError::invalid(name, |lang| words::not_a_square(lang, text::excerpt(item))))?,
            );
            rest = after;
        }
    }
    Ok(found)
}
