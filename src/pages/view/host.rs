//! The site around a page, as js/pages/host.js provides it.

use crate::api::{LONGEST_OPTION, object_from, options_from};
use crate::engine::Options;
use crate::pages::storage::{Area, Storage};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, js_name = read)]
    fn read_from(this: &Host, area: &str, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = write)]
    fn write_to(this: &Host, area: &str, key: &str, value: Option<&str>);

    #[wasm_bindgen(method, js_name = keysOf)]
    fn keys_of(this: &Host, area: &str) -> Vec<String>;

    #[wasm_bindgen(method, js_name = writeFragment)]
    fn write_fragment(this: &Host, page: &str, options: &JsValue) -> String;

    #[wasm_bindgen(method, js_name = readLink)]
    fn read_link(this: &Host, link: &str) -> JsValue;

    #[wasm_bindgen(method, js_name = setAddress)]
    fn set_address_to(this: &Host, options: &JsValue);

    /// Follows a link, as a press on it would.
    #[wasm_bindgen(method)]
    pub fn go(this: &Host, link: &str);

    /// An element on one of these pages.
    #[derive(Clone)]
    pub type Embedded;

    /// Puts an element in `container`. `listener` is called with a signal's name, or `change`.
    #[wasm_bindgen(method)]
    pub fn embed(this: &Host, container: &Element, board: &JsValue, listener: &JsValue) -> Embedded;

    /// Once its exercise is finished.
    #[wasm_bindgen(method)]
    pub fn score(this: &Embedded) -> Option<f64>;

    #[wasm_bindgen(method)]
    pub fn remove(this: &Embedded);
}

pub fn options(object: &JsValue) -> Options {
    options_from(object, LONGEST_OPTION).unwrap_or_default()
}

impl Host {
    pub fn fragment(&self, page: &str, options: &Options) -> String {
        self.write_fragment(page, &object_from(options))
    }

    /// The options of a link: whole, from its `#` on, or in an iframe's snippet.
    pub fn options_in(&self, link: &str) -> Options {
        options(&self.read_link(link))
    }

    /// Replaces the options in the address bar.
    pub fn set_address(&self, options: &Options) {
        self.set_address_to(&object_from(options));
    }
}

fn name_of(area: Area) -> &'static str {
    match area {
        Area::Device => "localStorage",
        Area::Tab => "sessionStorage",
    }
}

impl Storage for Host {
    fn read(&self, area: Area, key: &str) -> Option<String> {
        self.read_from(name_of(area), key)
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) {
        self.write_to(name_of(area), key, value);
    }

    fn keys(&self, area: Area) -> Vec<String> {
        self.keys_of(name_of(area))
    }
}
