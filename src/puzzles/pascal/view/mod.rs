//! Pascal's triangle on the page.

mod controls;
mod painter;
mod picture;
mod words;

use super::{Cell, LAST_ROW, MOST_ROWS_IN_VIEW, Triangle};
use crate::engine::work::Task;
use crate::engine::{Controls, Count, InputError, Options, Place, Playback, Transport};
use crate::ui::exact::Exact;
use crate::ui::parts::{Refusal, board_room, refusal_of, transport_key};
use crate::ui::viewport::{Gesture, Viewport};
use crate::ui::{Command, Env, Ui, Widget};
use painter::Painter;
use picture::Picture;
use yew::Html;

pub struct Explorer {
    triangle: Triangle,
    viewport: Viewport,
    /// The view is to be fitted to `triangle` again.
    needs_fitting: bool,
    exact: Option<Exact>,
    playback: Playback,
    building: Option<Building>,
    panel: Option<Panel>,
    painter: Painter,
}

/// The first rows, being filled in cell by cell.
#[derive(Clone, Copy)]
struct Building {
    built: Count,
    cells: Count,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Arrange,
    Why,
}

impl Explorer {
    /// The cell that is being explained.
    fn focus(&self) -> Option<Cell> {
        self.building.map_or(self.triangle.focus(), |building| building.built.checked_sub(1).map(Cell::with_index))
    }

    fn select(&mut self, cell: Option<Cell>) {
        self.playback.pause();
        (self.triangle.selected, self.building) = (cell, None);
    }

    /// Opens what `change` makes of the options. A refusal is worded for the field of `option`.
    fn edit(&mut self, option: &str, change: impl FnOnce(Options) -> Options) -> Refusal {
        let edited = Triangle::from_options(&change(self.triangle.to_options())).map(|triangle| {
            self.needs_fitting |= (triangle.selected, triangle.rows) != (self.triangle.selected, self.triangle.rows);
            self.triangle = triangle;
            self.select(triangle.selected);
        });
        refusal_of(option, edited)
    }

    /// The view's shorter side, which `rows` rows fill.
    fn side(&self) -> f64 {
        self.viewport.camera.size[0].min(self.viewport.camera.size[1])
    }

    /// Shows `rows` rows: the first ones, or those around a selected cell that is further down.
    fn fit(&mut self) {
        let (side, rows) = (self.side(), self.triangle.rows);
        let far = self.triangle.focus().filter(|cell| cell.row >= rows && self.building.is_none());
        self.viewport.camera.scale = side / rows as f64;
        self.viewport.camera.centre = far.map_or(Place::from_halves(0, rows.into()), Cell::centre);
    }

    fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Reset = gesture {
            self.command(Command::Reset);
        } else if let Some(place) = self.viewport.obey(gesture) {
            self.select(Cell::at(place));
        }
        if !self.needs_fitting {
            self.triangle.rows =
                ((self.side() / self.viewport.camera.scale).round() as u64).clamp(1, MOST_ROWS_IN_VIEW);
        }
    }

    fn move_cursor(&mut self, [right, down]: [i32; 2]) -> bool {
        let next = match self.focus() {
            // Going down keeps to the middle of the rows, a half cell to either side in turn.
            Some(Cell { row, col }) => {
                let lean = i128::from(down) * i128::from((row % 2 == 1) == (down > 0));
                Cell::nearest(i128::from(row) + i128::from(down), i128::from(col) + i128::from(right) + lean)
            }
            None => {
                let (row, col) = Cell::coordinates(self.viewport.camera.centre);
                Cell::nearest(row, col)
            }
        };
        self.select(Some(next));
        self.viewport.camera.reveal(next.centre());
        true
    }

    /// Before building has begun, the triangle stands whole.
    fn progress(&self) -> Building {
        let cells = Cell { row: self.triangle.rows, col: 0 }.index();
        self.building.unwrap_or(Building { built: cells, cells })
    }

    fn obey(&mut self, control: Transport) {
        let Building { built, cells } = self.progress();
        self.needs_fitting |= self.building.is_none();
        self.building = Some(Building { built: self.playback.obey(control, built, cells), cells });
    }

    fn build(&mut self) {
        self.select(None);
        self.obey(Transport::Toggle);
    }
}

impl Widget for Explorer {
    const NAME: &'static str = "pascal";
    const OPTIONS: &'static [&'static [&'static str]] = &[Triangle::OPTIONS];

    fn open(options: &Options) -> Result<Self, InputError> {
        let (triangle, (viewport, playback, painter)) = (Triangle::from_options(options)?, Default::default());
        Ok(Explorer {
            triangle,
            viewport,
            needs_fitting: true,
            exact: None,
            playback,
            building: None,
            panel: None,
            painter,
        })
    }

    fn to_options(&self) -> Options {
        self.triangle.to_options()
    }

    fn view(&self, ui: &Ui<Self>) -> Html {
        self.frame(ui).view(ui)
    }

    fn settle(&mut self, env: &Env) {
        let [width, height] = board_room(env, self.panel.is_some() && env.controls == Controls::Full);
        let (size, side_before) = ([width, height.min(width)].map(f64::floor), self.side());
        self.viewport.camera.size = size;
        self.viewport.camera.scale *= self.side() / side_before;
        self.viewport.scales = self.side() / MOST_ROWS_IN_VIEW as f64..=self.side();
        if std::mem::take(&mut self.needs_fitting) {
            self.fit();
        }
        // The middle of the view stays on the triangle, so it cannot be lost.
        let row = Cell::coordinates(self.viewport.camera.centre).0.clamp(0, LAST_ROW.into());
        self.viewport
            .camera
            .confine(Place::from_halves(-row - 2, 0), Place::from_halves(row + 2, 2 * i128::from(LAST_ROW) + 2));
        match self.focus().filter(|_| !self.playback.is_playing()) {
            Some(cell) => self.exact.get_or_insert_with(|| Exact::new(cell.formula())).follow(cell.formula(), env),
            None => self.exact = None,
        }
        self.painter.show(Picture::of(self, env));
    }

    fn rendered(&mut self, _: &Env) {
        self.painter.paint(&self.viewport.node);
    }

    fn is_animating(&self) -> bool {
        self.playback.is_playing() || self.painter.needs_frames()
    }

    fn tick(&mut self, seconds: f64) {
        if let Some(Building { built, cells }) = &mut self.building {
            *built = self.playback.advance(seconds, *built, *cells);
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Hint => {}
            Command::Solve => self.build(),
            Command::Reset => {
                self.edit("", |options| options.without("row").without("col").without("rows"));
                self.needs_fitting = true;
            }
        }
    }

    fn shortcut(&mut self, key: &str, env: &Env) -> bool {
        transport_key(key).filter(|_| env.controls != Controls::None).inspect(|&control| self.obey(control)).is_some()
    }

    fn work(request: &[u8]) -> Option<Task<Vec<u8>>> {
        Exact::work(request)
    }
}
