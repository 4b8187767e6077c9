//! A puzzle that is played. The puzzle supplies what [`Playable`] asks for, and [`Play`] does the rest.

mod any_game;
mod content;
mod controls;
mod dealer;
mod gestures;
mod hand;
mod hints;
mod lines;
mod next_game;
mod packing;
mod panels;
mod playable;
mod requests;
mod review;
mod saving;
mod scene;
mod session;
mod snapshot;
mod solving;
mod status;
mod travel;
pub mod words;

#[cfg(test)]
pub use any_game::Facts;
pub use any_game::{AnyGame, Outcome, Sentence, Travel};
pub use dealer::{Dealer, Size};
pub use gestures::Tried;
pub use hand::{Glide, Launch, Spot};
pub use hints::{Hint, hint_button};
pub use playable::{Edited, Editing, Gestures, Idea, Intent, Narration, Playable};
pub use scene::{Scene, Stage};
pub use session::{Code, Session, method_index};

use super::jobs::Job;
use super::lines::Debugger;
use super::viewport::Viewport;
use super::{Board, Env, Kind, Panel, TaskMode, Tone};
use crate::engine::dice::Dice;
use crate::engine::{Budget, Count, GAME_OPTIONS, Game, Options, Playback};
use crate::i18n::{Phrase, grouped};
use hand::Hand;
use review::Reviewing;
use saving::Saving;
use serde::{Deserialize, Serialize};
use solving::Pending;
use std::any::Any;

pub struct Play {
    pub game: Box<dyn AnyGame>,
    mode: Mode,
    playback: Playback,
    pub debugger: Debugger,
    hand: Hand,
    pub glide: Option<Glide<Spot>>,
    /// For a board that is only watched, with the grid that it was fitted to.
    viewport: Viewport,
    fitted: Option<[u16; 2]>,
    pub feedback: Feedback,
    /// Whether to say if each move was on a shortest path.
    coaching: bool,
    /// What the user asked for, while it waits for a search.
    pending: Option<Pending>,
    search: Option<Job>,
    budget: Budget,
    reviewing: Option<Reviewing>,
    saving: Vec<Saving>,
    /// The page of the move list, when it is not the cursor's.
    list_page: Option<Count>,
    /// A student's program is being watched on it.
    pub shows_program: bool,
    /// While a method is followed.
    pub tried: Option<Tried>,
    /// As [`Env::is_practice`].
    is_practice: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Mode {
    Playing {
        panel: Option<Panel>,
    },
    Arranging,
    /// An exercise whose score can still change.
    Attempting,
    /// The learner pressed Give up, and has yet to confirm it.
    GivingUp,
    /// A drill has the board, and moves are its answers.
    Following,
    /// An exercise whose score is final.
    Reviewing {
        panel: Option<Panel>,
    },
}

/// The answer to the user's last act.
pub enum Feedback {
    None,
    Notice(Phrase, Tone),
    Hint(Hint),
    /// A move by hand, with the fewest moves that remained before it.
    Moved {
        remaining_before: Option<Count>,
    },
}

impl Kind {
    /// With no lessons.
    pub const fn played<P: Playable>() -> Kind {
        Kind {
            name: P::NAME,
            titles: P::TITLES,
            options: if P::DEALER.is_some() {
                &[P::OPTIONS, GAME_OPTIONS, &["daily"]]
            } else {
                &[P::OPTIONS, GAME_OPTIONS]
            },
            panels: &[Panel::Arrange, Panel::Why, Panel::Review],
            modes: &[TaskMode::Play, TaskMode::Exercise],
            open: |options| {
                Ok(Box::new(Play::open(Box::new(Session::new(Game::<P>::from_options(options)?)), options)))
            },
            work: requests::work::<P>,
            daily: |date| P::DEALER.map(|dealer| (dealer.daily)(&mut Dice::new(date)).to_options()),
            lessons: &[],
        }
    }
}

impl Board for Play {
    fn setup(&self) -> Options {
        self.game.setup_options()
    }

    fn shows_program(&self) -> bool {
        self.shows_program
    }
}

impl Play {
    fn open(game: Box<dyn AnyGame>, options: &Options) -> Self {
        let facts = game.facts();
        let feedback = match facts.forgotten {
            0 => Feedback::None,
            moves => Feedback::Notice(Phrase::new(|lang| words::opened_later(lang, grouped(moves))), Tone::Plain),
        };
        let mode = match facts.exercise {
            None => Mode::Playing { panel: None },
            Some(standing) if standing.is_final => Mode::Reviewing { panel: Some(Panel::Review) },
            Some(_) => Mode::Attempting,
        };
        Play {
            game,
            mode,
            playback: Playback::default(),
            debugger: Debugger::from_options(options),
            hand: Hand::default(),
            glide: None,
            viewport: Viewport::default(),
            fitted: None,
            feedback,
            coaching: false,
            pending: None,
            search: None,
            budget: Budget::STANDARD,
            reviewing: None,
            saving: Vec::new(),
            list_page: None,
            shows_program: false,
            tried: None,
            is_practice: false,
        }
    }

