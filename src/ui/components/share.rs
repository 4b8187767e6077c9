//! The Share dialog.

use super::blocks::blocks;
use super::button::button;
use super::copy::copyable;
use super::dialog::Dialog;
use super::text::{division, paragraph};
use crate::engine::Options;
use crate::model::keeping::KeepAction;
use crate::model::share::{self, Form, ShareAction};
use crate::model::{Action, Control, Icon, Style, words};
use crate::object::object_from;
use crate::ui::svg::all;
use crate::ui::{Ui, use_ui};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: share::ShareDialog,
}

#[component]
pub fn ShareDialog(Props { dialog }: &Props) -> Html {
    let ui = use_ui();
    let lang = ui.lang;
    let (preview, area) = (use_node_ref(), use_node_ref());
    let previewed = dialog.options.clone().ok().filter(|_| !dialog.is_answer);
    let has_preview = previewed.is_some();
    let host = ui.host.clone();
    use_effect_with((preview.clone(), previewed), move |(preview, options)| {
        if let Some((container, options)) = preview.cast::<Element>().zip(options.as_ref()) {
            host.preview(&container, &object_from(options));
        }
    });
    let title = if dialog.is_answer { words::share_answer(lang) } else { words::share(lang) };
    let choices = blocks(&ui, &dialog.choices);
    let outcome = match &dialog.options {
        Ok(options) if dialog.is_answer => hand_in(&ui, dialog, options, area),
        Ok(options) => takeaway(&ui, dialog, options, area),
        Err(objection) => html! { <p class="complaint" role="alert">{ objection }</p> },
    };
    let class = if dialog.is_answer { "share answer" } else { "share" };
    html! {
        <Dialog {lang} {title} {class} closed={ui.on(|()| Some(Action::Share(ShareAction::Close)))}>
            { division("choices", all([choices, division("takeaway", outcome), blocks(&ui, &dialog.looks)])) }
            <div class="sample" hidden={!has_preview}>
                { paragraph("heading", words::preview(lang)) }
                <div ref={preview} class="preview" inert=true aria-hidden="true" />
            </div>
        </Dialog>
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
        link.map(|link| copyable(ui.lang, link.into(), area, sent)).unwrap_or_default(),
        optional("caution", caution),
        download(ui, words::download_answer(ui.lang), style),
    ])
}

fn takeaway(ui: &Ui, dialog: &share::ShareDialog, options: &Options, area: NodeRef) -> Html {
    let (offer, caution) = match dialog.form {
        Form::File | Form::Scorm => (download(ui, words::download(ui.lang), Style::Primary), ""),
        form => match ui.host.snippet(form.name(), &object_from(options)) {
            Some(text) => (
                copyable(ui.lang, text.into(), area, Callback::noop()),
                share::caution(&ui.host.reach(), form, ui.lang),
            ),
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
