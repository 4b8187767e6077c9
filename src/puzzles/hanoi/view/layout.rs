//! Where the pegs and discs go, in pixels.

use super::Pegs;
use crate::puzzles::hanoi::{Peg, Stacks};
use crate::ui::play::Scene;
use crate::ui::svg::Point;

const WIDEST_COLUMN: f64 = 340.0;
/// Above the lifted disc, for a hint's arrow.
const SKY: f64 = 14.0;
/// The base and the pegs' letters.
const PLINTH: f64 = 48.0;

pub struct Layout {
    pub size: Point,
    pub column: f64,
    /// A disc's height.
    pub thickness: f64,
    /// Where the lowest disc rests.
    pub floor: f64,
    pub rod_top: f64,
    /// The height at which a disc travels.
    pub sky: f64,
    /// The top of the strip with the small pegs.
    pub strip: f64,
    pub small_thickness: f64,
    pegs: u8,
    discs: u8,
}

impl Layout {
    pub fn of(scene: &Scene<Pegs>) -> Self {
        let (pegs, discs, [width, height]) = (scene.position().pegs, scene.position().discs, scene.room);
        let (count, column) = (f64::from(discs), (width / f64::from(pegs)).min(WIDEST_COLUMN));
        let small_thickness = (0.16 * height / count).min((column / 18.0).max(11.0));
        // In narrow columns the strip's caption has no room beside the first peg, and goes above it.
        let strip_height = count * small_thickness + if column < 110.0 { 40.0 } else { 24.0 };
        let thickness =
            ((height - SKY - PLINTH - strip_height - 12.0) / (count + 1.6)).min((0.2 * column).clamp(34.0, 58.0));
        let rod_top = SKY + thickness + 12.0;
        let floor = rod_top + (count + 0.6) * thickness;
        let (size, sky) = ([column * f64::from(pegs), floor + PLINTH + strip_height], SKY + thickness / 2.0 + 4.0);
        Layout { size, column, thickness, floor, rod_top, sky, strip: floor + PLINTH, small_thickness, pegs, discs }
    }

    pub fn x(&self, peg: Peg) -> f64 {
        (f64::from(peg.0) + 0.5) * self.column
    }

    /// The whole column is the target, and a drag may overshoot it.
    pub fn peg_at(&self, [x, y]: Point) -> Option<Peg> {
        let near = (-40.0..self.size[0] + 40.0).contains(&x) && (-80.0..self.size[1] + 20.0).contains(&y);
        near.then(|| Peg(((x / self.column) as u8).min(self.pegs - 1)))
    }

    pub fn width(&self, disc: u8) -> f64 {
        let narrowest = if self.discs > 12 { 0.14 } else { 0.3 };
        self.column * (narrowest + (0.9 - narrowest) * self.largeness(disc))
    }

    /// From 0 for the smallest disc to 1 for the largest.
    pub fn largeness(&self, disc: u8) -> f64 {
        f64::from(disc - 1) / f64::from(self.discs.max(3) - 1)
    }

    /// The centre of `disc` when it rests on `peg`.
    pub fn rest(&self, stacks: &Stacks, disc: u8, peg: Peg) -> Point {
        [self.x(peg), self.floor - (f64::from(stacks.level(disc, peg)) + 0.5) * self.thickness]
    }
}
