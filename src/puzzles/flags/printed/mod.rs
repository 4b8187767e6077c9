//! The flag rope in a program's output: swaps, or the whole rope after each.

mod ropes;
mod unseen;
mod words;

use super::rules::{Colour, MOST_FLAGS, Rope, Swap};
use crate::engine::transcript::Printed;
use crate::engine::transcript::candidate::Candidate;
use crate::engine::transcript::lexer::{Gap, Kind, Text};
use crate::engine::transcript::ranking::Ranking;
use crate::engine::transcript::selection::{self, Confidence, Form, Selection};
use crate::engine::transcript::shapes::{Column, Shape};
use crate::engine::transcript::vocabulary::Sense;
use crate::engine::{self, InputError, Options, Puzzle, sort, text};
use crate::i18n::{Lang, Phrase, grouped};
use ropes::Ropes;

/// A shorter rope than this has so few orders that a wrong reading may sort it by chance.
const HARD_TO_SORT: usize = 9;
/// More slots than this are an array or a table of something else.
const MOST_SLOTS: usize = 6;

impl Printed for Rope {
    const EXAMPLE: &'static str = "swap 1 and 18\nswap 2 and 3";

    async fn propose(&self, _: &Options, printed: &str, base: Option<u64>) -> Result<Ranking<Rope>, InputError> {
        let (mut ranking, mut ropes) = (Ranking::new(), Ropes::new(self));
        let text = Text::read(printed, &mut ropes).await?;
        let mut shapes = Shape::all(&text, Kind::Number, 2);
        // Any two places make a legal swap, so where a program says which numbers it swaps, no others are tried.
        if shapes.iter().any(|shape| shape.rows.len() > 1 && !self.stated_swaps(shape).is_empty()) {
            shapes.retain(|shape| shape.says(Sense::Swap));
        }
        let doubt = if self.flags().len() < HARD_TO_SORT { Confidence::Possible } else { Confidence::Likely };
        selection::try_all(&shapes, &|shape| self.forms(shape, doubt), &mut |selection| {
            for (base, confidence) in selection.bases(base, 2).into_iter().zip([Confidence::Plain, doubt]) {
                let mut candidate = self.play_records(selection.doubted(confidence, 1.0), base);
                if confidence == Confidence::Plain && self.sorts_but_for_fault(selection, base, &candidate) {
                    candidate.confidence = Confidence::Plain;
                }
                ranking.add(candidate);
            }
        });
        ranking.add_positions(ropes.play());
        ranking.other_tasks.extend(ropes.other_task());
        Ok(ranking)
    }

    fn task_name(&self, lang: Lang) -> String {
        words::the_rope(lang, text::excerpt(&super::notation::letters(self.flags())), grouped(self.flags().len()))
    }

    fn as_input(&self, _: Lang) -> String {
        format!("[{}]\n{}", Lang::En.list(self.ranks()), self.position_text())
    }

    fn diagnose(&self, _: &[Swap], end: &Rope, lang: Lang) -> String {
        let letters = |colours: &[Colour]| super::notation::letters(colours).to_ascii_uppercase();
        let bands: Vec<Colour> = end.flags().chunk_by(Colour::eq).map(|band| band[0]).take(5).collect();
        // A faulty partition often leaves bands too, so only an order that somebody might want is taken as meant.
        let is_order = |order: &[Colour]| {
            let present = || order.iter().filter(|colour| bands.contains(colour));
            present().eq(&bands) || present().rev().eq(&bands)
        };
        if end.flags().len() > bands.len() && (is_order(self.order()) || is_order(&Colour::ALL)) {
            return words::other_order(lang, letters(&bands), letters(self.order()));
        }
        let ranks = end.ranks();
        let place = ranks.windows(2).position(|pair| pair[0] > pair[1]).unwrap_or(0) + 1;
        words::out_of_order(lang, text::excerpt(&letters(end.flags())), grouped(place), grouped(place + 1))
    }
}

