//! Which rows, and which slots of them, might be the moves.

use super::lexer::Gap;
use super::shapes::{Row, Shape};
use super::vocabulary::Sense;
use crate::engine::sort;

/// The value of a slot that a form does not have.
pub const ABSENT: u32 = u32::MAX;
/// A text with more runs of moves than this is one run with other lines in between.
const MOST_RUNS: usize = 6;

/// How far a reading may be trusted before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// If it solves the puzzle, that is a reason to ask.
    Possible,
    /// If it solves the puzzle, that shows it to be right. It blames nobody.
    Likely,
    /// These are moves, right or wrong.
    Plain,
}

/// A meaning for a shape's slots.
#[derive(Clone, Copy)]
pub struct Form {
    /// Places in the shape's pattern. Each puzzle has its own use for the four.
    pub slots: [Option<usize>; 4],
    pub confidence: Confidence,
    /// Below 1 for a form that is less usual than another.
    pub weight: f32,
    /// For lines that may be something else: the legal moves that they must begin with, to be [`Confidence::Plain`].
    pub trial: usize,
}

impl Form {
    pub fn new(places: &[usize], confidence: Confidence) -> Self {
        Form { slots: [0, 1, 2, 3].map(|index| places.get(index).copied()), confidence, weight: 1.0, trial: 0 }
    }

    /// For a line that is the same every time. It is a move only if it can be made, and nothing better is.
    pub fn repeated(self) -> Self {
        Form { weight: self.weight / 10.0, trial: self.trial.max(1), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Record {
    pub line: u32,
    start: u32,
    pub values: [u32; 4],
}

/// Records in the order that they were printed.
#[derive(Clone, Copy)]
pub struct Selection<'r> {
    pub records: &'r [Record],
    pub confidence: Confidence,
    pub weight: f32,
    pub trial: usize,
}

impl Selection<'_> {
    /// The same, trusted no further than `confidence`.
    pub fn doubted(self, confidence: Confidence, weight: f32) -> Self {
        Selection { confidence: self.confidence.min(confidence), weight: self.weight * weight, ..self }
    }

    /// What the first `slots` values may count from, the usual choice first: 0 if there is a 0, and otherwise 1.
    pub fn bases(&self, given: Option<u64>, slots: usize) -> Vec<u32> {
        match given {
            Some(base) => vec![base as u32],
            None if self.records.iter().any(|record| record.values[..slots].contains(&0)) => vec![0, 1],
            None => vec![1, 0],
        }
    }
}

/// Tries each shape by each of its `forms`, the best of which comes first, and then the shapes that may belong together.
pub fn try_all(shapes: &[Shape], forms: &dyn Fn(&Shape) -> Vec<Form>, visit: &mut dyn FnMut(Selection)) {
    let mut plain = Vec::new();
    for shape in shapes {
        let forms = forms(shape);
        let sure = forms.first().filter(|form| form.confidence == Confidence::Plain && form.trial == 0);
        plain.extend(sure.map(|&form| (shape, form)));
        let kin = if forms.is_empty() { Vec::new() } else { shape.kin() };
        for form in forms {
            try_shape(shape, &kin, form, visit);
        }
    }
    plain.retain(|(shape, _)| !shape.is_list);
    let Some(&(main, main_form)) = plain.first() else { return };
    let is_alike = |form: &Form| form.slots[0].is_some() == main_form.slots[0].is_some();
    let fellows: Vec<_> = plain.iter().filter(|(shape, form)| is_alike(form) && belongs_with(shape, main)).collect();
    if fellows.len() > 1 {
        let mut all = Vec::new();
        for (shape, form) in fellows {
            all.extend(records(shape, &shape.rows, form));
            if !shape.is_bare() {
                all.extend(records(shape, &shape.kin(), form));
            }
        }
        let mut all = in_order(&all);
        all.dedup_by_key(|record| record.line);
        visit(Selection { records: &all, confidence: Confidence::Plain, weight: 0.95, trial: 0 });
    }
}

fn try_shape(shape: &Shape, kin: &[Row], form: Form, visit: &mut dyn FnMut(Selection)) {
    let is_alone = shape.text.lines().nth(1).is_none();
    // Among other lines, a flat list is more often an array than moves.
    let confidence = if shape.is_flat && !is_alone { form.confidence.min(Confidence::Likely) } else { form.confidence };
    let own = records(shape, &shape.rows, &form);
    let selection = Selection { records: &own, confidence, weight: form.weight, trial: form.trial };
    if !kin.is_empty() {
        let all = in_order(&[own.clone(), records(shape, kin, &form)].concat());
        // After a label, bare numbers may be anything. They are a move only if they fit.
        let weight = if shape.is_bare() { own.len() as f32 / (all.len() as f32 + 1.0) } else { 1.0 };
        visit(Selection { records: &all, ..selection.doubted(confidence, weight) });
    }
    if kin.is_empty() || shape.is_bare() || shape.rows.len() == 1 {
        visit(selection);
    }
    // The program may have printed several answers.
    let apart = if shape.is_list { 0 } else { 1 };
    let runs = || own.chunk_by(|above, below| below.line <= above.line + apart);
    if (2..=MOST_RUNS).contains(&runs().count()) {
        for records in runs().filter(|run| run.len() > 2) {
            visit(Selection { records, ..selection.doubted(Confidence::Possible, 1.0) });
        }
    }
}

/// A program may print its moves from two statements. A heading comes before them all, and a total after.
fn belongs_with(shape: &Shape, main: &Shape) -> bool {
    let (first, last) = (main.rows[0].line, main.rows[main.rows.len() - 1].line);
    let is_among = shape.rows.iter().any(|row| (first..=last).contains(&row.line));
    let is_around = shape.rows[0].line < first && shape.rows[shape.rows.len() - 1].line > last;
    let has_arrow = shape.pattern.iter().any(|token| token.gap == Gap::Arrow);
    let is_typed = main.is_bare() && shape.is_bare() && (has_arrow || shape.words().count() > 0);
    is_among || is_around || is_typed || shape.says(Sense::Swap) || main.rows.len() == 1
}

fn records(shape: &Shape, rows: &[Row], form: &Form) -> Vec<Record> {
    let values = |row| form.slots.map(|slot| slot.map_or(ABSENT, |at| shape.value(row, at)));
    rows.iter().map(|&row| Record { line: row.line, start: row.start, values: values(row) }).collect()
}

fn in_order(records: &[Record]) -> Vec<Record> {
    sort::by_key(records, |record| record.start.into())
}
