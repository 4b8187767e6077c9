//! The Tower of Hanoi, drawn.

mod board;
mod graph;
mod strip;

pub use super::play::Spot;
pub use board::Pegs;

use crate::model::Erased;
use graph::PositionGraph;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased) -> Option<Html> {
    match picture.get() {
        Some(scene) => Some(html! { <Pegs {scene} /> }),
        None => picture.get().map(|graph| html! { <PositionGraph {graph} /> }),
    }
}
