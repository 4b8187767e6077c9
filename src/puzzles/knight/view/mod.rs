//! The knight's board, drawn: SVG for a board that is played by hand, and a canvas for a larger one.

mod board;
mod large;

use board::Chessboard;

use super::{Knight, Square};
use crate::i18n::Lang;
use crate::model::Erased;
use crate::model::play::Scene;
use large::LargeBoard;
use yew::prelude::*;

/// The piece, in a square of side 100.
const KNIGHT: &str = "M31 78c0-13 16-17 18-30-4 4-9 6-14 6l-6 6c-5 4-14-2-12-8l13-23 1-13 9 6 6-9 5 10c20 4 26 26 23 55z\
                      m-3 3h49a4 4 0 0 1 4 4v4H24v-4a4 4 0 0 1 4-4z";

pub(crate) fn draw(picture: &Erased, _: Lang) -> Option<Html> {
    let scene = picture.get::<Scene<Knight>>()?;
    Some(if scene.position.is_for_hand() {
        html! { <Chessboard {scene} /> }
    } else {
        html! { <LargeBoard {scene} /> }
    })
}

/// The squares that show why no tour is left.
fn culprits(scene: &Scene<Knight>) -> &[Square] {
    scene.reason.as_ref().map_or(&[], |reason| &reason.squares)
}
