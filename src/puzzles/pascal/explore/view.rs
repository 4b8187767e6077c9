//! Which part of the triangle is in view, and the gestures that change it.

use super::Explorer;
use crate::engine::{Camera, Place};
use crate::model::Point;
use crate::model::pointer::Pointer;
use crate::model::viewport::ViewAction;
use crate::puzzles::pascal::{Cell, DEFAULT_ROWS, LAST_ROW, MOST_ROWS_IN_VIEW, Pattern};

/// For the rows' numbers on either side, and the columns' numbers below.
pub const LABEL_ROOM: Point = [48.0, 22.0];
/// A pattern that ends above this row is shown whole.
const MOST_ROWS_FOR_A_PATTERN: u64 = 64;
/// Pixels to a cell, below which a finger cannot find the same cell twice.
const TAPPABLE_SCALE: f64 = 10.0;

/// In which the usual rows show their numbers of three digits.
const LEGIBLE_HEIGHT: f64 = 270.0;

impl Explorer {
    /// The length that `rows` rows fill. A panel may hide the lower ones, but never shrinks their numbers away.
    fn side(&self) -> f64 {
        let [width, height] = self.viewport.camera.size;
        let least = if self.panel.is_some() { LEGIBLE_HEIGHT } else { 0.0 };
        (width - LABEL_ROOM[0]).min((height - LABEL_ROOM[1]).max(least))
    }

    pub(super) fn make_room_for_pattern(&mut self) {
        let Some(cell) = self.triangle.focus().filter(|_| self.triangle.pattern != Pattern::None) else { return };
        let needed = 1 + if self.triangle.pattern == Pattern::Fibonacci { cell.row + cell.col } else { cell.row };
        if needed <= MOST_ROWS_FOR_A_PATTERN && !(needed..=MOST_ROWS_FOR_A_PATTERN).contains(&self.triangle.rows) {
            self.triangle.rows = needed.max(DEFAULT_ROWS);
        }
    }

    /// Without `at`: the first rows, or those around a chosen cell that is further down.
    fn fitted(&self, at: Option<Cell>) -> Camera {
        let chosen = self.triangle.focus().map(|cell| self.triangle.pattern.total_cell(cell).unwrap_or(cell));
        let far = chosen.filter(|cell| cell.row >= self.triangle.rows && self.building.is_none());
        let centre = at.or(far).map_or(Place::default(), Cell::centre);
        confined(Camera { centre, scale: self.side() / self.triangle.rows as f64, size: self.viewport.camera.size })
    }

    pub(super) fn settle_view(&mut self, [width, height]: Point) {
        let size = [width.floor(), height.min(1.1 * width).floor()];
        if std::mem::take(&mut self.needs_fitting) || size != self.viewport.camera.size {
            self.viewport.camera.size = size;
            self.viewport.scales = self.side() / MOST_ROWS_IN_VIEW as f64..=self.side();
            self.viewport.camera = self.fitted(self.at);
        }
        let is_cropped = self.side() > size[1] - LABEL_ROOM[1];
        if let Some(cell) = self.focus().filter(|_| is_cropped && self.at.is_none() && !self.viewport.is_pressed()) {
            self.reveal(cell);
        }
    }

    /// Makes the options describe what the camera now shows.
    fn follow_camera(&mut self) {
        self.viewport.camera = confined(self.viewport.camera);
        self.triangle.rows = ((self.side() / self.viewport.camera.scale).round() as u64).clamp(1, MOST_ROWS_IN_VIEW);
        let (camera, usual) = (self.viewport.camera, self.fitted(None));
        let [x, y] = camera.pixel_of(usual.centre);
        let is_usual =
            (x - camera.size[0] / 2.0).abs().max((y - camera.size[1] / 2.0).abs()) <= camera.scale.max(2.0) / 2.0;
        self.at = (!is_usual).then(|| middle(&camera));
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if let Some(point) = self.viewport.point(pointer) {
            let cell = Cell::at(self.viewport.camera.place_at(point));
            // This is how to pan without dragging.
            let is_again = cell == self.triangle.selected || self.viewport.camera.scale < TAPPABLE_SCALE;
            if let Some(cell) = cell.filter(|_| is_again && self.building.is_none()) {
                self.viewport.camera.centre = cell.centre();
            }
            self.select(cell);
        }
        self.follow_camera();
    }

    pub(super) fn move_view(&mut self, action: ViewAction) {
        let [x, y] = self.viewport.camera.pixel_of(Place::default());
        let shows_apex = y > -1.0 && (0.0..self.viewport.camera.size[0]).contains(&x);
        self.viewport.update(match action {
            ViewAction::Zoom(factor, about) if shows_apex && (about.is_none() || factor < 1.0) => {
                ViewAction::Zoom(factor, Some([x, y]))
            }
            _ => action,
        });
        self.follow_camera();
    }

    pub(super) fn move_cursor(&mut self, [right, down]: [i32; 2]) {
        let next = match self.focus() {
            // Going down keeps to the middle of the rows, a half cell to either side in turn.
            Some(Cell { row, col }) => {
                let lean = i128::from(down) * i128::from((row % 2 == 1) == (down > 0));
                Cell::nearest(i128::from(row) + i128::from(down), i128::from(col) + i128::from(right) + lean)
            }
            None => middle(&self.viewport.camera),
        };
        self.select(Some(next));
        self.reveal(next);
        self.follow_camera();
    }

    fn reveal(&mut self, cell: Cell) {
        // The lowest strip of the view is under the columns' numbers.
        self.viewport.camera.size[1] -= 2.0 * LABEL_ROOM[1];
        if cell.row > middle(&self.viewport.camera).row {
            self.viewport.camera.reveal(cell.centre());
        }
        self.viewport.camera.size[1] += 2.0 * LABEL_ROOM[1];
        self.viewport.camera.reveal(cell.centre());
    }
}

fn middle(camera: &Camera) -> Cell {
    let (row, col) = Cell::coordinates(camera.centre);
    Cell::nearest(row, col)
}

/// The apex never sinks below the top, and the middle stays on the triangle, so it cannot be lost.
fn confined(mut camera: Camera) -> Camera {
    let apex = camera.pixel_of(Place::default())[1];
    if apex > 0.0 {
        camera.pan([0.0, -apex]);
    }
    let row = Cell::coordinates(camera.centre).0.clamp(0, LAST_ROW.into());
    camera.confine(Place::from_halves(-row - 2, 0), Place::from_halves(row + 2, 2 * i128::from(LAST_ROW) + 2));
    camera
}
