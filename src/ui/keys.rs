//! Key presses as short names: `arrowleft`, `h`, `shift+arrowup`, `ctrl+z`.

use super::Ui;
use crate::model::Action;
use web_sys::Element;
use yew::prelude::*;

type Lookup = Box<dyn Fn(&str) -> Option<Action>>;

const IN_A_PANEL: &str = ".panel [type=text], dialog *, textarea, .editor *";

/// A key that comes to an action is kept from the page (js/elements/guards.js). In a field, keys are for typing.
pub fn on_key(ui: &Ui, lookup: Lookup) -> Callback<KeyboardEvent> {
    let is_lecture = ui.is_lecture;
    ui.on(move |event: KeyboardEvent| {
        let key = name(&event).filter(|_| !event.default_prevented())?;
        // A presenter's clicker works wherever the focus was left.
        let (key, typed_into) = match key.as_str() {
            "arrowleft" | "arrowup" if is_lecture => ("pageup", IN_A_PANEL),
            "arrowright" | "arrowdown" if is_lecture => ("pagedown", IN_A_PANEL),
            key @ "ctrl+enter" => (key, "textarea"),
            key @ ("pageup" | "pagedown") => (key, "textarea, .editor *"),
            key => (key, "input[type=text], textarea, select, .editor *"),
        };
        if event.target_dyn_into::<Element>()?.matches(typed_into) != Ok(false) {
            return None;
        }
        lookup(key).inspect(|_| event.prevent_default())
    })
}

/// For a field. The Enter that ends an input method's word is not for us.
pub fn on_enter(then: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            then.emit(());
        }
    })
}

fn name(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_lowercase();
    let command = event.ctrl_key() || event.meta_key();
    let shift = event.shift_key() && (command || key.starts_with("arrow"));
    (!event.alt_key()).then(|| [if command { "ctrl+" } else { "" }, if shift { "shift+" } else { "" }, &key].concat())
}

/// An arrow key as a step to the right and a step down.
pub fn arrow(key: &str) -> Option<[i32; 2]> {
    match key {
        "arrowleft" => Some([-1, 0]),
        "arrowright" => Some([1, 0]),
        "arrowup" => Some([0, -1]),
        "arrowdown" => Some([0, 1]),
        _ => None,
    }
}
