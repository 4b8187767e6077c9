//! Fibonacci numbers, drawn.

mod rounds;
mod spiral;
mod tally;
mod tree;
mod work;

use super::explore::{Scene, Spiral, WorkChart, words};
use crate::i18n::Lang;
use crate::model::Erased;
use crate::ui::svg::{self, px};
use crate::ui::use_ui;
use spiral::SpiralFigure;
use std::rc::Rc;
use work::WorkFigure;
use yew::prelude::*;

pub(crate) fn draw(picture: &Erased, _: Lang) -> Option<Html> {
    if let Some(chart) = picture.get::<WorkChart>() {
        Some(html! { <WorkFigure n={chart.n} /> })
    } else if let Some(spiral) = picture.get::<Spiral>() {
        Some(html! { <SpiralFigure n={spiral.n} /> })
    } else {
        picture.get().map(|scene| html! { <Explorer {scene} /> })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(crate) scene: Rc<Scene>,
}

#[component]
pub fn Explorer(Props { scene }: &Props) -> Html {
    let lang = use_ui().lang;
    let ((size, shapes), label) = match (&scene.tally, scene.run.root()) {
        (Some(tally), _) => (tally::draw(tally, scene.room), words::tally(lang)),
        (None, Some(root)) => (tree::draw(root, scene), words::tree(lang)),
        (None, None) => (rounds::draw(scene), words::rounds_picture(lang)),
    };
    html! {
        <svg class="board" width={px(size[0])} height={px(size[1])} viewBox={svg::view_box(size)} role="img" aria-label={label}>
            { shapes }
        </svg>
    }
}
