//! The top of the tree: it reads the store, and provides the context.

use super::button::{button, buttons};
use super::share::ShareDialog;
use super::shell::Shell;
use super::text::{division, paragraph};
use crate::model::RefusalNotice;
use crate::model::keeping::Notice;
use crate::ui::store::Store;
use crate::ui::svg::all;
use crate::ui::{Ui, keys};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Default, Properties)]
pub struct RootProps {
    pub store: Option<Rc<Store>>,
}

impl PartialEq for RootProps {
    /// They are only ever replaced by others.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub struct ElementRoot;

impl Component for ElementRoot {
    type Message = ();
    type Properties = RootProps;

    fn create(_: &Context<Self>) -> Self {
        ElementRoot
    }

    fn changed(&mut self, context: &Context<Self>, _old: &RootProps) -> bool {
        if let Some(store) = &context.props().store {
            store.connect(context.link().callback(|()| ()));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(store) = &context.props().store else { return Html::default() };
        store.host.will_render();
        let page = store.model().page();
        let ui = Ui::new(store, &page);
        let layout = page.layout;
        let class = classes!(
            "element",
            store.element.name(),
            if page.dark { "dark" } else { "light" },
            if layout.has_rail { "railed" } else { "stacked" },
            layout.is_split.then_some("split"),
            if layout.fills_window { "filling" } else { "natural" },
            layout.is_narrow.then_some("narrow"),
            layout.is_short.then_some("short"),
            layout.folds_playbar.then_some("folded"),
            layout.is_presented.then_some("presented"),
            layout.is_lecture.then_some("lecture"),
        );
        let screen = page.screen.map(Rc::new);
        let shortcuts = screen.clone().filter(|_| page.share.is_none());
        let onkeydown = keys::on_key(&ui, Box::new(move |key| shortcuts.as_ref()?.shortcut(key)));
        let refusal = page.refusal.map(|notice| refusal(&ui, &notice)).unwrap_or_default();
        let kept = page.notice.map(|notice| kept(&ui, &notice)).unwrap_or_default();
        // The empty title keeps the element's own `title` from showing as a tooltip.
        html! {
            <ContextProvider<Rc<Ui>> key={Rc::as_ptr(store) as usize} context={ui}>
                <div {class} lang={page.lang.tag()} title="" {onkeydown}>
                    { refusal }
                    { kept }
                    if let Some(screen) = screen { <Shell {screen} /> } else { <p role="status" /> }
                    if let Some(dialog) = page.share { <ShareDialog {dialog} /> }
                </div>
            </ContextProvider<Rc<Ui>>>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        // What is drawn first is the empty app, though a store may have arrived since.
        if let Some(store) = context.props().store.as_ref().filter(|_| !first) {
            store.host.rendered();
        }
    }
}

fn refusal(ui: &Ui, notice: &RefusalNotice) -> Html {
    html! {
        <div class="refusal bad">
            <p role="alert">{ &notice.message }</p>
            <div class="row">{ buttons(ui, &notice.ways_on) }</div>
        </div>
    }
}

fn kept(ui: &Ui, notice: &Notice) -> Html {
    let row = division("row", all([paragraph("note", &notice.text), buttons(ui, &notice.offers)]));
    division("kept", all([row, button(ui, &notice.close)]))
}
