//! What a touch or a key on the board means.

use super::editing::{Brush, Edit};
use super::layout::Layout;
use crate::model::Point;
use crate::model::play::{Gestures, Intent, Scene, Spot};
use crate::puzzles::knight::{Knight, Square};

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Spot(square.x, square.y)
    }
}

impl From<Spot> for Square {
    fn from(Spot(x, y): Spot) -> Self {
        Square::new(x, y)
    }
}

impl Gestures for Knight {
    type Spot = Square;

    fn spot_at(scene: &Scene<Knight>, point: Point) -> Option<Square> {
        let board = scene.position.board();
        if scene.position.is_for_hand() {
            return Layout::of(scene).square_at(point);
        }
        let [x, down] = scene.stage.camera.place_at(point).halves().map(|halves| halves.div_euclid(2));
        let square = Square::new(x.try_into().ok()?, (i128::from(board.height) - 1 - down).try_into().ok()?);
        board.holds(square).then_some(square)
    }

    fn neighbour(scene: &Scene<Knight>, square: Option<Square>, [right, down]: [i32; 2]) -> Square {
        let board = scene.position.board();
        let from = square.or(scene.position.here()).unwrap_or_default();
        let (x, y) = (from.x.saturating_add_signed(right as i16), from.y.saturating_add_signed(-down as i16));
        Square::new(x.min(board.width - 1), y.min(board.height - 1))
    }

    fn can_lift(scene: &Scene<Knight>, square: Square) -> bool {
        scene.position.here() == Some(square) && scene.position.is_for_hand()
    }

    fn tap(scene: &Scene<Knight>, square: Square) -> Intent<Knight> {
        match scene.position.here() {
            _ if scene.stage.arranging => Intent::Edit(Edit::Mark(scene.editor.brush, square)),
            Some(here) if here == square => Intent::Lift,
            Some(_) => Intent::Move(square),
            None => match Knight::new(scene.position.board().clone(), Some(square)) {
                Ok(placed) => Intent::Place(placed),
                Err(error) => Intent::Refuse(error.into_cause()),
            },
        }
    }

    fn put(scene: &Scene<Knight>, from: Square, to: Square) -> Intent<Knight> {
        match scene.stage.arranging {
            _ if from == to => Intent::Nothing,
            true => Intent::Edit(Edit::Mark(Brush::Start, to)),
            false => Intent::Move(to),
        }
    }

    fn ends(&self, to: Square) -> [Square; 2] {
        [self.here().unwrap_or(to), to]
    }

    fn watched_grid(&self) -> Option<[u16; 2]> {
        (!self.is_for_hand()).then(|| [self.board().width, self.board().height])
    }
}
