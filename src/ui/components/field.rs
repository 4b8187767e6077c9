//! A text field. It shows the model's value, but for what is being typed, and what was refused.

use super::button::button;
use crate::model::Action;
use crate::model::blocks::Field;
use crate::ui::Ui;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::context::ContextHandle;
use yew::prelude::*;

/// Of the longest count of steps.
const MOST_DIGITS: usize = 31;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
}

pub enum Message {
    Type(String),
    Submit,
    Abandon,
}

#[derive(PartialEq)]
enum Draft {
    Untouched,
    Typed,
    Submitted,
}

pub struct TextField {
    ui: Option<(Rc<Ui>, ContextHandle<Rc<Ui>>)>,
    text: String,
    draft: Draft,
}

impl TextField {
    fn complaint<'a>(&self, field: &'a Field) -> Option<&'a String> {
        field.complaint.as_ref().filter(|_| self.draft == Draft::Submitted)
    }

    fn submit(&mut self, field: &Field) {
        if let Some((ui, _)) = self.ui.as_ref().filter(|_| self.draft == Draft::Typed) {
            self.draft = Draft::Submitted;
            ui.dispatch.emit(Action::Submit { field: field.name, text: self.text.clone() });
        }
    }
}

impl Component for TextField {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let ui = context.link().context(Callback::noop());
        TextField { ui, text: String::new(), draft: Draft::Untouched }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let field = &context.props().field;
        match message {
            Message::Type(text) => (self.text, self.draft) = (text, Draft::Typed),
            Message::Submit => self.submit(field),
            Message::Abandon => {
                self.draft = Draft::Untouched;
                self.ui.iter().for_each(|(ui, _)| ui.dispatch.emit(Action::Abandon));
            }
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().field.value != old.field.value && self.draft == Draft::Submitted {
            self.draft = Draft::Untouched;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (field, link) = (&context.props().field, context.link());
        let complaint = self.complaint(field);
        let value = if self.draft == Draft::Typed || complaint.is_some() { &self.text } else { &field.value };
        let oninput =
            link.callback(|event: InputEvent| Message::Type(event.target_unchecked_into::<HtmlInputElement>().value()));
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            _ if event.is_composing() => None,
            "Enter" => {
                // The field may go, and the same key must not press the button that takes the focus.
                event.prevent_default();
                Some(Message::Submit)
            }
            "Escape" => Some(Message::Abandon),
            _ => None,
        });
        let step = |index: usize| Some(button(&self.ui.as_ref()?.0, field.steps.get(index)?));
        let id = format!("field-{}", field.name);
        let complaint_id = complaint.map(|_| format!("{id}-why"));
        html! {
            <div class={if field.steps.is_empty() { "field" } else { "field stepper" }}>
                <label for={id.clone()}>{ field.label }</label>
                <div class="entry">
                    { step(0).unwrap_or_default() }
                    <input
                        {id}
                        type="text"
                        value={value.clone()}
                        {oninput}
                        {onkeydown}
                        size={(field.digits.max(field.value.len()).min(MOST_DIGITS) + 1).to_string()}
                        onblur={link.callback(|_| Message::Submit)}
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        enterkeyhint="done"
                        aria-invalid={complaint.map(|_| "true")}
                        aria-describedby={complaint_id.clone()}
                    />
                    { step(1).unwrap_or_default() }
                </div>
                if let Some(complaint) = complaint { <p id={complaint_id} class="complaint" role="alert">{ complaint }</p> }
            </div>
        }
    }
}
