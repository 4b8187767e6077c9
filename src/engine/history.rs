//! The timelines that Restart and Arrange replaced, so that those can be undone too.

use super::{Puzzle, Timeline};

/// A tour of the largest board holds 12 MB.
const KEPT: usize = 30;

pub struct History<P: Puzzle> {
    past: Vec<Timeline<P>>,
    pub now: Timeline<P>,
    future: Vec<Timeline<P>>,
}

impl<P: Puzzle> History<P> {
    pub fn new(now: Timeline<P>) -> Self {
        History { past: Vec::new(), now, future: Vec::new() }
    }

    pub fn replace(&mut self, next: Timeline<P>) {
        // Cut, so that Redo from the old timeline leads to the new one.
        self.now.cut();
        self.past.push(std::mem::replace(&mut self.now, next));
        self.forget_future();
        if self.past.len() > KEPT {
            self.past.remove(0);
        }
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        self.now.undo_target().is_some() || !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.now.redo_target().is_some() || !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.now.undo_target() {
            self.now.seek(step);
        } else if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.now.redo_target() {
            self.now.seek(step);
        } else if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, later));
        }
    }
}
