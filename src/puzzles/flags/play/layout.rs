//! Where the flags hang, in pixels. A long rope wraps into rows.

use crate::model::Point;
use crate::model::geometry::Within;
use crate::model::play::Scene;
use crate::puzzles::flags::{Method, Rope};

const MARGIN: f64 = 6.0;
// From one flag to the next: the least at which its number can be read, what a finger hits with ease, and the most.
const TIGHTEST_PITCH: f64 = 18.0;
const EASY_PITCH: f64 = 38.0;
const WIDEST_PITCH: f64 = 110.0;
/// For a rope that cannot be shown whole, and scrolls.
const SCROLLING_PITCH: f64 = 28.0;
/// Above the rope, for a hint's arrow.
const SKY: f64 = 24.0;
/// Below the flags: their numbers, and the band of wanted colours.
const FOOT: f64 = 42.0;
const POINTERS: f64 = 28.0;
/// Below a method's pointers, for the key to its regions.
const LEGEND: f64 = 22.0;
/// In less room than this, the whole rope matters more than the key.
const ROOM_FOR_LEGEND: f64 = 170.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: Point,
    pub per_row: usize,
    pub rows: usize,
    pub pitch: f64,
    pub row_height: f64,
    pub flag: Point,
    pub sag: f64,
    pub has_legend: bool,
    sky: f64,
    count: usize,
}

impl Layout {
    /// More rows make larger flags, for as long as they are needed and fit.
    pub fn of(scene: &Scene<Rope>) -> Self {
        let count = scene.position.flags().len();
        let mut best = None;
        for rows in 1..=count {
            let layout = Layout::with_rows(scene, rows);
            if layout.size[1] > scene.stage.room[1] {
                break;
            }
            best = Some(layout).filter(|layout| layout.pitch >= TIGHTEST_PITCH);
            if layout.pitch >= EASY_PITCH {
                break;
            }
        }
        let per_row = ((scene.stage.room[0] - 2.0 * MARGIN) / SCROLLING_PITCH) as usize;
        best.unwrap_or_else(|| Layout::with_rows(scene, count.div_ceil(per_row.max(1))))
    }

    fn with_rows(scene: &Scene<Rope>, rows: usize) -> Self {
        let count = scene.position.flags().len();
        let [width, height] = scene.stage.room;
        let per_row = count.div_ceil(rows);
        let rows = count.div_ceil(per_row);
        let pitch = ((width - 2.0 * MARGIN) / per_row as f64).min(WIDEST_PITCH);
        let span = pitch * per_row as f64;
        let sag = span / if rows == 1 { 30.0 } else { 70.0 };
        let sky = if rows == 1 { (height / 7.0).within(SKY, 3.0 * SKY) } else { SKY / 2.0 };
        let pointers = if scene.method == Method::Optimal { 0.0 } else { POINTERS };
        let has_legend = pointers > 0.0 && height >= ROOM_FOR_LEGEND;
        let around_rows = sky.max(SKY) - sky + if has_legend { LEGEND } else { 0.0 } + 2.0;
        let around_flags = sky + sag + FOOT + pointers;
        let longest = pitch * if rows == 1 { 2.7 - pitch / 100.0 } else { 1.6 };
        let length = ((height - around_rows) / rows as f64 - around_flags).floor().min(longest).max(pitch.min(36.0));
        let row_height = around_flags + length;
        let size = [span + 2.0 * MARGIN, row_height * rows as f64 + around_rows];
        Layout { size, per_row, rows, pitch, row_height, flag: [0.86 * pitch, length], sag, has_legend, sky, count }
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
