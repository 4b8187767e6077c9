//! How a program is given an input, and where its answer is looked for.

use super::words;
use crate::engine::{Choice, Options, text};
use crate::i18n::{Lang, Phrase};

/// Stands for the input in a call, as in js/python/entries.py.
const INPUT: char = '§';
const LONGEST_QUOTED: usize = 48;

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The function that the docs describe.
    Solve,
    /// A program in any language, which is run for each input.
    Command,
    /// It reads its input.
    Script,
    Function,
    /// It is run with other values in place of one in its text.
    Constant,
    /// It is run once, as it is.
    Fixed,
}

impl Choice for Kind {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("solve", Kind::Solve),
        ("command", Kind::Command),
        ("script", Kind::Script),
        ("function", Kind::Function),
        ("constant", Kind::Constant),
        ("fixed", Kind::Fixed),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Size,
    /// A start and a goal.
    Pair,
    List,
    Board,
    Cell,
    Nothing,
}

impl Choice for Takes {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("size", Takes::Size),
        ("pair", Takes::Pair),
        ("list", Takes::List),
        ("board", Takes::Board),
        ("cell", Takes::Cell),
        ("nothing", Takes::Nothing),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    /// By calls of `move`, or by writes to the list or the board that it is given.
    InPlace,
    Returned,
    Printed,
}

#[derive(Clone)]
pub struct Entry {
    /// The harness knows it by this.
    pub index: usize,
    pub kind: Kind,
    pub takes: Takes,
    /// The function, or the constant's value.
    pub name: String,
    /// The function's call, or the constant's line.
    pub form: String,
}

/// One way to hold a program to the puzzle. It is chosen once, on small inputs, and kept for all.
#[derive(Clone, Copy)]
pub struct Way {
    pub kind: Kind,
    pub takes: Takes,
    pub channel: Channel,
    /// What the input and the answer mean, among the assignment's few meanings.
    pub reading: usize,
    /// It is the way that the docs describe for `solve`.
    pub is_documented: bool,
}

impl Entry {
    pub fn new(kind: Kind, takes: Takes) -> Self {
        Entry { index: 0, kind, takes, name: String::new(), form: String::new() }
    }

    /// One a line, with tabs between its parts.
    pub fn read_all(listed: &str) -> Vec<Entry> {
        let read = |(index, line): (usize, &str)| {
            let parts: Options = ["kind", "takes", "name", "form"].into_iter().zip(line.split('\t')).collect();
            let (name, form) = (parts.get("name")?.into(), parts.get("form")?.into());
            Some(Entry { index, kind: parts.choice("kind").ok()?, takes: parts.choice("takes").ok()?, name, form })
        };
        listed.lines().enumerate().filter_map(read).collect()
    }

    /// Each of the `readings` on each channel that it has. A function may answer in any of three.
    pub fn ways(&self, channels: &[Channel], readings: impl Iterator<Item = usize>) -> Vec<Way> {
        let is_function = matches!(self.kind, Kind::Solve | Kind::Function);
        let channels = if is_function { channels } else { &[Channel::Printed] };
        let way = |channel, reading| Way { kind: self.kind, takes: self.takes, channel, reading, is_documented: false };
        readings.flat_map(|reading| channels.iter().map(move |&channel| way(channel, reading))).collect()
    }

    /// The call with these `arguments`, as a sentence names it.
    pub fn call(&self, arguments: &str) -> Phrase {
        let arguments = text::abridged(arguments, LONGEST_QUOTED);
        Phrase::new(|lang| match self.kind {
            Kind::Solve | Kind::Function => self.form.replace(INPUT, &arguments),
            Kind::Fixed => words::its_one_run(lang).into(),
            Kind::Command | Kind::Script | Kind::Constant => words::the_input(lang, &arguments),
        })
    }

    pub fn assumption(&self, lang: Lang) -> String {
        let input = match self.takes {
            Takes::Pair => "start, goal",
            Takes::List => "flags",
            Takes::Board => "board, row, col",
            Takes::Cell => "row, col",
            Takes::Size | Takes::Nothing => "n",
        };
        match self.kind {
            Kind::Solve | Kind::Function => words::called(lang, self.form.replace(INPUT, input)),
            Kind::Command => String::new(),
            Kind::Script => words::typed_in(lang, input),
            Kind::Constant => words::replaced(lang, text::excerpt(&self.name), &self.form),
            Kind::Fixed => words::has_one_size(lang).into(),
        }
    }
}
