//! One line of a program's output as tokens, less its prompt and its numbering.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A run of ASCII letters, a decimal fraction, a size such as `8x8`, a date or a time, or one character of another script.
    Word(&'a str),
    Number(u64),
    /// Letters with a number straight after, such as `b3` or `disk1`.
    Labelled(&'a str, u64),
    /// A dash or an arrow.
    Joiner,
    Open,
    Close,
    /// A comma or semicolon.
    Comma,
    Colon,
    Dot,
}

use crate::engine::text::is_arrow;
use Token::{Close, Colon, Comma, Dot, Joiner, Labelled, Number, Open, Word};

pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Tidied, and whole.
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// Whether it is the only line, so that a bare run of numbers cannot be a printed array among the moves.
    pub alone: bool,
}

/// Words that ask for input or report a total. The numbers beside them are never moves.
const CHATTER: &[&str] = &[
    "enter",
    "input",
    "total",
    "time",
    "elapsed",
    "took",
    "seconds",
    "ms",
    "size",
    "minimum",
    "solved",
    "solving",
    "completed",
    "required",
    "hanoi",
    "请",
    "請",
    "共",
    "耗",
    "秒",
    "汉",
    "漢",
    "河",
];
/// What a program counts.
const TALLIES: &[&str] = &["moves", "swaps", "steps", "jumps", "comparisons", "数", "數"];
/// Words that a move's own number follows.
const COUNTERS: &[&str] = &["step", "move", "swap", "jump", "no", "第", "步", "骤", "驟"];

impl<'a> Line<'a> {
    pub fn new(number: usize, tidied: &'a str, alone: bool) -> Self {
        let all = if is_shell_prompt(tidied) { Vec::new() } else { tokenise(tidied) };
        let tokens = without_numbering(without_chatter(without_tally(&all)));
        Line { number, text: tidied, tokens, alone }
    }
}

fn tokenise(text: &str) -> Vec<Token<'_>> {
    let run = |text: &str, belongs: fn(&u8) -> bool| text.bytes().take_while(belongs).count();
    let value = |digits: &str| digits.parse().unwrap_or(u64::MAX);
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        if let Some(stamp) = date_or_time(rest) {
            tokens.push(Word(stamp));
            rest = &rest[stamp.len()..];
            continue;
        }
        let letters = run(rest, u8::is_ascii_alphabetic);
        let digits = run(&rest[letters..], u8::is_ascii_digit);
        let mut length = (letters + digits).max(first.len_utf8());
        let token = match first {
            _ if letters > 0 && digits > 0 => Some(Labelled(&rest[..letters], value(&rest[letters..length]))),
            _ if letters > 0 => Some(Word(&rest[..letters])),
            _ if digits > 0 => match rest[digits..].strip_prefix(['.', 'x', '×', '*']) {
                Some(after) if run(after, u8::is_ascii_digit) > 0 => {
                    length = rest.len() - after.len() + run(after, u8::is_ascii_digit);
                    Some(Word(&rest[..length]))
                }
                _ => Some(Number(value(&rest[..digits]))),
            },
            _ if first != '=' && is_arrow(first) => (tokens.last() != Some(&Joiner)).then_some(Joiner),
            '(' | '[' | '{' | '【' => Some(Open),
            ')' | ']' | '}' | '】' => Some(Close),
            ',' | ';' | '、' => Some(Comma),
            ':' => Some(Colon),
            '.' | '。' => Some(Dot),
            _ => first.is_alphabetic().then(|| Word(&rest[..length])),
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    tokens
}

/// The one that `text` begins with, as in a title or a log. Its numbers are no move.
fn date_or_time(text: &str) -> Option<&str> {
    let fits = |(wanted, found): (u8, u8)| if wanted == b'9' { found.is_ascii_digit() } else { found == wanted };
    ["9999-99-99t99:99:99", "9999-99-99", "9999/99/99", "99/99/9999", "99:99:99"]
        .iter()
        .find_map(|shape| text.get(..shape.len()).filter(|start| shape.bytes().zip(start.bytes()).all(fits)))
}

/// `$ gcc a.c`, `me@box:~$ ./a.out` or `PS C:\code> .\a.exe`, whose file names look like pegs.
fn is_shell_prompt(text: &str) -> bool {
    let first = text.trim_start().trim_start_matches("ps ").split(' ').next().unwrap_or_default();
    first.ends_with('$') || (first.contains(":\\") && text.contains('>'))
}

/// Cuts the line at a count such as `swaps: 3` or `7 moves`, unless it reads on as a move: `disc 1 moves from A`.
fn without_tally<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    // From the end back, so that one pass knows for every token whether a move follows it before any bracket.
    let (mut end, mut move_follows) = (tokens.len(), false);
    for (start, token) in tokens.iter().enumerate().rev() {
        move_follows = match token {
            Open => false,
            Joiner | Word("from" | "to" | "with" | "从" | "從") => true,
            _ => move_follows,
        };
        if !move_follows && begins_with_tally(&tokens[start..]) {
            end = start;
        }
    }
    &tokens[..end]
}

fn begins_with_tally(tokens: &[Token]) -> bool {
    let ([Word(word), Number(_), rest @ ..]
    | [Word(word), Colon, Number(_), rest @ ..]
    | [Number(_), Word(word), rest @ ..]) = tokens
    else {
        return false;
    };
    let is_list = matches!(rest, [Number(_), ..] | [Comma | Word("and"), Number(_)] | [Colon, ..]);
    TALLIES.contains(word) && !is_list
}

/// Drops a heading, a total, or a prompt with its echoed answer. With piped input, the first move shares that line.
fn without_chatter<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    if tokens.last() == Some(&Colon) {
        return &[];
    }
    loop {
        let label = tokens.iter().position(|&token| token == Colon).map_or(tokens.len(), |colon| colon + 1);
        if !tokens[..label].iter().any(|token| matches!(token, Word(word) if CHATTER.contains(word))) {
            return tokens;
        }
        tokens = &tokens[label..];
        if !tokens.iter().any(|token| matches!(token, Word(_) | Labelled(..) | Joiner)) {
            return &[];
        }
    }
}

fn without_numbering<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let counts = |word: &str| COUNTERS.contains(&word);
    let rest = match tokens {
        [Number(_), Dot | Close | Colon, rest @ ..] => rest,
        [Word("第"), Number(_), Word("步" | "次"), rest @ ..] => rest,
        [Word("步"), Word("骤" | "驟"), Number(_), rest @ ..] | [Word("step"), Number(_), rest @ ..] => rest,
        [Word(word), Number(_), Colon | Dot | Close, rest @ ..] if counts(word) && !rest.is_empty() => rest,
        [Labelled(word, _), rest @ ..] if word.len() > 2 && counts(word) => rest,
        _ => tokens,
    };
    rest.to_vec()
}