    /// A board on which a move is only tried, for a lesson to judge.
    pub fn for_trying(game: Box<dyn AnyGame>) -> Self {
        Play { mode: Mode::Following, ..Play::open(game, &Options::default()) }
    }

    /// For a lesson that knows the puzzle.
    pub fn session<P: Playable>(&self) -> Option<&Session<P>> {
        (&*self.game as &dyn Any).downcast_ref()
    }

    pub fn session_mut<P: Playable>(&mut self) -> Option<&mut Session<P>> {
        (&mut *self.game as &mut dyn Any).downcast_mut()
    }

    /// Stops whatever was going on, ready for a new act.
    pub fn interrupt(&mut self) {
        self.playback.pause();
        self.debugger.forget_line();
        self.hand.empty();
        self.glide = None;
        self.feedback = Feedback::None;
        self.pending = None;
        self.list_page = None;
        self.shows_program = false;
        if self.mode == Mode::GivingUp {
            self.mode = Mode::Attempting;
        }
    }

    pub fn is_exercise(&self) -> bool {
        !matches!(self.mode, Mode::Playing { .. } | Mode::Arranging)
    }

    /// Until its score is final, an exercise of that kind takes its moves from the paste box alone.
    pub fn awaits_output(&self) -> bool {
        self.game.facts().exercise.is_some_and(|standing| standing.is_pasted && !standing.is_final)
    }

    pub fn shows_answers(&self) -> bool {
        !matches!(self.mode, Mode::Attempting | Mode::GivingUp | Mode::Following)
    }

    pub fn stage(&self, env: &Env) -> Stage {
        Stage {
            arranging: self.mode == Mode::Arranging,
            is_exercise: self.is_exercise(),
            shows_answers: self.shows_answers() && !self.shows_program,
            conceal: env.conceal,
            room: env.room,
            rate: if self.playback.is_playing() { self.playback.steps_per_second() } else { 0.0 },
            is_pressed: self.hand.is_pressing() || self.viewport.is_pressed(),
            camera: self.viewport.camera,
            camera_buttons: if self.fitted.is_some() { self.viewport.buttons(env) } else { Vec::new() },
            shows_code: self.shows_code() || self.shows_program,
            moment: self.debugger.moment().cloned(),
            motion: self.hand.motion(self.glide),
            is_followed: self.mode == Mode::Following,
            hint: self.hint_shown(),
            shows_mistake: self.is_before_mistake(),
        }
    }

    fn show_panel(&mut self, panel: Option<Panel>) {
        let mode = match (self.mode, panel) {
            (Mode::Playing { .. } | Mode::Arranging, Some(Panel::Arrange)) => Mode::Arranging,
            (Mode::Playing { .. } | Mode::Arranging, _) => Mode::Playing { panel },
            (Mode::Attempting | Mode::GivingUp | Mode::Following, _) | (_, Some(Panel::Arrange)) => return,
            (Mode::Reviewing { .. }, _) => Mode::Reviewing { panel },
        };
        if (mode == Mode::Arranging) != (self.mode == Mode::Arranging) {
            self.interrupt();
        }
        self.mode = mode;
    }

    fn play_setup(&mut self) {
        if self.hides_moves() {
            self.show_panel(None);
            self.travel(Travel::Restart);
            self.feedback = Feedback::Notice(Phrase::new(words::began_again), Tone::Plain);
        } else if self.mode == Mode::Arranging {
            self.show_panel(None);
        }
    }

    /// Arrange shows the set-up, and the game has gone on from there.
    fn hides_moves(&self) -> bool {
        let facts = self.game.facts();
        self.mode == Mode::Arranging && facts.cursor + facts.forgotten > 0
    }

    fn finish_exercise(&mut self, panel: Panel) {
        let has_solved = self.game.facts().exercise.is_some_and(|standing| standing.has_solved);
        if self.mode == Mode::GivingUp || (self.mode == Mode::Attempting && has_solved) {
            self.interrupt();
            self.game.end_attempts();
            self.mode = Mode::Reviewing { panel: Some(panel) };
        }
    }

    /// A course site may know that the score is final already.
    fn follow_attributes(&mut self) {
        let is_final = self.game.facts().exercise.is_some_and(|standing| standing.is_final);
        if is_final != self.shows_answers() {
            self.mode = if is_final { Mode::Reviewing { panel: None } } else { Mode::Attempting };
        }
    }

    /// Answers what came of a gesture or an edit.
    pub fn report(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Refused(why) => self.feedback = Feedback::Notice(why, Tone::Bad),
            Outcome::Arranged(remark) => {
                self.interrupt();
                self.budget = Budget::STANDARD;
                self.feedback = remark.map_or(Feedback::None, |remark| Feedback::Notice(remark, Tone::Plain));
            }
            Outcome::Nothing | Outcome::Lifted | Outcome::Moved(_) | Outcome::Tried(..) => {}
        }
    }
}
