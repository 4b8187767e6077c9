//! The wasm of `pages.js`: the site's further pages. These are the calls that js/pages makes.

use algoplay::api::{LONGEST_OPTION, options_from};
use algoplay::i18n::Lang;
use algoplay::pages::view::{self, Host, Visit};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub struct App(view::App);

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(page: String, parent: Element, host: Host) -> App {
        App(view::App::new(page, parent, host))
    }

    /// `look` has the language and the theme, where they were chosen.
    pub fn restyle(&mut self, lang: &str, look: &JsValue) {
        self.0
            .restyle(Lang::from_tag(lang).unwrap_or_default(), options_from(look, LONGEST_OPTION).unwrap_or_default());
    }

    /// The tab keeps what was done on this visit under `key`.
    pub fn open(&mut self, options: &JsValue, key: String) {
        self.0.open(Visit { options: options_from(options, LONGEST_OPTION).unwrap_or_default(), key });
    }
}

fn main() {}
