//! Pointers and keys on the board. Drag, tap-tap and the keyboard all end in the same two acts: tap and put.

use super::hand::Release;
use super::{Board, Deed, Glide, Launch, Play, Scene, words};
use crate::engine::Puzzle;
use crate::i18n::Phrase;
use crate::ui::Ui;
use crate::ui::parts::{Tone, arrow_key, on_key};
use crate::ui::svg::{self, Point};
use web_sys::Element;
use yew::prelude::*;

impl<B: Board> Play<B> {
    fn press(&mut self, pointer: i32, point: Point) {
        let Some(spot) = self.board.spot_at(&self.scene, point) else { return };
        let can_drag = self.board.can_lift(&self.scene, spot);
        if can_drag {
            self.scene.playback.pause();
            self.scene.glide = None;
        }
        self.scene.hand.press(pointer, spot, can_drag, point);
    }

    fn slide(&mut self, pointer: i32, point: Point) {
        let over = self.board.spot_at(&self.scene, point);
        self.scene.hand.slide(pointer, point, over);
    }

    fn release(&mut self, pointer: i32, point: Point) {
        self.slide(pointer, point);
        match self.scene.hand.release(pointer) {
            Some(Release::Tap(spot)) => self.tap(spot),
            Some(Release::Drop { from, offset }) => self.put(from, self.scene.hand.cursor, Launch::Dropped(offset)),
            None => {}
        }
    }

    /// Puts back whatever is in hand. False if nothing was.
    pub(super) fn put_back(&mut self) -> bool {
        let hand = &self.scene.hand;
        let launch = hand.drag().map_or(Launch::Lifted, |(_, offset)| Launch::Dropped(offset));
        let piece = hand.piece().inspect(|&from| self.put(from, None, launch));
        self.scene.hand.empty();
        piece.is_some()
    }

    pub fn tap(&mut self, spot: B::Spot) {
        self.scene.playback.pause();
        match (self.scene.hand.held, self.board.tap(&self.scene, spot)) {
            (Some(from), _) => self.put(from, Some(spot), Launch::Lifted),
            (None, Some(deed)) => drop(self.carry_out(deed, Launch::Resting)),
            (None, None) if self.board.can_lift(&self.scene, spot) => {
                (self.scene.glide, self.notice) = (None, None);
                self.scene.hand.hold(spot);
            }
            (None, None) => {}
        }
    }

    fn put(&mut self, from: B::Spot, to: Option<B::Spot>, launch: Launch) {
        let deed = to.and_then(|to| self.board.put(&self.scene, from, to));
        self.scene.hand.empty();
        let landed = deed.is_some_and(|deed| self.carry_out(deed, launch));
        self.scene.glide = Some(Glide::new([from, to.filter(|_| landed).unwrap_or(from)], launch));
    }

    /// False if it was refused.
    fn carry_out(&mut self, deed: Deed<B::Puzzle>, launch: Launch) -> bool {
        let refusal = match deed {
            Deed::Move(step) => self.play_by_hand(step, launch).err().map(|why| Phrase::of(&why)),
            Deed::Arrange(setup) => self.arrange(setup).err().map(|error| error.cause),
            Deed::Refuse(why) => Some(why),
        };
        self.notice = refusal.map(|why| (why, Tone::Bad));
        self.notice.is_none()
    }

    fn play_by_hand(&mut self, step: super::MoveOf<B>, launch: Launch) -> Result<(), <B::Puzzle as Puzzle>::Illegal> {
        let (before, remaining) = (self.scene.position().clone(), self.scene.game.remaining());
        self.scene.game.play(step)?;
        self.calm();
        self.remaining_before = remaining;
        self.scene.glide = Some(Glide::new(B::ends(&before, step), launch));
        Ok(())
    }

    fn board_key(&mut self, key: &str) -> bool {
        let hand = &self.scene.hand;
        let by = match key {
            "escape" => return self.put_back(),
            "enter" | " " => None,
            _ if arrow_key(key).is_none() || hand.is_pressing() => return false,
            _ => arrow_key(key),
        };
        let spot = self.board.neighbour(&self.scene, hand.cursor, by.unwrap_or_default());
        (self.scene.hand.cursor, self.scene.hand.by_keys) = (Some(spot), true);
        if by.is_none() {
            self.tap(spot);
        }
        true
    }

    fn show_cursor(&mut self) {
        let spot = self.board.neighbour(&self.scene, self.scene.hand.cursor, [0, 0]);
        (self.scene.hand.cursor, self.scene.hand.by_keys) = (Some(spot), true);
    }
}

/// The `<svg>` that a board is drawn in: one tab stop that takes pointers and keys.
/// A touch that begins on a shape of class `grab` does not scroll the page.
pub fn surface<B: Board>(scene: &Scene<B>, ui: &Ui<Play<B>>, size: Point, label: String, contents: Html) -> Html {
    let pointer = |handle: fn(&mut Play<B>, i32, Point)| {
        ui.on(move |play, event: PointerEvent| {
            if let Some(point) = svg::locate(&event, &play.scene.surface, size) {
                handle(play, event.pointer_id(), point);
            }
        })
    };
    let (node, press) = (scene.surface.clone(), pointer(Play::press));
    let onpointerdown = Callback::from(move |event: PointerEvent| {
        if event.button() == 0 && event.is_primary() {
            node.cast::<Element>().map(|board| board.set_pointer_capture(event.pointer_id()));
            press.emit(event);
        }
    });
    let pressing = scene.hand.is_pressing();
    let onpointercancel = ui.on(|play, _| _ = play.put_back());
    let onfocus = ui.on(|play, _| {
        if play.scene.surface.cast::<Element>().is_some_and(|board| board.matches(":focus-visible") == Ok(true)) {
            play.show_cursor();
        }
    });
    html! {
        <>
            <svg
                ref={&scene.surface}
                class={classes!("board", scene.hand.drag().map(|_| "dragging"))}
                tabindex="0"
                width={svg::px(size[0])}
                height={svg::px(size[1])}
                viewBox={svg::view_box(size)}
                role="application"
                aria-label={label}
                aria-describedby="keys"
                {onpointerdown}
                onpointermove={pressing.then(|| pointer(Play::slide))}
                onpointerup={pointer(Play::release)}
                {onpointercancel}
                {onfocus}
                onkeydown={on_key(ui.on(|play, key: String| play.board_key(&key)))}
            >
                { contents }
            </svg>
            <p id="keys" hidden=true>{ words::board_keys(ui.lang) }</p>
        </>
    }
}
