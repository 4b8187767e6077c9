//! The flag rope, drawn.

mod board;

use board::Bunting;

use crate::i18n::Lang;
use crate::model::Erased;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased, _: Lang) -> Option<Html> {
    picture.get().map(|scene| html! { <Bunting {scene} /> })
}
