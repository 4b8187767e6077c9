//! Just enough of the three languages to colour a line.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Plain,
    Keyword,
    Literal,
    Comment,
}

const KEYWORDS: &str = "and bool boolean break char class const continue def elif else enum final for if import in int \
                        long new not or public return static void while";
const LITERALS: &str = "False None True false true";

/// The line in pieces, with neighbours of one ink joined.
pub fn inked(line: &str) -> Vec<(Ink, &str)> {
    let mut pieces: Vec<(Ink, &str)> = Vec::new();
    let mut at = 0;
    while let Some((ink, length)) = next_token(&line[at..]) {
        let start = match pieces.last() {
            Some(&(last, joined)) if last == ink => {
                pieces.pop();
                at - joined.len()
            }
            _ => at,
        };
        at += length;
        pieces.push((ink, &line[start..at]));
    }
    pieces
}

fn next_token(rest: &str) -> Option<(Ink, usize)> {
    let first = rest.chars().next()?;
    let word = &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
    let is_among = |words: &str| words.split(' ').any(|known| known == word);
    Some(match first {
        '#' => (Ink::Comment, rest.len()),
        '"' | '\'' => (Ink::Literal, rest[1..].find(first).map_or(rest.len(), |end| end + 2)),
        _ if word.is_empty() => (Ink::Plain, first.len_utf8()),
        _ if first.is_ascii_digit() || is_among(LITERALS) => (Ink::Literal, word.len()),
        _ if is_among(KEYWORDS) => (Ink::Keyword, word.len()),
        _ => (Ink::Plain, word.len()),
    })
}
