//! Lines that share a shape: the same words and punctuation, with different values in the same slots.

use super::MOST_MOVES;
use super::lexer::{Gap, Kind, OUT_OF_RANGE, Text, Token, mix};
use super::vocabulary::Sense;
use crate::engine::sort;
use std::ops::Range;

/// A text with more shapes than this forgets those that it has seen only once.
const MOST_SHAPES: usize = 256;
/// Only the commonest are tried as moves.
const SHAPES_TRIED: usize = 40;
/// In slots of one kind.
const WIDEST_ROW: usize = 12;
/// In tokens: the longest move that is looked for in a list on one line.
const LONGEST_ITEM: usize = 16;
/// Past the limit on moves, by enough for a knight's first square and its jump home.
const MOST_ROWS: usize = MOST_MOVES + 3;

/// A line, or one item of a list on a line.
#[derive(Clone, Copy)]
pub struct Row {
    pub line: u32,
    /// Its first token.
    pub start: u32,
}

pub struct Shape<'t> {
    pub text: &'t Text,
    key: u32,
    /// The tokens of its first row.
    pub pattern: &'t [Token],
    pub rows: Vec<Row>,
    /// Whether lines hold several rows, and whether nothing but their order says where each ends.
    pub is_list: bool,
    pub is_flat: bool,
}

/// One slot of a shape, down all its rows.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its place in the pattern.
    pub at: usize,
    /// From the words before it, or from a table's heading.
    pub label: Sense,
    pub is_constant: bool,
    pub is_counter: bool,
    /// It never turns back, as a loop's pointer does not.
    pub is_monotone: bool,
}

