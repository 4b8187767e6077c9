//! The Share dialog.

use super::blocks::blocks;
use super::button::{Role, button, pressable};
use super::copy::CopyButton;
use super::text::{division, paragraph};
use crate::engine::Options;
use crate::model::keeping::KeepAction;
use crate::model::share::{self, Form, ShareAction};
use crate::model::{Action, Control, Icon, Style, words};
use crate::object::object_from;
use crate::ui::svg::all;
use crate::ui::{Ui, use_ui};
use std::rc::Rc;
use web_sys::{Element, HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: share::ShareDialog,
}

#[component]
pub fn ShareDialog(Props { dialog }: &Props) -> Html {
    let ui = use_ui();
    let lang = ui.lang;
    let (node, preview, area) = (use_node_ref(), use_node_ref(), use_node_ref());
    let previewed = dialog.options.clone().ok().filter(|_| !dialog.is_answer);
    let has_preview = previewed.is_some();
    let host = ui.host.clone();
    use_effect_with((node.clone(), preview.clone(), previewed), move |(node, preview, options)| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>().filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
        }
        if let Some((container, options)) = preview.cast::<Element>().zip(options.as_ref()) {
            host.preview(&container, &object_from(options));
        }
    });
    // Closed by the browser, so that the focus goes back to where it was.
    let shut = {
        let node = node.clone();
        Callback::from(move |_| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        })
    };
    let close = Control::bare(Icon::Close, words::close(lang), Action::Share(ShareAction::Close));
    let title = if dialog.is_answer { words::share_answer(lang) } else { words::share(lang) };
    let choices = blocks(&ui, &dialog.choices);
    let outcome = match &dialog.options {
        Ok(options) if dialog.is_answer => hand_in(&ui, dialog, options, area),
        Ok(options) => takeaway(&ui, dialog, options, area),
        Err(objection) => html! { <p class="complaint" role="alert">{ objection }</p> },
    };
    html! {
        <dialog
            ref={node}
            class={if dialog.is_answer { "share answer" } else { "share" }}
            aria-label={title}
            onclose={ui.on(|_| Some(Action::Share(ShareAction::Close)))}
        >
            { division("panel-head", all([paragraph("heading", title), pressable(&close, Role::Opens, shut)])) }
            { division("choices", all([choices, division("takeaway", outcome), blocks(&ui, &dialog.looks)])) }
            <div class="sample" hidden={!has_preview}>
                { paragraph("heading", words::preview(lang)) }
                <div ref={preview} class="preview" inert=true aria-hidden="true" />
            </div>
        </dialog>
    }
}

fn optional(class: &'static str, text: &str) -> Html {
    if text.is_empty() { Html::default() } else { paragraph(class, text) }
}

fn download(ui: &Ui, label: &'static str, style: Style) -> Html {
    let control = Control::new(label, Action::Share(ShareAction::Download));
    division("row", button(ui, &control.icon(Icon::Save).style(style)))
}

/// A file opens anywhere. A link is offered too where this page knows an address that opens it.
fn hand_in(ui: &Ui, dialog: &share::ShareDialog, options: &Options, area: NodeRef) -> Html {
    let reach = ui.host.reach();
    let link = ui.host.snippet("answer", &object_from(options));
    let style = if link.is_some() && reach == "public" { Style::Plain } else { Style::Primary };
    let caution = if link.is_some() && reach == "local" { words::answer_is_local(ui.lang) } else { "" };
    let sent = ui.on(|()| Some(Action::Keep(KeepAction::MarkSent)));
    all([
        optional("caution", dialog.caveat.as_deref().unwrap_or_default()),
        paragraph("", dialog.about),
        link.map(|link| snippet(ui, link.into(), area, sent)).unwrap_or_default(),
        optional("caution", caution),
        download(ui, words::download_answer(ui.lang), style),
    ])
}

fn takeaway(ui: &Ui, dialog: &share::ShareDialog, options: &Options, area: NodeRef) -> Html {
    let (offer, caution) = match dialog.form {
        Form::File | Form::Scorm => (download(ui, words::download(ui.lang), Style::Primary), ""),
        form => match ui.host.snippet(form.name(), &object_from(options)) {
            Some(text) => (snippet(ui, text.into(), area, Callback::noop()), caution(ui, dialog)),
            None => (Html::default(), words::no_address(ui.lang)),
        },
    };
    all([
        offer,
        optional("note", dialog.about),
        optional("caution", caution),
        optional("note", dialog.caveat.as_deref().unwrap_or_default()),
    ])
}

fn snippet(ui: &Ui, text: Rc<str>, area: NodeRef, pressed: Callback<()>) -> Html {
    let selected = area.clone();
    let fallback = Callback::from(move |()| {
        if let Some(area) = selected.cast::<HtmlTextAreaElement>() {
            let _ = area.focus();
            area.select();
        }
    });
    let value = AttrValue::Rc(text.clone());
    html! {
        <>
            <textarea ref={area} rows="3" readonly=true aria-label={words::text_to_copy(ui.lang)} {value} />
            <CopyButton {text} {fallback} {pressed} instead={words::selected_instead(ui.lang)} />
        </>
    }
}

/// Who could not open what is offered.
fn caution(ui: &Ui, dialog: &share::ShareDialog) -> &'static str {
    let lang = ui.lang;
    match (ui.host.reach().as_str(), dialog.form) {
        ("local", Form::Element) => words::script_is_local(lang),
        ("local", _) => words::address_is_local(lang),
        ("beside", Form::Link | Form::Iframe) => words::site_beside_script(lang),
        ("unknown", Form::Link) => words::fragment_only(lang),
        _ => "",
    }
}
