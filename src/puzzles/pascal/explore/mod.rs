//! Pascal's triangle as it is explored, with no browser in it.

mod calls;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod lessons;
pub mod run;
mod scene;
mod screen;
mod stepping;
mod view;
pub mod words;

pub use scene::{Legend, Scene};

use super::{Cell, LAST_ROW, Pattern, Triangle};
use crate::engine::{InputError, Options, Transport, text};
use crate::model::blocks::Example;
use crate::model::calls::Calls;
use crate::model::exact::Exact;
use crate::model::jobs::{decode, encode};
use crate::model::lines::Execution;
use crate::model::stepper::Stepper;
use crate::model::viewport::{ViewAction, Viewport};
use crate::model::{Action, Board, Content, Context, Env, Kind, Panel, Screen, TaskMode};
use run::{Method, Run};
use std::rc::Rc;
use stepping::Building;

const EXAMPLES: &[Example] = &[
    Example { name: words::sierpinski, options: &[("mod", "2"), ("rows", "128")] },
    Example { name: words::hockey_stick, options: &[("row", "8"), ("col", "3"), ("pattern", "hockey-stick")] },
    Example { name: words::five_thousand, options: &[("mod", "6"), ("rows", "5000")] },
    Example {
        name: words::a_trillion,
        options: &[("row", "1000000000000"), ("col", "40"), ("mod", "5"), ("rows", "100")],
    },
];

pub const KIND: Kind = Kind {
    name: "pascal",
    titles: [words::title, words::short_title],
    options: &[Triangle::OPTIONS, &["at", "method", "step"]],
    panels: &[Panel::Arrange, Panel::Why],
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
    triangle: Triangle,
    /// The cell in the middle of the view, where that is not where `triangle` alone would put it.
    at: Option<Cell>,
    viewport: Viewport,
    needs_fitting: bool,
    exact: Option<Exact>,
    method: Method,
    stepper: Stepper,
    /// `None` while the triangle stands whole, and no method has begun.
    building: Option<Building>,
    /// Those of a student's program, while it is watched.
    calls: Option<Calls>,
    /// The lines of a run, where a lesson has given them.
    execution: Option<fn(Run) -> Rc<dyn Execution>>,
    /// Whether anything has been shown yet.
    is_new: bool,
    panel: Option<Panel>,
}

impl Explorer {
    fn open(options: &Options) -> Result<Self, InputError> {
        let mut explorer = Explorer {
            triangle: Triangle::from_options(options)?,
            at: options.given("at").map(read_cell).transpose()?,
            viewport: Viewport::default(),
            needs_fitting: true,
            exact: None,
            method: options.choice("method")?,
            stepper: Stepper::default(),
            building: None,
            calls: None,
            execution: None,
            is_new: true,
            panel: None,
        };
        if options.given("rows").is_none() && explorer.at.is_none() {
            explorer.make_room_for_pattern();
        }
        if options.given("step").is_some() {
            explorer.building = Some(explorer.building_for_cell());
            explorer.stepper = Stepper::from_options(options, explorer.steps())?;
            explorer.is_new = false;
        }
        Ok(explorer)
    }

    fn set(&mut self, triangle: Triangle) {
        let before = std::mem::replace(&mut self.triangle, triangle);
        self.stop_building();
        self.needs_fitting = true;
        if (before.selected, before.pattern) != (triangle.selected, triangle.pattern) && triangle.focus().is_some() {
            self.at = None;
            if before.rows == triangle.rows {
                self.make_room_for_pattern();
            }
        }
    }

    fn show_afresh(&mut self, options: &Options) {
        if let Ok(fresh) = Explorer::open(options) {
            *self = Explorer {
                panel: self.panel,
                is_new: false,
                stepper: self.stepper.clone(),
                execution: self.execution,
                ..fresh
            };
            self.stop_building();
        }
    }
}

