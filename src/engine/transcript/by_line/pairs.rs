//! Moves that are written as two numbers.

use super::Line;
use super::Token::{self, Close, Colon, Comma, Joiner, Labelled, Number, Open, Word};

/// The pairs of numbers among a line's `tokens`, or none if they do not fall into pairs.
/// A bare run such as `1 3 1 2` counts only as the only line; among others it is more likely a printed array.
pub fn number_pairs(line: &Line, tokens: &[Token]) -> Vec<[u64; 2]> {
    let (outside, groups) = lift_brackets(tokens);
    let bracketed: Vec<[u64; 2]> = groups.iter().filter_map(|group| pair(group)).collect();
    let numbers = numbers_in(&outside);
    if !bracketed.is_empty() && numbers.len() < 2 {
        return bracketed;
    }
    let joined: Vec<[u64; 2]> = outside
        .windows(3)
        .filter_map(|run| if let [Number(a), Joiner, Number(b)] = run { Some([*a, *b]) } else { None })
        .collect();
    if !joined.is_empty() && (joined.len() == 1 || numbers.len() >= 2 * joined.len()) {
        return joined;
    }
    if let Some(pair) = pair(&numbers) {
        return vec![pair];
    }
    // A number in front is the move's own number or its disc. Without words, commas or tabs it may be an array, so say no.
    if let [_, first, second] = numbers[..]
        && (outside.len() > 3 || line.alone || line.text.trim().contains('\t'))
    {
        return vec![[first, second]];
    }
    let phrases = outside.split(|&token| token == Comma).filter(|phrase| !phrase.is_empty());
    if let Some(listed) = phrases.map(|phrase| pair(&numbers_in(phrase))).collect() {
        return listed;
    }
    // The array that a program prints after each swap.
    let head = outside.iter().position(|token| matches!(token, Colon | Joiner)).map(|end| numbers_in(&outside[..end]));
    if let Some(pair) = head.as_deref().and_then(pair) {
        return vec![pair];
    }
    let bare_run =
        line.alone && numbers.len().is_multiple_of(2) && !outside.iter().any(|token| matches!(token, Word(_)));
    if bare_run { numbers.chunks(2).filter_map(pair).collect() } else { Vec::new() }
}

fn pair(numbers: &[u64]) -> Option<[u64; 2]> {
    numbers.try_into().ok()
}

fn numbers_in(tokens: &[Token]) -> Vec<u64> {
    tokens
        .iter()
        .filter_map(|token| if let Number(value) | Labelled(_, value) = token { Some(*value) } else { None })
        .collect()
}

/// Takes out the innermost brackets that hold a plain list of numbers: pairs, or a printed array.
fn lift_brackets<'a>(tokens: &[Token<'a>]) -> (Vec<Token<'a>>, Vec<Vec<u64>>) {
    let (mut outside, mut groups, mut opened) = (Vec::new(), Vec::new(), None);
    for &token in tokens {
        match token {
            Open => opened = Some(outside.len()),
            Close => {
                let Some(start) = opened.take() else { continue };
                let numbers = numbers_in(&outside[start..]);
                if numbers.len() > 1 && !outside[start..].contains(&Joiner) {
                    groups.push(numbers);
                    outside.truncate(start);
                }
            }
            _ => outside.push(token),
        }
    }
    (outside, groups)
}
