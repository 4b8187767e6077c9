//! What the user's hand is doing, and the glide of a piece that it let go.

use crate::ui::svg::{self, Point};

/// So much travel makes a press a drag.
const DRAG_DISTANCE: f64 = 3.0;
/// A finger wobbles. A release this near, on the same spot, is still a tap.
const TAP_DISTANCE: f64 = 12.0;
const LIFT_SECONDS: f64 = 0.12;
pub(super) const GLIDE_SECONDS: f64 = 0.22;

struct Press<Spot> {
    pointer: i32,
    spot: Spot,
    can_drag: bool,
    began: Point,
    now: Point,
    is_drag: bool,
}

pub struct Hand<Spot> {
    press: Option<Press<Spot>>,
    /// The piece that a tap or a key lifted.
    pub(super) held: Option<Spot>,
    /// Where a dragged piece would land, or where the keyboard's cursor is.
    pub cursor: Option<Spot>,
    pub by_keys: bool,
    lift: f64,
}

/// How a press ended.
pub(super) enum Release<Spot> {
    Tap(Spot),
    Drop { from: Spot, offset: Point },
}

impl<Spot> Default for Hand<Spot> {
    fn default() -> Self {
        Hand { press: None, held: None, cursor: None, by_keys: false, lift: 0.0 }
    }
}

impl<Spot: Copy + PartialEq> Hand<Spot> {
    /// The dragged piece's spot, and how far it is from there.
    pub fn drag(&self) -> Option<(Spot, Point)> {
        let Press { spot, began, now, .. } = self.press.as_ref().filter(|press| press.is_drag)?;
        Some((*spot, [now[0] - began[0], now[1] - began[1]]))
    }

    /// The piece in hand, whether dragged or lifted.
    pub fn piece(&self) -> Option<Spot> {
        self.drag().map(|(spot, _)| spot).or(self.held)
    }

    /// The spot to mark as the one aimed at.
    pub fn aim(&self) -> Option<Spot> {
        self.cursor.filter(|_| self.by_keys || self.drag().is_some())
    }

    /// How far a lifted piece has risen, from 0 to 1.
    pub fn lift(&self) -> f64 {
        ease(self.lift)
    }

    pub(super) fn hold(&mut self, spot: Spot) {
        (self.held, self.lift) = (Some(spot), 0.0);
    }

    pub(super) fn empty(&mut self) {
        (self.held, self.press) = (None, None);
    }

    pub(super) fn is_rising(&self) -> bool {
        self.held.is_some() && self.lift < 1.0
    }

    pub(super) fn rise(&mut self, seconds: f64) {
        self.lift = (self.lift + seconds / LIFT_SECONDS).min(1.0);
    }

    pub(super) fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    pub(super) fn press(&mut self, pointer: i32, spot: Spot, can_drag: bool, point: Point) {
        self.press = Some(Press { pointer, spot, can_drag, began: point, now: point, is_drag: false });
        (self.cursor, self.by_keys) = (Some(spot), false);
    }

    pub(super) fn slide(&mut self, pointer: i32, point: Point, over: Option<Spot>) {
        if let Some(press) = self.press.as_mut().filter(|press| press.pointer == pointer) {
            press.now = point;
            press.is_drag |= press.can_drag && svg::distance(press.began, point) >= DRAG_DISTANCE;
            self.cursor = over;
        }
    }

    pub(super) fn release(&mut self, pointer: i32) -> Option<Release<Spot>> {
        let drag = self.drag();
        let press = self.press.take_if(|press| press.pointer == pointer)?;
        let stayed = self.cursor == Some(press.spot);
        match drag {
            Some((from, offset)) if !stayed || svg::distance(press.began, press.now) > TAP_DISTANCE => {
                Some(Release::Drop { from, offset })
            }
            _ => (stayed || svg::distance(press.began, press.now) < DRAG_DISTANCE).then_some(Release::Tap(press.spot)),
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
#[derive(Clone, Copy)]
pub struct Glide<Spot> {
    pub from: Spot,
    pub to: Spot,
    pub launch: Launch,
    pub(super) seconds: f64,
    pub(super) elapsed: f64,
}

impl<Spot> Glide<Spot> {
    pub(super) fn new([from, to]: [Spot; 2], launch: Launch) -> Self {
        Glide { from, to, launch, seconds: GLIDE_SECONDS, elapsed: 0.0 }
    }

    /// How much of the way it has come, from 0 to 1.
    pub fn share(&self) -> f64 {
        ease((self.elapsed / self.seconds).min(1.0))
    }

    /// Where it set out, if its spot is at `home`.
    pub fn origin(&self, home: Point) -> Point {
        if let Launch::Dropped(offset) = self.launch { svg::shifted(home, offset) } else { home }
    }
}

fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
