//! State that callbacks change in place, and long work that leaves the page responsive.

use super::{Host, use_site};
use crate::engine::work::{Step, Task};
use js_sys::Date;
use std::cell::{Cell, Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// In milliseconds.
const SLICE: f64 = 12.0;

/// Too large to compare, so it equals only itself.
#[derive(Default)]
pub struct Shared<T>(pub Rc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Shared(Rc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Shared(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub struct Held<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Held<T> {
    fn clone(&self) -> Self {
        Held { value: self.value.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: 'static> Held<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.value.borrow_mut());
        self.redraw.force_update();
        result
    }

    pub fn on_press(&self, change: impl Fn(&mut T) + 'static) -> impl Fn() + 'static {
        let held = self.clone();
        move || held.update(&change)
    }

    pub fn on_input<Input>(&self, change: impl Fn(&mut T, Input) + 'static) -> impl Fn(Input) + 'static {
        let held = self.clone();
        move |input| held.update(|value| change(value, input))
    }
}

#[hook]
pub fn use_held<T: 'static, F: FnOnce() -> T>(start: F) -> Held<T> {
    Held { value: use_mut_ref(start), redraw: use_force_update() }
}

/// `goes_on` hears the progress between slices.
pub async fn in_slices<T>(host: &Host, mut work: Task<T>, goes_on: impl Fn(f32) -> bool) -> Option<T> {
    let mut until = 0.0;
    loop {
        if Date::now() > until {
            host.give_way().await;
            until = Date::now() + SLICE;
        }
        match work.step() {
            Step::Done(result) => {
                // Drawing the result is a task of its own.
                host.give_way().await;
                return Some(result);
            }
            Step::Paused { progress } if Date::now() > until && !goes_on(progress) => return None,
            Step::Paused { .. } => {}
        }
    }
}

pub struct Work<T> {
    /// While it runs, this is the result for earlier inputs.
    pub latest: Option<Shared<T>>,
    /// While it runs.
    pub progress: Option<f32>,
}

/// Starts again whenever `inputs` change.
#[hook]
pub fn use_work<Inputs, T, F>(inputs: Inputs, start: F) -> Work<T>
where
    Inputs: Clone + PartialEq + 'static,
    T: 'static,
    F: FnOnce(Inputs) -> Task<T> + 'static,
{
    let (host, done, progress) = (use_site().host, use_state(|| None::<(Inputs, Shared<T>)>), use_state_eq(|| 0.0));
    let (finish, report) = (done.setter(), progress.setter());
    use_effect_with(inputs.clone(), move |inputs| {
        let (inputs, is_wanted) = (inputs.clone(), Rc::new(Cell::new(true)));
        let wanted = is_wanted.clone();
        spawn_local(async move {
            let goes_on = |share: f32| {
                report.set((share * 50.0).floor() / 50.0);
                wanted.get()
            };
            if let Some(result) = in_slices(&host, start(inputs.clone()), goes_on).await.filter(|_| wanted.get()) {
                report.set(0.0);
                finish.set(Some((inputs, Shared::new(result))));
            }
        });
        move || is_wanted.set(false)
    });
    let is_current = done.as_ref().is_some_and(|(known, _)| *known == inputs);
    Work { latest: done.as_ref().map(|(_, result)| result.clone()), progress: (!is_current).then_some(*progress) }
}
