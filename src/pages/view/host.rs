//! The site around a page, as js/pages/host.js provides it.

use crate::api::{LONGEST_OPTION, hand_in_from, object_from, options_from};
use crate::engine::Options;
use crate::model::share::Form;
use crate::pages::building::Offer;
use crate::pages::marking::{Document, Found, Lines, MOST_FILES, MOST_MEGABYTES};
use crate::pages::storage::{Area, Storage};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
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

    #[wasm_bindgen(method, js_name = nextTask)]
    fn next_task(this: &Host) -> Promise;

    /// Who can open this site's links, as `model::share::caution` takes it.
    #[wasm_bindgen(method)]
    pub fn reach(this: &Host) -> String;

    #[wasm_bindgen(method, js_name = snippet)]
    fn snippet_of(this: &Host, form: &str, set: &JsValue) -> Option<String>;

    #[wasm_bindgen(method, js_name = savePackage)]
    fn save_package_of(this: &Host, form: &str, set: &JsValue) -> Promise;

    #[wasm_bindgen(method, js_name = saveCsv)]
    pub fn save_csv(this: &Host, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = openFiles)]
    fn open_all(this: &Host, files: Array, most_bytes: u32, most_files: u32) -> Promise;

    #[wasm_bindgen(method, js_name = scoreProgram)]
    fn score_of(this: &Host, program: &JsValue) -> Promise;

    #[wasm_bindgen(method, js_name = findHandIns)]
    fn find_hand_ins(this: &Host, text: &str) -> JsValue;

    #[wasm_bindgen(method, js_name = readHandIn)]
    fn read_hand_in(this: &Host, line: &str) -> JsValue;

    #[wasm_bindgen(method, js_name = writeHandIn)]
    fn write_hand_in(this: &Host, hand_in: &JsValue) -> String;

    /// An element on one of these pages.
    #[derive(Clone, PartialEq)]
    pub type Embedded;

    /// Puts an element in `container`. `listener` is called with a signal's name, or `change`.
    #[wasm_bindgen(method)]
    pub fn embed(this: &Host, container: &Element, board: &JsValue, listener: &JsValue) -> Embedded;

    /// Once its exercise is finished.
    #[wasm_bindgen(method)]
    pub fn score(this: &Embedded) -> Option<f64>;

    #[wasm_bindgen(method, js_name = offers)]
    fn offered(this: &Embedded) -> Vec<JsValue>;

    #[wasm_bindgen(method)]
    pub fn remove(this: &Embedded);
}

impl Embedded {
    pub fn offers(&self) -> Vec<Offer> {
        let offer = |offer: &JsValue| {
            let part = |name: &str| Reflect::get(offer, &name.into()).unwrap_or_default();
            let task = part("objection").as_string().map_or_else(|| Ok(options(&part("options"))), Err);
            Offer { title: part("title").as_string().unwrap_or_default(), task }
        };
        self.offered().iter().map(offer).collect()
    }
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

    /// Lets the page draw and take input.
    pub async fn give_way(&self) {
        let _ = JsFuture::from(self.next_task()).await;
    }

    pub fn snippet(&self, form: Form, set: &Options) -> String {
        self.snippet_of(form.name(), &object_from(set)).unwrap_or_default()
    }

    /// False where it needs Python, and that is out of reach.
    pub async fn save_package(&self, form: Form, set: &Options) -> bool {
        JsFuture::from(self.save_package_of(form.name(), &object_from(set))).await.is_ok()
    }

    /// `None` if they are past the limits. Each is copied in only when its turn comes.
    pub async fn open_files(&self, files: Array) -> Option<impl ExactSizeIterator<Item = Document> + use<>> {
        let opened = JsFuture::from(self.open_all(files, MOST_MEGABYTES * 1_000_000, MOST_FILES)).await.ok()?;
        let documents = opened.dyn_into::<Array>().ok()?.into_iter();
        Some(documents.map(|document| serde_wasm_bindgen::from_value(document).unwrap_or_default()))
    }

    /// `None` where Python is out of reach.
    pub async fn score_program(&self, program: &Options) -> Option<f64> {
        JsFuture::from(self.score_of(&object_from(program))).await.ok()?.as_f64()
    }
}

impl Lines for Host {
    fn find(&self, text: &str) -> Found {
        serde_wasm_bindgen::from_value(self.find_hand_ins(text)).unwrap_or_default()
    }

    fn read(&self, line: &str) -> Options {
        hand_in_from(&self.read_hand_in(line))
    }

    fn write(&self, hand_in: &Options) -> String {
        self.write_hand_in(&object_from(hand_in))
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
