//! Marking a class: from what a course site gives to the gradebook that it takes back.
//!
//! `inbox` sorts the files, this marks each hand-in, `class` gathers those by learner, and `export` writes the marks.

mod class;
mod export;
mod hardest;
mod inbox;
mod matching;
mod roster;
mod sender;
mod table;
#[cfg(test)]
mod tests;
pub(super) mod words;

pub use class::{Answers, Class, Lacking, Learner, Question, Score, Standing};
pub use export::Export;
pub use hardest::{Hard, hardest};
pub use inbox::{Delivery, Document, Found, Item, Lines, MOST_FILES, MOST_MEGABYTES, pasted_items};
pub use roster::Roster;

use super::topic_of;
use crate::engine::Options;
use crate::engine::dice::Dice;
use crate::engine::work::pause;
use crate::i18n::Lang;
use crate::teaching::sets::{Attempt, Marked, TaskSet};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// By `program_key`.
pub type ProgramScores = BTreeMap<String, f64>;

/// One hand-in.
pub struct Entry {
    /// The place of the item that held it.
    item: usize,
    /// A digest of its line.
    id: String,
    pub marked: Marked,
}

/// All that came, with every hand-in marked.
pub struct Pile {
    pub set: Rc<TaskSet>,
    pub items: Vec<Item>,
    pub entries: Vec<Entry>,
}

impl Pile {
    pub async fn mark(set: Rc<TaskSet>, items: Vec<Item>, lines: &dyn Lines) -> Self {
        let count: usize = items.iter().map(|item| item.hand_ins.len()).sum();
        let mut entries = Vec::new();
        for (index, item) in items.iter().enumerate() {
            for line in &item.hand_ins {
                pause(entries.len() as f32 / count as f32).await;
                let id = Dice::new(line).word("abcdefghijklmnopqrstuvwxyz", 12);
                entries.push(Entry { item: index, id, marked: set.mark(&lines.read(line)) });
            }
        }
        Pile { set, items, entries }
    }

    /// The file, row or line that held a hand-in.
    pub fn item_of(&self, entry: usize) -> &Item {
        &self.items[self.entries[entry].item]
    }

    pub fn empty_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.hand_ins.is_empty())
    }

    pub fn flagged(&self) -> usize {
        self.entries.iter().filter(|entry| entry.marked.objection.is_some()).count()
    }

    /// The name in a hand-in, and where it came from.
    pub fn source_of(&self, entry: usize, lang: Lang) -> String {
        format!("{} ({})", self.entries[entry].marked.name, self.item_of(entry).label(lang)).trim().into()
    }

    pub fn task_title(&self, index: usize, lang: Lang) -> String {
        let task = self.set.task(index);
        format!("{}. {}", index + 1, task.given("title").unwrap_or((topic_of(&task).short_title)(lang)))
    }

    /// The programs that have no score yet, each once, as a task with its `source`.
    pub fn unrun(&self, scores: &ProgramScores) -> Vec<Options> {
        let attempts = self.entries.iter().flat_map(|entry| entry.marked.attempts.iter().enumerate());
        let programs =
            attempts.flat_map(|(task, attempt)| attempt.iter().flat_map(move |attempt| self.programs(task, attempt)));
        let mut seen = BTreeSet::new();
        programs
            .filter(|program| !scores.contains_key(&program_key(program)) && seen.insert(program_key(program)))
            .collect()
    }

    /// A program task's newest draft and best run.
    fn programs(&self, task: usize, attempt: &Attempt) -> Vec<Options> {
        let Some(work) = &attempt.work else { return Vec::new() };
        let task = attempt.options.clone().merged(&self.set.task(task).only(&["puzzle"]));
        ["source", "best"].into_iter().filter_map(|name| Some(task.clone().with("source", work.given(name)?))).collect()
    }
}

/// All that a program's score hangs on.
pub fn program_key(program: &Options) -> String {
    ["puzzle", "starter", "source"].map(|name| program.get(name).unwrap_or_default()).join("\0")
}
