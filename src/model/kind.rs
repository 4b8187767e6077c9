//! One of the elements: all that the shell, the site and the worker know of a puzzle.

use super::content::Worker;
use super::lesson::{LessonKind, WithLessons};
use super::{Appearance, Board, Content, Panel, TaskMode};
use crate::engine::work::Task;
use crate::engine::{InputError, Options};
use crate::i18n::Lang;

#[derive(Clone, Copy)]
pub struct Kind {
    /// The name in links and in the element's tag.
    pub name: &'static str,
    /// In full, and in one word.
    pub titles: [fn(Lang) -> &'static str; 2],
    /// The board's own options, panels and values of `mode`. Its lessons add theirs.
    pub options: &'static [&'static [&'static str]],
    pub panels: &'static [Panel],
    pub modes: &'static [TaskMode],
    /// It must accept empty options.
    pub open: fn(&Options) -> Result<Box<dyn Board>, InputError>,
    pub work: Worker,
    /// The set-up for a date, if it has a daily puzzle.
    pub daily: fn(&str) -> Option<Options>,
    pub lessons: &'static [LessonKind],
}

impl Kind {
    pub fn option_names(&self) -> Vec<&'static str> {
        let of_lessons = self.lessons.iter().map(|lesson| lesson.options);
        let of_all: [&[&str]; 2] = [Appearance::OPTIONS, &["mode", "activity", "panel", "vary", "weight"]];
        let mut names = Vec::new();
        for &name in self.options.iter().copied().chain(of_lessons).chain(of_all).flatten() {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// In the order of their tabs.
    pub(super) fn all_panels(&self) -> Vec<Panel> {
        let has = |panel: &Panel| {
            self.panels.contains(panel) || self.lessons.iter().any(|lesson| lesson.panel == Some(*panel))
        };
        Panel::ALL.into_iter().filter(has).collect()
    }

    pub(super) fn content(&self, options: &Options) -> Result<Box<dyn Content>, InputError> {
        let mut of_lessons = self.lessons.iter().flat_map(|lesson| lesson.modes);
        let modes: Vec<TaskMode> =
            self.modes.iter().copied().chain(of_lessons.clone().map(|&(mode, _)| mode)).collect();
        let mode = TaskMode::among(options, &modes)?;
        let mut board = match of_lessons.find(|(offered, _)| *offered == mode) {
            Some((_, Some(open))) => return open(options),
            // The exercise is the lesson's, and the board only shows it.
            Some((TaskMode::Program, None)) => (self.open)(&options.clone().without("mode").without("activity"))?,
            _ => (self.open)(options)?,
        };
        let mut lessons = Vec::new();
        for lesson in self.lessons {
            lessons.push((lesson.open)(options, &mut *board)?);
        }
        Ok(Box::new(WithLessons { board, lessons }))
    }

    /// The worker's side of a job. A request ends with the name of its lesson, which is empty for the board.
    pub fn start_work(&self, request: &[u8]) -> Option<Task<Vec<u8>>> {
        let end = request.iter().rposition(|&byte| byte == 0)?;
        let lesson = self.lessons.iter().find(|lesson| *lesson.name.as_bytes() == request[end + 1..]);
        lesson.map_or(Some(self.work), |lesson| lesson.work)?(&request[..end])
    }
}
