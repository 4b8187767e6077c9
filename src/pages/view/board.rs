//! A puzzle's element, or a set's, on one of these pages.

use super::host::Embedded;
use super::use_site;
use crate::api::{object_from, with};
use crate::engine::{Choice, Options};
use crate::model::{NextStep, Signal};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

/// With any other, the element is made anew.
#[derive(Clone, Default, PartialEq)]
pub struct Setup {
    pub puzzle: String,
    pub options: Options,
    /// What the tab keeps the game under, and the device the work. Without them, nothing is kept.
    pub kept_as: Option<[String; 2]>,
    pub next_step: NextStep,
    /// It plays its answer, slowly.
    pub solves: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    /// With no signal, its state has changed.
    #[prop_or_default]
    pub onchange: Callback<(Embedded, Option<Signal>)>,
}

#[component]
pub fn Board(Props { setup, onchange }: &Props) -> Html {
    let (host, container, latest) = (use_site().host, use_node_ref(), use_mut_ref(Callback::noop));
    latest.replace(onchange.clone());
    use_effect_with((container.clone(), setup.clone()), move |(container, setup)| {
        let embedded = Rc::new(OnceCell::<Embedded>::new());
        let heard = embedded.clone();
        let listener = Closure::<dyn Fn(String)>::new(move |name: String| {
            let signal = Signal::named(&name);
            let onchange = latest.borrow().clone();
            heard.get().into_iter().for_each(|embedded| onchange.emit((embedded.clone(), signal)));
        });
        if let Some(container) = container.cast() {
            embedded.get_or_init(|| host.embed(&container, &describe(setup), listener.as_ref()));
        }
        move || {
            embedded.get().into_iter().for_each(Embedded::remove);
            drop(listener);
        }
    });
    html! { <div ref={container} class="holder" /> }
}

/// `Setup` in js/pages/embedded.js.
fn describe(setup: &Setup) -> JsValue {
    let mut names = Options::from([("puzzle", setup.puzzle.as_str()), ("nextStep", setup.next_step.name())]);
    if let Some([game, work]) = &setup.kept_as {
        names = names.with("game", game).with("work", work);
    }
    with(with(object_from(&names), "options", object_from(&setup.options)), "solves", setup.solves)
}
