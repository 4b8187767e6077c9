//! A canvas that pans and zooms. Its owner paints it.

use super::button::buttons;
use super::surface::on_pointer;
use super::text::division;
use crate::model::geometry::Within;
use crate::model::pointer::Phase;
use crate::model::viewport::{ViewAction, ZOOM_STEP};
use crate::model::{Action, Control, Point, words};
use crate::ui::{keys, svg, use_ui};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub canvas: NodeRef,
    pub size: Point,
    pub label: AttrValue,
    pub buttons: Vec<Control>,
    pub is_pressed: bool,
    /// Whether the arrow keys move a cursor, and pan only with Shift.
    pub has_cursor: bool,
}

#[component]
pub fn Viewport(props: &Props) -> Html {
    let ui = use_ui();
    let (size, has_cursor) = (props.size, props.has_cursor);
    let lookup = move |key: &str| match key {
        "+" | "=" => Some(Action::View(ViewAction::Zoom(ZOOM_STEP, None))),
        "-" => Some(Action::View(ViewAction::Zoom(1.0 / ZOOM_STEP, None))),
        "0" => Some(Action::View(ViewAction::Reset)),
        _ if has_cursor && !key.starts_with("shift+") => keys::arrow(key).map(Action::Cursor),
        _ => keys::arrow(key.trim_start_matches("shift+")).map(|by| Action::View(ViewAction::Look(by))),
    };
    // The wheel scrolls a page, unless the view has the focus or Ctrl is down (as it is in a touchpad's pinch).
    let onwheel = ui.on(move |event: WheelEvent| {
        let is_ours = event.target_dyn_into::<Element>()?.matches(":focus > *") == Ok(true);
        (is_ours || event.ctrl_key() || event.meta_key()).then(|| {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            let eagerness = if event.ctrl_key() { 0.01 } else { 0.003 };
            let factor = js_sys::Math::exp((-pixels * eagerness).within(-0.5, 0.5));
            Action::View(ViewAction::Zoom(factor, svg::locate(&event, size)))
        })
    });
    html! {
        <>
            <div
                class="viewport"
                role="application"
                aria-label={&props.label}
                aria-describedby="keys"
                tabindex="0"
                onkeydown={keys::on_key(&ui, Box::new(lookup))}
                {onwheel}
            >
                <canvas
                    ref={&props.canvas}
                    part="canvas"
                    onpointerdown={on_pointer(&ui, Phase::Down, size, false)}
                    onpointermove={props.is_pressed.then(|| on_pointer(&ui, Phase::Move, size, false))}
                    onpointerup={on_pointer(&ui, Phase::Up, size, false)}
                    onpointercancel={on_pointer(&ui, Phase::Cancel, size, false)}
                />
            </div>
            <p id="keys" hidden=true>{ words::viewport_keys(ui.lang) }</p>
            if !props.buttons.is_empty() { { division("viewbar", buttons(&ui, &props.buttons)) } }
        </>
    }
}