fn read_cell(written: &str) -> Result<Cell, InputError> {
    let tidied = text::tidy(written);
    let numbers: Option<Vec<u128>> = text::items(&tidied).take(3).map(text::whole_number).collect();
    let cause = |lang| words::not_a_cell(lang, text::excerpt(written));
    match numbers.as_deref() {
        Some(&[row, _]) if row > LAST_ROW.into() => Err(InputError::limit("at", cause)),
        Some(&[row, col]) if col <= row => Ok(Cell { row: row as u64, col: col as u64 }),
        _ => Err(InputError::invalid("at", cause)),
    }
}

impl Board for Explorer {
    fn setup(&self) -> Options {
        self.triangle.to_options()
    }

    fn shows_program(&self) -> bool {
        self.calls.is_some()
    }
}

impl Content for Explorer {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Pointer(pointer) => self.point(pointer),
            Action::Cursor(by) => self.move_cursor(by),
            Action::View(ViewAction::Reset) | Action::Restart => {
                let options = self.triangle.to_options().with_choice("method", self.method);
                self.show_afresh(&options.without("row").without("col").without("rows"));
            }
            Action::View(action) => self.move_view(action),
            Action::Transport(_) | Action::Tick(_) | Action::StepOver | Action::ByStep(_) | Action::WholeListing(_) => {
                self.step(&action)
            }
            Action::Solve => {
                self.stop_building();
                self.step(&Action::Transport(Transport::Toggle));
            }
            Action::ShowPanel(panel) => self.panel = panel,
            Action::Example(index) => {
                if let Some(example) = EXAMPLES.get(index) {
                    self.show_afresh(&example.options());
                }
            }
            Action::Edit(edit) => {
                if let Some(pattern) = edit.get::<Pattern>() {
                    self.set(Triangle { pattern: *pattern, ..self.triangle });
                } else if let Some(method) = edit.get::<Method>() {
                    self.choose(*method);
                }
            }
            action => {
                if let Some(exact) = &mut self.exact {
                    exact.update(&action, context);
                }
            }
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, _: &mut Context) -> Result<(), InputError> {
        if field == "step" {
            self.step(&self.stepper.typed(text, self.steps())?);
            return Ok(());
        }
        if field == "method" {
            self.choose(Options::from([(field, text)]).choice(field)?);
            return Ok(());
        }
        let mut options = self.triangle.to_options().with(field, text);
        // Row and column may come in either order, so the other gives way until it is typed too.
        let (row, col) = (options.number("row", 0..=LAST_ROW)?, options.number("col", 0..=LAST_ROW)?);
        if col > row {
            let (other, value) = if field == "col" { ("row", col) } else { ("col", row) };
            options.set(other, value.map(|value| value.to_string()).unwrap_or_default());
        }
        self.set(Triangle::from_options(&options)?);
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_new) && context.env.conceal {
            self.stop_short();
        }
        self.follow_run();
        self.settle_view(context.env.room);
        match self.focus().filter(|_| self.building.is_none()) {
            Some(cell) => self.exact.get_or_insert_with(|| Exact::new(cell.formula())).follow(cell.formula(), context),
            None => self.exact = None,
        }
    }

    fn screen(&self, env: &Env) -> Screen {
        self.describe(env)
    }

    fn is_animating(&self) -> bool {
        self.stepper.playback.is_playing()
    }

    fn options(&self) -> Options {
        let options = self.with_step(self.triangle.to_options().with_choice("method", self.method));
        match self.at {
            Some(Cell { row, col }) => options.with("rows", self.triangle.rows).with("at", format!("{row},{col}")),
            None if self.triangle.pattern != Pattern::None => options.with("rows", self.triangle.rows),
            None => options,
        }
    }

    fn panel(&self) -> Option<Panel> {
        self.panel
    }

    fn snapshot(&self, _: usize) -> Vec<u8> {
        encode(&(self.options().without("step"), self.building, self.panel, self.stepper.saved()))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (options, building, panel, stepper) = decode(snapshot)?;
        *self =
            Explorer { building, panel, is_new: false, execution: self.execution, ..Explorer::open(&options).ok()? };
        self.stepper = Stepper::resumed(stepper, self.steps());
        Some(())
    }
}