impl<'t> Shape<'t> {
    /// The shapes that have at least `least` slots of `kind`, the commonest first.
    pub fn all(text: &'t Text, kind: Kind, least: usize) -> Vec<Shape<'t>> {
        let (mut lines, mut lists) = (Vec::new(), Vec::new());
        for (line, range) in text.lines() {
            if slots(&text.tokens[range.clone()], kind) < least {
                continue;
            }
            add(&mut lines, text, line, range.clone());
            match items(&text.tokens[range.clone()], kind, least) {
                // A list that is wrapped may end with a line of one item.
                None => drop(add(&mut lists, text, line, range)),
                Some(Items { span, length, is_flat }) => {
                    for start in span.step_by(length).map(|start| range.start + start) {
                        if let Some(shape) = add(&mut lists, text, line, start..start + length) {
                            (shape.is_list, shape.is_flat) = (true, is_flat);
                        }
                    }
                }
            }
        }
        lines.retain(|shape| slots(shape.pattern, kind) <= WIDEST_ROW);
        lines.extend(lists.into_iter().filter(|shape| shape.is_list));
        let sizes: Vec<(usize, usize)> = lines.iter().map(|shape| shape.rows.len()).zip(0..).collect();
        let commonest = sort::by_key(&sizes, |&(rows, _)| u64::MAX - rows as u64);
        let mut shapes: Vec<Option<Shape>> = lines.into_iter().map(Some).collect();
        commonest.iter().take(SHAPES_TRIED).filter_map(|&(_, index)| shapes[index].take()).collect()
    }

    /// The value in slot `at` of a row that may only resemble the shape.
    pub fn value(&self, row: Row, at: usize) -> u32 {
        let token = self.text.tokens[row.start as usize + at];
        if token.kind == self.pattern[at].kind { token.value } else { OUT_OF_RANGE }
    }

    pub fn values(&self, at: usize) -> impl Iterator<Item = u32> + Clone {
        self.rows.iter().map(move |&row| self.value(row, at))
    }

    /// Whether three in four of a column's values pass.
    pub fn mostly(&self, column: &Column, test: &dyn Fn(u32) -> bool) -> bool {
        self.values(column.at).filter(|&value| test(value)).count() * 4 >= self.rows.len() * 3
    }

    pub fn columns(&self, kind: Kind) -> Vec<Column> {
        let places = (0..self.pattern.len()).filter(|&at| self.pattern[at].kind == kind);
        let column = |at| {
            let all = |holds: fn(u32, u32) -> bool| {
                self.values(at).zip(self.values(at).skip(1)).all(|(above, below)| holds(above, below))
            };
            let repeats = self.rows.len() >= 3;
            Column {
                at,
                label: self.heading(at).unwrap_or_else(|| self.label(at)),
                is_constant: repeats && all(|above, below| above == below),
                is_counter: repeats && all(|above, below| above < below),
                is_monotone: all(|above, below| above <= below) || all(|above, below| above >= below),
            }
        };
        places.take(WIDEST_ROW).map(column).collect()
    }

    pub fn words(&self) -> impl Iterator<Item = &'t Token> + Clone + use<'t> {
        self.pattern.iter().filter(|token| token.kind == Kind::Word)
    }

    pub fn says(&self, sense: Sense) -> bool {
        self.words().any(|word| word.sense == sense)
    }

    /// Whether it has no words but those that join two slots.
    pub fn is_bare(&self) -> bool {
        self.words().all(|word| matches!(word.sense, Sense::From | Sense::To | Sense::With))
    }

    /// A statement that prints a move fills the same slots each time. One that prints a peg's discs, or a row of a
    /// drawing, does not: most lines with its words have another shape.
    pub fn is_ragged(&self) -> bool {
        let words = |tokens: &'t [Token]| tokens.iter().filter(|token| token.kind == Kind::Word).map(wording);
        // Two slots alone may have been typed, with any mark between them.
        let differs = |line: &[Token]| line.len() != self.pattern.len() || line.len() > 2 && key(line) != self.key;
        let lines = self.text.lines().map(|(_, range)| &self.text.tokens[range]);
        let others = lines.filter(|line| differs(line) && words(line).eq(words(self.pattern)));
        !self.is_list && others.count() >= self.rows.len().max(2)
    }

    /// The strongest punctuation between two slots.
    pub fn gap_between(&self, first: usize, second: usize) -> Gap {
        self.pattern[first + 1..=second].iter().map(|token| token.gap).max().unwrap_or(Gap::None)
    }

    /// The last word with a sense since the slot before. "From the right peg" is still "from".
    fn label(&self, at: usize) -> Sense {
        let before = self.pattern[..at].iter().rev().take_while(|token| token.kind == Kind::Word);
        let senses = before.map(|word| word.sense).filter(|&sense| sense != Sense::None);
        senses
            .clone()
            .find(|sense| matches!(sense, Sense::From | Sense::To))
            .or(senses.clone().next())
            .unwrap_or_default()
    }

    /// In a table, the sense of the heading above a slot.
    fn heading(&self, at: usize) -> Option<Sense> {
        let above = self.text.line_above(self.rows[0].start as usize);
        let has_commas = self.pattern.iter().any(|token| token.gap == Gap::Comma);
        let fields = |tokens: &'t [Token]| tokens.chunk_by(move |_, next| has_commas && next.gap != Gap::Comma);
        let is_heading = above.iter().all(|token| token.kind != Kind::Number);
        if self.is_list || !is_heading || fields(above).count() != fields(self.pattern).count() {
            return None;
        }
        let field = fields(above).nth(fields(&self.pattern[..=at]).count() - 1)?;
        field.iter().map(|word| word.sense).find(|&sense| sense != Sense::None)
    }

    /// Rows on other lines that its statement must have printed too. A prompt may stand before one, if it was not
    /// given a line of its own; and a fault may have put something else in a slot.
    pub fn kin(&self) -> Vec<Row> {
        let (length, words) = (self.pattern.len(), self.words().count());
        let is_kin = |tokens: &[Token]| {
            let (prompt, own) = tokens.split_at(tokens.len() - length);
            let is_prompted = !prompt.is_empty() && (words > 0 || own[0].gap >= Gap::Colon) && key(own) == self.key;
            let keeps = |(token, model): (&Token, &Token)| model.kind != Kind::Word || token.value == model.value;
            let is_spoilt = prompt.is_empty() && words > 1 && key(own) != self.key;
            (is_prompted, is_spoilt && own.iter().zip(self.pattern).all(keeps))
        };
        let mut kin = Vec::new();
        for (line, range) in self.text.lines().filter(|(_, range)| range.len() >= length && !self.is_list) {
            let (is_prompted, is_spoilt) = is_kin(&self.text.tokens[range.clone()]);
            let row = Row { line, start: (range.end - length) as u32 };
            let first = self.rows[0].line;
            if is_prompted && line < first {
                kin = vec![row];
            } else if is_spoilt && line + 2 >= first && kin.len() < MOST_ROWS {
                kin.push(row);
            }
        }
        kin
    }
}

/// Drops the columns that never change, if `least` others remain. If not, the program may be repeating one move.
pub fn drop_constants(columns: &mut Vec<Column>, least: usize) {
    if columns.iter().filter(|column| !column.is_constant).count() >= least {
        columns.retain(|column| !column.is_constant);
    }
}

fn slots(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

/// Padding does not change a shape, nor does what stands before its first token.
fn key(tokens: &[Token]) -> u32 {
    tokens.iter().enumerate().fold(0, |hash, (index, token)| {
        let gap = if index == 0 { Gap::Space } else { token.gap.max(Gap::Space) };
        mix(mix(hash, gap as u32), wording(token))
    })
}

fn wording(token: &Token) -> u32 {
    if token.kind == Kind::Word { token.value } else { u32::MAX - token.kind as u32 }
}

fn add<'s, 't>(
    shapes: &'s mut Vec<Shape<'t>>,
    text: &'t Text,
    line: u32,
    range: Range<usize>,
) -> Option<&'s mut Shape<'t>> {
    let (row, pattern) = (Row { line, start: range.start as u32 }, &text.tokens[range]);
    let key = key(pattern);
    if !shapes.iter().any(|shape| shape.key == key) {
        if shapes.len() == MOST_SHAPES {
            shapes.retain(|shape| shape.rows.len() > 1);
        }
        if shapes.len() < MOST_SHAPES {
            shapes.push(Shape { text, key, pattern, rows: Vec::new(), is_list: false, is_flat: false });
        }
    }
    let shape = shapes.iter_mut().find(|shape| shape.key == key && shape.pattern.len() == pattern.len())?;
    if shape.rows.len() < MOST_ROWS {
        shape.rows.push(row);
    }
    Some(shape)
}

struct Items {
    span: Range<usize>,
    length: usize,
    is_flat: bool,
}

/// The list that a line ends with, if it holds at least two moves of `least` slots each.
fn items(line: &[Token], kind: Kind, least: usize) -> Option<Items> {
    let last_slot = line.iter().rposition(|token| token.kind != Kind::Word)? + 1;
    let mut longest: Option<Items> = None;
    for (end, is_strict) in [(line.len(), true), (last_slot, true), (last_slot, false)] {
        for length in 1..=LONGEST_ITEM.min(end / 2) {
            let repeats = |&at: &usize| wording(&line[at]) == wording(&line[at + length]);
            let agrees = |&at: &usize| line[at + 1].gap.max(Gap::Space) == line[at + 1 + length].gap.max(Gap::Space);
            let run = (0..end - length).rev().take_while(repeats);
            let run = run.take_while(|at| !is_strict || at + 1 + length == end || agrees(at)).count();
            let span = end - (run / length + 1) * length..end;
            let item = &line[end - length..end];
            // The items of `1,1 2,3` are set apart, and those of `1 1 2 3` are not.
            let is_flat = least > 1 && item.iter().all(|token| token.gap == item[0].gap && token.kind == kind);
            let is_whole = span.start == 0 || line[span.start - 1].kind != kind || line[span.start].gap >= Gap::Colon;
            let is_longer = longest.as_ref().is_none_or(|longest| span.len() > longest.span.len());
            if span.len() > length && slots(item, kind) >= least && is_whole && is_longer {
                longest = Some(Items { span, length, is_flat });
            }
        }
    }
    longest
}
