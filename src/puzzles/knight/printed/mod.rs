//! A knight's path in a program's output: named squares, pairs of coordinates, or a grid of move numbers.

mod grid;
mod words;

use super::board::{Board, Goal, LONGEST_SIDE, Square};
use super::rules::Knight;
use crate::engine::transcript::Printed;
use crate::engine::transcript::candidate::Candidate;
use crate::engine::transcript::lexer::{Dialect, Gap, Kind, OUT_OF_RANGE, Text, Token};
use crate::engine::transcript::ranking::{OtherTask, Ranking};
use crate::engine::transcript::selection::{self, ABSENT, Confidence, Form, Record, Selection};
use crate::engine::transcript::shapes::{Column, Shape, drop_constants};
use crate::engine::transcript::vocabulary::Sense;
use crate::engine::{self, InputError, Options, Puzzle};
use crate::i18n::{Lang, Phrase, grouped};
use grid::GridFinder;
use std::ops::Range;

/// The value of the word "n", which chess players put before a square.
const PIECE_LETTER: u32 = 14;

struct Lexicon {
    width: u16,
    grids: GridFinder,
}

impl Dialect for Lexicon {
    fn position_in(&mut self, number: u32, line: &str) -> Option<(u32, Range<usize>)> {
        self.grids.take(number, line);
        None
    }

    /// Letters with a number straight after are a square, if they could be a file of this board.
    fn push(&mut self, tokens: &mut Vec<Token>, token: Token) {
        let is_rank = token.kind == Kind::Number && token.gap == Gap::None;
        let Some(letters) = tokens.last_mut().filter(|last| is_rank && last.kind == Kind::Word) else {
            return tokens.push(token);
        };
        let file = match letters.value - 1 {
            file if file < u32::from(self.width).max(26) => file,
            file if file / 26 == PIECE_LETTER => file % 26,
            _ => return tokens.push(token),
        };
        *letters = Token { value: file << 16 | token.value.min(0xffff), kind: Kind::Name, ..*letters };
    }
}

/// What a pair of numbers means.
#[derive(Clone, Copy)]
struct Axes {
    base: u32,
    is_row_first: bool,
    is_from_top: bool,
}

impl Printed for Knight {
    const EXAMPLE: &'static str = "a1 -> b3\nb3 -> c5";

    async fn propose(&self, given: &Options, printed: &str, base: Option<u64>) -> Result<Ranking<Knight>, InputError> {
        let mut ranking = Ranking::new();
        let mut lexicon = Lexicon { width: self.board().width, grids: GridFinder::default() };
        let text = Text::read(printed, &mut lexicon).await?;
        let mut extent = Extent::default();
        selection::try_all(&Shape::all(&text, Kind::Name, 1), &named_forms, &mut |selection| {
            let square = |value: u32| Square::clamped((value >> 16).into(), (value & 0xffff).wrapping_sub(1).into());
            let named =
                |record: &Record| [0, 1].map(|index| Some(record.values[index]).filter(|&value| value != ABSENT));
            let squares = |record: &Record| named(record).map(|value| value.map(|value| Some(square(value))));
            extent.measure(selection, &squares);
            ranking.add(self.follow(selection, &squares));
        });
        if let Some(grid) = lexicon.grids.finish() {
            // Its rows would pass for pairs, and its labels for squares.
            match grid.read(self, given, base) {
                Ok(candidate) => ranking.add(candidate),
                Err(other) => ranking.other_tasks.push(other),
            }
        } else {
            selection::try_all(&Shape::all(&text, Kind::Number, 2), &numbered_forms, &mut |selection| {
                self.try_axes(selection, base, &mut ranking, &mut extent);
            });
        }
        ranking.other_tasks.extend(extent.other_tasks());
        Ok(ranking)
    }

    fn task_name(&self, lang: Lang) -> String {
        let (width, height) = (self.board().width, self.board().height);
        match self.path().first() {
            Some(start) => words::board_from(lang, width, height, start),
            None => words::board(lang, width, height),
        }
    }

    fn as_input(&self, lang: Lang) -> String {
        let Board { width, height, blocked, goal } = self.board();
        let mut lines = vec![words::input_board(lang, width, height)];
        lines.extend(self.path().first().map(|start| words::input_start(lang, start)));
        if let Goal::Reach(target) = goal {
            lines.push(words::input_target(lang, target));
        }
        if !blocked.is_empty() {
            lines.push(words::input_blocked(lang, Lang::En.list(blocked)));
        }
        lines.join("\n")
    }

