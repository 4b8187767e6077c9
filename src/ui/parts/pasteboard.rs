//! A place to paste text, or to open a file of it.

use super::Button;
use crate::engine::{self, transcript::LONGEST_TEXT};
use crate::i18n::{Lang, Phrase};
use crate::ui::{Host, words};
use std::rc::Rc;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// A browser takes seconds to lay out megabytes in a text area, so longer text is held out of sight.
const LONGEST_SHOWN: usize = 100_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: Host,
    pub lang: Lang,
    pub example: &'static str,
    /// The text that was last offered.
    pub last: Rc<str>,
    pub offer: Callback<Result<Rc<str>, Phrase>>,
}

#[component]
pub fn Pasteboard(Props { host, lang, example, last, offer }: &Props) -> Html {
    let (area, chooser, lang) = (use_node_ref(), use_node_ref(), *lang);
    let is_hidden = last.len() > LONGEST_SHOWN;
    use_effect_with((area.clone(), last.clone()), move |(area, last)| {
        area.cast::<HtmlTextAreaElement>().inspect(|area| area.set_value(if is_hidden { "" } else { last }));
    });
    let submit = {
        let (area, last) = (area.clone(), last.clone());
        offer.reform(move |()| {
            let typed = area.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default();
            Ok(if is_hidden && typed.is_empty() { last.clone() } else { typed.into() })
        })
    };
    let onpaste = offer.filter_reform(|event: Event| {
        let pasted = wasm_bindgen::JsCast::unchecked_ref::<web_sys::ClipboardEvent>(&event)
            .clipboard_data()?
            .get_data("text")
            .ok()?;
        (pasted.len() > LONGEST_SHOWN).then(|| {
            event.prevent_default();
            Ok(pasted.into())
        })
    });
    let onchange = {
        let (host, offer) = (host.clone(), offer.clone());
        Callback::from(move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // So that choosing the same file again, once it is mended, is a change too.
            input.set_value("");
            let (host, offer) = (host.clone(), offer.clone());
            spawn_local(async move { offer.emit(read(&host, &file).await) });
        })
    };
    let choose = {
        let chooser = chooser.clone();
        Callback::from(move |()| chooser.cast::<HtmlInputElement>().iter().for_each(|chooser| chooser.click()))
    };
    html! {
        <>
            <textarea
                ref={area}
                rows="6"
                spellcheck="false"
                aria-label={words::printed_output(lang)}
                placeholder={if is_hidden { words::too_long_to_show(lang) } else { example }}
                onpaste={Callback::from(move |event| onpaste.emit(event).unwrap_or_default())}
            />
            <div class="row">
                { Button::new(words::check_it(lang), submit).class("primary").view() }
                { Button::new(words::open_file(lang), choose).view() }
                <input ref={chooser} type="file" hidden=true {onchange} />
            </div>
        </>
    }
}

async fn read(host: &Host, file: &File) -> Result<Rc<str>, Phrase> {
    if file.size() > LONGEST_TEXT as f64 {
        return Err(Phrase::new(|lang| engine::words::text_too_large(lang, LONGEST_TEXT / 1_000_000)));
    }
    let text = JsFuture::from(host.read_text(file)).await.ok().and_then(|text| text.as_string());
    text.map(Rc::from).ok_or_else(|| Phrase::new(words::unreadable_file))
}
