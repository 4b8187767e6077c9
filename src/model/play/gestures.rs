//! Pointers and keys on the board. Drag, tap-tap and the keyboard all end in the same two acts: tap and put.

use super::any_game::Outcome;
use super::hand::{Glide, Launch, Release, Spot};
use super::{Feedback, Play};
use crate::engine::{Camera, Place};
use crate::i18n::Phrase;
use crate::model::pointer::{Phase, Pointer};
use crate::model::viewport::ViewAction;
use crate::model::{Context, Env};

/// Pixels to a square of a watched board, at the closest.
const CLOSEST_SCALE: f64 = 90.0;

/// A move by hand, which has not been played.
pub struct Tried {
    pub text: String,
    /// Why the rules do not allow it.
    pub refusal: Option<Phrase>,
    pub glide: Glide<Spot>,
}

impl Play {
    pub(super) fn point(&mut self, pointer: Pointer, context: &mut Context) {
        let stage = self.stage(&context.env);
        let over = self.game.spot_at(stage.clone(), pointer.point);
        if self.fitted.is_some() {
            let can_place = stage.arranging || self.game.facts().is_unplaced;
            match (self.viewport.point(pointer), over) {
                (Some(_), Some(spot)) if can_place => self.tap(spot, context),
                // This is how to pan without dragging.
                (Some(point), Some(_)) => self.viewport.camera.centre = self.viewport.camera.place_at(point),
                _ => {}
            }
            return;
        }
        match (pointer.phase, over) {
            (Phase::Down, Some(spot)) => self.press(pointer, spot, self.game.can_lift(stage, spot)),
            (Phase::Down, None) => {}
            (Phase::Move, _) => self.hand.slide(pointer, over),
            (Phase::Cancel, _) => self.put_back(),
            (Phase::Up, _) => {
                self.hand.slide(pointer, over);
                match (self.hand.release(pointer), over) {
                    (Some(Release::Tap(spot)), _) => self.tap(spot, context),
                    (Some(Release::Drop { from, offset }), to) => self.put(from, to, Launch::Dropped(offset), context),
                    (None, _) => {}
                }
            }
        }
    }

    fn press(&mut self, pointer: Pointer, spot: Spot, can_drag: bool) {
        if can_drag {
            self.playback.pause();
            self.glide = None;
        }
        self.hand.press(pointer, spot, can_drag);
    }

    pub(super) fn move_cursor(&mut self, by: [i32; 2], env: &Env) {
        if !self.hand.is_pressing() {
            self.hand.cursor = Some(self.game.neighbour(self.stage(env), self.hand.cursor, by));
            self.hand.by_keys = true;
        }
    }

    pub(super) fn choose(&mut self, context: &mut Context) {
        self.move_cursor([0, 0], &context.env);
        if let Some(spot) = self.hand.cursor.filter(|_| !self.hand.is_pressing()) {
            self.tap(spot, context);
        }
    }

    pub(super) fn put_back(&mut self) {
        let motion = self.hand.motion(None);
        let launch = motion.drag.map_or(Launch::Lifted, Launch::Dropped);
        self.glide = motion.piece.map(|from| Glide::new([from, from], launch));
        self.hand.empty();
    }

    fn tap(&mut self, spot: Spot, context: &mut Context) {
        self.playback.pause();
        match self.hand.held {
            Some(from) => self.put(from, Some(spot), Launch::Lifted, context),
            None => self.act(None, spot, Launch::Resting, context),
        }
    }

    fn put(&mut self, from: Spot, to: Option<Spot>, launch: Launch, context: &mut Context) {
        self.hand.empty();
        // Unless it lands, it goes back.
        self.glide = Some(Glide::new([from, from], launch));
        if let Some(to) = to {
            self.act(Some(from), to, launch, context);
        }
    }

    fn act(&mut self, from: Option<Spot>, to: Spot, launch: Launch, context: &mut Context) {
        let remaining_before = self.game.facts().remaining;
        match self.game.gesture(self.stage(&context.env), from, to, &mut context.rng) {
            Outcome::Lifted => {
                self.interrupt();
                self.hand.hold(to);
            }
            Outcome::Moved(ends) => {
                self.interrupt();
                self.feedback = Feedback::Moved { remaining_before };
                // A swap has no direction of its own, so it takes that of the hand.
                self.glide = Some(Glide::new(from.map_or(ends, |from| [from, to]), launch));
            }
            Outcome::Tried(text, ends, refusal) => {
                let glide = Glide::new(from.map_or(ends, |from| [from, to]), launch);
                self.tried = Some(Tried { text, refusal, glide });
            }
            outcome @ Outcome::Arranged(_) => {
                self.report(outcome);
                self.glide = from.map(|from| Glide::new([from, to], launch));
            }
            outcome @ (Outcome::Nothing | Outcome::Refused(_)) => self.report(outcome),
        }
    }

    pub(super) fn move_camera(&mut self, action: ViewAction) {
        if action == ViewAction::Reset {
            self.fitted = None;
        }
        self.viewport.update(action);
    }

    /// Shows a new board whole. When only the room changes, the view stays where it was.
    pub(super) fn fit_camera(&mut self, env: &Env) {
        let grid = self.game.facts().watched_grid;
        let was_fitted = std::mem::replace(&mut self.fitted, grid) == grid;
        let Some([columns, rows]) = grid else { return };
        let viewport = &mut self.viewport;
        let size = env.room.map(f64::floor);
        let whole = 0.98 * (size[0] / f64::from(columns)).min(size[1] / f64::from(rows));
        let was_whole = viewport.camera.scale <= *viewport.scales.start();
        if was_fitted && !was_whole {
            viewport.camera.size = size;
            viewport.camera.scale = viewport.camera.scale.max(whole);
        } else {
            viewport.camera = Camera { centre: Place::from_halves(columns.into(), rows.into()), scale: whole, size };
        }
        viewport.scales = whole..=whole.max(CLOSEST_SCALE);
        viewport.camera.confine(Place::default(), Place::from_halves(2 * i128::from(columns), 2 * i128::from(rows)));
    }
}
