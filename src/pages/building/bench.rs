//! What the teacher has chosen for the task on the bench. The tab keeps it, as it does the board's position.

use crate::engine::{Options, TaskMode};
use crate::i18n::Phrase;
use crate::pages::{mode_of, topic_of};
use serde::{Deserialize, Serialize};

/// The position on a board as one kind of task, or why it would make none.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub title: String,
    pub task: Result<Options, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Choices {
    pub puzzle: String,
    /// A place among the board's offers, once it has made any.
    pub kind: Option<usize>,
    pub title: String,
    /// The edited task as the board first offered it.
    untouched: Option<Options>,
}

impl Choices {
    pub fn new(edited: Option<&Options>) -> Self {
        let puzzle = topic_of(edited.unwrap_or(&Options::default())).name.into();
        Choices { puzzle, kind: None, title: String::new(), untouched: None }
    }

    pub fn choose_puzzle(&mut self, puzzle: &str) {
        if puzzle != self.puzzle {
            (self.puzzle, self.kind) = (puzzle.into(), None);
        }
    }

    /// A board has opened, with these offers.
    pub fn meet(&mut self, offers: &[Offer], edited: Option<&Options>) {
        let is_alike = |task: &Options| edited.is_some_and(|edited| ask_alike(edited, task));
        let alike = offers.iter().position(|offer| offer.task.as_ref().is_ok_and(is_alike));
        self.kind = self.kind.or(alike).or(Some(0));
        if self.untouched.is_none() && edited.is_some_and(|edited| topic_of(edited).name == self.puzzle) {
            let first = alike.and_then(|kind| self.offered(&offers[kind]).ok());
            self.untouched = Some(first.unwrap_or_default());
        }
    }

    pub fn task(&self, offers: &[Offer], edited: Option<&Options>) -> Option<Result<Options, Phrase>> {
        let task = self.offered(offers.get(self.kind?)?);
        Some(task.map(|task| match edited {
            // A link can say more than the bench, such as any cells to hide.
            Some(edited) if self.untouched.as_ref() == Some(&task) => edited.clone(),
            _ if self.title.trim().is_empty() => task,
            _ => task.with("title", self.title.trim()),
        }))
    }

    fn offered(&self, offer: &Offer) -> Result<Options, Phrase> {
        let task = offer.task.clone().map_err(|objection| Phrase::new(|_| &objection))?;
        Ok(task.with("puzzle", &self.puzzle))
    }
}

/// Whether both ask for the same kind of work, on whatever position.
fn ask_alike(one: &Options, other: &Options) -> bool {
    mode_of(one) == mode_of(other) && (mode_of(one) != TaskMode::Follow || one.get("method") == other.get("method"))
}

/// The options that open a task's position for arranging.
pub fn for_arranging(task: &Options) -> Options {
    let position = task.only(&["start", "goal", "discs", "pegs", "rule", "flags", "order"]);
    let position = position.merged(&task.only(&["size", "blocked", "closed", "target", "row", "col", "mod", "n"]));
    let last_blank = task.get("blanks").and_then(|blanks| blanks.rsplit(' ').next()?.split_once(','));
    match (task.get("puzzle"), last_blank) {
        (Some("fibonacci"), _) => position.merged(&task.only(&["method"])),
        (_, Some((row, col))) => position.with("row", row).with("col", col).with("panel", "arrange"),
        _ => position.with("panel", "arrange"),
    }
}
