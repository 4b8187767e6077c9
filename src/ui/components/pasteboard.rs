//! A place to paste text, or to open a file of it.

use super::button::button;
use super::file::FileButton;
use super::text::division;
use crate::model::{Action, Control, Style, blocks, words};
use crate::ui::svg::all;
use crate::ui::use_ui;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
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
    let check = Control::new(words::check_it(lang), Action::Check(Ok(text.clone()))).style(Style::Primary);
    let open = html! { <FileButton label={words::open_file(lang)} is_program=false /> };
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
            { division("row", all([button(&ui, &check), open])) }
        </>
    }
}