    fn diagnose(&self, _: &[Square], end: &Knight, lang: Lang) -> String {
        let here = end.position_text();
        match (end.board().goal, end.squares_left()) {
            (Goal::Reach(target), _) => words::short_of_target(lang, here, target),
            (_, 0) => words::not_closed(lang, here),
            (_, left) if end.here().is_some_and(|here| end.exits(here).next().is_none()) => {
                words::stuck(lang, here, grouped(left))
            }
            (_, left) => words::stops_early(lang, here, grouped(left)),
        }
    }
}

/// The one or two squares of a record. The inner `None` is a coordinate below the base.
type Squares = [Option<Option<Square>>; 2];

impl Knight {
    fn try_axes(&self, selection: Selection, base: Option<u64>, ranking: &mut Ranking<Knight>, extent: &mut Extent) {
        let mut weight = 1.0;
        for base in selection.bases(base, 4) {
            for (is_row_first, is_from_top) in [(false, false), (true, false), (true, true), (false, true)] {
                let axes = Axes { base, is_row_first, is_from_top };
                let pair = |[first, second]: [u32; 2]| (first != ABSENT).then(|| axes.square(first, second, self));
                let squares = |&Record { values: [a, b, c, d], .. }: &Record| [pair([a, b]), pair([c, d])];
                if weight == 1.0 {
                    extent.measure(selection, &squares);
                }
                let mut candidate = self.follow(selection.doubted(Confidence::Plain, weight), &squares);
                let counted = Phrase::new(|lang| engine::words::counted_from(lang, base));
                candidate.assumptions.splice(..0, [counted, Phrase::new(|lang| axes.describe(lang))]);
                ranking.add(candidate);
                weight -= 0.01;
            }
        }
    }

    /// Takes the squares as jumps, apart from those that only say where the knight is.
    fn follow(&self, selection: Selection, squares: &dyn Fn(&Record) -> Squares) -> Candidate<Knight> {
        let first = selection.records.first().and_then(|record| squares(record)[0].flatten());
        let placed = first
            .filter(|_| self.here().is_none())
            .and_then(|first| Knight::new(self.board().clone(), Some(first)).ok());
        let mut candidate = Candidate::of(placed.as_ref().unwrap_or(self), selection);
        candidate
            .assumptions
            .extend(placed.and(first).map(|first| Phrase::new(|lang| words::first_is_start(lang, first))));
        let (start, is_tour) = (candidate.start.here(), !matches!(self.board().goal, Goal::Reach(_)));
        let records = selection.records;
        for (index, record) in records.iter().enumerate() {
            let squares = squares(record);
            // "a1 -> b3" on one line and "b3 -> c5" on the next.
            let opens_line = index.checked_sub(1).is_none_or(|above| records[above].line != record.line);
            let has_more = squares[1].is_some() || records.get(index + 1).is_some_and(|next| next.line == record.line);
            for (place, square) in squares.into_iter().flatten().enumerate() {
                let here = candidate.position.here();
                let says_where =
                    place == 0 && square == here && (index == 0 || opens_line && has_more || squares[1].is_some());
                let is_closing = is_tour && candidate.position.squares_left() == 0 && square == start;
                if square.is_some()
                    && (says_where || is_closing && start.zip(here).is_some_and(|(a, b)| a.is_jump_from(b)))
                {
                    candidate.read(record.line);
                } else if !candidate.play(record.line, square.ok_or_else(|| Phrase::new(engine::words::below_base))) {
                    candidate.rows = candidate.rows.saturating_sub(1).max(1);
                    return candidate;
                }
            }
        }
        candidate.rows = candidate.moves.len();
        candidate
    }
}

impl Axes {
    fn square(self, first: u32, second: u32, knight: &Knight) -> Option<Square> {
        let (column, row) = if self.is_row_first { (second, first) } else { (first, second) };
        let (x, row) = (column.checked_sub(self.base)?, row.checked_sub(self.base)?);
        let top = u32::from(knight.board().height) - 1;
        let y = if self.is_from_top { top.checked_sub(row).unwrap_or(OUT_OF_RANGE) } else { row };
        Some(Square::clamped(x.into(), y.into()))
    }

