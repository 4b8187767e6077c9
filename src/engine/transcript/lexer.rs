//! Text as tokens: words, numbers and names, each with the punctuation that came before it.

use super::vocabulary::{Sense, sense_of, tells_what_was_expected};
use super::{lines, words};
use crate::engine::work::pause;
use crate::engine::{InputError, text};
use crate::i18n::grouped;
use std::ops::Range;

/// With these, a text's tokens never take much more than five times its size.
pub const MOST_LINES: usize = 1_000_000;
const MOST_TOKENS: usize = 5_000_000;
/// The value of a number that is no peg, place or square: it is negative, a fraction, a time, or huge.
pub const OUT_OF_RANGE: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A peg or a square. Each puzzle picks out its own.
    Name,
}

/// Where several marks stand together, the last of these that applies is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    /// Also a semicolon, a tab or a bar.
    Comma,
    /// Also an equals sign, or whatever else ends a label.
    Colon,
    Bracket,
    /// Also a dash.
    Arrow,
    BackArrow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// A short word is a number in letters, with a = 1 and aa = 27. Any other word has a hash.
    pub value: u32,
    pub kind: Kind,
    pub sense: Sense,
    pub gap: Gap,
}

/// What a puzzle adds to the reading of tokens.
pub trait Dialect {
    /// Sees each tidied line first. A position makes no tokens, so if one ends on this line, it gives the line where
    /// that began, and the part of this line that it takes up.
    fn position_in(&mut self, _number: u32, _line: &str) -> Option<(u32, Range<usize>)> {
        None
    }

    /// Adds a token, perhaps as a name.
    fn push(&mut self, tokens: &mut Vec<Token>, token: Token) {
        tokens.push(token);
    }
}

pub struct Text {
    pub tokens: Vec<Token>,
    /// For each line that has tokens: its number, from 1, and where they begin.
    starts: Vec<(u32, u32)>,
}

impl Text {
    pub async fn read(printed: &str, dialect: &mut dyn Dialect) -> Result<Text, InputError> {
        // Growing a vector would need room for it twice over.
        let room = printed.chars().filter(|c| c.is_alphanumeric()).count().min(printed.len() / 2 + 1).min(MOST_TOKENS);
        let mut text = Text { tokens: Vec::with_capacity(room), starts: Vec::new() };
        let (mut done, mut senses) = (0, Senses::default());
        for (number, line) in (1..).zip(lines(printed)) {
            done += line.len() + 1;
            let mut line = tidied(line);
            if tells_what_was_expected(&line) {
                line.clear();
            }
            if let Some((first, part)) = dialect.position_in(number, &line) {
                line.replace_range(part, " ");
                while let Some((_, start)) = text.starts.pop_if(|(above, _)| *above >= first) {
                    text.tokens.truncate(start as usize);
                }
            }
            let start = text.tokens.len();
            cut(&line, &mut senses, &mut text.tokens, dialect);
            if text.tokens.len() > start {
                text.starts.push((number, start as u32));
            }
            if text.starts.len() > MOST_LINES || text.tokens.len() >= MOST_TOKENS {
                let cause = |lang| words::too_much_text(lang, grouped(MOST_LINES), grouped(MOST_TOKENS));
                return Err(InputError::limit("moves", cause));
            }
            if number % 1000 == 0 {
                pause(done as f32 / printed.len() as f32).await;
            }
        }
        Ok(text)
    }

    /// Each line's number, with the places of its tokens.
    pub fn lines(&self) -> impl Iterator<Item = (u32, Range<usize>)> {
        let ends = self.starts.iter().skip(1).map(|&(_, start)| start as usize).chain([self.tokens.len()]);
        self.starts.iter().zip(ends).map(|(&(number, start), end)| (number, start as usize..end))
    }

    /// The tokens of the line before the one that holds token `place`.
    pub fn line_above(&self, place: usize) -> &[Token] {
        match self.starts[..self.starts.partition_point(|&(_, start)| start as usize <= place)] {
            [.., (_, above), (_, own)] => &self.tokens[above as usize..own as usize],
            _ => &[],
        }
    }
}

/// As [`text::tidy`], and without a terminal's colour codes.
pub fn tidied(line: &str) -> String {
    let line = text::tidy(line);
    let Some((plain, coded)) = line.split_once("\u{1b}[") else { return line };
    let after_code = |part| str::split_once(part, char::is_alphabetic).map_or("", |(_, rest)| rest);
    [plain].into_iter().chain(coded.split("\u{1b}[").map(after_code)).collect()
}

/// A program prints the same few words over and over, so each is looked up once.
struct Senses([(u32, Sense); 256]);

impl Default for Senses {
    fn default() -> Self {
        Senses([(0, Sense::None); 256])
    }
}

impl Senses {
    fn word(&mut self, word: &str) -> (u32, Sense) {
        let value = if word.len() <= 6 && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            word.bytes().fold(0, |value, letter| value * 26 + u32::from(letter - b'a') + 1)
        } else {
            word.bytes().map(u32::from).fold(0, mix) | 1 << 31
        };
        let known = &mut self.0[mix(0, value) as usize >> 24];
        if known.0 != value {
            *known = (value, sense_of(word));
        }
        *known
    }
}

