//! A button that copies text and says whether it could, and a box of text with that button.

use super::button::{Role, pressable};
use crate::i18n::Lang;
use crate::model::{Action, Control, Icon, Style, words};
use crate::ui::host::once;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Writing;

    /// It throws on a page that is not secure.
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Writing, JsValue>;

    #[wasm_bindgen(method)]
    fn then(this: &Writing, done: &JsValue, failed: &JsValue);
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub text: Rc<str>,
    /// In place of "Copy".
    #[prop_or_default]
    pub label: Option<&'static str>,
    /// Runs where the clipboard is out of reach.
    pub fallback: Callback<()>,
    /// Says what that did.
    pub instead: &'static str,
    #[prop_or_default]
    pub pressed: Callback<()>,
}

#[component]
pub fn CopyButton(Props { lang, text, label, fallback, instead, pressed }: &Props) -> Html {
    let outcome = use_state(|| None::<(Rc<str>, bool)>);
    let onclick = {
        let (text, fallback, pressed, outcome) = (text.clone(), fallback.clone(), pressed.clone(), outcome.setter());
        Callback::from(move |_| {
            pressed.emit(());
            let (copied, fallback, outcome) = (text.clone(), fallback.clone(), outcome.clone());
            let settle = move |error: JsValue| {
                if !error.is_undefined() {
                    fallback.emit(());
                }
                outcome.set(Some((copied, error.is_undefined())));
            };
            match write_text(&text) {
                Ok(writing) => {
                    let settle = once(Box::new(settle));
                    writing.then(&settle, &settle);
                }
                Err(error) => settle(error),
            }
        })
    };
    let said = match &*outcome {
        Some((copied, true)) if copied == text => words::copied(*lang),
        Some((copied, false)) if copied == text => instead,
        _ => "",
    };
    let control =
        Control::new(label.unwrap_or(words::copy(*lang)), Action::Nothing).icon(Icon::Copy).style(Style::Small);
    html! {
        <span class="copy">
            { pressable(&control, Role::Opens, onclick) }
            <span class="note" aria-live="polite">{ said }</span>
        </span>
    }
}

/// `area` must be the same from one drawing to the next. `copied` runs however the text was taken.
pub fn copyable(lang: Lang, text: Rc<str>, area: NodeRef, copied: Callback<()>) -> Html {
    let selected = area.clone();
    let fallback = Callback::from(move |()| {
        if let Some(area) = selected.cast::<HtmlTextAreaElement>() {
            let _ = area.focus();
            area.select();
        }
    });
    let (value, oncopy) = (AttrValue::Rc(text.clone()), copied.reform(drop));
    html! {
        <>
            <textarea ref={area} rows="3" readonly=true aria-label={words::text_to_copy(lang)} {value} {oncopy} />
            <CopyButton {lang} {text} {fallback} pressed={copied} instead={words::selected_instead(lang)} />
        </>
    }
}
