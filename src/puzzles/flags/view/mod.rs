//! The flag rope, drawn.

mod board;

use board::Bunting;

use crate::model::Erased;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased) -> Option<Html> {
    picture.get().map(|scene| html! { <Bunting {scene} /> })
}
