//! What the user's hand is doing, and the glide of a piece that it let go.

use crate::model::geometry::{Point, shifted};
use crate::model::pointer::{Pointer, Press};

const LIFT_SECONDS: f64 = 0.12;
pub const GLIDE_SECONDS: f64 = 0.22;

/// Any puzzle's spot, as two numbers whose meaning only that puzzle knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u16, pub u16);

struct Grip {
    press: Press,
    spot: Spot,
    can_drag: bool,
}

#[derive(Default)]
pub struct Hand {
    grip: Option<Grip>,
    /// The piece that a tap or a key lifted.
    pub held: Option<Spot>,
    /// Where a dragged piece would land, or where the keyboard's cursor is.
    pub cursor: Option<Spot>,
    pub by_keys: bool,
    lift: f64,
}

/// How a press ended.
pub enum Release {
    Tap(Spot),
    Drop { from: Spot, offset: Point },
}

/// The pieces that are off their places.
#[derive(Clone, Copy, PartialEq)]
pub struct Motion<S> {
    /// The piece in hand, whether dragged or lifted.
    pub piece: Option<S>,
    /// How far it has been dragged from its spot.
    pub drag: Option<Point>,
    /// How far it has risen, from 0 to 1.
    pub lift: f64,
    /// The spot to mark as the one aimed at.
    pub aim: Option<S>,
    pub glide: Option<Glide<S>>,
}

impl Motion<Spot> {
    pub fn typed<S: From<Spot>>(self) -> Motion<S> {
        let glide = self.glide.map(|Glide { from, to, launch, seconds, elapsed }| Glide {
            from: from.into(),
            to: to.into(),
            launch,
            seconds,
            elapsed,
        });
        Motion { piece: self.piece.map(S::from), drag: self.drag, lift: self.lift, aim: self.aim.map(S::from), glide }
    }
}

impl Hand {
    pub fn motion(&self, glide: Option<Glide<Spot>>) -> Motion<Spot> {
        let drag = self.drag();
        Motion {
            piece: drag.map(|(spot, _)| spot).or(self.held),
            drag: drag.map(|(_, offset)| offset),
            lift: ease(self.lift),
            aim: self.cursor.filter(|_| self.by_keys || drag.is_some()),
            glide,
        }
    }

    fn drag(&self) -> Option<(Spot, Point)> {
        let grip = self.grip.as_ref().filter(|grip| grip.can_drag && grip.press.has_moved())?;
        Some((grip.spot, grip.press.offset()))
    }

    pub fn hold(&mut self, spot: Spot) {
        self.held = Some(spot);
        self.lift = 0.0;
    }

    pub fn empty(&mut self) {
        self.held = None;
        self.grip = None;
    }

    pub fn is_rising(&self) -> bool {
        self.held.is_some() && self.lift < 1.0
    }

    pub fn rise(&mut self, seconds: f64) {
        self.lift = (self.lift + seconds / LIFT_SECONDS).min(1.0);
    }

    pub fn is_pressing(&self) -> bool {
        self.grip.is_some()
    }

    pub fn press(&mut self, pointer: Pointer, spot: Spot, can_drag: bool) {
        self.grip = Some(Grip { press: Press::new(pointer), spot, can_drag });
        self.cursor = Some(spot);
        self.by_keys = false;
    }

    pub fn slide(&mut self, pointer: Pointer, over: Option<Spot>) {
        if let Some(grip) = self.grip.as_mut().filter(|grip| grip.press.id == pointer.id) {
            grip.press.slide(pointer.point);
            self.cursor = over;
        }
    }

    pub fn release(&mut self, pointer: Pointer) -> Option<Release> {
        let drag = self.drag();
        let Grip { press, spot, .. } = self.grip.take_if(|grip| grip.press.id == pointer.id)?;
        let stayed = self.cursor == Some(spot);
        match drag {
            Some((from, offset)) if !stayed || !press.is_tap() => Some(Release::Drop { from, offset }),
            _ => (stayed || !press.has_moved()).then_some(Release::Tap(spot)),
        }
    }
}

/// How a gliding piece began.
#[derive(Clone, Copy, PartialEq)]
pub enum Launch {
    Resting,
    Lifted,
    /// Let go so far from its spot.
    Dropped(Point),
}

/// A piece on its way. The position has changed already, so a glide never holds up input.
#[derive(Clone, Copy, PartialEq)]
pub struct Glide<S> {
    pub from: S,
    pub to: S,
    pub launch: Launch,
    pub(super) seconds: f64,
    pub(super) elapsed: f64,
}

impl<S> Glide<S> {
    pub(super) fn new([from, to]: [S; 2], launch: Launch) -> Self {
        Glide { from, to, launch, seconds: GLIDE_SECONDS, elapsed: 0.0 }
    }

    /// How much of the way it has come, from 0 to 1.
    pub fn share(&self) -> f64 {
        ease((self.elapsed / self.seconds).min(1.0))
    }

    /// Where it set out, if its spot is at `home`.
    pub fn origin(&self, home: Point) -> Point {
        if let Launch::Dropped(offset) = self.launch { shifted(home, offset) } else { home }
    }
}

fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
