//! Long work, done away from the page. Dropping a [`Job`] cancels it, so a stale answer can never arrive.

use super::Effect;
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

pub type JobId = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// From 0 to 1.
    Progress(f64),
    Done(Rc<[u8]>),
    /// It needed a worker and there is none, or memory ran out.
    Failed,
}

pub struct Job(Rc<RefCell<News>>);

impl Job {
    pub fn progress(&self) -> f64 {
        if let News::Progress(share) = *self.0.borrow() { share } else { 1.0 }
    }

    pub fn has_ended(&self) -> bool {
        !matches!(*self.0.borrow(), News::Progress(_))
    }

    pub fn reply(&self) -> Option<Rc<[u8]>> {
        if let News::Done(reply) = &*self.0.borrow() { Some(reply.clone()) } else { None }
    }
}

#[derive(Default)]
pub struct Jobs {
    running: Vec<(JobId, Weak<RefCell<News>>)>,
    last_id: JobId,
}

impl Jobs {
    pub fn start(&mut self) -> (JobId, Job) {
        let news = Rc::new(RefCell::new(News::Progress(0.0)));
        self.last_id += 1;
        self.running.push((self.last_id, Rc::downgrade(&news)));
        (self.last_id, Job(news))
    }

    pub fn hear(&mut self, id: JobId, news: News) {
        let inbox = self.running.iter().find(|(running, _)| *running == id).and_then(|(_, inbox)| inbox.upgrade());
        if let Some(inbox) = inbox {
            inbox.replace(news);
        }
    }

    pub fn cancel_dropped(&mut self, effects: &mut Vec<Effect>) {
        let dropped = self.running.extract_if(.., |(_, inbox)| inbox.strong_count() == 0);
        effects.extend(dropped.map(|(id, _)| Effect::CancelJob(id)));
    }
}

/// For requests, replies and snapshots.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
