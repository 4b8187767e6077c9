//! Marking a hand-in. Every score is worked out again from the moves.

use super::problem::{Attempt, Fault};
use super::{HAND_IN_VERSION, NAME_LENGTH, TaskSet, first_version, words};
use crate::engine::{LINK_MOVES, Options, text};
use crate::i18n::{Lang, Phrase, Say, grouped};

/// One hand-in.
pub struct Marked {
    /// As it was typed.
    pub name: String,
    /// As it is compared.
    pub learner: String,
    /// Why it does not count.
    pub objection: Option<Objection>,
    /// By the tasks of the set as it is now, with `None` for one that the hand-in lacks. Empty if it does not count.
    pub attempts: Vec<Option<Attempt>>,
    /// The mean over the tasks that it has. `None` if it does not count, or while one of them is a program.
    pub score: Option<f64>,
    /// The numbers of the tasks that had more moves than it holds.
    pub shortened: Vec<usize>,
}

impl Marked {
    /// What its scores may leave out.
    pub fn caveat(&self, lang: Lang) -> Option<String> {
        (!self.shortened.is_empty()).then(|| words::shortened(lang, lang.list(&self.shortened), grouped(LINK_MOVES)))
    }
}

#[derive(Debug, PartialEq)]
pub enum Objection {
    NotAHandIn,
    Damaged,
    OtherSet,
    /// With the task's number.
    Unreadable(usize, Phrase),
    OtherPosition(usize),
}

impl Say for Objection {
    fn say(&self, lang: Lang) -> String {
        match self {
            Objection::NotAHandIn => words::not_a_hand_in(lang).into(),
            Objection::Damaged => words::damaged(lang).into(),
            Objection::OtherSet => words::other_set(lang).into(),
            Objection::Unreadable(task, why) => words::unreadable(lang, task, why.say(lang)),
            Objection::OtherPosition(task) => words::other_position(lang, task),
        }
    }
}

impl TaskSet {
    /// One hand-in, whatever others there are.
    pub fn mark(&self, hand_in: &Options) -> Marked {
        let name = hand_in.get("learner").unwrap_or_default().trim();
        let mut marked = Marked {
            name: text::abridged(name, NAME_LENGTH),
            learner: TaskSet::learner(name).unwrap_or_default(),
            objection: None,
            attempts: Vec::new(),
            score: None,
            shortened: Vec::new(),
        };
        if let Err(objection) = self.mark_tasks(hand_in, &mut marked) {
            marked.objection = Some(objection);
            marked.attempts.clear();
            marked.shortened.clear();
        }
        marked
    }

    fn mark_tasks(&self, hand_in: &Options, marked: &mut Marked) -> Result<(), Objection> {
        let is_current = hand_in.get("v") == Some(HAND_IN_VERSION);
        if !is_current && hand_in.get("v") != Some(first_version::VERSION) {
            return Err(Objection::NotAHandIn);
        }
        hand_in.given("end").ok_or(Objection::Damaged)?;
        if marked.learner.is_empty() {
            return Err(Objection::NotAHandIn);
        }
        let drawn: Vec<Options> = (0..self.length()).map(|index| self.draw(index, &marked.learner)).collect();
        let works = if is_current { self.works(hand_in) } else { first_version::works(self, &drawn, hand_in) };
        if works.iter().all(Option::is_none) {
            return Err(Objection::OtherSet);
        }
        for (index, work) in works.iter().enumerate() {
            let attempt = work.as_ref().map(|work| self.tasks[index].mark(&drawn[index], work)).transpose();
            marked.attempts.push(attempt.map_err(|fault| match fault {
                Fault::OtherPosition => Objection::OtherPosition(index + 1),
                Fault::Unreadable(error) => Objection::Unreadable(index + 1, Phrase::of(&error)),
            })?);
            if work.as_ref().is_some_and(|work| work.get("shortened").is_some()) {
                marked.shortened.push(index + 1);
            }
        }
        let scores: Vec<Option<f64>> = marked.attempts.iter().map(|attempt| attempt.as_ref()?.score).collect();
        let is_known = marked.attempts.iter().flatten().all(|attempt| attempt.score.is_some());
        marked.score = is_known.then(|| self.mean(&scores));
        Ok(())
    }

    /// For each task, the work that stands under its id.
    fn works(&self, hand_in: &Options) -> Vec<Option<Options>> {
        let work = |index| Some(hand_in.within(&self.task_id(index))).filter(|work| work.get("puzzle").is_some());
        (0..self.length()).map(work).collect()
    }
}
