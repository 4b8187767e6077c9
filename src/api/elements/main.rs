//! The wasm of `algoplay.js`: every element, and sets of tasks.

mod app;
#[cfg(feature = "teaching")]
mod frame;
#[cfg(feature = "teaching")]
#[path = "../sets.rs"]
mod sets;

use algoplay::api::object_from;
use algoplay::engine::Options;
use algoplay::puzzles::ELEMENTS;
use wasm_bindgen::prelude::*;

/// Each element's name, with its options between commas. The build asks, since a page must know before wasm loads.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    object_from(&ELEMENTS.iter().map(|element| (element.name(), element.option_names().join(","))).collect())
}

/// Each element's full and short titles, with a line for each language. The build asks for these too.
#[wasm_bindgen]
pub fn titles() -> JsValue {
    let mut titles = Options::default();
    for element in ELEMENTS {
        for (form, texts) in ["title", "short"].into_iter().zip(element.titles()) {
            titles.set(&format!("{}.{form}", element.name()), texts.join("\n"));
        }
    }
    object_from(&titles)
}

fn main() {}
