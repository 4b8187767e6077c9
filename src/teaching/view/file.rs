//! A button that opens a text file.

use crate::engine::{self, transcript::LONGEST_TEXT};
use crate::i18n::Phrase;
use crate::model::{Action, Control, words};
use crate::ui::components::button::{Role, pressable};
use crate::ui::host::once;
use crate::ui::{Ui, use_ui};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Takes the text, or why there is none.
type Opened = Callback<Result<Rc<str>, Phrase>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub opened: Opened,
}

#[component]
pub fn FileButton(Props { label, opened }: &Props) -> Html {
    let ui = use_ui();
    let chooser = use_node_ref();
    let choose = {
        let chooser = chooser.clone();
        Callback::from(move |_| {
            if let Some(chooser) = chooser.cast::<HtmlInputElement>() {
                chooser.click();
            }
        })
    };
    html! {
        <>
            { pressable(&Control::new(*label, Action::Nothing), Role::Opens, choose) }
            <input ref={chooser} type="file" hidden=true onchange={open_file(ui, opened.clone())} />
        </>
    }
}

fn open_file(ui: Rc<Ui>, opened: Opened) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once it is mended, is a change too.
        input.set_value("");
        let opened = opened.clone();
        if file.size() > LONGEST_TEXT as f64 {
            return opened.emit(Err(Phrase::new(|lang| engine::words::text_too_large(lang, LONGEST_TEXT / 1_000_000))));
        }
        let then = once(Box::new(move |text| {
            opened.emit(text.as_string().map(Rc::from).ok_or_else(|| Phrase::new(words::unreadable_file)));
        }));
        ui.host.read_text(&file, &then);
    })
}
