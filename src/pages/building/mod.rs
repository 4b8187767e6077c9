//! The set that a teacher is building.

mod bench;
mod description;
mod keeping;
#[cfg(test)]
mod tests;

pub use bench::{Choices, Offer, for_arranging};
pub use description::{Survey, describe, survey};
pub use keeping::{earlier_drafts, newest_draft};

use super::{mode_of, set_in, set_of};
use crate::engine::{Choice, Options, TITLE_LENGTH, TaskMode, text};
use crate::i18n::Phrase;
use crate::teaching::sets::vary::Variation;
use crate::teaching::sets::{MOST_WEIGHT, TaskSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq)]
struct Contents {
    /// Its `title` and `activity`.
    own: Options,
    tasks: Vec<Options>,
}

impl Contents {
    /// Checked, and each task in its one spelling.
    fn read(options: &Options) -> Result<Self, Phrase> {
        let own = options.only(&["title", "activity"]);
        if options.iter().all(|(name, _)| TaskSet::OPTIONS.contains(&name)) {
            return Ok(Contents { own, tasks: Vec::new() });
        }
        let set = set_in(options)?;
        Ok(Contents { own, tasks: (0..set.length()).map(|index| set.task(index)).collect() })
    }

    fn to_options(&self) -> Options {
        set_of(self.own.clone(), self.tasks.iter().cloned())
    }
}

pub enum Edit {
    Add(Options),
    /// Another question in this place, under the same title, weight and variation.
    Rework(usize, Options),
    Copy(usize),
    Remove(usize),
    /// With the task after it.
    Swap(usize),
    Weigh(usize, String),
    Vary(usize, Variation),
    /// Another set in place of this one.
    Open(Options),
    Clear,
}

impl Edit {
    fn last_place(&self) -> Option<usize> {
        match *self {
            Edit::Rework(index, _) | Edit::Weigh(index, _) | Edit::Vary(index, _) => Some(index),
            Edit::Copy(index) | Edit::Remove(index) => Some(index),
            Edit::Swap(index) => Some(index + 1),
            Edit::Add(_) | Edit::Open(_) | Edit::Clear => None,
        }
    }

    /// Where the task that is being edited stands afterwards. `None` if that is the end of its editing.
    fn place_after(&self, edited: usize) -> Option<usize> {
        match *self {
            Edit::Copy(index) if index < edited => Some(edited + 1),
            Edit::Remove(index) if index < edited => Some(edited - 1),
            Edit::Remove(index) if index == edited => None,
            Edit::Swap(index) if index == edited => Some(edited + 1),
            Edit::Swap(index) if index + 1 == edited => Some(index),
            Edit::Rework(..) | Edit::Open(_) | Edit::Clear => None,
            _ => Some(edited),
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Editing {
    /// That of the task on the bench.
    place: Option<usize>,
    /// Tells one editing from the next, so that a cancelled one does not come back.
    number: usize,
}

#[derive(Default)]
pub struct Draft {
    key: String,
    contents: Contents,
    editing: Editing,
    /// What Undo goes back to.
    earlier: Vec<Contents>,
    /// Whose title was typed last, a task's or the set's, if nothing has happened since.
    typing: Option<Option<usize>>,
    /// This draft as it was opened or last kept. Any other that the device holds is not this one's to replace.
    kept: Options,
}

impl Draft {
    pub fn to_options(&self) -> Options {
        self.contents.to_options()
    }

    pub fn title(&self) -> &str {
        self.contents.own.get("title").unwrap_or_default()
    }

    pub fn tasks(&self) -> &[Options] {
        &self.contents.tasks
    }

    /// The task that is being edited, and its place.
    pub fn edited(&self) -> Option<(usize, &Options)> {
        self.editing.place.and_then(|place| Some((place, self.tasks().get(place)?)))
    }

    /// What the tab keeps the bench's work under.
    pub fn bench_key(&self) -> String {
        if self.edited().is_some() { format!("{} bench {}", self.key, self.editing.number) } else { "bench".into() }
    }

    /// An editing ends by Save or Cancel, so that no other press throws its work away.
    pub fn start_editing(&mut self, place: usize) {
        if self.edited().is_none() {
            self.editing = Editing { place: Some(place), number: self.editing.number + 1 };
        }
    }

    pub fn stop_editing(&mut self) {
        self.editing.place = None;
    }

    /// The set's title, or that of a `task`. Letters typed in a row are one step for Undo.
    pub fn retitle(&mut self, task: Option<usize>, title: &str) {
        if self.typing.replace(task) != Some(task) {
            self.earlier.push(self.contents.clone());
        }
        let titled = task.and_then(|index| self.contents.tasks.get_mut(index)).unwrap_or(&mut self.contents.own);
        let title = text::abridged(title, TITLE_LENGTH - 1);
        *titled = if title.is_empty() { titled.clone().without("title") } else { titled.clone().with("title", title) };
    }

    /// An edit that would leave a set that cannot be read changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Phrase> {
        let is_another_set = matches!(edit, Edit::Open(_) | Edit::Clear);
        let edited = self.editing.place.and_then(|place| edit.place_after(place));
        let mut next = self.contents.clone();
        let tasks = &mut next.tasks;
        match edit {
            // A quick second press can reach a button whose task has gone.
            _ if edit.last_place().is_some_and(|place| place >= tasks.len()) => {}
            Edit::Add(task) => tasks.push(task.with_choice("vary", Variation::Fair)),
            Edit::Rework(index, task) => tasks[index] = reworked(&tasks[index], task),
            Edit::Copy(index) => tasks.insert(index, tasks[index].clone()),
            Edit::Remove(index) => drop(tasks.remove(index)),
            Edit::Swap(index) => tasks.swap(index, index + 1),
            Edit::Weigh(index, weight) => {
                tasks[index].set("weight", weight);
                let checked = tasks[index].number("weight", 1..=MOST_WEIGHT);
                checked.map_err(|_| Phrase::new(|lang| bad_weight(lang, MOST_WEIGHT)))?;
            }
            Edit::Vary(index, variation) => tasks[index].set("vary", variation.name().into()),
            Edit::Open(options) => next = Contents::read(&set_in(&options)?.to_options())?,
            Edit::Clear => next = Contents::default(),
        }
        let next = Contents::read(&next.to_options())?;
        (self.editing.place, self.typing) = (edited, None);
        if next != self.contents {
            self.earlier.push(std::mem::replace(&mut self.contents, next));
        }
        if is_another_set {
            self.kept = Options::default();
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && self.edited().is_none()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.contents, self.typing) = (earlier, None);
        }
    }
}

fn reworked(old: &Options, new: Options) -> Options {
    let is_same_puzzle = old.get("puzzle") == new.get("puzzle");
    let starter = old.only(if is_same_puzzle && mode_of(&new) == TaskMode::Program { &["starter"] } else { &[] });
    old.only(&["title", "weight", "vary", "controls", "code", "present", "conceal"]).merged(&starter).merged(&new)
}

pub fn needs_python(set: &Options) -> bool {
    set.iter().any(|(name, value)| name.ends_with(".mode") && value == TaskMode::Program.name())
}

crate::i18n::sentences! {
    bad_weight(most): "A weight is a whole number from 1 to {most}.", "权重须是 1 到 {most} 的整数。", "權重須是 1 到 {most} 的整數。";
}
