//! Buttons and their icons.

use crate::i18n::Lang;
use crate::ui::{Host, words};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

/// An outline on a 24 by 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const UNDO: Icon = Icon("M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H11");
    pub const REDO: Icon = Icon("m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H13");
    pub const RESTART: Icon = Icon("M4.5 13a7.6 7.6 0 1 0 2-6L4 9.5m0-5v5h5");
    pub const HINT: Icon = Icon("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zm.5 3.5h4");
    pub const ARRANGE: Icon = Icon("M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5");
    pub const SHARE: Icon = Icon("M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8");
    pub const SAVE: Icon = Icon("M12 4v11m-4-3.5 4 4 4-4M5 20h14");
    pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const SHUFFLE: Icon = Icon("M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1");
    pub const FLAG: Icon = Icon("M6 21V4h12l-3 4.5 3 4.5H6");
    pub const PLAY: Icon = Icon("M7.5 5v14L19 12z");
    pub const PAUSE: Icon = Icon("M8.5 5v14m7-14v14");
    pub const BACK: Icon = Icon("m14.5 6-6 6 6 6");
    pub const FORWARD: Icon = Icon("m9.5 6 6 6-6 6");
    pub const UP: Icon = Icon("m6 14.5 6-6 6 6");
    pub const DOWN: Icon = Icon("m6 9.5 6 6 6-6");
    pub const FIRST: Icon = Icon("m17 6-6 6 6 6M7 6v12");
    pub const LAST: Icon = Icon("m7 6 6 6-6 6M17 6v12");
    pub const PLUS: Icon = Icon("M5 12h14m-7-7v14");
    pub const MINUS: Icon = Icon("M5 12h14");
    pub const FIT: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const CLOSE: Icon = Icon("m6 6 12 12M18 6 6 18");

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}

pub struct Button {
    label: AttrValue,
    press: Callback<()>,
    icon: Option<Icon>,
    class: &'static str,
    enabled: bool,
    expanded: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, press: Callback<()>) -> Self {
        Button { label: label.into(), press, icon: None, class: "", enabled: true, expanded: None }
    }

    /// A button that shows only its icon.
    pub fn bare(icon: Icon, label: impl Into<AttrValue>, press: Callback<()>) -> Self {
        Button::new(label, press).icon(icon).class("bare")
    }

    pub fn icon(self, icon: Icon) -> Self {
        Button { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Button { class, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Button { expanded: Some(expanded), ..self }
    }

    pub fn view(self) -> Html {
        let Button { label, press, icon, class, enabled, expanded } = self;
        let name = class.starts_with("bare").then(|| label.clone());
        // A button that is really disabled would drop the focus.
        html! {
            <button
                type="button"
                class={classes!("button", class)}
                onclick={enabled.then(|| press.reform(|_| ()))}
                aria-disabled={(!enabled).then_some("true")}
                aria-expanded={expanded.map(|open| open.to_string())}
                aria-label={name.clone()}
                title={name.clone()}
            >
                { icon.map(Icon::view).unwrap_or_default() }
                if name.is_none() { <span>{ label }</span> }
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub host: Host,
    pub lang: Lang,
    pub label: AttrValue,
    pub text: AttrValue,
    /// Runs where the clipboard is out of reach, and says what it did in its place.
    pub fallback: Callback<(), &'static str>,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| (AttrValue::default(), ""));
    let press = {
        let CopyProps { host, lang, text, fallback, .. } = props;
        let (host, lang, text, fallback, outcome) =
            (host.clone(), *lang, text.clone(), fallback.clone(), outcome.setter());
        Callback::from(move |()| {
            let (copying, text, fallback, outcome) =
                (host.copy(&text), text.clone(), fallback.clone(), outcome.clone());
            spawn_local(async move {
                let copied = JsFuture::from(copying).await.is_ok();
                outcome.set((text, if copied { words::copied(lang) } else { fallback.emit(()) }));
            });
        })
    };
    html! {
        <>
            { Button::new(&props.label, press).icon(Icon::COPY).view() }
            <span class="note" aria-live="polite">{ if outcome.0 == props.text { outcome.1 } else { "" } }</span>
        </>
    }
}
