//! A student's calls, as a bar for each argument.

use super::tree::colour;
use crate::model::Point;
use crate::puzzles::fibonacci::explore::Tally;
use crate::ui::svg;
use yew::Html;

const WIDEST_BAR: f64 = 72.0;
/// For the counts above the bars, and the arguments below.
const MARGIN: f64 = 24.0;
const FONT: f64 = 14.0;
const LABEL_WIDTH: f64 = 30.0;

pub fn draw(tally: &Tally, room: Point) -> (Point, Html) {
    let pitch = (room[0] / tally.calls.len() as f64).min(WIDEST_BAR);
    let size = [pitch * tally.calls.len() as f64, room[1].min(360.0)];
    let floor = size[1] - MARGIN;
    let stride = (LABEL_WIDTH / pitch).ceil() as usize;
    let bar = |(argument, &calls): (usize, &usize)| {
        let height = 2.0 + (floor - MARGIN) * calls as f64 / tally.most.max(4) as f64;
        let x = (argument as f64 + 0.5) * pitch;
        let class = if tally.current == Some(argument) { "call returned current" } else { "call returned" };
        let bar = svg::tile("node", [x, floor - height / 2.0], [0.8 * pitch, height], 3.0);
        let mut shapes = vec![svg::filled(colour(argument as u8), svg::group(class, [bar]))];
        if argument.is_multiple_of(stride) {
            shapes.push(svg::text("caption", [x, floor + MARGIN / 2.0], FONT, format!("F{argument}")));
            shapes.push(svg::text("caption", [x, floor - height - MARGIN / 2.0], FONT, format!("×{calls}")));
        }
        svg::all(shapes)
    };
    (size, svg::all(tally.calls.iter().enumerate().map(bar)))
}
