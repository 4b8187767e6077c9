//! Fibonacci numbers as they are explored, with no browser in them.

mod narration;
mod why;
pub mod words;

pub use why::{Spiral, WorkChart};

use super::{LARGEST_STEPPED, Method, Run};
use crate::engine::{Choice, Count, InputError, Options, Playback, Transport};
use crate::model::blocks::{Span, note, stepper};
use crate::model::exact::Exact;
use crate::model::jobs::{decode, encode};
use crate::model::playbar::{self, Playbar};
use crate::model::screen::{OpenPanel, Stat, Status, panel_button};
use crate::model::{
    self, Action, Block, Content, Context, Control, Env, Erased, Icon, Kind, Panel, Point, Screen, Tone,
};
use crate::numbers::{Formula, LARGEST_FIBONACCI};

/// Until the user picks a speed, a run takes about so many seconds, and no step is slower than one a second.
const WATCHABLE_SECONDS: f64 = 16.0;
/// Steps a second, above which the picture stays at the top of the tree, where it changes too slowly to flash.
const CALM_RATE: f64 = 8.0;

pub const KIND: Kind = Kind {
    name: "fibonacci",
    options: &[Run::OPTIONS],
    panels: &[Panel::Code, Panel::Why],
    open: |options| Ok(Box::new(Explorer::new(Run::from_options(options)?))),
    work: Exact::work,
};

struct Explorer {
    run: Run,
    step: Count,
    playback: Playback,
    exact: Exact,
    panel: Option<Panel>,
}

#[derive(PartialEq)]
pub struct Scene {
    pub run: Run,
    pub step: Count,
    pub is_racing: bool,
    pub conceal: bool,
    pub room: Point,
}

impl Explorer {
    fn new(run: Run) -> Self {
        let exact = Exact::new(Formula::Fibonacci(run.n));
        Explorer { run, step: 0, playback: Playback::default(), exact, panel: None }
    }

    fn transport(&mut self, control: Transport) {
        self.step = self.playback.apply(control, self.step, self.run.steps());
    }

    fn start(&mut self, run: Run) {
        if run != self.run {
            self.run = run;
            self.transport(Transport::Seek(0));
        }
    }

    fn settings(&self, env: &Env) -> Vec<Block> {
        let choice = |&(_, method): &(&str, Method)| {
            let is_too_long = self.run.n > LARGEST_STEPPED && method != Method::Doubling;
            Control::new(words::method_name(method, env.lang), Action::edit(method))
                .on(method == self.run.stepped())
                .unless(is_too_long.then(|| words::only_doubling(env.lang)))
        };
        let (label, choices) = (model::words::method(env.lang), Method::NAMED.iter().map(choice).collect());
        let methods = if env.is_cramped { Block::Dropdown(label, choices) } else { Block::Segments(label, choices) };
        vec![stepper(env, "n", "n", self.run.n, 0..=LARGEST_FIBONACCI), methods]
    }
}

impl Content for Explorer {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Transport(control) => self.transport(control),
            Action::Solve => self.playback.start(self.run.steps() - self.step),
            Action::Restart => self.transport(Transport::Seek(0)),
            Action::Tick(seconds) => self.step = self.playback.advance(seconds, self.step, self.run.steps()),
            Action::ShowPanel(panel) => self.panel = panel,
            Action::Edit(edit) => {
                if let Some(method) = edit.get::<Method>() {
                    self.start(Run { method: *method, ..self.run });
                }
            }
            action => self.exact.update(&action, context),
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, _: &mut Context) -> Result<(), InputError> {
        if field == "step" {
            self.transport(playbar::typed_step(text, self.run.steps())?);
        } else {
            self.start(Run::from_options(&self.run.to_options().with(field, text))?);
        }
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        self.playback.suggest_pace((self.run.steps() as f64 / WATCHABLE_SECONDS).max(1.0));
        self.exact.follow(Formula::Fibonacci(self.run.n), context);
    }

    fn screen(&self, env: &Env) -> Screen {
        let (run, step, lang) = (self.run, self.step, env.lang);
        let is_playing = self.playback.is_playing();
        let conceal = env.conceal && step < run.steps();
        let (label, done) = match run.root() {
            Some(root) => (words::calls(lang), root.begun(step)),
            None => (words::rounds(lang), step),
        };
        let total = if conceal { Span::text("?") } else { Span::number(run.work()) };
        let is_racing = is_playing && self.playback.steps_per_second() > CALM_RATE;
        let status = if is_playing { words::playing(lang).into() } else { narration::status(run, step, lang) };
        let value = if conceal { self.exact.concealed() } else { self.exact.block(lang) };
        let blocks = |panel| match panel {
            Panel::Code => narration::code(run, step, lang),
            _ => why::blocks(run, conceal, env),
        };
        Screen {
            stats: vec![Stat { label, value: vec![Span::number(done), Span::text(" / "), total] }],
            tools: vec![Control::bare(Icon::Save, model::words::save_picture(lang), Action::SavePicture)],
            scene: Some(Erased::new(Scene { run, step, is_racing, conceal, room: env.room })),
            status: Status::new(status, Tone::Plain),
            readout: Some([value].into_iter().chain(narration::table(run, step, env)).collect()),
            actions: self.settings(env),
            playbar: Some(Playbar::new(env, &self.playback, step, run.steps(), false).leading()),
            tabs: vec![panel_button(Panel::Code, self.panel, lang), panel_button(Panel::Why, self.panel, lang)],
            panel: self.panel.map(|panel| OpenPanel::new(panel, blocks(panel), lang)),
            about: vec![Block::Section(model::words::how_to_play(lang), vec![note(words::rules(lang))])],
            ..Screen::default()
        }
    }

    fn is_animating(&self) -> bool {
        self.playback.is_playing()
    }

    fn options(&self) -> Options {
        self.run.to_options()
    }

    fn panel(&self) -> Option<Panel> {
        self.panel
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&(self.options(), self.step, self.panel, self.playback.chosen_speed()))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (options, step, panel, speed): (Options, Count, _, Option<usize>) = decode(snapshot)?;
        *self = Explorer { panel, ..Explorer::new(Run::from_options(&options).ok()?) };
        self.transport(Transport::Seek(step));
        if let Some(speed) = speed {
            self.playback.choose_speed(speed);
        }
        Some(())
    }
}
