//! The `<svg>` that a board is drawn in: one tab stop that takes pointers and keys.
//! A touch that begins on a shape of class `grab` does not scroll the page.

use crate::model::play::Stage;
use crate::model::pointer::{Phase, Pointer};
use crate::model::{Action, Point, words};
use crate::ui::svg::{self, px};
use crate::ui::{Ui, keys, use_ui};
use web_sys::Element;
use yew::prelude::*;

/// A board that is larger than its room scrolls, and keeps the box between the corners of `reveal` in view.
pub fn surface(stage: &Stage, size: Point, label: String, reveal: Option<[Point; 2]>, shapes: Html) -> Html {
    let scrolls = size[0] > stage.room[0] + 1.0 || size[1] > stage.room[1] + 1.0;
    html! { <Surface stage={stage.clone()} {size} {label} {scrolls} reveal={reveal.filter(|_| scrolls)} {shapes} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    stage: Stage,
    size: Point,
    label: String,
    scrolls: bool,
    reveal: Option<[Point; 2]>,
    shapes: Html,
}

#[component]
fn Surface(Props { stage, size, label, scrolls, reveal, shapes }: &Props) -> Html {
    let ui = use_ui();
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), *reveal, stage.room), |(scroller, reveal, room)| {
        if let Some((scroller, [first, last])) = scroller.cast::<Element>().zip(*reveal) {
            // Where both corners cannot be shown, the first wins.
            let offset = |now: i32, axis: usize| f64::from(now).max(last[axis] - room[axis]).min(first[axis]) as i32;
            scroller.set_scroll_left(offset(scroller.scroll_left(), 0));
            scroller.set_scroll_top(offset(scroller.scroll_top(), 1));
        }
    });
    let is_holding = stage.is_holding();
    let lookup = move |key: &str| match key {
        "enter" | " " => Some(Action::Choose),
        "escape" => is_holding.then_some(Action::PutBack),
        // In a lecture, the arrows reach the board only with Shift.
        _ => keys::arrow(key.trim_start_matches("shift+")).map(Action::Cursor),
    };
    let onfocus = ui.on(|event: FocusEvent| {
        let is_by_keys = event.target_dyn_into::<Element>()?.matches(":focus-visible") == Ok(true);
        is_by_keys.then_some(Action::Cursor([0, 0]))
    });
    html! {
        <div ref={scroller} class={if *scrolls { "scroller scrolls" } else { "scroller" }}>
            <svg
                class={if stage.is_dragging() { "board dragging" } else { "board" }}
                tabindex="0"
                width={px(size[0])}
                height={px(size[1])}
                viewBox={svg::view_box(*size)}
                role="application"
                aria-label={label.clone()}
                aria-describedby="keys"
                onpointerdown={on_pointer(&ui, Phase::Down, *size, true)}
                onpointermove={stage.is_pressed.then(|| on_pointer(&ui, Phase::Move, *size, true))}
                onpointerup={on_pointer(&ui, Phase::Up, *size, true)}
                onpointercancel={on_pointer(&ui, Phase::Cancel, *size, true)}
                {onfocus}
                onkeydown={keys::on_key(&ui, Box::new(lookup))}
            >
                { shapes.clone() }
            </svg>
            <p id="keys" hidden=true>{ words::board_keys(ui.lang) }</p>
        </div>
    }
}

/// A press holds on to its pointer, so that a drag may leave the drawing.
pub fn on_pointer(ui: &Ui, phase: Phase, size: Point, is_one_finger: bool) -> Callback<PointerEvent> {
    ui.on(move |event: PointerEvent| {
        if is_one_finger && !event.is_primary() {
            return None;
        }
        if phase == Phase::Down {
            let drawing = event.target_dyn_into::<Element>()?.closest("svg, canvas").ok()?;
            let _ = drawing.filter(|_| event.button() == 0)?.set_pointer_capture(event.pointer_id());
        }
        Some(Action::Pointer(Pointer { id: event.pointer_id(), phase, point: svg::locate(&event, size)? }))
    })
}
