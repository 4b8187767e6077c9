//! Marking hand-ins. Every score is worked out again from the moves.

use super::problem::{Attempt, Fault};
use super::{HAND_IN_VERSION, TaskSet, words};
use crate::engine::Options;
use crate::i18n::{Lang, Phrase, Say};

/// One hand-in.
pub struct Marked {
    /// As it was typed.
    pub name: String,
    /// As it is compared.
    pub learner: String,
    /// Why it does not count.
    pub objection: Option<Objection>,
    /// One for each task, or none if it could not be marked.
    pub attempts: Vec<Attempt>,
}

#[derive(Debug, PartialEq)]
pub enum Objection {
    NotAHandIn,
    CutShort,
    OtherSet,
    /// With the task's number.
    Unreadable(usize, Phrase),
    OtherPosition(usize),
    /// With the number of the learner's first.
    Duplicate(usize),
}

impl Say for Objection {
    fn say(&self, lang: Lang) -> String {
        match self {
            Objection::NotAHandIn => words::not_a_hand_in(lang).into(),
            Objection::CutShort => words::cut_short(lang).into(),
            Objection::OtherSet => words::other_set(lang).into(),
            Objection::Unreadable(task, why) => words::unreadable(lang, task, why.say(lang)),
            Objection::OtherPosition(task) => words::other_position(lang, task),
            Objection::Duplicate(first) => words::duplicate(lang, first),
        }
    }
}

/// Marks a class's hand-ins, in order.
#[derive(Default)]
pub struct Marker {
    /// For each so far, the learner whom it counts for.
    counted: Vec<Option<String>>,
}

impl Marker {
    pub fn mark(&mut self, set: &TaskSet, hand_in: &Options) -> Marked {
        let mut marked = set.mark(hand_in);
        let first = self.counted.iter().position(|counted| counted.as_ref() == Some(&marked.learner));
        if let (None, Some(first)) = (&marked.objection, first) {
            marked.objection = Some(Objection::Duplicate(first + 1));
        }
        self.counted.push(marked.objection.is_none().then(|| marked.learner.clone()));
        marked
    }
}

impl TaskSet {
    /// One hand-in, whatever others there are.
    pub fn mark(&self, hand_in: &Options) -> Marked {
        let name = hand_in.get("learner").unwrap_or_default().trim().to_owned();
        let learner = TaskSet::learner(&name).unwrap_or_default();
        match self.attempts(&learner, hand_in) {
            Ok(attempts) => Marked { name, learner, objection: None, attempts },
            Err(objection) => Marked { name, learner, objection: Some(objection), attempts: Vec::new() },
        }
    }

    fn attempts(&self, learner: &str, hand_in: &Options) -> Result<Vec<Attempt>, Objection> {
        if hand_in.get("v") != Some(HAND_IN_VERSION) {
            return Err(Objection::NotAHandIn);
        }
        hand_in.given("end").ok_or(Objection::CutShort)?;
        if hand_in.get("set") != Some(&self.id()) {
            return Err(Objection::OtherSet);
        }
        if hand_in.get("end") != Some(&self.length().to_string()) {
            return Err(Objection::CutShort);
        }
        if learner.is_empty() {
            return Err(Objection::NotAHandIn);
        }
        let mut attempts = Vec::new();
        for (index, (number, task)) in self.numbered().enumerate() {
            match task.mark(&self.draw(index, learner), &hand_in.within(&number)) {
                Ok(attempt) => attempts.push(attempt),
                Err(Fault::OtherPosition) => return Err(Objection::OtherPosition(index + 1)),
                Err(Fault::Unreadable(error)) => return Err(Objection::Unreadable(index + 1, Phrase::of(&error))),
            }
        }
        Ok(attempts)
    }
}
