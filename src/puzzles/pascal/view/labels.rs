//! The rows' numbers down the left, and the lowest row's columns along the bottom.

use crate::model::geometry::Within;
use crate::puzzles::pascal::Cell;
use crate::puzzles::pascal::explore::Scene;
use crate::ui::canvas::Pen;
use crate::ui::colour::Inks;

const FONT: f64 = 12.0;
const LINE: f64 = 16.0;

pub fn draw(scene: &Scene, pen: &Pen, inks: &Inks) {
    let camera = &scene.camera;
    let [width, height] = camera.size;
    let (first_row, last_row) = scene.rows_in_view().into_inner();
    let mut labels = Vec::new();

    let stride = stride_for(if camera.scale >= LINE { LINE } else { 2.0 * LINE }, camera.scale);
    for row in (first_row.next_multiple_of(stride)..=last_row).step_by(stride as usize) {
        let text = row.to_string();
        let span = text_width(&text);
        let [x, y] = camera.pixel_of(Cell { row, col: 0 }.centre());
        // Beside the row's first cell, or at the edge once that is out of view.
        let left = (x - camera.scale / 2.0 - span - 2.0).within(0.0, width);
        let y = y.max(LINE / 2.0);
        pen.fill(inks.paper, [left, y - LINE / 2.0], [span, LINE]);
        labels.push(([left + span / 2.0, y], inks.muted, text));
    }

    pen.fill(inks.paper, [0.0, height - Scene::FOOT], [width, Scene::FOOT]);
    let row_y = camera.pixel_of(Cell { row: last_row, col: 0 }.centre())[1];
    let [first, last] = [0.0, width].map(|x| Cell::coordinates(camera.place_at([x, row_y])).1);
    let [first, last] = [first, last].map(|col| Cell::nearest(last_row.into(), col).col);
    let stride = stride_for(text_width(&last.to_string()) + 4.0, camera.scale);
    for col in (first.next_multiple_of(stride)..=last).step_by(stride as usize) {
        let x = camera.pixel_of(Cell { row: last_row, col }.centre())[0];
        labels.push(([x, height - Scene::FOOT / 2.0], inks.muted, col.to_string()));
    }
    pen.texts(FONT, &mut labels.into_iter());
}

fn text_width(text: &str) -> f64 {
    text.len() as f64 * Scene::DIGIT_WIDTH * FONT + 4.0
}

/// The least of 1, 2, 5, 10, 20… cells that take up `room` pixels.
fn stride_for(room: f64, scale: f64) -> u64 {
    let mut strides = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    strides.find(|&stride| stride as f64 * scale >= room).unwrap_or(1_000_000)
}
