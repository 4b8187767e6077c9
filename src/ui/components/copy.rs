//! A button that copies text, and says whether it could.

use super::button::{Role, pressable};
use crate::model::{Action, Control, Icon, Style, words};
use crate::ui::host::once;
use crate::ui::use_ui;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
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
pub fn CopyButton(Props { text, label, fallback, instead, pressed }: &Props) -> Html {
    let ui = use_ui();
    let outcome = use_state(|| None::<(Rc<str>, bool)>);
    let onclick = {
        let (host, text, fallback, outcome) = (ui.host.clone(), text.clone(), fallback.clone(), outcome.setter());
        let pressed = pressed.clone();
        Callback::from(move |_| {
            pressed.emit(());
            let (copied, fallback, outcome) = (text.clone(), fallback.clone(), outcome.clone());
            let then = once(Box::new(move |was_taken| {
                if !was_taken.is_truthy() {
                    fallback.emit(());
                }
                outcome.set(Some((copied, was_taken.is_truthy())));
            }));
            host.copy(&text, &then);
        })
    };
    let said = match &*outcome {
        Some((copied, true)) if copied == text => words::copied(ui.lang),
        Some((copied, false)) if copied == text => instead,
        _ => "",
    };
    let control =
        Control::new(label.unwrap_or(words::copy(ui.lang)), Action::Nothing).icon(Icon::Copy).style(Style::Small);
    html! {
        <span class="copy">
            { pressable(&control, Role::Opens, onclick) }
            <span class="note" aria-live="polite">{ said }</span>
        </span>
    }
}
