//! Squares whose sides are Fibonacci numbers, the spiral through them, and the way to Pascal's triangle.

use super::words;
use crate::api::object_from;
use crate::engine::Options;
use crate::numbers::Formula;
use crate::ui::Env;
use crate::ui::parts::note;
use crate::ui::svg::{self, Point, px};
use yew::prelude::*;

const WIDTH: f64 = 336.0;
const MOST_SQUARES: u64 = 12;
/// Beyond this the picture no longer changes.
const LARGEST_DRAWN: u64 = 60;

pub fn view(n: u64, env: &Env) -> Html {
    let diagonal = Options::from([("pattern", "fibonacci")]).with("row", n.saturating_sub(1));
    let link = env.host.link_to("pascal", &object_from(&diagonal)).filter(|_| n > 0).map(|href| {
        let target = (!href.starts_with('#')).then_some("_blank");
        html! { <p><a {href} {target} rel="noopener">{ words::in_pascal(env.lang, Formula::Fibonacci(n)) }</a></p> }
    });
    html! { <>{ figure(n.max(1), env) }{ note(words::about_spiral(env.lang)) }{ link.unwrap_or_default() }</> }
}

/// From the largest square inwards, each is cut from the next side of what is left.
fn figure(n: u64, env: &Env) -> Html {
    let drawn = n.min(LARGEST_DRAWN);
    let (mut side, mut longer) = (0..drawn).fold((0.0, 1.0), |(current, next): (f64, f64), _| (next, current + next));
    let unit = WIDTH / longer.max(1.6 * side);
    (side, longer) = (side * unit, longer * unit);
    let size = [WIDTH + 4.0, side + 4.0];
    // The corner where the arc starts, and the directions in which it heads and turns.
    let (mut corner, mut heading, mut turn): (Point, Point, Point) = ([2.0, side + 2.0], [0.0, -1.0], [1.0, 0.0]);
    let (mut squares, mut arc) = (Vec::new(), svg::through([corner]));
    for index in (1..=n).rev().take(MOST_SQUARES as usize) {
        let opposite = [0, 1].map(|axis| corner[axis] + side * (heading[axis] + turn[axis]));
        let (centre, label) = (svg::between(corner, opposite, 0.5), Formula::Fibonacci(index).brief(9));
        let font = (side / 4.0).clamp(11.0, 30.0).min(1.4 * side / label.len() as f64);
        squares.push(html! {
            <>
                { svg::tile("tile", centre, [side; 2], 0.0) }
                if font >= 9.0 && side > 12.0 { { svg::text("", centre, font, label) } }
            </>
        });
        arc += &format!("A{0} {0} 0 0 1 {1} {2}", px(side), px(opposite[0]), px(opposite[1]));
        (corner, heading, turn) = (opposite, turn, heading.map(|part| -part));
        (side, longer) = (longer - side, side);
    }
    svg::figure("spiral", size, words::spiral(env.lang), html! { <>{ for squares }{ svg::path("line", arc) }</> })
}
