//! A place to paste text, or to open a file of it.

use super::file::FileButton;
use crate::model::{Control, Style, words};
use crate::teaching::checker::{CheckAction, Pasteboard};
use crate::ui::components::button::button;
use crate::ui::components::text::division;
use crate::ui::svg::all;
use crate::ui::use_ui;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

/// A browser takes seconds to lay out megabytes in a text area, so longer text is held out of sight.
const LONGEST_SHOWN: usize = 100_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pasteboard: std::rc::Rc<Pasteboard>,
}

#[component]
pub fn PasteBox(Props { pasteboard }: &Props) -> Html {
    let Pasteboard { text, example } = &**pasteboard;
    let ui = use_ui();
    let lang = ui.lang;
    let is_hidden = text.len() > LONGEST_SHOWN;
    let oninput = ui.on(|event: InputEvent| {
        Some(CheckAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value().into()).into())
    });
    let onpaste = ui.on(|event: Event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        (pasted.len() > LONGEST_SHOWN).then(|| {
            event.prevent_default();
            CheckAction::Check(Ok(pasted.into())).into()
        })
    });
    let check = Control::new(words::check_it(lang), CheckAction::Check(Ok(text.clone())).into()).style(Style::Primary);
    let opened = ui.on(|text| Some(CheckAction::Check(text).into()));
    let open = html! { <FileButton label={words::open_file(lang)} {opened} /> };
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
