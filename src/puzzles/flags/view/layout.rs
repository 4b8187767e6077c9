//! Where the flags hang, in pixels. A long rope wraps into rows.

use super::Bunting;
use crate::engine::Choice;
use crate::puzzles::flags::Method;
use crate::ui::play::Scene;
use crate::ui::svg::Point;

const MARGIN: f64 = 8.0;
/// From one flag to the next: the least that a finger can hit, what is comfortable, and the most.
const PITCHES: [f64; 3] = [26.0, 38.0, 96.0];
/// Above the rope, for a hint's arrow.
const SKY: f64 = 30.0;
/// Below the flags: their numbers, and the band of wanted colours.
const FOOT: f64 = 40.0;
const POINTERS: f64 = 26.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: Point,
    pub per_row: usize,
    pub rows: usize,
    pub pitch: f64,
    pub row_height: f64,
    pub flag: Point,
    pub sag: f64,
    sky: f64,
    count: usize,
}

impl Layout {
    pub fn of(scene: &Scene<Bunting>) -> Self {
        let (count, [width, height]) = (scene.position().flags.len().max(1), scene.room);
        let has_pointers = scene.game.method() != Method::DEFAULT && scene.game.exercise.is_none();
        let with_rows = |rows: usize| {
            let per_row = count.div_ceil(rows);
            let pitch = ((width - 2.0 * MARGIN) / per_row as f64).min(PITCHES[2]);
            let (span, rows) = (pitch * per_row as f64, count.div_ceil(per_row));
            let slenderness =
                if rows == 1 { (2.6 - pitch / 120.0).min((height - 140.0) / pitch).max(1.0) } else { 1.25 };
            let (flag, sag) = ([0.86 * pitch, slenderness * pitch], span / if rows == 1 { 26.0 } else { 60.0 });
            let sky = if rows == 1 { 2.0 * SKY } else { SKY / rows.min(3) as f64 };
            let row_height = sky + sag + flag[1] + FOOT + if has_pointers { POINTERS } else { 0.0 };
            let size = [span + 2.0 * MARGIN, row_height * rows as f64 + if rows == 1 { 8.0 } else { SKY - sky }];
            Layout { size, per_row, rows, pitch, row_height, flag, sag, sky, count }
        };
        // More rows make larger flags, for as long as they are needed and fit.
        let is_enough = |&rows: &usize| {
            let pitch = with_rows(rows).pitch;
            pitch >= PITCHES[1] || (pitch >= PITCHES[0] && with_rows(rows + 1).size[1] > height)
        };
        with_rows((1..count).find(is_enough).unwrap_or(count))
    }

    /// The height at which a row's rope is tied.
    pub fn rope(&self, row: usize) -> f64 {
        self.sky.max(SKY) + row as f64 * self.row_height
    }

    /// The left edge of a place, and the top of its row's foot.
    pub fn foot(&self, place: usize) -> Point {
        [MARGIN + (place % self.per_row) as f64 * self.pitch, self.rope(place / self.per_row) + self.sag + self.flag[1]]
    }

    /// The point of the rope from which a flag hangs.
    pub fn hook(&self, place: usize) -> Point {
        let x = self.foot(place)[0] + self.pitch / 2.0;
        let along = x / self.size[0];
        [x, self.rope(place / self.per_row) + 4.0 * self.sag * along * (1.0 - along)]
    }

    /// How steeply the rope falls there.
    pub fn slope(&self, x: f64) -> f64 {
        4.0 * self.sag * (1.0 - 2.0 * x / self.size[0]) / self.size[0]
    }

    pub fn place_at(&self, [x, y]: Point) -> Option<usize> {
        let near = (-20.0..self.size[0] + 20.0).contains(&x) && (-20.0..self.size[1] + 20.0).contains(&y);
        let row = (((y - self.rope(0) + self.sky) / self.row_height) as usize).min(self.rows - 1);
        let place = row * self.per_row + (((x - MARGIN) / self.pitch) as usize).min(self.per_row - 1);
        (near && place < self.count).then_some(place)
    }
}
