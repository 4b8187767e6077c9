//! What the teacher has dropped or pasted, sorted into hand-ins and a class list.

use super::roster::{Layout, Roster};
use super::sender::Sender;
use super::table::Table;
use super::words;
use crate::engine::text::abridged;
use crate::engine::{Options, work::pause};
use crate::i18n::{Lang, Phrase};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

pub const MOST_MEGABYTES: u32 = 100;
pub const MOST_FILES: u32 = 10_000;

/// Hand-ins as lines of text, which js/sets/hand-in.js packs.
pub trait Lines {
    fn find(&self, text: &str) -> Found;
    fn read(&self, line: &str) -> Options;
    fn write(&self, hand_in: &Options) -> String;
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    pub hand_ins: Vec<String>,
    /// The lines that have none.
    pub strays: Vec<String>,
}

/// A file, or a sheet of a workbook, under its path through any zips.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    pub name: String,
    pub text: String,
    pub rows: Vec<Vec<String>>,
    pub is_unreadable: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    Pasted,
    /// A pasted line with no hand-in.
    Line(String),
    File(String),
    /// Counted from 1, as a spreadsheet does.
    Row(String, usize),
}

/// One file, row or line.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub place: Place,
    pub sender: Sender,
    pub hand_ins: Vec<String>,
    pub is_unreadable: bool,
}

impl Item {
    fn new(place: Place, sender: Sender, hand_ins: Vec<String>) -> Self {
        Item { place, sender, hand_ins, is_unreadable: false }
    }

    pub fn label(&self, lang: Lang) -> String {
        match &self.place {
            Place::Pasted => words::pasted_text(lang).into(),
            Place::Line(text) | Place::File(text) => text.clone(),
            Place::Row(file, row) if self.sender.clues.is_empty() => words::row_of(lang, file, row),
            Place::Row(file, row) => format!("{} · {}", self.sender.clues.join(" · "), words::row_of(lang, file, row)),
        }
    }
}

pub fn pasted_items(text: &str, lines: &dyn Lines) -> Vec<Item> {
    let Found { hand_ins, strays } = lines.find(text);
    let found = hand_ins.into_iter().map(|line| Item::new(Place::Pasted, Sender::default(), vec![line]));
    let stray = |line: String| Item::new(Place::Line(abridged(line.trim(), 200)), Sender::default(), Vec::new());
    found.chain(strays.into_iter().map(stray)).collect()
}

/// What one drop holds.
#[derive(Default)]
pub struct Delivery {
    pub items: Vec<Item>,
    pub roster: Option<Roster>,
    pub complaint: Option<Phrase>,
}

impl Delivery {
    pub async fn sort(documents: impl ExactSizeIterator<Item = Document>, lines: &dyn Lines) -> Self {
        let (mut delivery, count) = (Delivery::default(), documents.len());
        for (done, document) in documents.enumerate() {
            delivery.take(document, lines).await;
            pause(done as f32 / count as f32).await;
        }
        delivery
    }

    /// After those that are `held`. What was dropped before is not taken twice.
    pub fn added_to(&self, held: &[Item]) -> Vec<Item> {
        let known: HashSet<&Item> = held.iter().collect();
        held.iter().chain(self.items.iter().filter(|item| !known.contains(item))).cloned().collect()
    }

    async fn take(&mut self, Document { name, text, rows, is_unreadable }: Document, lines: &dyn Lines) {
        let sender = Sender::of_file(&name);
        let ends = |ending| name.to_lowercase().ends_with(ending);
        // Excel's "Unicode Text" has tabs, and so has Blackboard's .xls.
        let has_tabs = || text.lines().next().is_some_and(|headings| headings.contains('\t'));
        let is_csv = ends(".csv")
            || ([".tsv", ".txt", ".xls"].into_iter().any(ends) && has_tabs() && lines.find(&text).hand_ins.is_empty());
        let table = if rows.is_empty() { is_csv.then(|| Table::read(&text)) } else { Some(Table::new(rows)) };
        match table {
            // A learner's own table is no class list.
            Some(table) if sender.site_id.is_none() => self.take_table(name, &table, lines).await,
            _ => {
                let text = table.map_or(text, |table| table.write());
                let item = Item::new(Place::File(name), sender, lines.find(&text).hand_ins);
                self.items.push(Item { is_unreadable, ..item });
            }
        }
    }

    async fn take_table(&mut self, file: String, table: &Table, lines: &dyn Lines) {
        let roster = Roster::read(&file, table);
        let mut rows = rows_of(&file, table, roster.as_ref(), lines).await;
        let has_hand_ins = rows.iter().any(|row| !row.hand_ins.is_empty());
        // Given back, a list would have its names spoilt.
        let is_garbled = table.rows.iter().flatten().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER));
        if is_garbled && !has_hand_ins {
            self.complaint = Some(Phrase::new(|lang| words::not_unicode(lang, &file)));
            return;
        }
        match roster.filter(|_| !is_garbled).filter(|roster| roster.layout != Layout::Plain || !has_hand_ins) {
            Some(roster) => {
                // Moodle's worksheet may hold the typed answers too.
                rows.retain(|row| !row.hand_ins.is_empty());
                self.take_roster(roster);
            }
            None if has_hand_ins => {}
            None => rows = vec![Item::new(Place::File(file), Sender::default(), Vec::new())],
        }
        self.items.extend(rows);
    }

    fn take_roster(&mut self, roster: Roster) {
        if self.roster.is_none() {
            self.roster = Some(roster);
        } else {
            self.complaint = Some(Phrase::new(|lang| words::second_list(lang, &roster.file)));
        }
    }
}

/// An item for each row but the headings.
async fn rows_of(file: &str, table: &Table, roster: Option<&Roster>, lines: &dyn Lines) -> Vec<Item> {
    let mut people = roster.iter().flat_map(|roster| &roster.people).peekable();
    let heading_row = roster.map_or(0, |roster| roster.heading_row);
    let mut items = Vec::new();
    for (row, cells) in table.rows.iter().enumerate() {
        let hand_ins = lines.find(&cells.join("\n")).hand_ins;
        let sender = people.next_if(|person| person.row == row).map(|person| {
            let mut clues: Vec<String> =
                [&person.name].into_iter().chain(&person.keys).map(|clue| abridged(clue, 100)).collect();
            clues.dedup();
            Sender { site_id: person.site_id.clone(), clues }
        });
        if !hand_ins.is_empty() || (row > heading_row && cells.iter().any(|cell| !cell.trim().is_empty())) {
            items.push(Item::new(Place::Row(file.into(), row + 1), sender.unwrap_or_default(), hand_ins));
        }
        pause(row as f32 / table.rows.len() as f32).await;
    }
    items
}
