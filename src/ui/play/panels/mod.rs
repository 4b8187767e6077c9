//! The panels that fold away. One is open at a time.

mod chart;
mod check;
mod moves;
mod presets;
mod review;
mod why;

pub(super) use check::Checker;
pub use presets::{Preset, presets};

use super::{Board, Play, words};
use crate::i18n::Lang;
use crate::ui::{self, Ui};
use yew::Html;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Arrange,
    Why,
    Moves,
    Review,
    Check,
}

impl Panel {
    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Panel::Arrange => words::set_up(lang),
            Panel::Why => ui::words::why_and_how(lang),
            Panel::Moves => words::move_list(lang),
            Panel::Review => words::review(lang),
            Panel::Check => words::check_program(lang),
        }
    }
}

impl<B: Board> Play<B> {
    pub(super) fn panel_view(&self, panel: Panel, ui: &Ui<Self>) -> Html {
        match panel {
            Panel::Arrange => self.board.arrange_view(&self.scene, ui),
            Panel::Why => self.why_view(ui),
            Panel::Moves => self.moves_view(ui),
            Panel::Review => self.review_view(ui),
            Panel::Check => self.check_view(ui),
        }
    }
}
