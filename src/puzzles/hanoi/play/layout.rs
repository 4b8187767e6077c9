//! Where the pegs and discs go, in pixels.

use super::stacks_shown;
use crate::model::Point;
use crate::model::geometry::Within;
use crate::model::play::Scene;
use crate::puzzles::hanoi::{Hanoi, Peg, Stacks};

const WIDEST_COLUMN: f64 = 400.0;
/// Above the lifted disc, for a hint's arrow.
const SKY: f64 = 12.0;
/// The base and the pegs' letters.
const PLINTH: f64 = 38.0;
/// The strip's caption, and its floor.
const STRIP_MARGIN: f64 = 30.0;
/// A disc any thinner has no room for its number.
pub const NUMBERED: f64 = 12.0;
/// The room that a numbered counter takes.
pub const COUNTER: f64 = 22.0;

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
    /// `None` where the goal is a plain tower, which needs no picture.
    pub strip: Option<Strip>,
    pegs: u8,
    discs: u8,
}

/// The small picture of the goal, or of the start while the goal is arranged.
#[derive(Clone, Copy)]
pub struct Strip {
    pub top: f64,
    /// The height of its tallest pile.
    pub pile: f64,
    pub style: StripStyle,
}

#[derive(Clone, Copy)]
pub enum StripStyle {
    Discs {
        thickness: f64,
    },
    /// In rows, where discs would be too thin to carry their numbers.
    Counters {
        per_row: usize,
    },
}

impl Layout {
    pub fn of(scene: &Scene<Hanoi>) -> Self {
        let hanoi = &scene.position;
        let [width, height] = scene.stage.room;
        let count = f64::from(hanoi.discs());
        let column = (width / f64::from(hanoi.pegs())).min(WIDEST_COLUMN);
        let has_strip = scene.stage.arranging || hanoi.goal().tower_peg(hanoi.discs()).is_none();
        let piles = has_strip.then(|| strip_piles(scene, column));
        let strip_height = piles.map_or(0.0, |(pile, _)| pile + STRIP_MARGIN);
        let free = (height - SKY - PLINTH - strip_height - 8.0).max(20.0);
        let thickness = (free / (count + 1.5)).min((0.24 * column).within(38.0, 76.0));
        let rod_top = SKY + thickness + 8.0;
        let floor = rod_top + (count + 0.5) * thickness;
        Layout {
            size: [column * f64::from(hanoi.pegs()), floor + PLINTH + strip_height],
            column,
            thickness,
            floor,
            rod_top,
            sky: SKY + thickness / 2.0 + 2.0,
            strip: piles.map(|(pile, style)| Strip { top: floor + PLINTH, pile, style }),
            pegs: hanoi.pegs(),
            discs: hanoi.discs(),
        }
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

/// The height of the strip's tallest pile, and how its discs are drawn.
fn strip_piles(scene: &Scene<Hanoi>, column: f64) -> (f64, StripStyle) {
    let [_, stacks] = stacks_shown(scene);
    let tallest = (0..scene.position.pegs()).map(|peg| stacks.discs_on(Peg(peg)).count()).max().unwrap_or(1);
    let most = 0.2 * scene.stage.room[1];
    let thickness = (most / tallest as f64).min((column / 15.0).within(NUMBERED + 2.0, 20.0));
    let per_row = (((column - 8.0) / COUNTER) as usize).max(1);
    let counters = tallest.div_ceil(per_row) as f64 * COUNTER;
    if thickness < NUMBERED && counters <= most.max(2.0 * COUNTER) {
        (counters, StripStyle::Counters { per_row })
    } else {
        (thickness * tallest as f64, StripStyle::Discs { thickness })
    }
}
