//! A listing with its current line, between its controls and its call stack.

use crate::model::{self, Action};
use crate::teaching::code::{CodeView, Ink, inked, words};
use crate::teaching::python;
use crate::ui::components::blocks::blocks;
use crate::ui::components::button::button;
use crate::ui::components::copy::CopyButton;
use crate::ui::components::text::{division, inline, paragraph};
use crate::ui::svg::all;
use crate::ui::use_ui;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: std::rc::Rc<CodeView>,
}

#[component]
pub fn Code(Props { view }: &Props) -> Html {
    let ui = use_ui();
    let listing = use_node_ref();
    use_effect_with((listing.clone(), view.current, view.source.clone(), view.folded.len()), |(listing, ..)| {
        reveal_current_line(listing);
    });
    let line = |(place, (text, _)): (usize, &(String, &str))| {
        let is_current = view.current == Some(place);
        html! { <Line text={text.clone()} {is_current} is_folded={!is_current && view.folded.get(place) == Some(&true)} /> }
    };
    let text = view.source.text();
    let save = Action::SaveListing(text.as_str().into());
    let fallback = ui.on(move |()| Some(save.clone()));
    html! {
        <div class="debugger">
            { division("row", blocks(&ui, &view.controls)) }
            <div class="sheet">
                <pre ref={listing} class="listing" part="code" tabindex="0" role="group" aria-label={words::listing(ui.lang)}>
                    { all(view.source.0.iter().enumerate().map(line)) }
                </pre>
                { view.unfold.as_ref().map(|unfold| button(&ui, unfold)).unwrap_or_default() }
                <CopyButton lang={ui.lang} text={std::rc::Rc::from(text)} {fallback} instead={model::words::saved_instead(ui.lang)} />
            </div>
            { paragraph("heading", words::state(ui.lang)) }
            <div class="state" tabindex="0" role="group" aria-label={words::state(ui.lang)}>
                { division("", blocks(&ui, &view.state)) }
            </div>
            if !view.printed.is_empty() {
                <pre class="printed" role="group" aria-label={python::words::printed(ui.lang)}>{ view.printed.join("\n") }</pre>
            }
        </div>
    }
}

/// Scrolls the listing alone, and only when it must, so that the code holds still while it is read.
fn reveal_current_line(listing: &NodeRef) -> Option<()> {
    let listing = listing.cast::<HtmlElement>()?;
    let line: HtmlElement = listing.query_selector("[aria-current]").ok()??.unchecked_into();
    let (top, room) = (line.offset_top() - listing.scroll_top(), listing.client_height() - line.offset_height());
    if !(0..=room).contains(&top) {
        listing.set_scroll_top(line.offset_top() - room / 3);
    }
    Some(())
}

#[derive(PartialEq, Properties)]
struct LineProps {
    text: String,
    is_current: bool,
    is_folded: bool,
}

/// Its text is the file's own, indentation and line break included, so that a selection runs as it is.
#[component]
fn Line(LineProps { text, is_current, is_folded }: &LineProps) -> Html {
    let statement = text.trim_start();
    let piece = |(ink, piece): (Ink, &str)| match ink {
        Ink::Plain => piece.into(),
        Ink::Keyword => inline("keyword", piece.into()),
        Ink::Literal => inline("literal", piece.into()),
        Ink::Comment => inline("comment", piece.into()),
    };
    let indent = inline("indent", text[..text.len() - statement.len()].into());
    let statement = inline("statement", all(inked(statement).into_iter().map(piece).chain(["\n".into()])));
    html! { <span class={if *is_folded { "line folded-away" } else { "line" }} aria-current={is_current.then_some("step")}>{ indent }{ statement }</span> }
}
