//! The marked hand-ins, gathered by learner.

use super::matching::{Directory, Match};
use super::sender::Sender;
use super::{Pile, ProgramScores, Roster, program_key, words};
use crate::engine::Options;
use crate::engine::text::folded_name;
use crate::engine::work::pause;
use crate::i18n::{Lang, Say};
use crate::teaching::sets::Attempt;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// What only the teacher can say.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    /// By a question's key: a place in the class list, or nobody in it.
    pub matches: BTreeMap<String, Option<usize>>,
    /// By a set's id, since it is asked again when the set changes.
    pub lacking: BTreeMap<String, Lacking>,
}

/// What becomes of a task that a learner's hand-ins lack.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Lacking {
    LeftOut,
    Zero,
}

/// Who is this?
pub struct Question {
    pub key: String,
    /// The first of their hand-ins.
    pub entry: usize,
    pub candidates: Vec<usize>,
}

/// What an attempt earns.
#[derive(Clone, Copy)]
pub struct Score {
    pub entry: usize,
    /// `None` while it is a program that has not been run.
    pub share: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Marked,
    /// They sent something, and none of it counts.
    NothingCounts,
    NotHandedIn,
}

#[derive(Default)]
pub struct Learner {
    pub name: String,
    /// Their place in the class list.
    pub person: Option<usize>,
    pub entries: Vec<usize>,
    has_sent_something: bool,
    /// Their best for each task, with `None` for one that their hand-ins lack. Empty if no hand-in counts.
    pub scores: Vec<Option<Score>>,
}

impl Learner {
    fn lacks_a_task(&self) -> bool {
        self.scores.iter().any(Option::is_none)
    }

    pub fn standing(&self) -> Standing {
        match (self.scores.is_empty(), self.has_sent_something) {
            (false, _) => Standing::Marked,
            (true, true) => Standing::NothingCounts,
            (true, false) => Standing::NotHandedIn,
        }
    }
}

pub struct Class {
    pub pile: Rc<Pile>,
    pub roster: Option<Rc<Roster>>,
    pub answers: Answers,
    pub set_id: String,
    programs: Rc<ProgramScores>,
    /// The class list in its order, and then anyone else by their first hand-in.
    pub learners: Vec<Learner>,
    /// Those that were answered too.
    pub questions: Vec<Question>,
    /// By hand-in: the other person in the class list whose name is typed in it.
    borrowed: HashMap<usize, usize>,
}

impl Class {
    pub async fn gather(
        pile: Rc<Pile>,
        roster: Option<Rc<Roster>>,
        answers: Answers,
        programs: Rc<ProgramScores>,
    ) -> Self {
        let (learners, questions, borrowed) = Default::default();
        let mut class = Class {
            pile: pile.clone(),
            roster: roster.clone(),
            answers,
            set_id: pile.set.id(),
            programs,
            learners,
            questions,
            borrowed,
        };
        let mut directory = Directory::default();
        for (index, person) in roster.iter().flat_map(|roster| &roster.people).enumerate() {
            directory.add(index, person);
            class.learners.push(Learner { name: person.name.clone(), person: Some(index), ..Learner::default() });
            pause(0.0).await;
        }
        let mut others = HashMap::new();
        for entry in 0..pile.entries.len() {
            let learner = class.identify(entry, &directory).unwrap_or_else(|| class.other(entry, &mut others));
            class.credit(learner, entry);
            pause(entry as f32 / pile.entries.len() as f32).await;
        }
        for item in pile.empty_items() {
            if let Match::Sure(person) = directory.find(&item.sender, "") {
                class.learners[person].has_sent_something = true;
            }
            pause(1.0).await;
        }
        class
    }

    fn identify(&mut self, entry: usize, directory: &Directory) -> Option<usize> {
        self.roster.as_ref()?;
        let (sender, marked) = (&self.pile.item_of(entry).sender, &self.pile.entries[entry].marked);
        let person = match directory.find(sender, &marked.name) {
            Match::Sure(person) => person,
            // It has no marks to give to anyone.
            Match::Doubtful(_) if marked.objection.is_some() => return None,
            Match::Doubtful(candidates) => {
                // Namesakes' hand-ins differ only in their work.
                let is_bare = candidates.len() > 1 && *sender == Sender::default();
                let key = if is_bare { self.pile.entries[entry].id.clone() } else { key_of(sender, &marked.learner) };
                if self.questions.iter().all(|question| question.key != key) {
                    self.questions.push(Question { key: key.clone(), entry, candidates });
                }
                return self.answers.matches.get(&key).copied()?.filter(|&person| person < self.learners.len());
            }
        };
        if let Match::Sure(named) = directory.find(&Sender::default(), &marked.name)
            && named != person
        {
            self.borrowed.insert(entry, named);
        }
        Some(person)
    }

    /// The learner, outside the class list, whose hand-in this is. One with no name stands alone.
    fn other(&mut self, entry: usize, known: &mut HashMap<String, usize>) -> usize {
        let (sender, marked) = (&self.pile.item_of(entry).sender, &self.pile.entries[entry].marked);
        let is_nameless = marked.learner.is_empty() && *sender == Sender::default();
        let key = if is_nameless { format!("#{entry}") } else { key_of(sender, &marked.learner) };
        let learner = *known.entry(key).or_insert(self.learners.len());
        if learner == self.learners.len() {
            self.learners.push(Learner::default());
        }
        // A damaged hand-in may hold only part of the name.
        if self.learners[learner].name.is_empty()
            || (self.learners[learner].scores.is_empty() && marked.objection.is_none())
        {
            self.learners[learner].name = marked.name.clone();
        }
        learner
    }

