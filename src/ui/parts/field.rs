//! A text field that keeps what was typed, and says why, when it is refused.

use super::{Button, Icon};
use crate::engine::InputError;
use crate::i18n::{Lang, Phrase, Say};
use crate::ui::words;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Why the text was not taken, or `None` if it was.
pub type Refusal = Option<Phrase>;

/// The error for a field that sets `option`; one about another option says which.
pub fn refusal_of(option: &str, outcome: Result<(), InputError>) -> Refusal {
    outcome.err().map(|error| if error.option == option { error.cause } else { Phrase::of(&error) })
}

/// The text is offered to `commit` on Enter, and when the focus leaves.
pub fn field(lang: Lang, label: &'static str, value: impl Into<AttrValue>, commit: Callback<String, Refusal>) -> Html {
    html! { <Field {lang} {label} value={value.into()} {commit} /> }
}

/// A number field between a minus and a plus button.
pub fn stepper(
    lang: Lang,
    label: &'static str,
    value: u64,
    range: RangeInclusive<u64>,
    commit: Callback<String, Refusal>,
) -> Html {
    let nudge = |icon, name, to: u64| {
        let commit = commit.clone();
        let press = Callback::from(move |()| drop(commit.emit(to.to_string())));
        Button::bare(icon, name, press).class("bare framed").enabled(range.contains(&to)).view()
    };
    let before = nudge(Icon::MINUS, words::decrease(lang, label), value.wrapping_sub(1));
    let after = nudge(Icon::PLUS, words::increase(lang, label), value + 1);
    html! { <Field class="stepper" {lang} {label} value={value.to_string()} {commit} {before} {after} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
    label: &'static str,
    value: AttrValue,
    commit: Callback<String, Refusal>,
    #[prop_or_default]
    class: &'static str,
    #[prop_or_default]
    before: Html,
    #[prop_or_default]
    after: Html,
}

enum Message {
    Type(String),
    Commit,
    Abandon,
}

struct Field {
    id: AttrValue,
    draft: Option<String>,
    refusal: Refusal,
}

impl Component for Field {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        static FIELDS: AtomicU32 = AtomicU32::new(0);
        Field { id: format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed)).into(), draft: None, refusal: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match (message, &self.draft) {
            (Message::Type(text), _) => (self.draft, self.refusal) = (Some(text), None),
            (Message::Commit, Some(draft)) => {
                self.refusal = context.props().commit.emit(draft.clone());
                self.draft.take_if(|_| self.refusal.is_none());
            }
            _ => (self.draft, self.refusal) = (None, None),
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        // Text that is still being typed outlasts a change from elsewhere, as in playback.
        if context.props().value != old.value && self.refusal.take().is_some() {
            self.draft = None;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let oninput =
            link.callback(|event: InputEvent| Message::Type(event.target_unchecked_into::<HtmlInputElement>().value()));
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            _ if event.is_composing() => None,
            "Enter" => Some(Message::Commit),
            "Escape" => Some(Message::Abandon),
            _ => None,
        });
        let value = self.draft.clone().map_or_else(|| props.value.clone(), AttrValue::from);
        let complaint = self.refusal.as_ref().map(|_| format!("{}-why", self.id));
        html! {
            <div class={classes!("field", props.class)}>
                <label for={&self.id}>{ props.label }</label>
                <div class="entry">
                    { props.before.clone() }
                    <input
                        id={&self.id}
                        type="text"
                        {value}
                        {oninput}
                        {onkeydown}
                        onblur={link.callback(|_| Message::Commit)}
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        enterkeyhint="done"
                        aria-invalid={self.refusal.as_ref().map(|_| "true")}
                        aria-describedby={complaint.clone()}
                    />
                    { props.after.clone() }
                </div>
                if let Some(refusal) = &self.refusal {
                    <p id={complaint} class="complaint" role="alert">{ refusal.say(props.lang) }</p>
                }
            </div>
        }
    }
}
