//! A set's own frame. Its tasks are elements, in a slot beside it.

use crate::model::{Action, Control, Icon, Style, words};
use crate::teaching::sets::frame::{self, Frame, HandIn, Offer};
use crate::ui::components::button::{Role, plain_button, pressable};
use crate::ui::components::copy::copyable;
use crate::ui::components::dialog::Dialog;
use crate::ui::components::text::{division, field, inline, paragraph};
use crate::ui::keys::on_enter;
use crate::ui::svg::all;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// js/sets/open-set.js carries out what the learner asks for.
    #[derive(Clone, PartialEq)]
    pub type Orders;

    #[wasm_bindgen(method)]
    fn order(this: &Orders, name: &str, value: &JsValue);
}

#[derive(Default, PartialEq, Properties)]
struct Props {
    shown: Option<(Rc<Frame>, Orders)>,
}

pub struct SetApp(AppHandle<SetFrame>);

impl SetApp {
    pub fn new(parent: Element) -> Self {
        SetApp(yew::Renderer::with_root(parent).render())
    }

    pub fn draw(&mut self, frame: Frame, orders: Orders) {
        self.0.update(Props { shown: Some((Rc::new(frame), orders)) });
    }
}

#[derive(Default)]
struct SetFrame {
    name: NodeRef,
    pasted: NodeRef,
    chooser: NodeRef,
    line: NodeRef,
    steps: NodeRef,
    turn: u32,
}

impl Component for SetFrame {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        SetFrame::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((frame, orders)) = &context.props().shown else { return Html::default() };
        if frame.learner.is_empty() {
            return self.name_form(frame, orders);
        }
        let notice = frame.notice().map(|(text, offers)| {
            let close = Control::bare(Icon::Close, words::close(frame.lang), Action::Nothing);
            let row = division("row", all([paragraph("note", &text), buttons(orders, &offers)]));
            division("kept", all([row, pressable(&close, Role::Opens, send(orders, "dismiss").reform(drop))]))
        });
        let dialog = frame.hand_in.as_ref().map(|hand_in| self.hand_in(frame, hand_in, orders));
        all([self.bar(frame, orders), notice.unwrap_or_default(), dialog.unwrap_or_default()])
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (Some((frame, _)), Some(steps)) = (&context.props().shown, self.steps.cast::<Element>()) else { return };
        let Ok(Some(step)) = steps.query_selector("[aria-current]") else { return };
        let step: HtmlElement = step.unchecked_into();
        steps.set_scroll_left(step.offset_left() + (step.client_width() - steps.client_width()) / 2);
        if std::mem::replace(&mut self.turn, frame.turn) < frame.turn {
            let _ = step.focus();
        }
    }
}

fn send(orders: &Orders, name: &'static str) -> Callback<()> {
    send_with(orders, name, Box::new(|| JsValue::UNDEFINED))
}

fn send_with(orders: &Orders, name: &'static str, value: Box<dyn Fn() -> JsValue>) -> Callback<()> {
    let orders = orders.clone();
    Callback::from(move |()| orders.order(name, &value()))
}

/// With the field that it is about.
fn submit(orders: &Orders, name: &'static str, field: &NodeRef) -> Callback<()> {
    let field = field.clone();
    send_with(orders, name, Box::new(move || field.get().into()))
}

fn buttons(orders: &Orders, offers: &[Offer]) -> Html {
    all(offers.iter().map(|&(label, name)| plain_button(label, Style::Small, send(orders, name))))
}

impl SetFrame {
    fn name_form(&self, set: &Frame, orders: &Orders) -> Html {
        let (lang, start, chooser) = (set.lang, submit(orders, "start", &self.name), self.chooser.clone());
        // A sandboxed frame submits no form.
        let onkeydown = on_enter(start.clone());
        let choose =
            Callback::from(move |()| chooser.cast::<HtmlInputElement>().iter().for_each(|chooser| chooser.click()));
        let ways = [
            plain_button(frame::resume(lang), Style::Plain, submit(orders, "resume", &self.pasted)),
            plain_button(frame::open_file(lang), Style::Plain, choose),
            html! { <input ref={&self.chooser} type="file" hidden=true onchange={submit(orders, "file", &self.chooser).reform(drop)} /> },
        ];
        let name = html! { <input ref={&self.name} type="text" autocomplete="off" enterkeyhint="go" {onkeydown} /> };
        let pasted = field(frame::pasted(lang), html! { <textarea ref={&self.pasted} rows="3" spellcheck="false" /> });
        let parts = [
            paragraph("title", &set.title),
            paragraph("note", &frame::count(lang, set.tasks.len())),
            field(frame::name(lang), name),
            paragraph("note", frame::about_name(lang)),
            plain_button(frame::start(lang), Style::Primary, start),
            html! { <p class="complaint" role="alert">{ &set.complaint }</p> },
            html! { <details><summary>{ frame::go_on(lang) }</summary>{ pasted }{ division("row", all(ways)) }</details> },
        ];
        division("welcome", all(parts))
    }

    fn bar(&self, set: &Frame, orders: &Orders) -> Html {
        let step = |index: usize| {
            let (label, class) = set.step(index);
            let onclick = send_with(orders, "task", Box::new(move || index.into())).reform(drop);
            let current = (index == set.at).then_some("step");
            html! { <button type="button" {class} title={label.clone()} aria-label={label} aria-current={current} {onclick}>{ index + 1 }</button> }
        };
        let steps = all((0..set.tasks.len()).map(step));
        let style = if set.is_finished() { Style::SmallPrimary } else { Style::Small };
        let parts = [
            paragraph("title", &set.title),
            html! { <div ref={&self.steps} class="task-buttons" role="group" aria-label={frame::tasks(set.lang)}>{ steps }</div> },
            paragraph("learner note", &set.learner),
            plain_button(frame::hand_in(set.lang), style, send(orders, "handIn")),
        ];
        division("set-bar", all(parts))
    }

    fn hand_in(&self, set: &Frame, hand_in: &HandIn, orders: &Orders) -> Html {
        let lang = set.lang;
        let optional =
            |is_shown: bool, class, text: &str| if is_shown { paragraph(class, text) } else { Html::default() };
        let (parts, status) = match hand_in {
            HandIn::Running([number, count]) => (Html::default(), frame::running(lang, number, count)),
            HandIn::Ready { line, caveat, is_removed } => {
                let result = |(task, result): (String, String)| html! { <li>{ inline("", task.into()) }{ inline("strong", result.into()) }</li> };
                let parts = [
                    optional(set.has_better, "bad", frame::better(lang)),
                    buttons(orders, set.better_offer().as_slice()),
                    html! { <ol class="scores">{ all(set.results().into_iter().map(result)) }</ol> },
                    optional(set.has_unrun(), "caution", frame::about_unrun(lang)),
                    optional(!caveat.is_empty(), "caution", caveat),
                    paragraph("", set.about_hand_in()),
                    copyable(lang, line.as_str().into(), self.line.clone(), send(orders, "sent")),
                    plain_button(words::download(lang), Style::Primary, send(orders, "save")),
                    division("row", buttons(orders, &set.ways_out())),
                ];
                (all(parts), if *is_removed { frame::removed(lang) } else { "" }.into())
            }
        };
        let title = format!("{} · {}", frame::hand_in(lang), set.learner);
        html! {
            <Dialog {lang} {title} class="share answer" closed={send(orders, "close")}>
                <div class="choices">{ parts }<p role="status">{ status }</p></div>
            </Dialog>
        }
    }
}
