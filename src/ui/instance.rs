//! A widget with its look and its refusals, behind one interface that names no puzzle.

use super::parts::{self, Button, Tone};
use super::share::ShareDialog;
use super::store::{State, Store};
use super::{Command, Env, Host, Hosted, Surroundings, Widget, words};
use crate::engine::work::Task;
use crate::engine::{Choice, InputError, Look, Options, Theme};
use crate::i18n::Say;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use yew::prelude::*;

/// One entry in the list of elements.
pub struct Kind {
    pub name: &'static str,
    pub options: &'static [&'static [&'static str]],
    pub create: fn(Host) -> Result<Rc<dyn Instance>, InputError>,
    pub work: fn(&[u8]) -> Option<Task<Vec<u8>>>,
}

impl Kind {
    pub const fn of<W: Widget>() -> Kind {
        Kind { name: W::NAME, options: W::OPTIONS, create: create::<W>, work: W::work }
    }
}

fn create<W: Widget>(host: Host) -> Result<Rc<dyn Instance>, InputError> {
    let widget = W::open(&Options::default())?;
    let state =
        State { widget, look: Look::default(), around: Rc::default(), refused: None, opened: false, sharing: false };
    let store =
        |this: &Weak<_>| Store { state: RefCell::new(state), host, redraw: RefCell::default(), this: this.clone() };
    Ok(Rc::new_cyclic(store))
}

pub trait Instance {
    /// Opens `options`, or shows why not and keeps the game.
    fn open(&self, options: Result<Options, InputError>);
    /// Changes one option of the [`Look`], and keeps the game.
    fn restyle(&self, name: &str, value: &str);
    fn options(&self) -> Options;
    fn surround(&self, around: Surroundings);
    fn tick(&self, seconds: f64);
    fn command(&self, command: Command);
    /// Does nothing after an error, or for a widget that is not played.
    fn hosted(&self, visit: &mut dyn FnMut(&mut dyn Hosted));
    fn refresh(&self);
    fn connect(&self, redraw: Callback<()>);
    fn view(&self) -> Html;
    fn rendered(&self);
}

impl<W: Widget> State<W> {
    fn open(&mut self, options: Options) {
        // Even a refusal is shown in the language that was asked for.
        let readable = |&(name, value): &(&str, &str)| Look::from_options(&[(name, value)].into()).is_ok();
        let look: Options =
            Look::OPTIONS.iter().filter_map(|&name| Some((name, options.get(name)?))).filter(readable).collect();
        self.look = Look::from_options(&look).unwrap_or_default();
        let checked =
            options.allow_only(&[&W::OPTIONS.concat(), Look::OPTIONS]).and_then(|()| Look::from_options(&options));
        match checked.and_then(|_| W::open(&options)) {
            Ok(widget) => (self.widget, self.opened, self.refused, self.sharing) = (widget, true, None, false),
            Err(error) => self.refused = Some((options, error)),
        }
    }

    fn options(&self) -> Options {
        match &self.refused {
            Some((options, _)) if !self.opened => options.clone(),
            _ => self.widget.to_options().merged(&self.look.to_options()),
        }
    }
}

impl<W: Widget> Instance for Store<W> {
    fn open(&self, options: Result<Options, InputError>) {
        self.update(&mut |state| match &options {
            Ok(options) => state.open(options.clone()),
            Err(error) => state.refused = Some((state.look.to_options(), error.clone())),
        });
    }

    fn restyle(&self, name: &str, value: &str) {
        self.update(&mut |state| match Look::from_options(&state.look.to_options().with(name, value)) {
            Ok(look) => {
                state.look = look;
                if let Some((options, _)) = state.refused.take_if(|(_, error)| error.option == name)
                    && !state.opened
                {
                    state.open(options.with(name, value));
                }
            }
            Err(error) => state.refused = Some((state.options().with(name, value), error)),
        });
    }

    fn options(&self) -> Options {
        self.state.try_borrow().map(|state| state.options()).unwrap_or_default()
    }

    fn surround(&self, around: Surroundings) {
        let around = Rc::new(around);
        self.update(&mut |state| state.around = around.clone());
    }

    fn tick(&self, seconds: f64) {
        self.update(&mut |state| state.widget.tick(seconds));
    }

    fn command(&self, command: Command) {
        self.update(&mut |state| {
            if state.opened {
                state.refused = None;
                state.widget.command(command);
            }
        });
    }

    fn hosted(&self, visit: &mut dyn FnMut(&mut dyn Hosted)) {
        if let Ok(mut state) = self.state.try_borrow_mut()
            && state.refused.is_none()
            && let Some(hosted) = state.widget.as_hosted()
        {
            visit(hosted);
        }
    }

    fn refresh(&self) {
        self.update(&mut |_| {});
    }

    fn connect(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    fn view(&self) -> Html {
        self.host.will_render();
        let state = self.state.borrow();
        let ui = self.ui(&state);
        let env = Env::clone(&ui);
        let shortcut = ui.on(move |widget, key: String| widget.shortcut(&key, &env));
        let refusal = state.refused.as_ref().map(|(options, error)| {
            let retry = self.callback(|state| {
                if let Some((options, error)) = state.refused.take() {
                    state.open(options.without(&error.option));
                }
            });
            let dismiss = self.callback(|state| (state.refused, state.opened) = (None, true));
            refusal(&ui, error, options.get(&error.option).map(|_| retry), dismiss, state.opened)
        });
        let dialog = state.sharing.then(|| {
            let look = Look { lang: Some(ui.lang), ..state.look };
            let close = self.callback(|state| state.sharing = false);
            html! { <ShareDialog host={self.host.clone()} sharing={state.widget.sharing()} {look} {close} /> }
        });
        let theme = if ui.dark { Theme::Dark } else { Theme::Light };
        let class = classes!("element", W::NAME, theme.name(), (ui.around.width < parts::NARROW).then_some("narrow"));
        let body = if state.opened {
            state.widget.view(&ui)
        } else {
            html! { <p role="status" /> }
        };
        element(&ui, class, refusal, parts::on_shortcut(shortcut), body, dialog)
    }

    fn rendered(&self) {
        if let Ok(mut state) = self.state.try_borrow_mut() {
            let ui = self.ui(&state);
            state.widget.rendered(&ui);
        }
        self.host.rendered();
    }
}

fn element(
    env: &Env,
    class: Classes,
    refusal: Option<Html>,
    onkeydown: Callback<KeyboardEvent>,
    body: Html,
    dialog: Option<Html>,
) -> Html {
    html! {
        <div {class} lang={env.lang.tag()}>
            { refusal.unwrap_or_default() }
            <div {onkeydown}>{ body }</div>
            { dialog.unwrap_or_default() }
        </div>
    }
}

fn refusal(env: &Env, error: &InputError, retry: Option<Callback<()>>, dismiss: Callback<()>, has_game: bool) -> Html {
    let lang = env.lang;
    let way_on = if has_game { words::keep_game(lang) } else { words::open_standard(lang) };
    html! {
        <div class={classes!("refusal", Tone::Bad.class())}>
            <p role="alert">{ error.say(lang) }</p>
            <div class="row">
                { retry.map(|retry| Button::new(words::leave_out(lang, &error.option), retry).view()).unwrap_or_default() }
                { Button::new(way_on, dismiss).view() }
            </div>
        </div>
    }
}
