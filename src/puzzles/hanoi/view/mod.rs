//! The Tower of Hanoi, drawn.

mod board;
#[cfg(feature = "teaching")]
mod call_tree;
mod graph;
mod strip;

use board::Pegs;

use crate::model::Erased;
use graph::PositionGraph;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased) -> Option<Html> {
    #[cfg(feature = "teaching")]
    if let Some(tree) = picture.get() {
        return Some(call_tree::draw(&tree));
    }
    match picture.get() {
        Some(scene) => Some(html! { <Pegs {scene} /> }),
        None => picture.get().map(|graph| html! { <PositionGraph {graph} /> }),
    }
}
