//! The page around an element, as js/elements/host.js provides it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// Something changed. While `animating`, the host sends a tick every frame.
    #[wasm_bindgen(method)]
    pub fn changed(this: &Host, animating: bool);

    #[wasm_bindgen(method, js_name = willRender)]
    pub fn will_render(this: &Host);

    #[wasm_bindgen(method)]
    pub fn rendered(this: &Host);

    #[wasm_bindgen(method, js_name = nextFrame)]
    pub fn next_frame(this: &Host, callback: &JsValue);

    /// A canvas that takes several frames is finished.
    #[wasm_bindgen(method)]
    pub fn painted(this: &Host);

    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Host, id: u32, request: Vec<u8>, needs_worker: bool);

    #[wasm_bindgen(method, js_name = startPython)]
    pub fn start_python(this: &Host, id: u32, request: &JsValue);

    /// Loads the editor if need be, and puts it in `container`. It marks `line` and its `column`, unless they are 0.
    #[wasm_bindgen(method, js_name = showEditor)]
    pub fn show_editor(this: &Host, container: &Element, text: &str, label: &str, line: usize, column: usize);

    #[wasm_bindgen(method, js_name = cancelJob)]
    pub fn cancel_job(this: &Host, id: u32);

    #[wasm_bindgen(method, js_name = fillScreen)]
    pub fn fill_screen(this: &Host, is_wanted: bool);

    /// One of `Signal`'s names, for the set or the page that the element is in.
    #[wasm_bindgen(method)]
    pub fn signal(this: &Host, name: &str);

    /// The fewest moves in which the user has solved that day's puzzle.
    #[wasm_bindgen(method, js_name = keepBest)]
    pub fn keep_best(this: &Host, date: &str, moves: &str);

    #[wasm_bindgen(method, js_name = saveText)]
    pub fn save_text(this: &Host, file_name: &str, utf8: &[u8]);

    /// Saves the board, whether SVG or canvas, as a PNG.
    #[wasm_bindgen(method, js_name = saveBoard)]
    pub fn save_board(this: &Host);

    /// `kind` is `file`, `scorm` or `answer`.
    #[wasm_bindgen(method, js_name = savePackage)]
    pub fn save_package(this: &Host, kind: &str, options: &JsValue);

    /// Calls `then` with the text, or with null.
    #[wasm_bindgen(method, js_name = readText)]
    pub fn read_text(this: &Host, file: &File, then: &JsValue);

    /// `kind` is `link`, `answer`, `iframe` or `element`. `None` where this page has no address for it.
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

/// A JavaScript function that may be called once, with one value.
pub fn once(then: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(then)
}
