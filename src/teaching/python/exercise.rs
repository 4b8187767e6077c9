//! `mode=program`: an exercise that is answered in Python, and scored by the share of inputs passed.

use super::{ProgramRunner, State, read_source, words};
use crate::engine::{Choice, Options};
use crate::i18n::Phrase;
use crate::model::share::Sharing;
use crate::model::{Board, Context, TaskMode};
use crate::teaching::judge::Report;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Exercise {
    /// The set-up that Run is watched on.
    pub setup: Options,
    pub activity: String,
    /// The run that counts.
    pub best: Option<ScoredRun>,
    /// The source that was last run to its end.
    pub last_run: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ScoredRun {
    /// Empty where a course site had no room for it.
    pub source: String,
    pub passed: usize,
    pub total: usize,
}

impl ScoredRun {
    fn score(&self) -> f64 {
        self.passed as f64 / self.total as f64
    }
}

impl Exercise {
    pub fn score(&self) -> f64 {
        self.best.as_ref().map_or(0.0, ScoredRun::score)
    }

    pub fn observe(&mut self, source: &str, report: &Report) {
        self.last_run = Some(source.into());
        self.consider(ScoredRun { source: source.into(), passed: report.earned(), total: report.total });
    }

    fn consider(&mut self, attempt: ScoredRun) {
        if attempt.total > 0 && attempt.passed <= attempt.total && attempt.score() >= self.score() {
            self.best = Some(attempt);
        }
    }

    pub fn options(&self) -> Options {
        let options = self.setup.clone().with_choice("mode", TaskMode::Program);
        if self.activity.is_empty() { options } else { options.with("activity", &self.activity) }
    }
}

impl ProgramRunner {
    /// Whether running the draft could raise the score.
    pub(super) fn is_unrun(&self) -> bool {
        let Some(exercise) = &self.exercise else { return false };
        let scored = [exercise.last_run.as_deref(), exercise.best.as_ref().map(|best| &*best.source)];
        self.draft.trim() != self.starter.trim() && exercise.score() < 1.0 && !scored.contains(&Some(&self.draft))
    }

    /// So that the learner sees the score that the teacher will.
    pub(super) fn run_before_handing_in(&mut self, board: &mut dyn Board, context: &mut Context) {
        if self.is_unrun() && !matches!(&self.state, State::Running(source, _) if *source == self.draft) {
            self.run(0, board, context);
        }
    }

    /// It opens on the best run's program, which gives the teacher the same score. A later draft is one press away.
    pub(super) fn hand_in(&self, exercise: &Exercise) -> Sharing {
        let best = exercise.best.as_ref().map(|best| &*best.source).filter(|source| !source.is_empty());
        let mut options = self.with_sources(exercise.options(), best.unwrap_or(&self.draft));
        let has_later_draft = best.is_some_and(|best| *best != *self.draft) && self.draft != self.starter;
        if has_later_draft {
            options.set("draft", self.draft.to_string());
        }
        let caveat = match self.is_unrun() {
            true => Some(Phrase::new(words::could_not_run_first)),
            false => has_later_draft.then(|| Phrase::new(words::best_is_sent)),
        };
        let running = match &self.state {
            State::Running(_, job) => Some(job.progress()),
            _ => None,
        };
        Sharing { is_answer: true, caveat, running, ..Sharing::plain(options) }
    }

    pub(super) fn saved_draft(&self) -> Options {
        let saved = Options::from([("v", "1"), ("mode", TaskMode::Program.name())]);
        if self.draft == self.starter { saved } else { saved.with("source", &self.draft) }
    }

    /// The draft and the best run. Where they do not fit, the best run's source goes first, and then the draft.
    pub(super) fn save_exercise(&self, exercise: &Exercise, room: usize) -> Options {
        let mut saved = self.saved_draft();
        if let Some(best) = &exercise.best {
            saved = saved.with("passed", best.passed).with("tests", best.total);
            if *best.source != *self.draft {
                saved.set("best", best.source.clone());
            }
        }
        if saved.json_length() > room && saved.get("best").is_some() {
            saved.set("best", String::new());
        }
        if saved.json_length() > room { saved.without("source").with("best", "") } else { saved }
    }

    /// The course site holds the score anyway, so its count of inputs passed is believed.
    pub(super) fn restore_exercise(&mut self, saved: &Options, keeps_draft: bool) {
        let Some(exercise) = &mut self.exercise else { return };
        if saved.get("v") != Some("1") || saved.get("mode") != Some(TaskMode::Program.name()) {
            return;
        }
        let source = saved.get("source").and_then(|source| read_source("source", source).ok());
        let source = source.unwrap_or_else(|| self.starter.clone());
        let count = |name| saved.get(name)?.parse().ok();
        if let (Some(passed), Some(total)) = (count("passed"), count("tests")) {
            exercise.consider(ScoredRun { source: saved.get("best").unwrap_or(&source).into(), passed, total });
        }
        if !keeps_draft {
            self.draft = source;
        }
    }
}
