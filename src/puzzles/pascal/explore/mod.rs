//! Pascal's triangle as it is explored, with no browser in it.

mod scene;
mod screen;
mod view;
pub mod words;

pub use scene::{Legend, Scene};

use super::{Cell, LAST_ROW, Pattern, Triangle};
use crate::engine::{Count, InputError, Options, Playback, Transport, text};
use crate::model::blocks::Example;
use crate::model::exact::Exact;
use crate::model::jobs::{decode, encode};
use crate::model::viewport::{ViewAction, Viewport};
use crate::model::{Action, Content, Context, Env, Kind, Panel, Screen, playbar};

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
    options: &[Triangle::OPTIONS, &["at"]],
    panels: &[Panel::Arrange, Panel::Code, Panel::Why],
    open: |options| Ok(Box::new(Explorer::open(options)?)),
    work: Exact::work,
};

struct Explorer {
    triangle: Triangle,
    /// The cell in the middle of the view, where that is not where `triangle` alone would put it.
    at: Option<Cell>,
    viewport: Viewport,
    needs_fitting: bool,
    exact: Option<Exact>,
    playback: Playback,
    building: Option<Building>,
    /// Whether anything has been shown yet.
    is_new: bool,
    panel: Option<Panel>,
}

/// The first rows, being filled in cell by cell.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
struct Building {
    built: Count,
    cells: Count,
}

impl Explorer {
    fn open(options: &Options) -> Result<Self, InputError> {
        let mut explorer = Explorer {
            triangle: Triangle::from_options(options)?,
            at: options.given("at").map(read_cell).transpose()?,
            viewport: Viewport::default(),
            needs_fitting: true,
            exact: None,
            playback: Playback::default(),
            building: None,
            is_new: true,
            panel: None,
        };
        if options.given("rows").is_none() && explorer.at.is_none() {
            explorer.make_room_for_pattern();
        }
        Ok(explorer)
    }

    /// The cell that is being explained.
    fn focus(&self) -> Option<Cell> {
        match self.building {
            Some(building) => self.triangle.selected.or(building.built.checked_sub(1).map(Cell::with_index)),
            None => self.triangle.focus(),
        }
    }

    /// Building goes on, so a cell that it has not reached cannot be chosen.
    fn select(&mut self, cell: Option<Cell>) {
        self.building.take_if(|building| building.built == building.cells);
        let built = self.building.map_or(Count::MAX, |building| building.built);
        self.triangle.selected = cell.filter(|cell| cell.index() < built);
    }

    fn set(&mut self, triangle: Triangle) {
        let before = std::mem::replace(&mut self.triangle, triangle);
        self.playback.pause();
        self.building = None;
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
            *self = Explorer { panel: self.panel, is_new: false, playback: self.playback.clone(), ..fresh };
            self.playback.pause();
        }
    }

    /// Before building has begun, the triangle stands whole.
    fn progress(&self) -> Building {
        let cells = Cell { row: self.triangle.rows, col: 0 }.index();
        self.building.unwrap_or(Building { built: cells, cells })
    }

    fn transport(&mut self, control: Transport) {
        if let Transport::Speed(speed) = control {
            return self.playback.choose_speed(speed);
        }
        let Building { built, cells } = self.progress();
        if self.building.is_none() {
            self.at = None;
            self.needs_fitting = true;
        }
        self.triangle.selected = None;
        self.building = Some(Building { built: self.playback.apply(control, built, cells), cells });
    }

    /// Leaves the chosen cell still to be built, or with none, the whole triangle.
    fn stop_short(&mut self) {
        let built = self.triangle.focus().map_or(0, Cell::index);
        self.building = Some(Building { built, cells: self.progress().cells.max(built + 1) });
    }

    /// The first cells come slowly enough to follow, and the pace grows with what is built.
    fn pace(&self) -> f64 {
        let built = self.building.map_or(0.0, |building| building.built as f64);
        (built / if built < 100.0 { 6.0 } else { 2.0 }).max(2.0)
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

impl Content for Explorer {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Pointer(pointer) => self.point(pointer),
            Action::Cursor(by) => self.move_cursor(by),
            Action::View(ViewAction::Reset) | Action::Restart => {
                self.show_afresh(&self.triangle.to_options().without("row").without("col").without("rows"));
            }
            Action::View(action) => self.move_view(action),
            Action::Transport(control) => self.transport(control),
            Action::Solve => {
                self.playback.pause();
                self.building = None;
                self.transport(Transport::Toggle);
            }
            Action::Tick(seconds) => {
                if let Some(Building { built, cells }) = &mut self.building {
                    *built = self.playback.advance(seconds, *built, *cells);
                }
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
            self.transport(playbar::typed_step(text, self.progress().cells)?);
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
        self.playback.suggest_pace(self.pace());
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
        self.playback.is_playing()
    }

    fn options(&self) -> Options {
        let options = self.triangle.to_options();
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
        encode(&(self.options(), self.building, self.panel, self.playback.chosen_speed()))
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        let (options, building, panel, speed): (Options, Option<Building>, _, Option<usize>) = decode(snapshot)?;
        *self = Explorer { building, panel, is_new: false, ..Explorer::open(&options).ok()? };
        if let Some(speed) = speed {
            self.playback.choose_speed(speed);
        }
        Some(())
    }
}
