//! The element around a puzzle that is played. A puzzle supplies a [`Board`]; [`Play`] does the rest.

mod board;
mod gestures;
mod hand;
mod panels;
mod sharing;
mod solving;
mod status;
mod travel;
mod view;
pub(crate) mod words;

pub use board::{Board, Deed, MethodOf, MoveOf, Scene};
pub use gestures::surface;
pub use hand::{Glide, Hand, Launch};
pub use panels::{Preset, presets};

use super::parts::{self, Refusal, Tone, refusal_of};
use super::{Command, Env, Hosted, Sharing, Widget};
use crate::engine::work::Task;
use crate::engine::{Budget, Count, GAME_OPTIONS, Game, InputError, Options, Progress, Puzzle};
use crate::i18n::Phrase;
use panels::{Checker, Panel};
use solving::{Reviewing, Search, Wish};

pub struct Play<B: Board> {
    pub scene: Scene<B>,
    pub board: B,
    panel: Option<Panel>,
    /// An answer to the last act, which outranks the usual status.
    notice: Option<(Phrase, Tone)>,
    /// The fewest moves before the last one, if that was made by hand.
    remaining_before: Option<Count>,
    /// Whether to say if each move was on a shortest path.
    coaching: bool,
    /// What the user asked for, while it waits for a search.
    wish: Option<Wish>,
    search: Option<Search<B::Puzzle>>,
    budget: Budget,
    reviewing: Option<Reviewing>,
    checker: Checker<B::Puzzle>,
    /// The page of the move list, when it is not the cursor's.
    list_page: Option<Count>,
}

impl<B: Board> Play<B> {
    /// Stops whatever was going on, ready for a new act.
    fn calm(&mut self) {
        let scene = &mut self.scene;
        scene.playback.pause();
        scene.hand.empty();
        (scene.hint, scene.glide) = (None, None);
        (self.notice, self.remaining_before, self.wish, self.list_page) = (None, None, None, None);
    }

    /// Starts again from `setup`. Undo brings the old game back.
    pub fn arrange(&mut self, setup: B::Puzzle) -> Result<(), InputError> {
        setup.check_playable()?;
        self.calm();
        if setup != *self.scene.position() {
            self.scene.game.arrange(setup);
            self.budget = Budget::STANDARD;
        }
        Ok(())
    }

    /// Changes what the board's gestures do, so whatever is in hand is put back.
    pub fn set_board(&mut self, board: B) {
        self.calm();
        self.board = board;
    }

    /// Arranges what `change` makes of the options shown. A refusal is worded for the field of `option`.
    pub fn edit(&mut self, option: &str, change: impl FnOnce(Options) -> Options) -> Refusal {
        let setup = B::Puzzle::from_options(&change(self.scene.editable().to_options()));
        refusal_of(option, setup.and_then(|setup| self.arrange(setup)))
    }

    /// As [`Play::edit`], for a control with no room of its own for a refusal.
    pub fn adjust(&mut self, change: impl FnOnce(Options) -> Options) {
        self.notice = self.edit("", change).map(|why| (why, Tone::Bad));
    }
}

impl<B: Board> Widget for Play<B> {
    const NAME: &'static str = B::Puzzle::NAME;
    const OPTIONS: &'static [&'static [&'static str]] = &[B::Puzzle::OPTIONS, GAME_OPTIONS];

    fn open(options: &Options) -> Result<Self, InputError> {
        let game = Game::from_options(options)?;
        let is_answer = game.exercise.as_ref().is_some_and(|exercise| exercise.reviewed);
        Ok(Play {
            scene: Scene::new(game),
            board: B::default(),
            panel: is_answer.then_some(Panel::Review),
            notice: None,
            remaining_before: None,
            coaching: true,
            wish: None,
            search: None,
            budget: Budget::STANDARD,
            reviewing: None,
            checker: Checker::default(),
            list_page: None,
        })
    }

    fn to_options(&self) -> Options {
        self.scene.game.to_options()
    }

    fn view(&self, ui: &super::Ui<Self>) -> yew::Html {
        self.frame(ui).view(ui)
    }

    fn settle(&mut self, env: &Env) {
        self.panel.take_if(|_| env.controls != crate::engine::Controls::Full);
        self.scene.arranging = self.panel == Some(Panel::Arrange);
        self.scene.room = parts::board_room(env, self.panel.is_some());
        self.follow_up(env);
        if env.around.reduced_motion {
            self.scene.glide = None;
            self.scene.hand.rise(1.0);
        }
        self.board.settle(&self.scene);
    }

    fn rendered(&mut self, env: &Env) {
        self.board.rendered(&self.scene, env);
    }

    fn is_animating(&self) -> bool {
        let scene = &self.scene;
        scene.playback.is_playing() || scene.glide.is_some() || scene.hand.is_rising() || self.checker.is_reading()
    }

    fn tick(&mut self, seconds: f64) {
        self.animate(seconds);
        self.read_on();
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Hint => self.ask_for(Wish::Hint),
            Command::Solve => self.ask_for(Wish::Solve),
            Command::Reset => self.travel(&Game::restart),
        }
    }

    fn shortcut(&mut self, key: &str, env: &Env) -> bool {
        self.use_key(key, env.controls)
    }

    fn work(request: &[u8]) -> Option<Task<Vec<u8>>> {
        solving::work::<B::Puzzle>(request)
    }

    fn sharing(&self) -> Sharing {
        sharing::of(&self.scene.game)
    }

    fn as_hosted(&mut self) -> Option<&mut dyn Hosted> {
        Some(self)
    }
}

impl<B: Board> Hosted for Play<B> {
    fn progress(&self) -> Progress {
        self.scene.game.progress()
    }

    fn score(&self) -> Option<f64> {
        self.scene.game.best_score()
    }

    fn save(&self, room: usize) -> Options {
        self.scene.game.save(room)
    }

    fn restore(&mut self, saved: &Options, trusted: bool) -> bool {
        let restored = self.scene.game.restore(saved, trusted);
        if restored {
            self.calm();
            self.panel = None;
        }
        restored
    }
}
