//! Everything that a board draws.

use super::hand::{Motion, Spot};
use super::{Gestures, Hint};
use crate::engine::Camera;
use crate::model::lines::Moment;
use crate::model::{Control, Point};
use std::rc::Rc;

#[derive(PartialEq)]
pub struct Scene<P: Gestures> {
    /// While arranging, the set-up.
    pub position: P,
    pub editor: P::Editor,
    pub stage: Stage,
    pub motion: Motion<P::Spot>,
    /// A move to point out as the best.
    pub hint: Option<P::Move>,
    /// What a hint's idea is about.
    pub pointed: Vec<P::Spot>,
    /// A move to point out as a mistake.
    pub mistake: Option<P::Move>,
    /// The method whose steps lead on from here.
    pub method: P::Method,
    /// Where its run began.
    pub run_start: Option<P>,
    /// What that method is thinking.
    pub frame: Option<P::Frame>,
    /// Why no solution is left.
    pub reason: Option<P::Reason>,
}

/// The part of a scene that is the same for every puzzle.
#[derive(Clone, PartialEq)]
pub struct Stage {
    pub arranging: bool,
    pub is_exercise: bool,
    /// False in an exercise, until the learner has seen the review.
    pub shows_answers: bool,
    pub conceal: bool,
    /// The most width and height that the board may take.
    pub room: Point,
    /// Steps a second, or 0 while paused.
    pub rate: f64,
    /// Whether a pointer is down, so that its moves matter.
    pub is_pressed: bool,
    /// For a board that is only watched.
    pub camera: Camera,
    pub camera_buttons: Vec<Control>,
    /// Whether code is shown, and where the Code panel's program stands.
    pub shows_code: bool,
    pub moment: Option<Rc<Moment>>,
    pub(super) motion: Motion<Spot>,
    /// A move by hand is only tried, and the method's variables are shown.
    pub is_followed: bool,
    pub hint: Option<Hint>,
    pub(super) shows_mistake: bool,
}

impl Stage {
    pub fn is_holding(&self) -> bool {
        self.motion.piece.is_some()
    }

    pub fn is_dragging(&self) -> bool {
        self.motion.drag.is_some()
    }

    /// Whether what lies ahead may be shown.
    pub fn reveals(&self) -> bool {
        self.shows_answers && !self.conceal
    }
}
