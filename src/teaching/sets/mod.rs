//! A set is a list of tasks. This reads one, draws each learner's positions, and writes and marks their hand-ins.
//! A set is flat options, in which those of task 2 are `2.puzzle`, `2.start` and so on. So is a hand-in, with each task's
//! id in place of its number. js/sets/hand-in.js packs it into a line.

mod first_version;
#[cfg(any(feature = "ui", test))]
pub mod frame;
mod marking;
pub(crate) mod problem;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod vary;
mod words;

pub use marking::{Marked, Objection};
pub use problem::Attempt;
pub use task::MOST_WEIGHT;

use crate::engine::dice::Dice;
use crate::engine::{ACTIVITY_LENGTH, InputError, Look, Options, TITLE_LENGTH, text};
use problem::Subject;
use task::Task;

/// So that every task has a share of SCORM's 4,096 characters that holds its score.
pub const MOST_TASKS: usize = 20;
const NAME_LENGTH: usize = 100;
const HAND_IN_VERSION: &str = "2";

pub struct TaskSet {
    /// `title`, `activity`, `lang` and `theme`.
    own: Options,
    tasks: Vec<Task>,
}

impl TaskSet {
    pub const OPTIONS: &[&str] = &["title", "activity", "lang", "theme"];

    /// `subjects` are the puzzles that a task may be of.
    pub fn from_options(options: &Options, subjects: &'static [Subject]) -> Result<Self, InputError> {
        let mut count = 0;
        for (name, _) in options.iter().filter(|(name, _)| !TaskSet::OPTIONS.contains(name)) {
            let number = name.split_once('.').and_then(|(number, _)| number.parse::<u32>().ok());
            match number.filter(|&number| number > 0 && !name.starts_with(['0', '+'])) {
                Some(number) => count = count.max(number as usize),
                None => return Err(InputError::invalid(name, words::unknown_option)),
            }
        }
        if count > MOST_TASKS {
            return Err(InputError::limit("tasks", |lang| words::too_many_tasks(lang, MOST_TASKS)));
        }
        Look::from_options(options)?;
        text::limited("title", options.get("title").unwrap_or_default(), TITLE_LENGTH)?;
        text::limited("activity", options.get("activity").unwrap_or_default(), ACTIVITY_LENGTH)?;
        let task = |number: usize| {
            Task::from_options(&options.within(&number.to_string()), subjects).map_err(|error| {
                let option = format!("{number}.{}", error.option);
                error.about(&option)
            })
        };
        let tasks = (1..=count.max(1)).map(task).collect::<Result<_, _>>()?;
        Ok(TaskSet { own: options.only(TaskSet::OPTIONS), tasks })
    }

    /// The set as the teacher made it.
    pub fn to_options(&self) -> Options {
        self.numbered()
            .fold(self.own.clone(), |options, (number, task)| options.merged(&task.to_options().nested(&number)))
    }

    /// Task `index` as the teacher made it, with its `puzzle`.
    pub fn task(&self, index: usize) -> Options {
        self.tasks.get(index).map(Task::to_options).unwrap_or_default()
    }

    pub fn title(&self) -> Option<&str> {
        self.own.given("title")
    }

    pub fn length(&self) -> usize {
        self.tasks.len()
    }

    /// Tells sets apart by what they ask, whatever their titles.
    pub fn id(&self) -> String {
        id_of(&self.tasks.iter().collect::<Vec<_>>())
    }

    /// The name as it is compared, or why it will not do.
    pub fn learner(name: &str) -> Result<String, InputError> {
        let folded = text::folded_name(&text::limited("learner", name, NAME_LENGTH)?);
        if folded.is_empty() { Err(InputError::invalid("learner", words::needs_name)) } else { Ok(folded) }
    }

    /// The options that open task `index` for a learner whose name is as [`TaskSet::learner`] gives it.
    pub fn draw(&self, index: usize, learner: &str) -> Options {
        let Some(task) = self.tasks.get(index) else { return Options::default() };
        task.drawn(&mut Dice::new(&format!("{}\n{}\n{learner}", vary::VERSION, self.identity(index))))
    }

    /// What work on task `index` is known by, wherever the task stands and whatever else the set holds.
    pub fn task_id(&self, index: usize) -> String {
        Dice::new(&self.identity(index)).word("abcdefghijklmnopqrstuvwxyz", 6)
    }

    /// The same task twice is two tasks.
    fn identity(&self, index: usize) -> String {
        let Some(asked) = self.tasks.get(index).map(Task::identity) else { return String::new() };
        let repeats = self.tasks[..index].iter().filter(|earlier| earlier.identity() == asked).count();
        format!("{asked}\n{repeats}")
    }

    /// `works` has the options of each task as the learner left it.
    pub fn hand_in(&self, name: &str, works: &[Options]) -> Options {
        let mut hand_in = Options::from([("v", HAND_IN_VERSION), ("learner", name.trim())]);
        for (index, (task, work)) in self.tasks.iter().zip(works).enumerate() {
            hand_in = hand_in.merged(&task.handed_in(work).nested(&self.task_id(index)));
        }
        // Without it, only the name came through.
        hand_in.with("end", self.length())
    }

    /// A learner's score, by the tasks' weights. It leaves out a task that they were not set, which is `None`.
    pub fn mean(&self, scores: &[Option<f64>]) -> f64 {
        let (mut sum, mut weights) = (0.0, 0);
        for (task, score) in self.tasks.iter().zip(scores) {
            if let Some(score) = score {
                sum += score * task.weight as f64;
                weights += task.weight;
            }
        }
        sum / weights.max(1) as f64
    }

    fn numbered(&self) -> impl Iterator<Item = (String, &Task)> {
        self.tasks.iter().enumerate().map(|(index, task)| ((index + 1).to_string(), task))
    }
}

fn id_of(tasks: &[&Task]) -> String {
    let asked: Vec<String> = tasks.iter().map(|task| task.identity()).collect();
    Dice::new(&asked.join("\n")).word("abcdefghijklmnopqrstuvwxyz", 8)
}
