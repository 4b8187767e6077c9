//! What an element must be able to do.

use super::{Env, Sharing, Ui};
use crate::engine::work::Task;
use crate::engine::{InputError, Options, Progress};
use yew::Html;

/// The element's methods of the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Solve,
    Reset,
}

pub trait Widget: Sized + 'static {
    /// The name in links and in the element's tag.
    const NAME: &'static str;
    /// Its options, besides those of [`crate::engine::Look`].
    const OPTIONS: &'static [&'static [&'static str]];

    /// It must accept empty options.
    fn open(options: &Options) -> Result<Self, InputError>;

    fn to_options(&self) -> Options;

    fn view(&self, ui: &Ui<Self>) -> Html;

    /// Runs after every change and before drawing: the place to start jobs and take their answers.
    fn settle(&mut self, env: &Env);

    /// Runs after drawing: the place to paint a canvas.
    fn rendered(&mut self, _env: &Env) {}

    fn is_animating(&self) -> bool;

    /// Runs every frame while it is animating.
    fn tick(&mut self, seconds: f64);

    fn command(&mut self, command: Command);

    /// A key pressed anywhere in the element but a field. True if it was used.
    fn shortcut(&mut self, key: &str, env: &Env) -> bool;

    /// The worker's side of a [`super::Job`].
    fn work(request: &[u8]) -> Option<Task<Vec<u8>>>;

    fn sharing(&self) -> Sharing {
        Sharing::plain(self.to_options())
    }

    fn as_hosted(&mut self) -> Option<&mut dyn Hosted> {
        None
    }
}

/// What a page or a course site can ask of a puzzle that is played.
pub trait Hosted {
    fn progress(&self) -> Progress;

    /// An exercise's best score, once the fewest moves are known.
    fn score(&self) -> Option<f64>;

    fn save(&self, room: usize) -> Options;

    fn restore(&mut self, saved: &Options, trusted: bool) -> bool;
}
