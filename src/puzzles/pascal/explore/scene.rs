//! What the canvas is to show, and what will fit in it.

use super::view::LABEL_ROOM;
use crate::engine::{Camera, Count};
use crate::model::Control;
use crate::puzzles::pascal::{Cell, Pattern};
use std::ops::RangeInclusive;

/// More numbers than this take longer than a frame to draw.
const MOST_NUMBERS: f64 = 1000.0;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    /// Cells from this index on are not drawn.
    pub built: Count,
    /// How often a method has worked out each cell.
    pub touches: Vec<(Cell, Count)>,
    pub shows_parents: bool,
    pub modulus: Option<u64>,
    pub focus: Option<Cell>,
    pub pattern: Pattern,
    pub buttons: Vec<Control>,
    pub is_pressed: bool,
}

/// The colours of the remainders.
#[derive(PartialEq)]
pub struct Legend {
    pub modulus: u64,
}

/// What the cells have written in them.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    Values,
    /// Only the values that fit.
    ShortValues,
    /// Where the largest value in view is too long for its cell, and there is a modulus.
    Remainders,
    TooSmall,
    TooMany,
}

impl Scene {
    /// Pixels to a cell, from which cells have joints and numbers.
    pub const LEGIBLE_SCALE: f64 = 11.0;
    pub const SMALLEST_FONT: f64 = 9.0;
    /// A digit's width, as a share of the font's size.
    pub const DIGIT_WIDTH: f64 = 0.62;
    /// The strip at the bottom that holds the columns' numbers.
    pub const FOOT: f64 = LABEL_ROOM[1];

    pub fn rows_in_view(&self) -> RangeInclusive<u64> {
        let row_at = |y| Cell::nearest(Cell::coordinates(self.camera.place_at([0.0, y])).0, 0).row;
        row_at(0.25 * self.camera.scale)..=row_at(self.camera.size[1] - Scene::FOOT - 0.5 * self.camera.scale)
    }

    pub fn most_digits(&self) -> u64 {
        ((self.camera.scale - 3.0) / (Scene::DIGIT_WIDTH * Scene::SMALLEST_FONT)) as u64
    }

    pub fn shows_numbers(&self) -> bool {
        !matches!(self.numbers(), Numbers::TooSmall | Numbers::TooMany)
    }

    pub fn shows_remainders(&self) -> bool {
        self.numbers() == Numbers::Remainders
    }

    pub fn numbers(&self) -> Numbers {
        let Camera { scale, size: [width, height], .. } = self.camera;
        let row = *self.rows_in_view().end();
        let cells = (width * height / (scale * scale)).min(Cell { row, col: 0 }.index() as f64);
        let [left, right] = [0.0, width].map(|x| Cell::coordinates(self.camera.place_at([x, height])).1);
        let largest = Cell::nearest(row.into(), i128::from(row / 2).clamp(left, right.max(left)));
        match self.modulus {
            _ if scale < Scene::LEGIBLE_SCALE => Numbers::TooSmall,
            _ if cells > MOST_NUMBERS => Numbers::TooMany,
            _ if largest.formula().digits() <= self.most_digits() => Numbers::Values,
            Some(_) => Numbers::Remainders,
            None => Numbers::ShortValues,
        }
    }
}
