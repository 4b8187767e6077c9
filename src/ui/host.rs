//! The page around an element, as js/elements/host.js provides it.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Something changed. While `animating`, the host calls `tick` every frame.
    #[wasm_bindgen(method)]
    pub fn changed(this: &Host, animating: bool);

    #[wasm_bindgen(method, js_name = willRender)]
    pub fn will_render(this: &Host);

    #[wasm_bindgen(method)]
    pub fn rendered(this: &Host);

    /// Starts a job, and gives the function that cancels it.
    #[wasm_bindgen(method)]
    pub fn run(this: &Host, request: Vec<u8>, needs_worker: bool, listener: &JsValue) -> Function;

    #[wasm_bindgen(method, js_name = saveText)]
    pub fn save_text(this: &Host, file_name: &str, text: &str);

    /// Saves the board, whether SVG or canvas, as a PNG.
    #[wasm_bindgen(method, js_name = saveBoard)]
    pub fn save_board(this: &Host);

    /// `kind` is `file` or `scorm`.
    #[wasm_bindgen(method, js_name = savePackage)]
    pub fn save_package(this: &Host, kind: &str, options: &JsValue);

    #[wasm_bindgen(method, js_name = readText)]
    pub fn read_text(this: &Host, file: &File) -> Promise;

    /// Rejects where the clipboard is out of reach.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str) -> Promise;

    /// `kind` is `link`, `iframe` or `element`. `None` where this page has no address for it.
    #[wasm_bindgen(method)]
    pub fn snippet(this: &Host, kind: &str, options: &JsValue) -> Option<String>;

    /// A link to another puzzle, if this page knows of a site.
    #[wasm_bindgen(method, js_name = linkTo)]
    pub fn link_to(this: &Host, puzzle: &str, options: &JsValue) -> Option<String>;

    /// Who can open the links: `public`, `local`, `beside` (if the site is beside the script) or `unknown`.
    #[wasm_bindgen(method)]
    pub fn reach(this: &Host) -> String;

    #[wasm_bindgen(method)]
    pub fn preview(this: &Host, container: &Element, options: &JsValue);
}

/// What the element's place and the user's settings decide.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    pub width: f64,
    /// The height that a board may take and still leave its buttons in view.
    pub board_height: f64,
    pub pixel_ratio: f64,
    pub prefers_dark: bool,
    pub reduced_motion: bool,
    /// The nearest `lang` attribute, then the browser's languages.
    pub languages: Vec<String>,
}
