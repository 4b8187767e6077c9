//! A mouse, pen or finger on a board, and the difference between a tap and a drag.

use super::geometry::{Point, distance};

/// So much travel sets a piece moving.
const DRAG_DISTANCE: f64 = 3.0;
/// A finger wobbles, so a press that strays no further than this is still a tap.
const TAP_DISTANCE: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    pub point: Point,
}

/// A pointer that is down.
#[derive(Clone, Copy)]
pub struct Press {
    pub id: i32,
    pub now: Point,
    began: Point,
    furthest: f64,
}

impl Press {
    pub fn new(pointer: Pointer) -> Self {
        Press { id: pointer.id, now: pointer.point, began: pointer.point, furthest: 0.0 }
    }

    pub fn slide(&mut self, to: Point) {
        self.now = to;
        self.furthest = self.furthest.max(distance(self.began, to));
    }

    /// For a finger that is part of a pinch.
    pub fn rule_out_tap(&mut self) {
        self.furthest = f64::INFINITY;
    }

    pub fn offset(&self) -> Point {
        [self.now[0] - self.began[0], self.now[1] - self.began[1]]
    }

    pub fn has_moved(&self) -> bool {
        self.furthest >= DRAG_DISTANCE
    }

    pub fn is_tap(&self) -> bool {
        self.furthest <= TAP_DISTANCE
    }
}
