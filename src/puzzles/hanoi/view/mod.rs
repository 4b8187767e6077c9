//! The Tower of Hanoi, drawn.

mod board;
mod call_tree;
mod graph;
mod strip;

pub use super::play::Spot;
pub use board::Pegs;

use crate::model::Erased;
use graph::PositionGraph;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased) -> Option<Html> {
    if let Some(scene) = picture.get() {
        Some(html! { <Pegs {scene} /> })
    } else if let Some(graph) = picture.get() {
        Some(html! { <PositionGraph {graph} /> })
    } else {
        picture.get().map(|tree| call_tree::draw(&tree))
    }
}
