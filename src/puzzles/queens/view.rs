//! The queens, drawn.

use super::play::cell;
use super::{Queens, Square, words};
use crate::engine::Puzzle;
use crate::i18n::Lang;
use crate::model::Erased;
use crate::model::play::Scene;
use crate::ui::components::surface;
use crate::ui::{svg, use_ui};
use std::rc::Rc;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased, _: Lang) -> Option<Html> {
    picture.get().map(|scene| html! { <Chessboard {scene} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    scene: Rc<Scene<Queens>>,
}

#[component]
fn Chessboard(Props { scene }: &Props) -> Html {
    let lang = use_ui().lang;
    let (queens, cell) = (&scene.position, cell(scene));
    let size = queens.size;
    let centre = |Square { column, row }| [column, size - 1 - row].map(|line| (f64::from(line) + 0.5) * cell);
    let tile = |class, square| svg::tile(class, centre(square), [cell - 2.0; 2], 4.0);
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| Square { column, row }));
    let shapes = [
        svg::group("", squares.map(|square| tile("cell", square))),
        scene.motion.aim.map(|square| tile("aim", square)).unwrap_or_default(),
        scene.hint.map(|square| tile("arrow hint", square)).unwrap_or_default(),
        svg::group("", queens.placed.iter().map(|&queen| svg::text("", centre(queen), 0.7 * cell, "♛"))),
    ];
    let label = format!("{} {}", words::title(lang), queens.position_text());
    surface(&scene.stage, [cell * f64::from(size); 2], label, None, svg::all(shapes))
}
