//! Long work, done away from the page: in the worker, or in slices where none can start.

use super::Env;
use crate::engine::work::Task;
use js_sys::{Function, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Dropping a job cancels it, so a stale answer can never arrive.
pub struct Job {
    /// The host's last word: a fraction while it runs, then the answer's bytes, or null.
    heard: Rc<RefCell<JsValue>>,
    cancel: Function,
    _listener: Closure<dyn Fn(JsValue)>,
}

pub enum News<T> {
    Running,
    Done(T),
    /// It needed a worker and there is none, or memory ran out.
    Failed,
}

impl Job {
    /// Work that cannot pause `needs_worker`.
    pub fn start(env: &Env, request: &impl Serialize, needs_worker: bool) -> Job {
        Job::send(env, postcard::to_allocvec(request).unwrap_or_default(), needs_worker)
    }

    fn send(env: &Env, request: Vec<u8>, needs_worker: bool) -> Job {
        let heard = Rc::new(RefCell::new(JsValue::from(0)));
        let (inbox, wake) = (heard.clone(), env.wake.clone());
        let listener = Closure::<dyn Fn(JsValue)>::new(move |word| {
            inbox.replace(word);
            wake.emit(());
        });
        Job { heard, cancel: env.host.run(request, needs_worker, listener.as_ref()), _listener: listener }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.heard.borrow().as_f64().unwrap_or(1.0)
    }

    pub fn news<T: DeserializeOwned>(&self) -> News<T> {
        let heard = self.heard.borrow();
        match heard.dyn_ref::<Uint8Array>() {
            Some(bytes) => postcard::from_bytes(&bytes.to_vec()).map_or(News::Failed, News::Done),
            None if heard.is_null() => News::Failed,
            None => News::Running,
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

/// The worker's side: reads a request, and has `answer` work on it.
pub fn serve<Request: DeserializeOwned + 'static, Reply: Serialize>(
    request: &[u8],
    answer: impl AsyncFnOnce(Request) -> Reply + 'static,
) -> Option<Task<Vec<u8>>> {
    let request = postcard::from_bytes(request).ok()?;
    Some(Task::new(async move { postcard::to_allocvec(&answer(request).await).unwrap_or_default() }))
}
