//! Pascal's triangle, drawn.

#[cfg(feature = "teaching")]
mod blanks;
mod labels;
mod painter;
mod picture;

use super::explore::{Legend, Scene, words};
use crate::i18n::Lang;
use crate::model::Erased;
use crate::ui::colour::legible_on;
use crate::ui::components::Viewport;
use crate::ui::{svg, use_ui};
use painter::Painter;
use picture::{Picture, residue_colour};
use std::rc::Rc;
use yew::prelude::*;

/// With more residues than this, the legend shows a sample.
const MOST_SWATCHES: u64 = 8;

pub(crate) fn draw(picture: &Erased, _: Lang) -> Option<Html> {
    #[cfg(feature = "teaching")]
    if let Some(scene) = picture.get() {
        return Some(blanks::draw(&scene));
    }
    match picture.get() {
        Some(scene) => Some(html! { <Explorer {scene} /> }),
        None => picture.get().map(|legend: Rc<Legend>| html! { <Key modulus={legend.modulus} /> }),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(crate) scene: Rc<Scene>,
}

#[component]
pub fn Explorer(Props { scene }: &Props) -> Html {
    let ui = use_ui();
    let canvas = use_node_ref();
    let painter = use_mut_ref(Painter::default);
    let picture = Picture { scene: scene.clone(), ratio: ui.pixel_ratio, dark: ui.dark };
    let host = ui.host.clone();
    use_effect_with((canvas.clone(), picture), move |(canvas, picture)| {
        Painter::show(&painter, picture.clone(), canvas.clone(), host);
    });
    html! {
        <Viewport
            {canvas}
            size={scene.camera.size}
            label={words::board(ui.lang)}
            buttons={scene.buttons.clone()}
            is_pressed={scene.is_pressed}
            has_cursor=true
        />
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    modulus: u64,
}

#[component]
fn Key(&KeyProps { modulus }: &KeyProps) -> Html {
    let ui = use_ui();
    let count = modulus.min(MOST_SWATCHES);
    let swatch = |index: u64| {
        let residue = if index == 0 { 0 } else { 1 + (index - 1) * (modulus - 2) / (count - 2).max(1) };
        let colour = residue_colour(residue, modulus, ui.dark);
        let shapes = [
            svg::filled(colour, svg::rect("", [0.0; 2], [26.0, 20.0], 4.0)),
            svg::filled(legible_on(colour), svg::text("digit", [13.0, 10.0], 12.0, residue.to_string())),
        ];
        svg::figure("key", [26.0, 20.0], residue.to_string(), svg::all(shapes))
    };
    html! { <p class="legend">{ words::colours_are_remainders(ui.lang, modulus) }{ svg::all((0..count).map(swatch)) }</p> }
}
