//! Squares whose sides are Fibonacci numbers, and the spiral through them.

use crate::model::geometry::{Point, Within, between};
use crate::numbers::Formula;
use crate::puzzles::fibonacci::explore::words;
use crate::ui::svg::{self, px};
use crate::ui::use_ui;
use yew::prelude::*;

const WIDTH: f64 = 336.0;
const MOST_SQUARES: u64 = 12;
/// Beyond this the picture no longer changes.
const LARGEST_DRAWN: u64 = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub n: u64,
}

/// From the largest square inwards, each is cut from the next side of what is left.
#[component]
pub fn SpiralFigure(&Props { n }: &Props) -> Html {
    let lang = use_ui().lang;
    let drawn = n.min(LARGEST_DRAWN);
    let (mut side, mut longer) = (0..drawn).fold((0.0, 1.0), |(current, next): (f64, f64), _| (next, current + next));
    let unit = WIDTH / longer.max(1.6 * side);
    side *= unit;
    longer *= unit;
    let size = [WIDTH + 4.0, side + 4.0];
    // The corner where the arc starts, and the directions in which it heads and turns.
    let (mut corner, mut heading, mut turn): (Point, Point, Point) = ([2.0, side + 2.0], [0.0, -1.0], [1.0, 0.0]);
    let (mut shapes, mut arc) = (Vec::new(), svg::through([corner]));
    for index in (1..=n).rev().take(MOST_SQUARES as usize) {
        let opposite = [0, 1].map(|axis| corner[axis] + side * (heading[axis] + turn[axis]));
        let (centre, label) = (between(corner, opposite, 0.5), Formula::Fibonacci(index).brief(9));
        let font = (side / 4.0).within(11.0, 30.0).min(1.4 * side / label.len() as f64);
        shapes.push(svg::tile("tile", centre, [side; 2], 0.0));
        if font >= 9.0 && side > 12.0 {
            shapes.push(svg::text("", centre, font, label));
        }
        arc += &format!("A{0} {0} 0 0 1 {1} {2}", px(side), px(opposite[0]), px(opposite[1]));
        (corner, heading, turn) = (opposite, turn, heading.map(|part| -part));
        (side, longer) = (longer - side, side);
    }
    shapes.push(svg::path("line", arc));
    svg::figure("spiral", size, words::spiral(lang), svg::all(shapes))
}
