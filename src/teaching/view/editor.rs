//! The place for a program's editor, which the host loads and fills, and for a program that can only be read.

use crate::model::{self, Action};
use crate::teaching::python::{Editor, words};
use crate::ui::components::copy::CopyButton;
use crate::ui::{Ui, use_ui};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Rc<Editor>,
}

#[component]
pub fn EditorBox(Props { editor }: &Props) -> Html {
    let ui = use_ui();
    let container = use_node_ref();
    let host = ui.host.clone();
    use_effect_with((container.clone(), editor.clone(), ui.lang), move |(container, editor, lang)| {
        if let Some(container) = container.cast::<Element>() {
            host.show_editor(&container, &editor.text, words::editor(*lang), editor.marked[0], editor.marked[1]);
        }
    });
    html! { <div ref={container} class="editor" /> }
}

pub fn source(ui: &Ui, text: &Rc<str>) -> Html {
    let save = Action::SaveListing(text.clone());
    let fallback = ui.on(move |()| Some(save.clone()));
    html! {
        <div class="sheet">
            <pre class="listing" tabindex="0">{ &**text }</pre>
            <CopyButton lang={ui.lang} text={text.clone()} {fallback} instead={model::words::saved_instead(ui.lang)} />
        </div>
    }
}
