//! Key presses as short names: `arrowleft`, `h`, `shift+arrowup`, `ctrl+z`.

use crate::engine::Transport;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// `handle` says whether it used the key. Only then is the key kept from the page (js/elements/guards.js).
pub fn on_key(handle: Callback<String, bool>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if !event.default_prevented() && name(&event).is_some_and(|name| handle.emit(name)) {
            event.prevent_default();
        }
    })
}

/// As [`on_key`], except in a field, where keys are for typing.
pub fn on_shortcut(handle: Callback<String, bool>) -> Callback<KeyboardEvent> {
    let handle = on_key(handle);
    Callback::from(move |event: KeyboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.is_some_and(|target| target.matches("input[type=text], textarea, select") == Ok(false)) {
            handle.emit(event);
        }
    })
}

fn name(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_lowercase();
    let command = event.ctrl_key() || event.meta_key();
    let shift = event.shift_key() && (command || key.starts_with("arrow"));
    (!event.alt_key())
        .then(|| format!("{}{}{key}", if command { "ctrl+" } else { "" }, if shift { "shift+" } else { "" }))
}

/// An arrow key as a step to the right and a step down.
pub fn arrow_key(key: &str) -> Option<[i32; 2]> {
    match key {
        "arrowleft" => Some([-1, 0]),
        "arrowright" => Some([1, 0]),
        "arrowup" => Some([0, -1]),
        "arrowdown" => Some([0, 1]),
        _ => None,
    }
}

pub fn transport_key(key: &str) -> Option<Transport> {
    match key {
        "p" => Some(Transport::Toggle),
        "," => Some(Transport::Back),
        "." => Some(Transport::Forward),
        _ => None,
    }
}
