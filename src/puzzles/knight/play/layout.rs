//! Where the squares of a hand-played board go, in pixels.

use crate::model::Point;
use crate::model::play::Scene;
use crate::puzzles::knight::{Knight, Square};

/// For the files' letters and the ranks' numbers.
pub const MARGIN: f64 = 20.0;
const EDGE: f64 = 3.0;
/// A board that would need smaller squares than these scrolls instead, unless it is no larger than a chessboard.
const SMALLEST_SIDE: f64 = 15.0;
const SMALLEST_SIDE_OF_CHESSBOARD: f64 = 9.0;
const SCROLLING_SIDE: f64 = 26.0;
const LARGEST_SIDE: f64 = 130.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: Point,
    pub side: f64,
    pub width: u16,
    pub height: u16,
}

impl Layout {
    pub fn of(scene: &Scene<Knight>) -> Self {
        let (width, height) = (scene.position.board().width, scene.position.board().height);
        let squares = [width, height].map(f64::from);
        let [across, down] = [0, 1].map(|axis| (scene.stage.room[axis] - MARGIN - EDGE) / squares[axis]);
        let fitting = across.min(down).floor();
        let smallest = if width.max(height) <= 8 { SMALLEST_SIDE_OF_CHESSBOARD } else { SMALLEST_SIDE };
        let side = if fitting < smallest { SCROLLING_SIDE } else { fitting.min(LARGEST_SIDE) };
        Layout { size: squares.map(|count| count * side + MARGIN + EDGE), side, width, height }
    }

    pub fn centre(&self, square: Square) -> Point {
        [
            MARGIN + (f64::from(square.x) + 0.5) * self.side,
            EDGE + (f64::from(self.height) - f64::from(square.y) - 0.5) * self.side,
        ]
    }

    pub fn square_at(&self, [x, y]: Point) -> Option<Square> {
        let (file, rank) = ((x - MARGIN) / self.side, f64::from(self.height) - (y - EDGE) / self.side);
        let is_on = (0.0..f64::from(self.width)).contains(&file) && (0.0..f64::from(self.height)).contains(&rank);
        is_on.then(|| Square::new(file as u16, rank as u16))
    }
}
