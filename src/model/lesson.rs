//! The one way in which teaching plugs into a puzzle. A lesson owns its state, its actions and its panel.

use super::content::Worker;
use super::share::Sharing;
use super::{Action, Board, Content, Context, Env, Grade, Panel, Screen, TaskMode};
use crate::engine::{InputError, Options, Progress};
use std::any::Any;

pub type OpenLesson = fn(&Options, &mut dyn Board) -> Result<Box<dyn Lesson>, InputError>;
pub type OpenContent = fn(&Options) -> Result<Box<dyn Content>, InputError>;

/// A lesson as a puzzle lists it.
#[derive(Clone, Copy)]
pub struct LessonKind {
    /// Its jobs go to the worker under this name.
    pub name: &'static str,
    pub open: OpenLesson,
    pub options: &'static [&'static str],
    pub panel: Option<Panel>,
    /// The values that it adds to the option `mode`. Some open content of their own, in place of the puzzle's board.
    pub modes: &'static [(TaskMode, Option<OpenContent>)],
    pub work: Option<Worker>,
}

impl LessonKind {
    pub const fn new(name: &'static str, open: OpenLesson) -> Self {
        LessonKind { name, open, options: &[], panel: None, modes: &[], work: None }
    }
}

/// Every method may be left out. Each is the lesson's part in the [`Content`] method of its name.
pub trait Lesson: Any {
    /// Gives the action back, unless it was for this lesson alone. Gestures go straight to the board.
    fn update(&mut self, action: Action, _board: &mut dyn Board, _context: &mut Context) -> Option<Action> {
        Some(action)
    }

    /// `None` for a field that is not its own.
    fn submit(&mut self, _field: &str, _text: &str) -> Option<Result<(), InputError>> {
        None
    }

    fn settle(&mut self, _board: &mut dyn Board, _context: &mut Context) {}

    /// Fills its panel, or changes the board's screen in any other way.
    fn describe(&self, _screen: &mut Screen, _board: &dyn Board, _env: &Env) {}

    fn is_animating(&self) -> bool {
        false
    }

    fn options(&self, options: Options, _board: &dyn Board) -> Options {
        options
    }

    fn sharing(&self, _sharing: &mut Sharing, _board: &dyn Board) {}

    /// Where the learner's work is in the lesson, and not on the board.
    fn answer(&self, _board: &dyn Board) -> Option<&dyn Answer> {
        None
    }

    fn snapshot(&self, _room: usize) -> Vec<u8> {
        Vec::new()
    }

    fn resume(&mut self, _snapshot: &[u8]) -> Option<()> {
        Some(())
    }
}

/// A lesson's part in the [`Content`] methods of these names.
pub trait Answer {
    fn task(&self) -> Options;
    fn save(&self, room: usize) -> Options;
    fn grade(&self) -> Option<Grade>;
}

/// A board with its lessons. A later lesson sees an action first, and the screen last.
pub struct WithLessons {
    pub board: Box<dyn Board>,
    pub lessons: Vec<Box<dyn Lesson>>,
}

impl WithLessons {
    fn answer(&self) -> Option<&dyn Answer> {
        self.lessons.iter().find_map(|lesson| lesson.answer(&*self.board))
    }
}

impl Content for WithLessons {
    fn update(&mut self, mut action: Action, context: &mut Context) {
        if !action.is_gesture() {
            for lesson in self.lessons.iter_mut().rev() {
                let Some(passed_on) = lesson.update(action, &mut *self.board, context) else { return };
                action = passed_on;
            }
        }
        self.board.update(action, context);
    }

    fn submit(&mut self, field: &'static str, text: &str, context: &mut Context) -> Result<(), InputError> {
        let taken = self.lessons.iter_mut().find_map(|lesson| lesson.submit(field, text));
        taken.unwrap_or_else(|| self.board.submit(field, text, context))
    }

    fn settle(&mut self, context: &mut Context) {
        for lesson in self.lessons.iter_mut().rev() {
            lesson.settle(&mut *self.board, context);
        }
        self.board.settle(context);
    }

    fn screen(&self, env: &Env) -> Screen {
        let mut screen = self.board.screen(env);
        for lesson in &self.lessons {
            lesson.describe(&mut screen, &*self.board, env);
        }
        screen
    }

    fn is_animating(&self) -> bool {
        self.board.is_animating() || self.lessons.iter().any(|lesson| lesson.is_animating())
    }

    fn options(&self) -> Options {
        self.lessons.iter().fold(self.board.options(), |options, lesson| lesson.options(options, &*self.board))
    }

    fn panel(&self) -> Option<Panel> {
        self.board.panel()
    }

    fn task(&self) -> Options {
        self.answer().map_or_else(|| self.board.task(), Answer::task)
    }

    /// Each lesson's part has its length before it, and the board's comes last.
    fn snapshot(&self, room: usize) -> Vec<u8> {
        let mut snapshot = Vec::new();
        for part in self.lessons.iter().map(|lesson| lesson.snapshot(room)) {
            snapshot.extend((part.len() as u32).to_le_bytes());
            snapshot.extend(part);
        }
        snapshot.extend(self.board.snapshot(room.saturating_sub(snapshot.len())));
        snapshot
    }

    fn resume(&mut self, mut snapshot: &[u8]) -> Option<()> {
        for lesson in &mut self.lessons {
            let (length, rest) = snapshot.split_first_chunk()?;
            let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            lesson.resume(part)?;
            snapshot = rest;
        }
        self.board.resume(snapshot)
    }

    fn sharing(&self) -> Sharing {
        let mut sharing = self.board.sharing();
        for lesson in &self.lessons {
            lesson.sharing(&mut sharing, &*self.board);
        }
        sharing
    }

    fn work(&self) -> Options {
        self.answer().map_or_else(|| self.board.work(), |answer| answer.task().merged(&answer.save(usize::MAX)))
    }

    fn progress(&self) -> Option<Progress> {
        self.board.progress()
    }

    fn grade(&self) -> Option<Grade> {
        self.answer().map_or_else(|| self.board.grade(), Answer::grade)
    }

    fn save(&self, room: usize) -> Option<Options> {
        match self.answer() {
            Some(answer) => Some(answer.save(room)),
            None => self.board.grade().and_then(|_| self.board.save(room)),
        }
    }
}