    fn describe(self, lang: Lang) -> String {
        let order = if self.is_row_first { words::row_then_column(lang) } else { words::column_then_row(lang) };
        words::pairs_are(lang, order, if self.is_from_top { words::top_left(lang) } else { words::bottom_left(lang) })
    }
}

fn named_forms(shape: &Shape) -> Vec<Form> {
    let mut columns = shape.columns(Kind::Name);
    drop_constants(&mut columns, 1);
    // A lone line with words in it, like "Tour from a1", is a heading.
    let is_evident = shape.rows.len() > 1 || shape.is_bare() || shape.text.lines().nth(1).is_none();
    let confidence = if is_evident { Confidence::Plain } else { Confidence::Likely };
    let form = match &columns[..] {
        [] => return Vec::new(),
        [to, from] if to.label == Sense::To && from.label == Sense::From => Form::new(&[from.at, to.at], confidence),
        [from, to] => Form::new(&[from.at, to.at], confidence),
        [only] => Form::new(&[only.at], confidence),
        [first, ..] => Form::new(&[first.at], Confidence::Likely),
    };
    vec![if columns[0].is_constant { form.repeated() } else { form }]
}

fn numbered_forms(shape: &Shape) -> Vec<Form> {
    let mut columns = shape.columns(Kind::Number);
    if columns.len() > 2 {
        // A knight may go steadily one way, but only a count goes up by exactly one all the way.
        let counts = |column: &Column| {
            column.is_counter && shape.values(column.at).zip(shape.values(column.at).skip(1)).all(|(a, b)| a + 1 == b)
        };
        if let Some(counter) = columns.iter().position(counts) {
            columns.remove(counter);
        }
        drop_constants(&mut columns, 2);
    }
    let is_tight =
        |pair: &[Column]| pair[0].at + 1 == pair[1].at && shape.gap_between(pair[0].at, pair[1].at) <= Gap::Comma;
    let labelled = |sense| columns.iter().find(|column| column.label == sense);
    let is_evident = shape.rows.len() > 1 || shape.is_bare();
    let confidence = if is_evident { Confidence::Plain } else { Confidence::Likely };
    if let (Some(x), Some(y), ..4) = (labelled(Sense::Column), labelled(Sense::Row), columns.len()) {
        return vec![Form::new(&[x.at, y.at], confidence)];
    }
    let pairs = columns.windows(2).rev().filter(|pair| is_tight(pair) || columns.len() <= 3);
    let weighed = |(pair, rank): (&[Column], u8)| Form {
        weight: 1.0 - 0.1 * f32::from(rank),
        ..Form::new(
            &[pair[0].at, pair[1].at],
            if is_tight(pair) && columns.len() <= 5 { confidence } else { Confidence::Likely },
        )
    };
    let mut forms: Vec<Form> = pairs.zip(0..4).map(weighed).collect();
    if let ([.., a, b, c, d], ..=5) = (&columns[..], columns.len()) {
        forms.insert(0, Form { weight: 1.05, ..Form::new(&[a.at, b.at, c.at, d.at], confidence) });
    }
    let is_repeated = columns.iter().all(|column| column.is_constant);
    forms.into_iter().map(|form| if is_repeated { form.repeated() } else { form }).collect()
}

/// The board that the longest path would fill.
#[derive(Default)]
struct Extent {
    squares: usize,
    size: [u16; 2],
}

impl Extent {
    fn measure(&mut self, selection: Selection, squares: &dyn Fn(&Record) -> Squares) {
        if selection.confidence == Confidence::Plain && selection.records.len() > self.squares {
            let all = selection.records.iter().flat_map(squares).flatten().flatten();
            let size = all.fold([0, 0], |[x, y], square| [square.x.max(x), square.y.max(y)]);
            *self = Extent { squares: selection.records.len(), size: size.map(|side| side.min(LONGEST_SIDE) + 1) };
        }
    }

    /// From another start, or on that board.
    fn other_tasks(&self) -> Vec<OtherTask> {
        let anywhere = Options::default().with("start", "");
        let [width, height] = self.size;
        let resized = anywhere.clone().with("size", format!("{width}x{height}")).with("blocked", "");
        let tried = if self.squares > 2 { vec![anywhere, resized] } else { Vec::new() };
        tried.into_iter().map(|changes| OtherTask { changes, is_certain: false }).collect()
    }
}
