//! A modal dialog, which is open for as long as it is drawn.

use super::button::{Role, pressable};
use super::text::{division, paragraph};
use crate::i18n::Lang;
use crate::model::{Action, Control, Icon, words};
use crate::ui::svg::all;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub title: AttrValue,
    pub class: &'static str,
    pub closed: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(Props { lang, title, class, closed, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    // Closed by the browser, so that the focus goes back to where it was.
    let shut = {
        let node = node.clone();
        Callback::from(move |_| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        })
    };
    let close = pressable(&Control::bare(Icon::Close, words::close(*lang), Action::Nothing), Role::Opens, shut);
    html! {
        <dialog ref={node} class={*class} aria-label={title} onclose={closed.reform(drop)}>
            { division("panel-head", all([paragraph("heading", title), close])) }
            { children.clone() }
        </dialog>
    }
}
