//! Points on a board, in CSS pixels from its top left.

pub type Point = [f64; 2];

pub fn between(from: Point, to: Point, share: f64) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

pub fn shifted(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

pub fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

pub trait Within {
    /// As `clamp`, but it cannot panic, and so needs no tables for printing floats.
    fn within(self, least: Self, most: Self) -> Self;
}

impl Within for f64 {
    fn within(self, least: f64, most: f64) -> f64 {
        self.max(least).min(most)
    }
}
