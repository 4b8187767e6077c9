//! A view that pans and zooms by drag, pinch, wheel, keys and buttons.

use super::geometry::{Point, between, distance};
use super::pointer::{Phase, Pointer, Press};
use super::{Action, Control, Env, Icon, words};
use crate::engine::{Camera, Controls, Place};
use std::ops::RangeInclusive;

pub const ZOOM_STEP: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    /// By a factor, about a point or else the middle.
    Zoom(f64, Option<Point>),
    /// Looks a third of the view to the `[right, down]`.
    Look([i32; 2]),
    /// Left to the owner, who knows what the whole view is.
    Reset,
}

pub struct Viewport {
    pub camera: Camera,
    pub scales: RangeInclusive<f64>,
    presses: Vec<Press>,
}

impl Default for Viewport {
    fn default() -> Self {
        let camera = Camera { centre: Place::default(), scale: 1.0, size: [1.0; 2] };
        Viewport { camera, scales: 1.0..=1.0, presses: Vec::new() }
    }
}

impl Viewport {
    pub fn is_pressed(&self) -> bool {
        !self.presses.is_empty()
    }

    /// Gives the point of a tap.
    pub fn point(&mut self, pointer: Pointer) -> Option<Point> {
        let known = self.presses.iter().position(|press| press.id == pointer.id);
        match pointer.phase {
            Phase::Down => {
                self.presses.retain(|press| press.id != pointer.id);
                self.presses.push(Press::new(pointer));
                if self.presses.len() > 1 {
                    self.presses.iter_mut().for_each(Press::rule_out_tap);
                }
            }
            Phase::Move => self.slide(known?, pointer.point),
            Phase::Up => return Some(self.presses.remove(known?)).filter(Press::is_tap).map(|press| press.now),
            Phase::Cancel => drop(self.presses.remove(known?)),
        }
        None
    }

    pub fn update(&mut self, action: ViewAction) {
        let [width, height] = self.camera.size;
        match action {
            ViewAction::Zoom(factor, about) => {
                self.camera.zoom(factor, about.unwrap_or([width / 2.0, height / 2.0]), self.scales.clone());
            }
            ViewAction::Look([right, down]) => {
                self.camera.pan([-f64::from(right) * width / 3.0, -f64::from(down) * height / 3.0]);
            }
            ViewAction::Reset => {}
        }
    }

    fn slide(&mut self, index: usize, to: Point) {
        let Press { id, now: from, .. } = self.presses[index];
        self.presses[index].slide(to);
        let other = self.presses.iter().find(|press| press.id != id).map(|press| press.now);
        let share = if other.is_some() { 0.5 } else { 1.0 };
        self.camera.pan([(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
        if let Some(other) = other {
            let factor = distance(to, other).max(1.0) / distance(from, other).max(1.0);
            self.camera.zoom(factor, between(to, other, 0.5), self.scales.clone());
        }
    }

    pub fn buttons(&self, env: &Env) -> Vec<Control> {
        if env.controls == Controls::None {
            return Vec::new();
        }
        let zoom = |factor| Action::View(ViewAction::Zoom(factor, None));
        let scale = self.camera.scale;
        vec![
            Control::bare(Icon::Plus, words::zoom_in(env.lang), zoom(ZOOM_STEP)).enabled(scale < *self.scales.end()),
            Control::bare(Icon::Minus, words::zoom_out(env.lang), zoom(1.0 / ZOOM_STEP))
                .enabled(scale > *self.scales.start()),
            Control::bare(Icon::Fit, words::reset_view(env.lang), Action::View(ViewAction::Reset)),
        ]
    }
}
