//! Fibonacci numbers as they are explored, with no browser in them.

mod calls;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod lessons;
mod narration;
mod why;
pub mod words;

pub use calls::Tally;
pub use why::{Spiral, WorkChart};

use super::{Call, LARGEST_STEPPED, Method, Run};
use crate::engine::{Choice, Count, InputError, Options, Transport};
use crate::model::blocks::{Span, note, stepper};
use crate::model::calls::Calls;
use crate::model::exact::Exact;
use crate::model::jobs::{decode, encode};
use crate::model::lines::Execution;
use crate::model::screen::{OpenPanel, Stat, Status, panel_button};
use crate::model::stepper::Stepper;
use crate::model::{
    self, Action, Block, Board, Content, Context, Control, Env, Erased, Icon, Kind, Panel, Point, Screen, Style,
    TaskMode, Tone,
};
use crate::numbers::{Formula, LARGEST_FIBONACCI};
use std::rc::Rc;

/// Until the user picks a speed, a run takes about so many seconds, and no step is slower than one a second.
const WATCHABLE_SECONDS: f64 = 16.0;
/// Steps a second, above which the picture stays at the top of the tree, where it changes too slowly to flash.
const CALM_RATE: f64 = 8.0;

pub const KIND: Kind = Kind {
    name: "fibonacci",
    titles: [words::title, words::short_title],
    options: &[Run::OPTIONS, &["step"]],
    panels: &[Panel::Why],
    modes: &[TaskMode::Play],
    open: |options| Ok(Box::new(Explorer::open(options)?)),
    work: Exact::work,
    daily: |_| None,
    #[cfg(any(feature = "teaching", test))]
    lessons: lessons::ALL,
    #[cfg(not(any(feature = "teaching", test)))]
    lessons: &[],
};

struct Explorer {
    run: Run,
    stepper: Stepper,
    exact: Exact,
    /// Those of a student's program, while it is watched.
    calls: Option<Calls>,
    /// The lines of a run, where a lesson has given them.
    execution: Option<fn(Run) -> Rc<dyn Execution>>,
    panel: Option<Panel>,
}

#[derive(PartialEq)]
pub struct Scene {
    pub run: Run,
    pub step: Count,
    /// In an exercise, the call to point out.
    pub asked: Option<Call>,
    pub is_racing: bool,
    pub conceal: bool,
    /// Shown in place of the run.
    pub tally: Option<Tally>,
    pub room: Point,
}

impl Explorer {
    fn open(options: &Options) -> Result<Self, InputError> {
        let run = Run::from_options(options)?;
        let stepper = Stepper::from_options(options, run.steps())?;
        Ok(Explorer {
            run,
            stepper,
            exact: Exact::new(Formula::Fibonacci(run.n)),
            calls: None,
            execution: None,
            panel: None,
        })
    }

    fn start(&mut self, run: Run) {
        if run != self.run {
            self.run = run;
            self.calls = None;
            self.stepper.stand_at(0);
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
        let methods = if env.is_compact { Block::Dropdown(label, choices) } else { Block::Segments(label, choices) };
        vec![stepper(env, "n", "n", self.run.n, 0..=LARGEST_FIBONACCI), methods]
    }
}

impl Board for Explorer {
    fn setup(&self) -> Options {
        Options::default().with("n", self.run.n)
    }

    fn shows_program(&self) -> bool {
        self.calls.is_some()
    }
}

impl Content for Explorer {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Solve => {
                self.calls = None;
                let (cursor, length) = self.stepper.range(self.run.steps());
                self.stepper.playback.start(length - cursor);
            }
            Action::Restart => self.stepper.stand_at(0),
            Action::ShowPanel(panel) => self.panel = panel,
            Action::Edit(edit) => {
                if let Some(method) = edit.get::<Method>() {
                    self.start(Run { method: *method, ..self.run });
                }
            }
            action => {
                self.stepper.update(&action, self.run.steps());
                self.exact.update(&action, context);
            }
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, _: &mut Context) -> Result<(), InputError> {
        if field == "step" {
            self.stepper.update(&self.stepper.typed(text, self.run.steps())?, self.run.steps());
        } else {
            self.start(Run::from_options(&self.run.to_options().with(field, text))?);
        }
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        self.stepper
            .follow(self.execution.filter(|_| self.panel == Some(Panel::Code)).map(|execution| execution(self.run)));
        let (_, length) = self.stepper.range(self.run.steps());
        self.stepper.playback.suggest_pace((length as f64 / WATCHABLE_SECONDS).max(1.0));
        self.exact.follow(Formula::Fibonacci(self.run.n), context);
    }

    fn screen(&self, env: &Env) -> Screen {
        let (run, step, lang) = (self.run, self.stepper.step, env.lang);
        let is_playing = self.stepper.playback.is_playing();
        let conceal = env.conceal && step < run.steps();
        let (label, done) = match run.root() {
            Some(root) => (words::calls(lang), root.begun(step)),
            None => (words::rounds(lang), step),
        };
        let total = if conceal { Span::text("?") } else { Span::number(run.work()) };
        let is_racing = is_playing && self.stepper.playback.steps_per_second() > CALM_RATE;
        let status = match self.stepper.debugger.remark(lang) {
            _ if is_playing => words::playing(lang).into(),
            Some(remark) => remark,
            None => narration::status(run, step, lang),
        };
        let value = if conceal { self.exact.concealed() } else { self.exact.block(lang) };
        let blocks = |panel| match panel {
            Panel::Code | Panel::Program => Vec::new(),
            _ => why::blocks(run, conceal, env),
        };
        let stat = Stat { label, value: vec![Span::number(done), Span::text(" / "), total] };
        let play = Control::new(model::words::play(lang), Action::Transport(Transport::Toggle)).icon(Icon::Play);
        let tally = self.calls.as_ref().map(|calls| Tally::new(run.n, calls));
        let table = narration::table(run, step, env).into_iter().filter(|_| self.calls.is_none());
        Screen {
            stats: vec![self.calls.as_ref().map_or(stat, |calls| calls.stat(lang))],
            tools: vec![Control::bare(Icon::Save, model::words::save_picture(lang), Action::SavePicture)],
            scene: Some(Erased::new(Scene { run, step, asked: None, is_racing, conceal, tally, room: env.room })),
            is_finished: step > 0 && step == run.steps(),
            status: Status::new(status, Tone::Plain),
            readout: Some([value].into_iter().chain(table).collect()),
            actions: self.settings(env),
            playbar: Some(self.stepper.playbar(run.steps(), env).leading()),
            prelude: vec![Block::Button(play.style(Style::Primary).enabled(run.steps() > 0))],
            tabs: env.tabs().map(|panel| panel_button(panel, self.panel, lang)).collect(),
            panel: self.panel.map(|panel| OpenPanel::new(panel, blocks(panel), lang)),
            about: vec![Block::Section(model::words::how_to_play(lang), vec![note(words::rules(lang))])],
            ..Screen::default()
        }
    }

    fn is_animating(&self) -> bool {
        self.stepper.playback.is_playing()
    }

    fn options(&self) -> Options {
        self.stepper.write(self.run.to_options())
    }

    fn panel(&self) -> Option<Panel> {
        self.panel
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&(self.run.to_options(), self.stepper.saved(), self.panel))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (options, stepper, panel) = decode(snapshot)?;
        *self = Explorer { panel, execution: self.execution, ..Explorer::open(&options).ok()? };
        self.stepper = Stepper::resumed(stepper, self.run.steps());
        Some(())
    }
}
