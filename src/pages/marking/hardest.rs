//! Which tasks went worst, and where they first went wrong.

use super::{Class, Score, words};
use crate::engine::work::pause;
use crate::engine::{Options, Puzzle, Review, TaskMode};
use crate::i18n::Lang;
use crate::model::play::words::percent;
use crate::pages::{mode_of, topic_of};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};
use crate::teaching::sets::Attempt;
use std::collections::BTreeMap;

const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// The first move that is proved to make the best result worse, or to leave a method.
    Move(usize),
    Answer(usize),
}

pub struct Hard {
    pub task: usize,
    pub marked: usize,
    /// How many of them lack a full score.
    pub short: usize,
    pub mean: f64,
    /// The commonest first mistake, and the hand-ins that have it.
    pub mistake: Option<(Mistake, Vec<usize>)>,
}

impl Hard {
    pub fn summary(&self, lang: Lang) -> String {
        let mistake = match &self.mistake {
            Some((Mistake::Move(number), entries)) => words::first_wrong_move(lang, number, entries.len()),
            Some((Mistake::Answer(number), entries)) => words::first_wrong_answer(lang, number, entries.len()),
            None => String::new(),
        };
        lang.paragraph(&[&words::fell_short(lang, self.short, self.marked, percent(self.mean)), &mistake])
    }
}

/// The worst first.
pub async fn hardest(class: &Class) -> Vec<Hard> {
    let scores = |task: usize| {
        let best = class.learners.iter().filter_map(move |learner| *learner.scores.get(task)?);
        best.filter_map(|Score { entry, share }| Some((entry, share?)))
    };
    let summary = |task| {
        let (marked, short) = (scores(task).count(), scores(task).filter(|&(_, share)| share < 1.0).count());
        let mean = scores(task).map(|(_, share)| share).sum::<f64>() / marked as f64;
        (short > 0).then_some(Hard { task, marked, short, mean, mistake: None })
    };
    let mut worst: Vec<Hard> = (0..class.pile.set.length()).filter_map(summary).collect();
    worst.sort_by(|one, other| one.mean.total_cmp(&other.mean));
    worst.truncate(MOST_SHOWN);
    for hard in &mut worst {
        let task = class.pile.set.task(hard.task);
        let mut made: BTreeMap<Mistake, Vec<usize>> = BTreeMap::new();
        for (entry, _) in scores(hard.task).filter(|&(_, share)| share < 1.0) {
            if let Some(attempt) = class.attempt(entry, hard.task)
                && let Some(mistake) = first_mistake(&task, attempt).await
            {
                made.entry(mistake).or_default().push(entry);
            }
            pause(0.0).await;
        }
        hard.mistake = made.into_iter().rev().max_by_key(|(_, entries)| entries.len());
    }
    worst
}

async fn first_mistake(task: &Options, attempt: &Attempt) -> Option<Mistake> {
    match (mode_of(task), topic_of(task).name) {
        (TaskMode::Program, _) => None,
        (TaskMode::Follow, _) => attempt.first_wrong.map(Mistake::Move),
        (_, Hanoi::NAME) => first_wrong_move::<Hanoi>(&attempt.replay).await,
        (_, Rope::NAME) => first_wrong_move::<Rope>(&attempt.replay).await,
        (_, Knight::NAME) => first_wrong_move::<Knight>(&attempt.replay).await,
        _ => attempt.first_wrong.map(Mistake::Answer),
    }
}

async fn first_wrong_move<P: Puzzle>(replay: &Options) -> Option<Mistake> {
    let (start, moves) = (P::from_options(replay).ok()?, P::parse_moves(replay.given("moves")?).ok()?);
    Review::of(&start, &moves).await.first_mistake().map(Mistake::Move)
}
