//! What a program calls the pegs: letters, numbers, or any three words.

use super::words;
use crate::engine::transcript::lexer::{Gap, Kind, Text, Token};
use crate::engine::transcript::selection::{ABSENT, Selection};
use crate::engine::transcript::vocabulary::Sense;
use crate::engine::{self, sort};
use crate::i18n::Phrase;
use crate::puzzles::hanoi::rules::{Hanoi, MOST_PEGS, Peg, Rule};

/// One bit for each of the lines in which names are looked for.
type Lines = u128;
/// The names are among this many of the commonest words.
const COMMON_WORDS: usize = 28;
const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const NO_PEG: Peg = Peg(25);

/// One way to match what was printed to the pegs.
pub struct Naming {
    /// The first peg's value where the rest count on from it, or else each name with its peg.
    first: u32,
    named: Vec<(u32, Peg)>,
    pub weight: f32,
    pub assumption: Option<Phrase>,
}

impl Naming {
    pub fn counted(first: u32, weight: f32, assumption: Option<Phrase>) -> Self {
        Naming { first, named: Vec::new(), weight, assumption }
    }

    /// `None` for a number below the first.
    pub fn peg(&self, value: u32) -> Option<Peg> {
        if self.named.is_empty() {
            return Some(Peg(value.checked_sub(self.first)?.min(NO_PEG.0.into()) as u8));
        }
        Some(self.named.iter().find(|&&(name, _)| name == value).map_or(NO_PEG, |&(_, peg)| peg))
    }
}

/// A single letter is a peg, and a word like `AC` is two.
pub fn push_letters(tokens: &mut Vec<Token>, token: Token) {
    let letter = |value| Token { value, kind: Kind::Name, ..token };
    let (first, second) = (token.value.saturating_sub(1) / 26, token.value.saturating_sub(1) % 26 + 1);
    match token.kind {
        Kind::Word if first == 0 => tokens.push(letter(second)),
        Kind::Word if first.max(second) <= MOST_PEGS.into() => {
            tokens.extend([letter(first), Token { gap: Gap::None, ..letter(second) }]);
        }
        _ if token.sense == Sense::Stroke => {}
        _ => tokens.push(token),
    }
}

pub fn number_namings(pegs: Selection, base: Option<u64>) -> Vec<Naming> {
    let naming = |(base, weight)| {
        Naming::counted(base, weight, Some(Phrase::new(|lang| engine::words::counted_from(lang, base))))
    };
    pegs.bases(base, 2).into_iter().zip([1.0, 0.9]).map(naming).collect()
}

pub fn letter_namings(hanoi: &Hanoi, letters: &mut dyn Iterator<Item = u32>) -> Vec<Naming> {
    let mut uses = [0usize; 27];
    for letter in letters.filter(|&letter| letter != ABSENT) {
        uses[letter as usize % uses.len()] += 1;
    }
    if uses[1..=8].iter().sum::<usize>() * 4 >= uses.iter().sum::<usize>() * 3 {
        return vec![Naming::counted(1, 1.0, None)];
    }
    let counted: Vec<(usize, u32)> = uses.into_iter().zip(0..).filter(|&(uses, _)| uses > 0).collect();
    let commonest = sort::by_key(&counted, |&(uses, _)| u64::MAX - uses as u64);
    let letters: Vec<u32> = commonest.iter().take(3).map(|&(_, letter)| letter).collect();
    let (least, most) = (letters.iter().min().copied().unwrap_or(0), letters.iter().max().copied().unwrap_or(0));
    if most - least < hanoi.pegs().into() {
        return vec![Naming::counted(least, 1.0, Some(Phrase::new(words::pegs_in_order)))];
    }
    let sense = |letter: u32| match char::from(b'`' + letter as u8) {
        's' => Sense::Source,
        'a' | 'h' => Sense::Spare,
        'd' | 't' | 'z' => Sense::Goal,
        'l' => Sense::First,
        'r' => Sense::Third,
        _ => Sense::None,
    };
    matchings(hanoi, &letters.into_iter().map(|letter| (letter, sense(letter))).collect::<Vec<_>>())
}

