//! One element's model, and the only way to change it. It stands outside Yew, so that `state` answers at once.

use super::{Element, Host};
use crate::engine::{Choice, Options};
use crate::model::{Action, Effect, Model};
use crate::object::object_from;
use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};
use yew::Callback;

pub struct Store {
    pub element: &'static Element,
    pub host: Host,
    /// The same callback throughout, so that it never makes a component draw again.
    pub dispatcher: Callback<Action>,
    model: RefCell<Model>,
    redraw: RefCell<Callback<()>>,
}

impl Store {
    pub fn new(element: &'static Element, model: Model, host: Host) -> Rc<Self> {
        Rc::new_cyclic(|store: &Weak<Store>| {
            let store = store.clone();
            let dispatcher = Callback::from(move |action| {
                if let Some(store) = store.upgrade() {
                    store.dispatch(action);
                }
            });
            Store { element, host, dispatcher, model: RefCell::new(model), redraw: RefCell::default() }
        })
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.model.borrow()
    }

    pub fn connect(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    /// The model calls nothing outside itself, so an action that an effect sets off finds it free, and needs no queue.
    pub fn dispatch(&self, action: Action) {
        let effects = self.model.borrow_mut().update(action);
        for effect in effects {
            self.run(effect);
        }
        self.redraw.borrow().emit(());
        let is_animating = self.model().is_animating();
        self.host.changed(is_animating);
    }

    /// Every drawing is followed by a sync, so one that changes nothing must not lead to another.
    pub fn sync(&self, stored: &Options, now: u64, when: &str) -> Option<Options> {
        let before = self.model().keeping().clone();
        let wanted = self.model.borrow_mut().sync(stored, now, when);
        if *self.model().keeping() != before {
            self.dispatch(Action::Nothing);
        }
        wanted
    }

    fn run(&self, effect: Effect) {
        match effect {
            Effect::StartJob { id, request, needs_worker } => self.host.start_job(id, request, needs_worker),
            Effect::StartPython { id, request } => self.host.start_python(id, &object_from(&request)),
            Effect::CancelJob(id) => self.host.cancel_job(id),
            Effect::SaveText { file_name, text } => self.host.save_text(&file_name, &text),
            Effect::SavePicture => self.host.save_board(),
            Effect::SavePackage(form, options) => self.host.save_package(form.name(), &object_from(&options)),
            Effect::SaveAnswer(options) => self.host.save_package("answer", &object_from(&options)),
            Effect::KeepBest { date, moves } => self.host.keep_best(&date, &moves.to_string()),
            Effect::Signal(signal) => self.host.signal(signal.name()),
            Effect::FullScreen(is_wanted) => self.host.fill_screen(is_wanted),
        }
    }
}
