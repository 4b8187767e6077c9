//! A small triangle with some cells hidden.

use crate::model::Point;
use crate::puzzles::pascal::explore::lessons::drill::{BlanksScene, CellState};
use crate::ui::svg::{self, px};
use yew::prelude::*;

const LARGEST_CELL: Point = [84.0, 68.0];
/// For the rows' numbers.
const MARGIN: f64 = 20.0;

pub fn draw(scene: &BlanksScene) -> Html {
    let rows = scene.rows as f64;
    let width = ((scene.room[0] - MARGIN) / rows).min(LARGEST_CELL[0]);
    let height = (scene.room[1] / rows).min(LARGEST_CELL[1]).min(1.1 * width);
    let width = width.min(1.8 * height);
    let size = [width * rows + MARGIN, height * rows];
    let largest = scene.cells.iter().filter_map(|(_, value, _)| *value).max().unwrap_or(1);
    let font = (0.5 * height).min(width / if largest < 100 { 1.7 } else { 2.25 }).max(11.0);
    let mut shapes = Vec::new();
    let mut spoken = String::new();
    for &(cell, value, standing) in &scene.cells {
        let across = cell.col as f64 + (rows - cell.row as f64) / 2.0;
        let centre = [MARGIN + across * width, (cell.row as f64 + 0.5) * height];
        let (class, text) = match standing {
            CellState::Given => ("cell", ""),
            CellState::Hidden => ("cell blank", ""),
            CellState::Asked => ("cell asked", "?"),
            CellState::Right => ("cell right", ""),
            CellState::Missed => ("cell missed", ""),
        };
        let text = value.map_or(text.into(), |value| value.to_string());
        if cell.col == 0 {
            shapes.push(svg::text(
                "row-number",
                [centre[0] - width / 2.0 - 10.0, centre[1]],
                12.0,
                cell.row.to_string(),
            ));
            spoken += "\n";
        }
        spoken += &format!("{} ", if text.is_empty() { "_" } else { &text });
        let tile = svg::tile("", centre, [width - 2.5, height - 2.5], 0.2 * height);
        shapes.push(svg::group(class, [tile, svg::text("", centre, font, text)]));
    }
    html! {
        <svg class="board" width={px(size[0])} height={px(size[1])} viewBox={svg::view_box(size)} role="img" aria-label={spoken}>
            { svg::all(shapes) }
        </svg>
    }
}
