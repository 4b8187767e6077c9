//! What a panel is made of. As plain values, panels are built without a browser, and one set of components draws all.

use super::{Action, Control, Env, Erased, Icon, Style, Tone, words};
use crate::engine::{Options, Review};
use crate::i18n::{Lang, Say};
use std::ops::RangeInclusive;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Paragraph(String),
    /// A quiet paragraph.
    Note(String),
    /// A finding, which a screen reader announces.
    Verdict(String, Tone),
    Alert(String),
    /// A formula with its value.
    Equation(Vec<Span>),
    Row(Vec<Block>),
    Section(&'static str, Vec<Block>),
    /// The outcome of some work, which may come and go.
    Findings(Vec<Block>),
    /// Rare settings, folded away.
    More(Vec<Block>),
    Button(Control),
    Checkbox(Control),
    Segments(&'static str, Vec<Control>),
    Dropdown(&'static str, Vec<Control>),
    Field(Field),
    /// A question, and the field for its answer, whose label is on its button. Only that or Enter submits it.
    Answer(String, Field),
    /// From 0 to 1, where that is known.
    Progress(Option<f64>),
    List(ListStyle, Vec<Vec<Span>>),
    Table(Table),
    /// One of a lesson's own views, with the blocks that it holds.
    Widget(Erased, Vec<Block>),
    /// One of the puzzle's own drawings.
    Figure(Erased),
    Chart(Chart),
    MoveList(Vec<Control>),
    /// A button with that label, which copies the text, or else saves it.
    Copy(&'static str, Rc<str>),
    Link {
        label: String,
        puzzle: &'static str,
        options: Options,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Quiet(String),
    Strong(String),
    /// What went wrong.
    Marked(String),
    /// Digits, which are shown in threes and copy as one number.
    Number(String),
    /// A language's name for itself.
    Language(Lang),
    /// A colour from the style sheet, with the mark and the name that go with it.
    Swatch {
        class: &'static str,
        mark: &'static str,
        name: &'static str,
    },
}

impl Span {
    pub fn text(text: impl Into<String>) -> Self {
        Span::Text(text.into())
    }

    pub fn number(value: impl ToString) -> Self {
        Span::Number(value.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListStyle {
    Variables,
    /// Calls, the outermost first.
    Stack,
    /// Lines of a program's output.
    Output,
}

pub type Cell = Vec<Span>;

/// The first cell of each row is its heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub headings: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// The row that matters most.
    pub chosen: Option<usize>,
}

/// Moves remaining against moves made.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub review: Rc<Review>,
    /// The moves made at the cursor.
    pub now: usize,
    /// Mistakes by their number, each with the action that shows it.
    pub marks: Vec<(usize, Action)>,
}

/// Its text is sent as [`Action::Submit`] on Enter, and when the focus leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub label: &'static str,
    pub value: String,
    /// Why the last text was refused.
    pub complaint: Option<String>,
    /// A minus and a plus button, for a number.
    pub steps: Vec<Control>,
    /// For a number, the most digits that it must have room for.
    pub digits: usize,
}

impl Field {
    pub fn new(env: &Env, name: &'static str, label: &'static str, value: String) -> Self {
        let complaint = env.complaints.iter().find(|(field, _)| *field == name).map(|(_, why)| why.say(env.lang));
        Field { name, label, value, complaint, steps: Vec::new(), digits: 0 }
    }

    /// The number that a stepper's button leads to, if the button is enabled.
    pub fn nudged(&self, by: i64) -> Option<u64> {
        let nudge = Action::Nudge { field: self.name, by };
        self.steps.iter().find(|step| step.enabled && step.action == nudge)?;
        self.value.parse::<u64>().ok()?.checked_add_signed(by)
    }
}

pub fn field(env: &Env, name: &'static str, label: &'static str, value: String) -> Block {
    Block::Field(Field::new(env, name, label, value))
}

pub fn stepper(env: &Env, name: &'static str, label: &'static str, value: u64, range: RangeInclusive<u64>) -> Block {
    let step = |icon, label: String, by: i64| {
        let is_in_range = range.contains(&value.wrapping_add_signed(by));
        Control::bare(icon, label, Action::Nudge { field: name, by }).style(Style::BareFramed).enabled(is_in_range)
    };
    let steps = vec![
        step(Icon::Minus, words::decrease(env.lang, label), -1),
        step(Icon::Plus, words::increase(env.lang, label), 1),
    ];
    Block::Field(Field {
        steps,
        digits: range.end().to_string().len(),
        ..Field::new(env, name, label, value.to_string())
    })
}

pub fn note(text: impl Into<String>) -> Block {
    Block::Note(text.into())
}

pub fn buttons(controls: Vec<Control>) -> Block {
    Block::Row(controls.into_iter().map(Block::Button).collect())
}

/// Progress, with a way to stop.
pub fn waiting(progress: Option<f64>, lang: Lang) -> Vec<Block> {
    vec![Block::Progress(progress), Block::Button(Control::new(words::cancel(lang), Action::Cancel))]
}

/// A set-up worth a lecture.
pub struct Example {
    pub name: fn(Lang) -> &'static str,
    pub options: &'static [(&'static str, &'static str)],
}

impl Example {
    pub fn options(&self) -> Options {
        self.options.iter().copied().collect()
    }
}

pub fn examples(examples: &[Example], lang: Lang) -> Block {
    let button = |(index, example): (usize, &Example)| {
        Control::new((example.name)(lang), Action::Example(index)).style(Style::Small)
    };
    Block::Section(words::examples(lang), vec![buttons(examples.iter().enumerate().map(button).collect())])
}

impl Block {
    pub fn widget(view: impl PartialEq + 'static) -> Self {
        Block::Widget(Erased::new(view), Vec::new())
    }

    /// Adds to `found` the blocks in it that hold no others.
    pub fn collect_leaves<'a>(&'a self, found: &mut Vec<&'a Block>) {
        match self {
            Block::Row(blocks)
            | Block::Section(_, blocks)
            | Block::Findings(blocks)
            | Block::More(blocks)
            | Block::Widget(_, blocks) => {
                for block in blocks {
                    block.collect_leaves(found);
                }
            }
            leaf => found.push(leaf),
        }
    }

    /// Its own, and not those of the blocks in it.
    pub fn controls(&self) -> &[Control] {
        match self {
            Block::Button(control) | Block::Checkbox(control) => std::slice::from_ref(control),
            Block::Segments(_, controls) | Block::Dropdown(_, controls) | Block::MoveList(controls) => controls,
            Block::Field(field) => &field.steps,
            _ => &[],
        }
    }
}
