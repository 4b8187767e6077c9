//! What an element holds: a puzzle that is played, or an explorer.

use super::daily::Day;
use super::jobs::{Job, Jobs};
use super::share::Sharing;
use super::{Action, Effect, Grade, Language, Point, SaveStatus, Screen, words};
use crate::engine::work::Task;
use crate::engine::{Controls, InputError, Options, Progress};
use crate::i18n::{Lang, Phrase};
use serde::{Deserialize, Serialize};
use std::any::Any;

/// The worker's side of a job: reads a request, and gives the work that encodes its reply.
pub type Worker = fn(&[u8]) -> Option<Task<Vec<u8>>>;

pub trait Content: Any {
    /// An action that it has no use for changes nothing.
    fn update(&mut self, action: Action, context: &mut Context);

    /// Takes the text of one of its fields, or says why not.
    fn submit(&mut self, field: &'static str, text: &str, context: &mut Context) -> Result<(), InputError>;

    /// Runs after every action: the place to start jobs and take their replies.
    fn settle(&mut self, context: &mut Context);

    fn screen(&self, env: &Env) -> Screen;

    /// Whether it wants an [`Action::Tick`] every frame.
    fn is_animating(&self) -> bool;

    fn options(&self) -> Options;

    fn panel(&self) -> Option<Panel>;

    /// The options that open content of the same kind, which can then take up its snapshot.
    fn base(&self) -> Options {
        Options::default()
    }

    /// The options that open the same task with no work on it.
    fn task(&self) -> Options {
        Options::default()
    }

    /// Everything that a reload should keep, in `room` bytes if that can be done.
    fn snapshot(&self, room: usize) -> Vec<u8>;

    /// `None` leaves it as it was.
    fn resume(&mut self, snapshot: &[u8]) -> Option<()>;

    fn sharing(&self) -> Sharing {
        Sharing::plain(self.options())
    }

    /// What a set hands in of it.
    fn work(&self) -> Options {
        self.options()
    }

    fn progress(&self) -> Option<Progress> {
        None
    }

    /// `None` outside an exercise.
    fn grade(&self) -> Option<Grade> {
        None
    }

    /// What a course site or the device keeps of the work, in `room` characters of JSON.
    fn save(&self, _room: usize) -> Option<Options> {
        None
    }
}

/// A puzzle's own content, above which its lessons stand.
pub trait Board: Content {
    /// The set-up alone, with no moves and no method.
    fn setup(&self) -> Options;

    /// True while it shows the moves that a lesson has laid, until the user changes the board.
    fn shows_program(&self) -> bool;
}

impl dyn Board {
    /// For a lesson that is written for one kind of board.
    pub fn as_ref<T: Board>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn as_mut<T: Board>(&mut self) -> Option<&mut T> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// The panels that fold away. One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Arrange,
    Code,
    Why,
    Review,
    Program,
}

impl Panel {
    pub const ALL: [Panel; 5] = [Panel::Arrange, Panel::Code, Panel::Why, Panel::Review, Panel::Program];

    pub fn name(self) -> &'static str {
        match self {
            Panel::Arrange => "arrange",
            Panel::Code => "code",
            Panel::Why => "why",
            Panel::Review => "review",
            Panel::Program => "program",
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Panel::Arrange => words::arrange(lang),
            Panel::Code => words::code(lang),
            Panel::Why => words::why(lang),
            Panel::Review => words::review(lang),
            Panel::Program => words::check_program(lang),
        }
    }
}

/// What content may know of the world outside it.
#[derive(Clone, Default)]
pub struct Env {
    pub lang: Lang,
    pub controls: Controls,
    /// Those that this puzzle and its lessons have.
    pub panels: Vec<Panel>,
    /// Totals, answers and steps still to come stay hidden until they are reached.
    pub conceal: bool,
    pub present: bool,
    /// An exercise is a challenge, which gives hints.
    pub is_practice: bool,
    /// Stars stand for the score, or the reader is not the one who earned it.
    pub omits_score: bool,
    pub code: Language,
    pub reduced_motion: bool,
    /// A figure fits under the board while a panel is open beside it.
    pub has_room_below: bool,
    /// As on a phone, upright or on its side.
    pub is_compact: bool,
    /// The most width and height that the board may take.
    pub room: Point,
    /// The language and theme, where they were chosen, for links to other puzzles.
    pub look: Options,
    pub record: SaveStatus,
    /// Today first.
    pub days: Vec<Day>,
    /// The folder python/ could not be loaded when it was last asked for.
    pub lacks_python: bool,
    /// Why the text last typed into each of these fields was refused.
    pub complaints: Vec<(&'static str, Phrase)>,
}

impl Env {
    /// Arrange stands among the buttons, and not the tabs.
    pub fn tabs(&self) -> impl Iterator<Item = Panel> {
        self.panels.iter().copied().filter(|&panel| panel != Panel::Arrange)
    }
}

/// What content may do to the world outside it.
pub struct Context {
    pub env: Env,
    /// For Shuffle and New puzzle. Links hold the result, never the seed.
    pub rng: fastrand::Rng,
    pub effects: Vec<Effect>,
    /// The action put other work in place of the learner's, which the device should go on offering.
    pub has_replaced_work: bool,
    pub(super) jobs: Jobs,
}

impl Context {
    pub fn start_job(&mut self, request: Vec<u8>, needs_worker: bool) -> Job {
        self.start_job_of("", request, needs_worker)
    }

    /// For the lesson of that name.
    pub fn start_job_of(&mut self, lesson: &str, mut request: Vec<u8>, needs_worker: bool) -> Job {
        request.push(0);
        request.extend(lesson.bytes());
        let (id, job) = self.jobs.start();
        self.effects.push(Effect::StartJob { id, request, needs_worker });
        job
    }

    pub fn start_python(&mut self, request: Options) -> Job {
        let (id, job) = self.jobs.start();
        self.effects.push(Effect::StartPython { id, request });
        job
    }
}
