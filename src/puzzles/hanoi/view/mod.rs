//! The Tower of Hanoi, drawn.

mod board;
#[cfg(feature = "teaching")]
mod call_tree;
mod graph;
mod strip;
mod subgoals;

use board::Pegs;

use crate::i18n::Lang;
use crate::model::Erased;
use graph::PositionGraph;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased, lang: Lang) -> Option<Html> {
    #[cfg(feature = "teaching")]
    if let Some(tree) = picture.get() {
        return Some(call_tree::draw(&tree, lang));
    }
    if let Some(subgoals) = picture.get() {
        return Some(subgoals::draw(&subgoals, lang));
    }
    match picture.get() {
        Some(scene) => Some(html! { <Pegs {scene} /> }),
        None => picture.get().map(|graph| html! { <PositionGraph {graph} /> }),
    }
}
