//! One element's state, and the only way to change it.

use super::{Host, Surroundings, Widget};
use crate::engine::{Controls, InputError, Look, Options, Theme};
use crate::i18n::Lang;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};
use yew::Callback;

/// What a widget may know of the world outside it.
#[derive(Clone)]
pub struct Env {
    pub host: Host,
    pub lang: Lang,
    pub controls: Controls,
    pub dark: bool,
    pub around: Rc<Surroundings>,
    /// Has the widget settled and drawn again.
    pub wake: Callback<()>,
    pub open_share: Callback<()>,
}

pub(super) struct State<W> {
    pub widget: W,
    pub look: Look,
    pub around: Rc<Surroundings>,
    /// Options that could not be opened. The widget is as it was before them.
    pub refused: Option<(Options, InputError)>,
    /// False while the widget is only the default that stands behind a refusal.
    pub opened: bool,
    pub sharing: bool,
}

pub(super) struct Store<W> {
    pub state: RefCell<State<W>>,
    pub host: Host,
    pub redraw: RefCell<Callback<()>>,
    pub this: Weak<Store<W>>,
}

impl<W: Widget> Store<W> {
    pub fn ui(&self, state: &State<W>) -> Ui<W> {
        let inherited = || state.around.languages.iter().find_map(|tag| Lang::from_tag(tag));
        let env = Env {
            host: self.host.clone(),
            lang: state.look.lang.or_else(inherited).unwrap_or_default(),
            controls: state.look.controls,
            dark: state.look.theme == Theme::Dark || (state.look.theme == Theme::Auto && state.around.prefers_dark),
            around: state.around.clone(),
            wake: self.callback(|_| {}),
            open_share: self.callback(|state| state.sharing = true),
        };
        Ui { env, store: self.this.clone() }
    }

    pub fn callback(&self, change: fn(&mut State<W>)) -> Callback<()> {
        let store = self.this.clone();
        Callback::from(move |()| {
            if let Some(store) = store.upgrade() {
                store.update(&mut |state| change(state));
            }
        })
    }

    /// Applies `change`, lets the widget settle, and draws again.
    pub fn update(&self, change: &mut dyn FnMut(&mut State<W>)) {
        // An event that a change itself sets off, such as a blur, is no act of the user's.
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        change(&mut state);
        let env = self.ui(&state).env;
        state.widget.settle(&env);
        let animating = state.widget.is_animating();
        drop(state);
        self.redraw.borrow().emit(());
        self.host.changed(animating);
    }
}

/// A view's handle: the [`Env`], and callbacks that change the widget.
pub struct Ui<W> {
    env: Env,
    store: Weak<Store<W>>,
}

impl<W> Clone for Ui<W> {
    fn clone(&self) -> Self {
        Ui { env: self.env.clone(), store: self.store.clone() }
    }
}

impl<W> Deref for Ui<W> {
    type Target = Env;

    fn deref(&self) -> &Env {
        &self.env
    }
}

impl<W: Widget> Ui<W> {
    /// A callback that changes the widget. Its answer is the default once the element is gone.
    pub fn on<In, Out: Default>(&self, change: impl Fn(&mut W, In) -> Out + 'static) -> Callback<In, Out> {
        let store = self.store.clone();
        Callback::from(move |input| {
            let (mut input, mut output) = (Some(input), Out::default());
            act(&store, &mut |widget| output = input.take().map(|input| change(widget, input)).unwrap_or_default());
            output
        })
    }

    /// A callback for a button.
    pub fn act(&self, change: impl Fn(&mut W) + 'static) -> Callback<()> {
        let store = self.store.clone();
        Callback::from(move |()| act(&store, &mut |widget| change(widget)))
    }
}

fn act<W: Widget>(store: &Weak<Store<W>>, change: &mut dyn FnMut(&mut W)) {
    if let Some(store) = store.upgrade() {
        store.update(&mut |state| {
            // Playing on is one way to leave a refusal behind.
            state.refused = None;
            change(&mut state.widget);
        });
    }
}