/// Every way to give three pegs these names that goes against as few of their senses as can be.
pub fn matchings(hanoi: &Hanoi, names: &[(u32, Sense)]) -> Vec<Naming> {
    let towers = hanoi.stacks().tower_peg(hanoi.discs()).zip(hanoi.goal().tower_peg(hanoi.discs()));
    let (source, goal) =
        towers.filter(|(source, goal)| source != goal && hanoi.pegs() == 3).unwrap_or((Peg(0), Peg(2)));
    let meant = |sense| match sense {
        Sense::Source | Sense::From => Some(source),
        Sense::Spare => Some(source.third(goal)),
        Sense::Goal | Sense::To => Some(goal),
        Sense::First => Some(Peg(0)),
        Sense::Second => Some(Peg(1)),
        Sense::Third => Some(Peg(2)),
        _ => None,
    };
    let clashes = |order: &[u8; 3]| {
        names.iter().zip(order).filter(|&(&(_, sense), &peg)| meant(sense).is_some_and(|meant| meant.0 != peg)).count()
    };
    let fewest = ORDERS.iter().map(clashes).min().unwrap_or(0);
    let orders: Vec<&[u8; 3]> = ORDERS.iter().filter(|order| clashes(order) == fewest).collect();
    let assumption = Phrase::new(if orders.len() == 1 { words::pegs_by_meaning } else { words::pegs_by_fit });
    let naming = |order: &[u8; 3]| Naming {
        named: names.iter().zip(order).map(|(&(name, _), &peg)| (name, Peg(peg))).collect(),
        ..Naming::counted(0, 1.0, Some(assumption.clone()))
    };
    orders.into_iter().map(naming).collect()
}

/// Three words that name the pegs.
pub struct Names {
    names: Vec<(u32, Sense)>,
    /// Words that always come with one of them, as the second character of a Chinese name does.
    companions: Vec<u32>,
}

impl Names {
    /// The three words of which the most lines hold just two, and not always the same two.
    pub fn find(hanoi: &Hanoi, text: &Text) -> Option<Names> {
        let words = common_words(text);
        let mut best = (0, [0; 3]);
        for first in 0..words.len() {
            for second in 0..first {
                for third in 0..second {
                    let [a, b, c] = [first, second, third].map(|index| words[index].1);
                    let pairs = [a & b & !c, a & c & !b, b & c & !a].map(Lines::count_ones);
                    let variety = pairs.iter().sum::<u32>() - pairs.iter().max().copied().unwrap_or(0);
                    // A word that comes with each of two others is more often their verb than the peg between them.
                    if !pairs.contains(&0) || hanoi.rule() == Rule::Adjacent {
                        best = best.max((variety, [first, second, third]));
                    }
                }
            }
        }
        if best.0 < 2 {
            // One move does not vary, so only the words that we know will do.
            let is_role = |token: &Token| token.sense as u8 >= Sense::Source as u8;
            let known = words.iter().map(|(token, _)| token).filter(|token| is_role(token));
            let names: Vec<_> = known.map(|token| (token.value, token.sense)).take(3).collect();
            return (names.len() > 1).then_some(Names { names, companions: Vec::new() });
        }
        let with = |index: usize| {
            let lines = words[index].1;
            words.iter().filter(move |(_, other)| *other == lines).map(|(token, _)| token)
        };
        let name = |index: usize| {
            let sense = with(index).map(|token| token.sense).find(|&sense| sense != Sense::None);
            (words[index].0.value, sense.unwrap_or_default())
        };
        let companions = best.1.into_iter().flat_map(with).map(|token| token.value).collect();
        Some(Names { names: best.1.map(name).into(), companions })
    }

    pub fn mark(&self, token: Token) -> Option<Token> {
        if token.kind == Kind::Word && self.names.iter().any(|&(name, _)| name == token.value) {
            return Some(Token { kind: Kind::Name, ..token });
        }
        let is_idle = token.sense == Sense::Stroke || self.companions.contains(&token.value);
        Some(token).filter(|token| token.kind != Kind::Word || !is_idle)
    }

    pub fn namings(&self, hanoi: &Hanoi) -> Vec<Naming> {
        matchings(hanoi, &self.names)
    }
}

/// Each with the lines that hold it. A list on one line counts as a line for each item.
fn common_words(text: &Text) -> Vec<(Token, Lines)> {
    let is_list = |line: &[Token]| line.len() > 4 && line.iter().filter(|token| token.gap >= Gap::Arrow).count() > 2;
    let has_brackets =
        |line: &[Token]| line.len() > 4 && line.iter().filter(|token| token.gap == Gap::Bracket).count() > 1;
    let lines = text.lines().map(|(_, range)| &text.tokens[range]).flat_map(|line| {
        let opens_item = match (has_brackets(line), is_list(line)) {
            (true, _) => Some(Gap::Bracket),
            (false, true) => Some(Gap::Comma),
            (false, false) => None,
        };
        line.chunk_by(move |_, next| Some(next.gap) != opens_item)
    });
    let mut words: Vec<(Token, Lines)> = Vec::new();
    for (bit, line) in (0..Lines::BITS).zip(lines) {
        for token in line.iter().take(2 * COMMON_WORDS).filter(|token| token.kind == Kind::Word) {
            match words.iter_mut().find(|(known, _)| known.value == token.value) {
                Some((_, lines)) => *lines |= 1 << bit,
                None => words.push((*token, 1 << bit)),
            }
        }
    }
    let mut words = sort::by_key(&words, |(_, lines)| lines.count_zeros().into());
    words.truncate(COMMON_WORDS);
    words
}
