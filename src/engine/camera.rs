//! A view that pans and zooms over a plane of cells, exact at any distance from the origin.

use std::ops::RangeInclusive;

/// Parts to a cell. At row 10^15 an f64 would resolve only an eighth of one.
const PARTS: i128 = 1 << 20;

/// A place on the plane, in fixed point; y runs downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place([i128; 2]);

impl Place {
    /// From coordinates in half cells, so that a cell's centre can be named.
    pub fn from_halves(x: i128, y: i128) -> Self {
        Place([x * PARTS / 2, y * PARTS / 2])
    }

    /// Coordinates in half cells, rounded down.
    pub fn halves(self) -> [i128; 2] {
        self.0.map(|parts| parts.div_euclid(PARTS / 2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: Place,
    /// Pixels to a cell.
    pub scale: f64,
    /// The view's width and height in pixels.
    pub size: [f64; 2],
}

impl Camera {
    /// Where `place` is drawn, from the view's top left.
    pub fn pixel_of(&self, place: Place) -> [f64; 2] {
        [0, 1].map(|axis| {
            (place.0[axis] - self.centre.0[axis]) as f64 / PARTS as f64 * self.scale + self.size[axis] / 2.0
        })
    }

    pub fn place_at(&self, pixel: [f64; 2]) -> Place {
        let cells = |axis: usize| (pixel[axis] - self.size[axis] / 2.0) / self.scale;
        Place([0, 1].map(|axis| self.centre.0[axis].saturating_add((cells(axis) * PARTS as f64).round() as i128)))
    }

    /// Drags the plane by so many pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        self.centre = self.place_at([0, 1].map(|axis| self.size[axis] / 2.0 - by[axis]));
    }

    /// Zooms, within `scales`, so that the place under `pixel` stays there.
    pub fn zoom(&mut self, factor: f64, pixel: [f64; 2], scales: RangeInclusive<f64>) {
        let held = self.place_at(pixel);
        self.scale = (self.scale * factor).min(*scales.end()).max(*scales.start());
        let drifted = self.pixel_of(held);
        self.pan([0, 1].map(|axis| pixel[axis] - drifted[axis]));
    }

    /// Keeps the centre between two corners.
    pub fn confine(&mut self, least: Place, most: Place) {
        self.centre = Place([0, 1].map(|axis| self.centre.0[axis].min(most.0[axis]).max(least.0[axis])));
    }

    /// Pans just enough to show the cell whose centre is `place`.
    pub fn reveal(&mut self, place: Place) {
        let (pixel, margin) = (self.pixel_of(place), (self.scale / 2.0).max(8.0));
        let inside = [0, 1].map(|axis| pixel[axis].min(self.size[axis] - margin).max(margin));
        if inside != pixel {
            // By way of the place itself, since a pan of 10^15 cells would not be exact.
            self.centre = place;
            self.pan([0, 1].map(|axis| inside[axis] - self.size[axis] / 2.0));
        }
    }

    /// The same view, measured in pixels that are `ratio` times as fine.
    pub fn magnified(&self, ratio: f64) -> Camera {
        Camera { centre: self.centre, scale: self.scale * ratio, size: self.size.map(|side| (side * ratio).round()) }
    }
}
