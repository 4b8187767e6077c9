//! What the elements' wasm program holds: a kind of element, and one that is running.

use super::mount::Mounted;
use super::store::Store;
use super::{Host, Ui};
use crate::engine::Options;
use crate::engine::work::Task;
use crate::i18n::{Lang, Say};
use crate::model::jobs::News;
use crate::model::{Action, Erased, Kind, Model};
use std::cell::Ref;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Node;
use yew::Html;

/// Draws a puzzle's own scenes and figures.
pub(crate) type Draw = fn(&Erased, Lang) -> Option<Html>;

pub(crate) type DrawLessons = fn(&Ui, &Erased) -> Option<Html>;

#[derive(Clone, Copy)]
pub struct Element {
    pub(super) kind: Kind,
    pub(super) draw: Draw,
    pub(super) draw_lessons: DrawLessons,
}

impl Element {
    pub(crate) const fn new(kind: Kind, draw: Draw, draw_lessons: DrawLessons) -> Self {
        Element { kind, draw, draw_lessons }
    }

    pub fn name(&self) -> &'static str {
        self.kind.name
    }

    /// In full and in one word, each in the three languages.
    pub fn titles(&self) -> [[&'static str; 3]; 2] {
        self.kind.titles.map(|title| Lang::ALL.map(title))
    }

    pub fn option_names(&self) -> Vec<&'static str> {
        self.kind.option_names()
    }

    /// The worker's side of a job.
    pub fn work(&self, request: &[u8]) -> Option<Task<Vec<u8>>> {
        self.kind.start_work(request)
    }
}

pub struct App {
    store: Rc<Store>,
    _mounted: Mounted,
}

impl App {
    pub fn new(element: &'static Element, parent: &Node, host: Host) -> Result<Self, JsValue> {
        let model = Model::new(element.kind, js_sys::Math::random().to_bits());
        let store = Store::new(element, model, host);
        Ok(App { _mounted: Mounted::new(parent, store.clone())?, store })
    }

    pub fn dispatch(&self, action: Action) {
        self.store.dispatch(action);
    }

    /// A job's progress from 0 to 1, or else its reply; with neither, it failed.
    pub fn hear(&self, job: u32, progress: Option<f64>, reply: Option<Vec<u8>>) {
        let ended = reply.map_or(News::Failed, |reply| News::Done(reply.into()));
        self.dispatch(Action::Job(job, progress.map_or(ended, News::Progress)));
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.store.model()
    }

    pub fn sync(&self, stored: &Options, now: u64, when: &str) -> Option<Options> {
        self.store.sync(stored, now, when)
    }

    /// Each exercise that the set-up would make: its name, and its options or why there are none.
    pub fn offers(&self) -> Vec<(String, Result<Options, String>)> {
        let model = self.store.model();
        let lang = model.lang();
        model
            .offers()
            .into_iter()
            .map(|offer| (offer.title.say(lang), offer.task.map_err(|why| why.say(lang))))
            .collect()
    }
}
