//! Values on their way to and from JavaScript. The wasm programs are beside this file.

use crate::engine::{ErrorCode, InputError, Options, words};
use crate::i18n::grouped;
pub use crate::object::object_from;
use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

/// Room for 10,000 moves, however they are spaced.
pub const LONGEST_OPTION: u32 = 200_000;
/// More entries than any set has options.
const MOST_OPTIONS: u32 = 500;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<JsString, JsValue>;
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> JsValue {
        let code = if error.code == ErrorCode::Limit { "limit" } else { "invalid" };
        with(js_sys::Error::new(&error.to_string()).into(), "code", code)
    }
}

/// A plain object as options. A value longer than `longest` is refused before it is copied.
pub fn options_from(object: &JsValue, longest: u32) -> Result<Options, InputError> {
    if !object.is_object() || Array::is_array(object) {
        return Err(InputError::invalid("options", not_an_object));
    }
    let mut options = Options::default();
    for name in Object::keys(object.unchecked_ref::<Object>()).slice(0, MOST_OPTIONS) {
        let value = Reflect::get(object, &name).unwrap_or_default();
        if value.is_null_or_undefined() {
            continue;
        }
        let name = String::from(name.unchecked_into::<JsString>().slice(0, 100));
        let text = if Array::is_array(&value) { JSON::stringify(&value) } else { to_text(&value) };
        let text = text.map_err(|_| InputError::invalid(&name, not_text))?;
        if text.length() > longest {
            return Err(InputError::limit(&name, |lang| words::too_long(lang, grouped(longest))));
        }
        options.set(&name, text.into());
    }
    Ok(options)
}

/// Even a hand-in that is past the limits keeps its name, to be flagged by.
pub fn hand_in_from(object: &JsValue) -> Options {
    options_from(object, LONGEST_OPTION).unwrap_or_else(|_| {
        let name = Reflect::get(object, &"learner".into()).ok().and_then(|name| name.as_string());
        Options::from([("learner", name.as_deref().unwrap_or_default())])
    })
}

/// Adds a property to a plain object.
pub fn with(object: JsValue, name: &str, value: impl Into<JsValue>) -> JsValue {
    let _ = Reflect::set(&object, &name.into(), &value.into());
    object
}

/// Structs as plain objects, and `None` as `null`.
pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true)).unwrap_or(JsValue::NULL)
}

crate::i18n::sentences! {
    not_an_object: "Give an object of names and values.", "请提供由名称和值组成的对象。", "請提供由名稱和值組成的物件。";
    not_text: "Its value cannot be read as text.", "它的值无法作为文本读取。", "它的值無法作為文字讀取。";
}
