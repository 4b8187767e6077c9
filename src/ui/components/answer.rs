//! A question and its answer. Since the first try counts, leaving the field submits nothing.

use crate::model::Action;
use crate::model::blocks::Field;
use crate::ui::use_ui;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: String,
    pub field: Field,
}

#[component]
pub fn Answer(Props { question, field }: &Props) -> Html {
    let (input, name) = (use_node_ref(), field.name);
    let typed = input.clone();
    let submit = use_ui().on(move |()| {
        let input = typed.cast::<HtmlInputElement>()?;
        let text = input.value();
        input.set_value("");
        let _ = input.focus();
        (!text.trim().is_empty()).then_some(Action::Submit { field: name, text })
    });
    // A sandboxed frame submits no form.
    let submitter = submit.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // After the last answer the focus moves to a button, which the same key must not press.
            event.prevent_default();
            submitter.emit(());
        }
    });
    html! {
        <div class="field asking">
            <label for={name} aria-live="polite">{ question }</label>
            <input ref={input} id={name} type="text" inputmode="numeric" autocomplete="off" enterkeyhint="go" {onkeydown} />
            <button type="button" class="button primary" onclick={submit.reform(|_| ())}>{ field.label }</button>
            if let Some(complaint) = &field.complaint { <p class="complaint" role="alert">{ complaint }</p> }
        </div>
    }
}
