//! Hand-ins of the first version. They name the whole set and number its tasks, so in a set that has been mended since,
//! a task's work is known only by the position that it carries.

use super::task::Task;
use super::vary::Variation;
use super::{MOST_TASKS, TaskSet, id_of};
use crate::engine::{LINK_MOVES, Options};

pub const VERSION: &str = "1";

/// For each task of `set`, as it is `drawn` for the learner, their work on it.
pub fn works(set: &TaskSet, drawn: &[Options], hand_in: &Options) -> Vec<Option<Options>> {
    let mut works: Vec<Options> = (1..=MOST_TASKS).map(|number| work(hand_in, number)).collect();
    if hand_in.get("set") == Some(&set.id()) {
        return works.into_iter().take(set.length()).map(Some).collect();
    }
    let count = hand_in.get("end").and_then(|end| end.parse().ok()).unwrap_or(0);
    while works.len() > count && works.last() == Some(&Options::default()) {
        works.pop();
    }
    let fits = |task: usize, work: usize| set.tasks[task].is_position_of(&drawn[task], &works[work]);
    let mut found = vec![None; set.length()];
    // The set that it was written for, as far as its tasks are found here.
    let mut written_for: Vec<&Task> = Vec::new();
    for work in 0..works.len() {
        let tasks: Vec<usize> = (0..set.length()).filter(|&task| fits(task, work)).collect();
        let Some(&first) = tasks.first() else { continue };
        // Tasks on one position are told apart by their order, unless one of them has come or gone.
        let sharing = |among: usize| (0..among).filter(|&other| fits(first, other)).count();
        let task = tasks.get(sharing(work)).filter(|_| sharing(works.len()) == tasks.len());
        if let Some(&task) = task.filter(|&&task| set.tasks[task].could_give(&works[work])) {
            found[task] = Some(works[work].clone());
            written_for.push(&set.tasks[task]);
        }
    }
    // Every position is still here, yet it was another set: so one of them is now asked in another way.
    if written_for.len() == works.len() && hand_in.get("set") != Some(&id_of(&written_for)) {
        for (task, work) in set.tasks.iter().zip(&mut found) {
            // A drawn position hangs on all that its task asks, and only a program has a source.
            work.take_if(|work| task.variation == Variation::None && work.get("source").is_none());
        }
    }
    found
}

fn work(hand_in: &Options, number: usize) -> Options {
    let work = hand_in.within(&number.to_string());
    // This version stopped at the limit without a word.
    let moves = work.get("moves").unwrap_or_default().split(',').count();
    work.with_choice("shortened", moves == LINK_MOVES as usize)
}
