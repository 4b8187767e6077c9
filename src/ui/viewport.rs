//! A canvas that pans and zooms by drag, pinch, wheel, keys and buttons.

use super::parts::{Button, Icon, arrow_key, on_key};
use super::svg::{self, Point};
use super::{Env, words};
use crate::engine::{Camera, Controls, Place};
use std::ops::RangeInclusive;
use web_sys::Element;
use yew::prelude::*;

/// A press that travels less than this is a tap.
const TAP_DISTANCE: f64 = 6.0;
const ZOOM_STEP: f64 = 1.6;

#[derive(Clone, Copy)]
pub enum Gesture {
    Down(i32, Point),
    Move(i32, Point),
    Up(i32),
    Cancel(i32),
    /// About a point, or about the middle.
    Zoom(f64, Option<Point>),
    /// Looks a third of the view to the `[right, down]`.
    Look([i32; 2]),
    Reset,
}

pub struct Viewport {
    pub camera: Camera,
    pub node: NodeRef,
    pub scales: RangeInclusive<f64>,
    pointers: Vec<(i32, Point)>,
    travelled: f64,
}

impl Default for Viewport {
    fn default() -> Self {
        let camera = Camera { centre: Place::default(), scale: 1.0, size: [1.0; 2] };
        Viewport { camera, node: NodeRef::default(), scales: 1.0..=1.0, pointers: Vec::new(), travelled: 0.0 }
    }
}

impl Viewport {
    /// Gives the place of a tap. [`Gesture::Reset`] is left to the owner, who knows what the whole view is.
    pub fn obey(&mut self, gesture: Gesture) -> Option<Place> {
        let size = self.camera.size;
        match gesture {
            Gesture::Down(pointer, point) => {
                self.pointers.retain(|&(known, _)| known != pointer);
                self.travelled = if self.pointers.is_empty() { 0.0 } else { TAP_DISTANCE };
                self.pointers.push((pointer, point));
            }
            Gesture::Move(pointer, point) => self.slide(pointer, point),
            Gesture::Up(pointer) | Gesture::Cancel(pointer) => {
                let (_, point) = self.pointers.remove(self.pointers.iter().position(|&(known, _)| known == pointer)?);
                let is_tap = matches!(gesture, Gesture::Up(_)) && self.travelled < TAP_DISTANCE;
                return is_tap.then(|| self.camera.place_at(point));
            }
            Gesture::Zoom(factor, about) => {
                self.camera.zoom(factor, about.unwrap_or(size.map(|side| side / 2.0)), self.scales.clone())
            }
            Gesture::Look(by) => self.camera.pan([0, 1].map(|axis| -f64::from(by[axis]) * size[axis] / 3.0)),
            Gesture::Reset => {}
        }
        None
    }

    fn slide(&mut self, pointer: i32, to: Point) {
        let other = self.pointers.iter().find(|(known, _)| *known != pointer).map(|&(_, point)| point);
        let Some((_, point)) = self.pointers.iter_mut().find(|(known, _)| *known == pointer) else { return };
        let from = std::mem::replace(point, to);
        self.travelled += svg::distance(from, to);
        let share = if other.is_some() { 0.5 } else { 1.0 };
        self.camera.pan([0, 1].map(|axis| (to[axis] - from[axis]) * share));
        if let Some(other) = other {
            let factor = svg::distance(to, other).max(1.0) / svg::distance(from, other).max(1.0);
            self.camera.zoom(factor, svg::between(to, other, 0.5), self.scales.clone());
        }
    }

    /// `arrow` is offered the arrow keys first, for a cursor; if it declines them, they pan.
    pub fn view(&self, env: &Env, label: String, obey: Callback<Gesture>, arrow: Callback<[i32; 2], bool>) -> Html {
        let (size, lang) = (self.camera.size, env.lang);
        let pointer = |gesture: fn(i32, Point) -> Gesture| {
            let (node, obey) = (self.node.clone(), obey.clone());
            Callback::from(move |event: PointerEvent| {
                if event.type_() == "pointerdown" {
                    if event.button() != 0 {
                        return;
                    }
                    node.cast::<Element>().map(|canvas| canvas.set_pointer_capture(event.pointer_id()));
                }
                obey.emit(gesture(event.pointer_id(), svg::locate(&event, &node, size).unwrap_or_default()));
            })
        };
        let button = |icon, label, gesture| Button::bare(icon, label, obey.reform(move |()| gesture)).view();
        html! {
            <>
                <div
                    class="viewport"
                    role="application"
                    aria-label={label}
                    aria-describedby="keys"
                    tabindex="0"
                    onkeydown={on_key(keys(obey.clone(), arrow))}
                    onwheel={self.wheel(obey.clone())}
                >
                    <canvas
                        ref={&self.node}
                        part="canvas"
                        onpointerdown={pointer(Gesture::Down)}
                        onpointermove={(!self.pointers.is_empty()).then(|| pointer(Gesture::Move))}
                        onpointerup={pointer(|pointer, _| Gesture::Up(pointer))}
                        onpointercancel={pointer(|pointer, _| Gesture::Cancel(pointer))}
                    />
                </div>
                <p id="keys" hidden=true>{ words::viewport_keys(lang) }</p>
                if env.controls != Controls::None {
                    <div class="viewbar">
                        { button(Icon::MINUS, words::zoom_out(lang), Gesture::Zoom(1.0 / ZOOM_STEP, None)) }
                        { button(Icon::PLUS, words::zoom_in(lang), Gesture::Zoom(ZOOM_STEP, None)) }
                        { button(Icon::FIT, words::reset_view(lang), Gesture::Reset) }
                        { button(Icon::BACK, words::look_left(lang), Gesture::Look([-1, 0])) }
                        { button(Icon::UP, words::look_up(lang), Gesture::Look([0, -1])) }
                        { button(Icon::DOWN, words::look_down(lang), Gesture::Look([0, 1])) }
                        { button(Icon::FORWARD, words::look_right(lang), Gesture::Look([1, 0])) }
                    </div>
                }
            </>
        }
    }

    /// The wheel scrolls the page, unless the view has the focus or Ctrl is down (as it is in a touchpad's pinch).
    fn wheel(&self, obey: Callback<Gesture>) -> Callback<WheelEvent> {
        let (node, size) = (self.node.clone(), self.camera.size);
        Callback::from(move |event: WheelEvent| {
            let has_focus = node.cast::<Element>().is_some_and(|canvas| canvas.matches(":focus > *") == Ok(true));
            if has_focus || event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                let pixels =
                    event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
                let eagerness = if event.ctrl_key() { 0.01 } else { 0.003 };
                obey.emit(Gesture::Zoom(
                    (-pixels * eagerness).clamp(-0.5, 0.5).exp(),
                    svg::locate(&event, &node, size),
                ));
            }
        })
    }
}

fn keys(obey: Callback<Gesture>, arrow: Callback<[i32; 2], bool>) -> Callback<String, bool> {
    Callback::from(move |key: String| {
        let gesture = match (key.as_str(), arrow_key(key.trim_start_matches("shift+"))) {
            ("+" | "=", _) => Gesture::Zoom(ZOOM_STEP, None),
            ("-", _) => Gesture::Zoom(1.0 / ZOOM_STEP, None),
            ("0", _) => Gesture::Reset,
            (_, Some(by)) if !key.starts_with("shift+") && arrow.emit(by) => return true,
            (_, Some(by)) => Gesture::Look(by),
            _ => return false,
        };
        obey.emit(gesture);
        true
    })
}