impl Rope {
    fn forms(&self, shape: &Shape, doubt: Confidence) -> Vec<Form> {
        let stated = self.stated_swaps(shape);
        if !stated.is_empty() {
            return stated;
        }
        let mut columns = shape.columns(Kind::Number);
        let neighbours = columns.windows(2).filter(|pair| is_tied(shape, &pair[0], &pair[1]));
        if let [pair] = neighbours.collect::<Vec<_>>()[..] {
            columns = pair.to_vec();
        } else if columns.len() == 3 && shape.is_bare() && (columns[0].is_counter || shape.rows.len() < 3) {
            let headed: Vec<Column> = columns.iter().copied().filter(is_headed).collect();
            columns = if headed.len() == 2 { headed } else { columns.split_off(1) };
        } else if columns.iter().filter(|column| is_headed(column)).count() == 2 {
            columns.retain(is_headed);
        } else if columns.len() > 2 {
            // Places may happen to rise as a count does, and one that is off the rope makes that likelier.
            let first_counter = columns.iter().find(|column| column.is_counter).map(|column| column.at);
            columns.retain(|column| Some(column.at) != first_counter && !column.is_constant);
            if columns.len() > 2 {
                columns.retain(|column| !column.is_counter);
            }
        }
        match &columns[..] {
            [one, other] if self.reads_as_swap(shape, one, other) => {
                vec![Form::new(&[one.at, other.at], Confidence::Plain)]
            }
            _ if columns.len() > MOST_SLOTS => Vec::new(),
            _ => {
                let pairs = (0..columns.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
                pairs.map(|(first, second)| Form::new(&[columns[first].at, columns[second].at], doubt)).collect()
            }
        }
    }

    /// The two places that follow a word like "swap". Each may have its flag beside it, as in `a[0]=2 with a[9]=0`.
    fn stated_swaps(&self, shape: &Shape) -> Vec<Form> {
        let Some(verb) = shape.pattern.iter().position(|token| token.sense == Sense::Swap) else { return Vec::new() };
        let mut columns = shape.columns(Kind::Number);
        columns.retain(|column| column.at > verb);
        // "Swap 3: 0 and 9" counts the swaps.
        if columns.len() % 2 == 1 && columns.len() > 2 && shape.pattern[columns[0].at + 1].gap >= Gap::Colon {
            columns.drain(..usize::from(shape.rows.len() < 3 || columns[0].is_counter));
        }
        let is_between_two = |gap: usize| shape.pattern[columns[gap].at..columns[gap + 1].at].iter().any(joins);
        let pairs: &[[usize; 2]] = match columns.len() {
            0 | 1 => &[],
            4.. if !is_tied(shape, &columns[0], &columns[1]) && !is_between_two(0) => &[[0, 2], [1, 3], [0, 1]],
            4.. if is_between_two(1) => &[[0, 2], [1, 3]],
            4.. => &[[0, 1], [2, 3]],
            _ => &[[0, 1]],
        };
        let mut pairs: Vec<[&Column; 2]> = pairs.iter().map(|pair| pair.map(|index| &columns[index])).collect();
        pairs.retain(|[one, other]| !self.are_colours(shape, one, other));
        pairs.retain(|[one, other]| shape.rows.len() > 1 || is_paired(shape, one, other));
        let weighed = |([one, other], weight): ([&Column; 2], f32)| Form {
            weight,
            ..Form::new(&[one.at, other.at], Confidence::Plain)
        };
        // Only on a very short rope can colours be taken for places.
        let most = if self.flags().len() <= Colour::ALL.len() { 2 } else { 1 };
        pairs.into_iter().zip([1.0, 0.8]).take(most).map(weighed).collect()
    }

    /// For a line in any language, or with no words at all.
    fn reads_as_swap(&self, shape: &Shape, one: &Column, other: &Column) -> bool {
        let is_trace = one.is_monotone && other.is_monotone && !is_tied(shape, one, other) && !shape.is_bare();
        let is_evident = shape.rows.len() > 1 || shape.is_bare() || shape.gap_between(one.at, other.at) == Gap::Arrow;
        is_evident && is_paired(shape, one, other) && !is_trace && !self.are_colours(shape, one, other)
    }

    /// Numbers that stay this small down a long rope are the flags that were swapped, and not their places.
    fn are_colours(&self, shape: &Shape, one: &Column, other: &Column) -> bool {
        let most = self.order().len() as u32;
        let is_small = shape.values(one.at).chain(shape.values(other.at)).all(|value| value <= most);
        let has_places = shape.columns(Kind::Number).len() >= 4;
        is_small && self.flags().len() > most as usize + 1 && !shape.is_bare() && (has_places || shape.rows.len() > 3)
    }

    /// Lines that are doubted prove to be swaps by sorting the rope. With one swap lost, two flags at most are astray.
    fn sorts_but_for_fault(&self, selection: Selection, base: u32, played: &Candidate<Rope>) -> bool {
        let Some(fault) = played.fault.as_ref().filter(|_| played.confidence != Confidence::Plain) else {
            return false;
        };
        let later =
            &selection.records[selection.records.partition_point(|record| record.line as usize <= fault.line)..];
        let rest = played.position.play_records(Selection { records: later, ..selection }, base);
        let astray = |rope: &Rope| {
            let ranks = rope.ranks();
            ranks
                .iter()
                .zip(sort::by_key(&ranks, |&rank| rank.into()))
                .filter(|&(&rank, wanted)| rank != wanted)
                .count()
        };
        rest.fault.is_none() && astray(&rest.position) <= 2 && astray(self) > 2
    }

    fn play_records(&self, selection: Selection, base: u32) -> Candidate<Rope> {
        let mut candidate = Candidate::of(self, selection);
        let mut idle = 0;
        for record in selection.records {
            let place = |index: usize| Some((record.values[index].checked_sub(base)? as usize).min(MOST_FLAGS));
            let swap = place(0).zip(place(1)).map(|(one, other)| Swap::new(one, other));
            // Dijkstra's partition prints these, and they change nothing.
            if swap.is_some_and(|swap| swap.left == swap.right && swap.left < self.flags().len()) {
                idle += 1;
                candidate.read(record.line);
            } else if !candidate.play(record.line, swap.ok_or_else(|| Phrase::new(engine::words::below_base))) {
                break;
            }
        }
        candidate.assumptions.push(Phrase::new(|lang| engine::words::counted_from(lang, base)));
        candidate.assumptions.extend((idle > 0).then(|| Phrase::new(|lang| words::self_swaps(lang, idle))));
        candidate
    }
}

fn joins(token: &crate::engine::transcript::lexer::Token) -> bool {
    matches!(token.sense, Sense::With | Sense::To)
}

/// Under a table's heading for one of the two places.
fn is_headed(column: &Column) -> bool {
    matches!(column.label, Sense::First | Sense::Second | Sense::Third | Sense::From | Sense::To)
}

/// As in `(0, 9)`, `0 <-> 9` or `0 and 9`.
fn is_tied(shape: &Shape, one: &Column, other: &Column) -> bool {
    let between = &shape.pattern[one.at + 1..other.at];
    let gap = shape.gap_between(one.at, other.at);
    let in_brackets = between.is_empty() && shape.pattern[one.at].gap == Gap::Bracket && gap <= Gap::Comma;
    in_brackets || gap == Gap::Arrow || between.iter().any(joins)
}

/// Tied, or with no more than one new word and no label between them.
fn is_paired(shape: &Shape, one: &Column, other: &Column) -> bool {
    let (before, between) = (&shape.pattern[..one.at], &shape.pattern[one.at + 1..other.at]);
    let new_words = between.iter().filter(|token| token.kind == Kind::Word && !before.contains(token)).count();
    let is_labelled = shape.pattern[other.at].gap == Gap::Colon;
    is_tied(shape, one, other) || (new_words <= 1 && !is_labelled)
}