/// One step of a hash.
pub fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b9)
}

fn cut(line: &str, senses: &mut Senses, tokens: &mut Vec<Token>, dialect: &mut dyn Dialect) {
    let mut rest = line;
    while tokens.len() < MOST_TOKENS {
        let Some(start) = rest.find(char::is_alphanumeric) else { return };
        let is_first = rest.len() == line.len();
        let (marks, from_token) = rest.split_at(start);
        let is_awaited = is_first || tokens.last().is_some_and(|last| matches!(last.sense, Sense::With | Sense::Swap));
        let (before_sign, is_negative) = without_minus(marks, is_awaited);
        let mut token = Token { value: 0, kind: Kind::Word, sense: Sense::None, gap: gap(marks) };
        let length;
        if from_token.starts_with(|c: char| c.is_ascii_digit()) {
            let digits;
            (token.value, digits) = number(from_token);
            length = digits + ordinal_ending(&from_token[digits..]);
            token.kind = Kind::Number;
            if is_negative {
                (token.value, token.gap) = (OUT_OF_RANGE, gap(before_sign));
            }
        } else {
            length = word_length(from_token);
            let word = &from_token[..length];
            (token.value, token.sense) = senses.word(word);
            // "1 move" and "2 moves" come from one statement.
            let is_counted = !is_first && tokens.last().is_some_and(|last| last.kind == Kind::Number);
            if let Some(singular) = word.strip_suffix('s').filter(|stem| stem.len() > 2 && is_counted)
                && token.sense == Sense::None
            {
                token.value = senses.word(singular).0;
            }
        }
        if is_first {
            token.gap = Gap::Space;
        }
        dialect.push(tokens, token);
        rest = &from_token[length..];
    }
}

/// The length of the "st" of "1st", if `rest` begins with such an ending.
fn ordinal_ending(rest: &str) -> usize {
    let ending = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
    if ["st", "nd", "rd", "th"].contains(&ending) { ending.len() } else { 0 }
}

/// In `swap 3 -1`, `3和-1` and `(0,-1)` the dash is a sign. In `3-1` and `3 - 1` it is not.
fn without_minus(marks: &str, is_awaited: bool) -> (&str, bool) {
    match marks.strip_suffix('-') {
        Some(before)
            if before.ends_with([' ', '\t', ',', '(', '[', '=', '>', ':']) || (is_awaited && before.is_empty()) =>
        {
            (before, true)
        }
        _ => (marks, false),
    }
}

fn gap(marks: &str) -> Gap {
    let one = |mark| match mark {
        '←' => Gap::BackArrow,
        ':' | '=' | '?' | '.' | ')' => Gap::Colon,
        '(' | '[' | '{' | '【' => Gap::Bracket,
        ',' | ';' | '\t' | '|' | '、' => Gap::Comma,
        _ if text::is_arrow(mark) => Gap::Arrow,
        _ => Gap::Space,
    };
    if marks.contains("<-") && !marks.contains('>') {
        return Gap::BackArrow;
    }
    marks.chars().map(one).max().unwrap_or(Gap::None)
}

/// The value and length of the number that `text` begins with. `3.0` is 3, and a date or a time is one number.
fn number(text: &str) -> (u32, usize) {
    let fits = |(wanted, found): (u8, u8)| if wanted == b'9' { found.is_ascii_digit() } else { found == wanted };
    let begins_with = |stamp: &&str| text.len() >= stamp.len() && stamp.bytes().zip(text.bytes()).all(fits);
    let stamps = ["9999-99-99t99:99:99", "9999-99-99", "9999/99/99", "99/99/9999", "99:99:99"];
    if let Some(stamp) = stamps.into_iter().find(begins_with) {
        return (OUT_OF_RANGE, stamp.len());
    }
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let fraction = text[whole..].strip_prefix('.').map_or("", |rest| &rest[..digits(rest)]);
    let value = text[..whole].parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'));
    let length = if fraction.is_empty() { whole } else { whole + 1 + fraction.len() };
    (value.unwrap_or(OUT_OF_RANGE).min(OUT_OF_RANGE), length)
}

/// Scripts that are written without spaces give a word for each character. A file's name or path is one word.
fn word_length(text: &str) -> usize {
    let is_spaced = |c: char| c.is_alphabetic() && c < '\u{2e80}';
    let Some(first) = text.chars().next().filter(|&first| is_spaced(first)) else {
        return text.chars().next().map_or(0, char::len_utf8);
    };
    let letters = text.find(|c| !is_spaced(c)).unwrap_or(text.len()).max(first.len_utf8());
    let rest = &text[letters..];
    let goes_on = |marks: &str| rest.strip_prefix(marks).is_some_and(|rest| rest.starts_with(is_spaced));
    if [".", "\\", ":\\"].into_iter().any(goes_on) {
        return text.find([' ', '\t', '(']).unwrap_or(text.len());
    }
    letters
}