    fn credit(&mut self, learner: usize, entry: usize) {
        let scores = self.scores_of(entry);
        let learner = &mut self.learners[learner];
        learner.has_sent_something = true;
        learner.entries.push(entry);
        learner.scores.resize(learner.scores.len().max(scores.len()), None);
        for (best, score) in learner.scores.iter_mut().zip(scores) {
            if score.map(|score| score.share) > best.map(|best| best.share) {
                *best = score;
            }
        }
    }

    /// Empty if the hand-in does not count.
    pub fn scores_of(&self, entry: usize) -> Vec<Option<Score>> {
        let score = |(task, attempt): (usize, &Option<Attempt>)| {
            let attempt = attempt.as_ref()?;
            Some(Score { entry, share: attempt.score.or_else(|| Some(self.better_program(task, attempt)?.0)) })
        };
        self.pile.entries[entry].marked.attempts.iter().enumerate().map(score).collect()
    }

    /// The score and the `source` of the better of a draft and a best run. `None` until both have been run.
    fn better_program(&self, task: usize, attempt: &Attempt) -> Option<(f64, Options)> {
        let mut best = (0.0, Options::default());
        for program in self.pile.programs(task, attempt) {
            let score = *self.programs.get(&program_key(&program))?;
            if score > best.0 {
                best = (score, program.only(&["source"]));
            }
        }
        Some(best)
    }

    pub fn attempt(&self, entry: usize, task: usize) -> Option<&Attempt> {
        self.pile.entries.get(entry)?.marked.attempts.get(task)?.as_ref()
    }

    /// The options that open the try that counts.
    pub fn replay(&self, entry: usize, task: usize) -> Options {
        let Some(attempt) = self.attempt(entry, task) else { return Options::default() };
        attempt.replay.clone().merged(&self.better_program(task, attempt).unwrap_or_default().1)
    }

    /// `None` if there are no scores, or one is still to come.
    pub fn total(&self, scores: &[Option<Score>]) -> Option<f64> {
        let lacking = (self.lacking() == Some(Lacking::Zero)).then_some(0.0);
        let shares: Vec<Option<f64>> = scores.iter().map(|score| score.map_or(lacking, |score| score.share)).collect();
        let is_known = !scores.is_empty() && scores.iter().flatten().all(|score| score.share.is_some());
        is_known.then(|| self.pile.set.mean(&shares))
    }

    pub fn lacking(&self) -> Option<Lacking> {
        self.answers.lacking.get(&self.set_id).copied()
    }

    /// Says whose hand-ins lack which tasks, if any do.
    pub fn gaps(&self, lang: Lang) -> Option<String> {
        let learners = self.learners.iter().filter(|learner| learner.lacks_a_task()).count();
        let is_lacked =
            |&task: &usize| self.learners.iter().any(|learner| learner.scores.get(task).is_some_and(Option::is_none));
        let lacked = (0..self.pile.set.length()).filter(is_lacked).map(|task| task + 1);
        (learners > 0).then(|| words::gaps(lang, lang.list(lacked), learners))
    }

    /// A file that is given too soon would hold wrong marks.
    pub fn is_settled(&self) -> bool {
        let has_open_gaps = self.lacking().is_none() && self.learners.iter().any(Learner::lacks_a_task);
        let is_answered = self.open_questions().next().is_none() && !has_open_gaps;
        is_answered && !self.awaits_programs() && !self.pile.entries.is_empty()
    }

    fn awaits_programs(&self) -> bool {
        (0..self.pile.entries.len())
            .any(|entry| self.scores_of(entry).iter().flatten().any(|score| score.share.is_none()))
    }

    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| !self.answers.matches.contains_key(&question.key))
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.learners.iter().filter(|learner| learner.person.is_some() && learner.standing() == standing).count()
    }

    /// Their name, with what tells them from a namesake, or with the news that they are not in the class list.
    pub fn label(&self, learner: &Learner, lang: Lang) -> String {
        match (&self.roster, learner.person) {
            (Some(roster), Some(person)) => roster.people[person].label(),
            (Some(_), None) => format!("{} ({})", learner.name, words::not_listed(lang)),
            (None, _) => {
                let sender = learner.entries.first().map(|&entry| &self.pile.item_of(entry).sender);
                let other = sender.and_then(|sender| {
                    sender.clues.iter().find(|clue| folded_name(clue) != folded_name(&learner.name))
                });
                let id = other.or(sender.and_then(|sender| Some(&sender.site_id.as_ref()?.number)));
                id.map_or(learner.name.clone(), |id| format!("{} ({id})", learner.name))
            }
        }
    }

    /// What the teacher should know of a hand-in that counts.
    pub fn caveat(&self, entry: usize, lang: Lang) -> Option<String> {
        let borrowed = self.borrowed.get(&entry).map(|&named| {
            let sender = self.learners.iter().find(|learner| learner.entries.contains(&entry));
            words::borrowed(lang, sender.map_or("", |sender| &sender.name), &self.learners[named].name)
        });
        let marked = &self.pile.entries[entry].marked;
        borrowed.filter(|_| marked.objection.is_none()).or(marked.caveat(lang))
    }

    pub fn objection(&self, entry: usize, lang: Lang) -> Option<String> {
        self.pile.entries[entry].marked.objection.as_ref().map(|objection| objection.say(lang))
    }
}

/// The same for all that one sender sent under one name.
fn key_of(sender: &Sender, learner: &str) -> String {
    match &sender.site_id {
        Some(id) => format!("{:?} {}", id.site, id.number),
        None => format!("{learner}\n{}", folded_name(&sender.clues.concat())),
    }
}
