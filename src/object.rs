//! Options as a JavaScript object, which both the page and the wasm programs hand out.

use crate::engine::Options;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

pub fn object_from(options: &Options) -> JsValue {
    let object = Object::new();
    for (name, value) in options.iter() {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}
