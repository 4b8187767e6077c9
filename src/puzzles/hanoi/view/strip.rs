//! The small picture of the goal, below the pegs.

use super::board::disc_colour;
use crate::puzzles::hanoi::play::layout::{COUNTER, Layout, NUMBERED, StripStyle};
use crate::puzzles::hanoi::{Peg, Stacks};
use crate::ui::colour::legible_on;
use crate::ui::svg;
use yew::Html;

pub fn strip(layout: &Layout, stacks: &Stacks, pegs: u8, caption: &'static str) -> Html {
    let Some(strip) = layout.strip else { return Html::default() };
    let floor = layout.size[1] - 9.0;
    let mut shapes = vec![
        svg::rect("backdrop", [0.0, strip.top], [layout.size[0], layout.size[1] - strip.top], 10.0),
        svg::text("caption start", [9.0, strip.top + 11.0], 13.0, caption),
    ];
    for peg in (0..pegs).map(Peg) {
        let x = layout.x(peg);
        shapes.push(svg::rect("wood", [x - 0.32 * layout.column, floor], [0.64 * layout.column, 3.0], 1.5));
        if let StripStyle::Discs { .. } = strip.style {
            shapes.push(svg::rect("wood", [x - 1.5, floor - strip.pile - 4.0], [3.0, strip.pile + 6.0], 1.5));
        }
        let count = stacks.discs_on(peg).count();
        for (level, disc) in stacks.discs_on(peg).rev().enumerate() {
            let (centre, size) = match strip.style {
                StripStyle::Discs { thickness } => {
                    ([x, floor - (level as f64 + 0.5) * thickness], [0.66 * layout.width(disc), thickness])
                }
                StripStyle::Counters { per_row } => {
                    let (row, place) = (level / per_row, level % per_row);
                    let in_row = per_row.min(count - row * per_row);
                    let across = place as f64 - (in_row - 1) as f64 / 2.0;
                    ([x + across * COUNTER, floor - (row as f64 + 0.5) * COUNTER], [COUNTER - 2.0; 2])
                }
            };
            let colour = disc_colour(layout, disc);
            let class = if size[1] < 5.0 { "disc thin" } else { "disc" };
            shapes.push(svg::filled(colour, svg::tile(class, centre, size, size[1] / 2.0)));
            if size[1] >= NUMBERED {
                let number = svg::text("digit", centre, (0.66 * size[1]).max(11.0), disc.to_string());
                shapes.push(svg::filled(legible_on(colour), number));
            }
        }
    }
    svg::group("strip", shapes)
}
