//! What every component is given by context: the language, the theme, the host, and the way to send an action.

use super::store::Store;
use super::{Element, Host};
use crate::i18n::Lang;
use crate::model::{Action, Erased, Page};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
pub struct Ui {
    pub lang: Lang,
    pub dark: bool,
    pub pixel_ratio: f64,
    /// A lecture is being given, and not an exercise done, so the arrow keys are a clicker's.
    pub is_lecture: bool,
    pub host: Host,
    pub dispatch: Callback<Action>,
    element: &'static Element,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        (self.lang, self.dark, self.pixel_ratio, self.is_lecture)
            == (other.lang, other.dark, other.pixel_ratio, other.is_lecture)
            && self.dispatch == other.dispatch
    }
}

impl Ui {
    pub(super) fn new(store: &Store, page: &Page) -> Rc<Self> {
        Rc::new(Ui {
            lang: page.lang,
            dark: page.dark,
            pixel_ratio: page.pixel_ratio,
            is_lecture: page.layout.is_lecture,
            host: store.host.clone(),
            dispatch: store.dispatcher.clone(),
            element: store.element,
        })
    }

    /// A listener that sends the action, if any, which an event comes to.
    pub fn on<Event: 'static>(&self, read: impl Fn(Event) -> Option<Action> + 'static) -> Callback<Event> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |event| {
            if let Some(action) = read(event) {
                dispatch.emit(action);
            }
        })
    }

    pub fn on_click(&self, action: &Action) -> Callback<MouseEvent> {
        let action = action.clone();
        self.on(move |_| Some(action.clone()))
    }

    /// A scene or a figure, as its puzzle or a lesson draws it.
    pub fn draw(&self, picture: &Erased) -> Html {
        (self.element.draw)(picture, self.lang)
            .or_else(|| (self.element.draw_lessons)(self, picture))
            .unwrap_or_default()
    }
}

#[hook]
pub fn use_ui() -> Rc<Ui> {
    use_context().expect("every component stands inside an ElementRoot")
}
