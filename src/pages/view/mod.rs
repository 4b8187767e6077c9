//! The pages' components, and the Yew app that holds one page.

mod bench;
mod board;
mod builder;
mod challenges;
mod gradebook;
mod handout;
mod hooks;
mod host;
mod marking;
mod marks;
mod parts;
mod results;
mod teachers;

pub use host::Host;

use crate::engine::Options;
use crate::i18n::Lang;
use crate::pages::storage::Storage;
use std::rc::Rc;
use yew::prelude::*;

/// What every component is given by context.
#[derive(Clone, PartialEq)]
pub struct Site {
    host: Host,
    lang: Lang,
    /// The language and the theme, where they were chosen. Links carry them along.
    look: Options,
}

impl Site {
    fn link(&self, page: &str, options: &Options) -> String {
        self.host.fragment(page, &options.clone().merged(&self.look))
    }

    fn storage(&self) -> Rc<dyn Storage> {
        Rc::new(self.host.clone())
    }
}

#[hook]
fn use_site() -> Site {
    use_context().expect("every component stands inside the Root")
}

/// One entry of the tab's history.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub options: Options,
    pub key: String,
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    page: String,
    site: Site,
    visit: Option<Visit>,
}

#[component]
fn Root(Props { page, site, visit }: &Props) -> Html {
    let Some(visit) = visit.clone() else { return Html::default() };
    // Another entry of the history, or another link in this one, starts the page afresh.
    let key = format!("{} {:?}", visit.key, visit.options);
    let shown = match page.as_str() {
        "challenges" => html! { <challenges::Challenges {visit} /> },
        "build" => html! { <builder::Builder {key} {visit} /> },
        "mark" => html! { <marking::Marking {key} {visit} /> },
        _ => html! { <teachers::Teachers /> },
    };
    html! { <ContextProvider<Site> context={site.clone()}>{ shown }</ContextProvider<Site>> }
}

/// Dropping it removes everything that it drew.
pub struct App {
    props: Props,
    handle: Option<AppHandle<Root>>,
}

impl App {
    pub fn new(page: String, parent: web_sys::Element, host: Host) -> Self {
        let props = Props { page, site: Site { host, lang: Lang::default(), look: Options::default() }, visit: None };
        App { handle: Some(yew::Renderer::with_root_and_props(parent, props.clone()).render()), props }
    }

    pub fn restyle(&mut self, lang: Lang, look: Options) {
        (self.props.site.lang, self.props.site.look) = (lang, look);
        self.draw();
    }

    pub fn open(&mut self, visit: Visit) {
        self.props.visit = Some(visit);
        self.draw();
    }

    fn draw(&mut self) {
        if let Some(handle) = &mut self.handle {
            handle.update(self.props.clone());
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some(handle) = self.handle.take() {
            handle.destroy();
        }
    }
}
