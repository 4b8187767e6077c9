//! A place to paste text, or to open a file of it.

use super::button::{Role, button, pressable};
use super::text::division;
use crate::engine::{self, transcript::LONGEST_TEXT};
use crate::i18n::Phrase;
use crate::model::{Action, Control, Style, blocks, words};
use crate::ui::host::once;
use crate::ui::svg::all;
use crate::ui::{Ui, use_ui};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// A browser takes seconds to lay out megabytes in a text area, so longer text is held out of sight.
const LONGEST_SHOWN: usize = 100_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pasteboard: blocks::Pasteboard,
}

#[component]
pub fn Pasteboard(Props { pasteboard: blocks::Pasteboard { text, example } }: &Props) -> Html {
    let ui = use_ui();
    let chooser = use_node_ref();
    let lang = ui.lang;
    let is_hidden = text.len() > LONGEST_SHOWN;
    let oninput = ui.on(|event: InputEvent| {
        Some(Action::Draft(event.target_unchecked_into::<HtmlTextAreaElement>().value().into()))
    });
    let onpaste = ui.on(|event: Event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        (pasted.len() > LONGEST_SHOWN).then(|| {
            event.prevent_default();
            Action::Check(Ok(pasted.into()))
        })
    });
    let choose = {
        let chooser = chooser.clone();
        Callback::from(move |_| {
            if let Some(chooser) = chooser.cast::<HtmlInputElement>() {
                chooser.click();
            }
        })
    };
    let check = Control::new(words::check_it(lang), Action::Check(Ok(text.clone()))).style(Style::Primary);
    let open = Control::new(words::open_file(lang), Action::Nothing);
    html! {
        <>
            <textarea
                rows="4"
                spellcheck="false"
                aria-label={words::printed_output(lang)}
                placeholder={if is_hidden { words::too_long_to_show(lang) } else { example }}
                value={AttrValue::Rc(if is_hidden { "".into() } else { text.clone() })}
                {oninput}
                {onpaste}
            />
            { division("row", all([button(&ui, &check), pressable(&open, Role::Opens, choose)])) }
            <input ref={chooser} type="file" hidden=true onchange={open_file(ui.clone())} />
        </>
    }
}

fn open_file(ui: Rc<Ui>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once it is mended, is a change too.
        input.set_value("");
        let dispatch = ui.dispatch.clone();
        if file.size() > LONGEST_TEXT as f64 {
            let too_large = Phrase::new(|lang| engine::words::text_too_large(lang, LONGEST_TEXT / 1_000_000));
            return dispatch.emit(Action::Check(Err(too_large)));
        }
        let then = once(Box::new(move |text| {
            let text = text.as_string().map(Rc::from).ok_or_else(|| Phrase::new(words::unreadable_file));
            dispatch.emit(Action::Check(text));
        }));
        ui.host.read_text(&file, &then);
    })
}
