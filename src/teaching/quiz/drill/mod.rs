//! An exercise of questions that are answered in turn: a method to follow, or numbers to fill in.
//! A wrong answer is explained and put right. Any question can be tried again, but only its first try counts.

mod follow;
mod screen;
pub mod words;

pub use follow::{Choices, Followed, for_game};

use crate::engine::{ACTIVITY_LENGTH, Count, InputError, Options, Playback, Progress, Transport, text};
use crate::i18n::Lang;
use crate::model::jobs::{decode, encode};
use crate::model::play::Hint;
use crate::model::playbar::typed_step;
use crate::model::share::{Offer, Sharing};
use crate::model::{Action, Board, Content, Context, Env, Grade, Lesson, Panel, Screen};
use crate::teaching::quiz::{self, Quiz, Worksheet};

/// A worksheet, with the board that it is answered on.
pub trait Sheet {
    fn worksheet(&self) -> &dyn Worksheet;

    fn task(&self, lang: Lang) -> String;

    /// How the answers are worked out.
    fn rule(&self, lang: Lang) -> String;

    /// Shows the board as it is after so many right answers, with a hint for the next.
    fn show(&mut self, cursor: usize, hint: Option<Hint>);

    /// Why the answer to that question is what it is.
    fn reason(&self, question: usize, env: &Env) -> String;

    /// What leads to the next answer, where that is typed.
    fn idea(&self, _lang: Lang) -> String {
        String::new()
    }

    /// The next question, where its answer is typed. Otherwise it is a move on the board.
    fn question(&self, lang: Lang) -> Option<String>;

    /// The board, and any status that outranks the drill's own.
    fn screen(&self, quiz: &Quiz, env: &Env) -> Screen;

    /// Gives the answer that a gesture or one of its own buttons comes to.
    fn update(&mut self, _action: Action, _context: &mut Context) -> Option<String> {
        None
    }

    /// Whether the learner has gone wrong on the way to the next answer, which then is no first try.
    fn has_slipped(&self) -> bool {
        false
    }

    fn settle(&mut self, _env: &Env) {}

    fn is_animating(&self) -> bool {
        false
    }

    fn position(&self) -> Option<String> {
        None
    }
}

pub type OpenSheet = fn(&Options) -> Result<Box<dyn Sheet>, InputError>;

pub struct Drill {
    open_sheet: OpenSheet,
    sheet: Box<dyn Sheet>,
    quiz: Quiz,
    activity: String,
    /// How many right answers the board shows.
    cursor: usize,
    /// The answer that has just been given, which need not be the first try.
    latest: Option<String>,
    playback: Playback,
    is_giving_up: bool,
    shows_rule: bool,
    hint: Option<Hint>,
}

/// Beside a puzzle in free play, a quiz is only offered to be shared. Its own mode opens a [`Drill`].
pub struct Offers(pub fn(&dyn Board) -> Vec<Offer>);

impl Lesson for Offers {
    fn sharing(&self, sharing: &mut Sharing, board: &dyn Board) {
        if !sharing.is_answer {
            sharing.exercises.extend(self.0(board));
        }
    }
}

pub fn open(open_sheet: OpenSheet, options: &Options) -> Result<Box<dyn Content>, InputError> {
    Ok(Box::new(Drill::open(open_sheet, options)?))
}

impl Drill {
    fn open(open_sheet: OpenSheet, options: &Options) -> Result<Self, InputError> {
        let sheet = open_sheet(options)?;
        let quiz = Quiz::open(sheet.worksheet(), options)?;
        let step = options.number("step", 0..=quiz.answered() as u64).ok().flatten();
        Ok(Drill {
            open_sheet,
            activity: text::limited("activity", options.get("activity").unwrap_or_default(), ACTIVITY_LENGTH)?,
            cursor: step.map_or(quiz.answered(), |step| step as usize),
            sheet,
            quiz,
            latest: None,
            playback: Playback::default(),
            is_giving_up: false,
            shows_rule: false,
            hint: None,
        })
    }

    fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.quiz.revealed());
        self.latest = None;
        self.hint = None;
        self.is_giving_up = false;
    }

    fn transport(&mut self, control: Transport) {
        let cursor = self.playback.apply(control, self.cursor as Count, self.quiz.revealed() as Count);
        self.go_to(cursor as usize);
    }

    fn answer(&mut self, given: String) {
        if self.cursor < self.quiz.length() {
            self.quiz.answer(self.cursor, if self.sheet.has_slipped() { quiz::UNRECORDED } else { &given });
            self.transport(Transport::Forward);
            self.latest = Some(given);
        }
    }

    fn restored(&self, saved: &Options, trusted: bool) -> Option<Quiz> {
        Quiz::restored(self.sheet.worksheet(), saved, trusted)
    }

    fn named(&self, options: Options) -> Options {
        if self.activity.is_empty() { options } else { options.with("activity", &self.activity) }
    }
}

impl Content for Drill {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Undo => self.transport(Transport::Back),
            Action::Redo => self.transport(Transport::Forward),
            Action::Restart => self.transport(Transport::Seek(0)),
            Action::Transport(control) => self.transport(control),
            Action::Hint if context.env.is_practice && self.cursor < self.quiz.length() => {
                self.hint = Some(Hint::after(self.hint))
            }
            Action::Solve if context.env.is_practice && self.quiz.is_finished() => self.transport(Transport::Toggle),
            Action::GiveUp => self.is_giving_up = !self.quiz.is_finished(),
            Action::KeepTrying => self.is_giving_up = false,
            Action::Finish(_) if self.is_giving_up => {
                self.quiz.close();
                self.go_to(self.quiz.answered());
            }
            Action::ShowPanel(panel) => self.shows_rule = panel == Some(Panel::Why),
            Action::Restore { saved, trusted } | Action::Merge { saved, trusted } => {
                if let Some(earlier) = self.restored(&saved, trusted) {
                    self.quiz.merge(earlier);
                    self.go_to(self.quiz.answered());
                }
            }
            Action::Tick(seconds) if self.playback.is_playing() => {
                let cursor = self.playback.advance(seconds, self.cursor as Count, self.quiz.revealed() as Count);
                self.go_to(cursor as usize);
                self.sheet.update(action, context);
            }
            Action::Tick(_)
            | Action::Pointer(_)
            | Action::Cursor(_)
            | Action::Choose
            | Action::PutBack
            | Action::Lesson(_) => {
                self.hint.take_if(|_| matches!(action, Action::Lesson(_)));
                if let Some(given) = self.sheet.update(action, context) {
                    self.answer(given);
                }
            }
            _ => {}
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, context: &mut Context) -> Result<(), InputError> {
        match field {
            "step" => self.transport(typed_step(text, self.quiz.revealed() as Count)?),
            "answer" if self.sheet.question(context.env.lang).is_some() => {
                self.answer(quiz::whole_number(field, text)?)
            }
            "method" => {
                let task = self.base().with(field, text);
                let other = Drill::open(self.open_sheet, &task)?;
                if other.base() != self.base() {
                    *self = other;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        self.sheet.show(self.cursor, self.hint);
        self.sheet.settle(&context.env);
    }

    fn screen(&self, env: &Env) -> Screen {
        self.describe(env)
    }

    fn is_animating(&self) -> bool {
        self.playback.is_playing() || self.sheet.is_animating()
    }

    fn options(&self) -> Options {
        self.named(self.quiz.to_options(self.sheet.worksheet()))
    }

    fn panel(&self) -> Option<Panel> {
        self.shows_rule.then_some(Panel::Why)
    }

    fn base(&self) -> Options {
        self.named(self.sheet.worksheet().options())
    }

    fn task(&self) -> Options {
        self.base()
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&(self.options(), self.cursor, self.shows_rule))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (options, cursor, shows_rule) = decode(snapshot)?;
        self.quiz = Quiz::open(self.sheet.worksheet(), &options).ok()?;
        self.shows_rule = shows_rule;
        self.go_to(cursor);
        Some(())
    }

    fn sharing(&self) -> Sharing {
        Sharing { is_answer: true, ..Sharing::plain(self.options()) }
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress {
            position: self.sheet.position()?,
            moves: self.cursor.to_string(),
            remaining: None,
            solved: self.cursor == self.quiz.length() && self.quiz.answered() == self.cursor,
            assisted: false,
        })
    }

    fn grade(&self) -> Option<Grade> {
        Some(Grade { score: Some(self.quiz.score()), is_finished: self.quiz.is_finished(), is_unrun: false })
    }

    fn save(&self, room: usize) -> Option<Options> {
        Some(self.quiz.save(self.sheet.worksheet(), room))
    }
}
