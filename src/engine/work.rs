//! Long work as resumable steps.
//!
//! A search is an `async fn` that calls [`pause`] every millisecond or so. That keeps it straight-line code, while the
//! caller chooses how to run it: all at once with [`finish`], or a slice at a time with [`Task`].

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

thread_local! {
    static PROGRESS: Cell<f32> = const { Cell::new(0.0) };
}

/// Lets the caller draw, take input or cancel. `progress` runs from 0 to 1.
pub async fn pause(progress: f32) {
    PROGRESS.set(progress);
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Runs `work` to its end, without pausing.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Step::Done(result) = step(work.as_mut()) {
            return result;
        }
    }
}

/// Work that is run from one pause to the next. Dropping it cancels it.
pub struct Task<T>(Pin<Box<dyn Future<Output = T>>>);

pub enum Step<T> {
    Paused { progress: f32 },
    Done(T),
}

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Task(Box::pin(work))
    }

    /// Runs to the next pause. Not to be called again once it is done.
    pub fn step(&mut self) -> Step<T> {
        step(self.0.as_mut())
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Step<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Step::Done(result),
        Poll::Pending => Step::Paused { progress: PROGRESS.get() },
    }
}
