//! The queens as they are played: edits, gestures and narration, with no browser in them.

use super::{Optimal, Queens, SIZES, Square, words};
use crate::engine::{Game, InputError, Options};
use crate::i18n::Lang;
use crate::model::blocks::{Example, note, stepper};
use crate::model::play::{Edited, Editing, Gestures, Intent, Narration, Playable, Scene, Spot, Stage};
use crate::model::{Block, Env, Kind, Point};
use fastrand::Rng;

pub const KIND: Kind = Kind::played::<Queens>();

impl Playable for Queens {
    const TITLES: [fn(Lang) -> &'static str; 2] = [words::title, words::short_title];
}

/// The side of a square, as it is drawn.
pub fn cell(scene: &Scene<Queens>) -> f64 {
    let [width, height] = scene.stage.room;
    width.min(height) / f64::from(scene.position.size)
}

impl From<Square> for Spot {
    fn from(Square { column, row }: Square) -> Spot {
        Spot(column.into(), row.into())
    }
}

impl From<Spot> for Square {
    fn from(Spot(column, row): Spot) -> Square {
        Square { column: column as u8, row: row as u8 }
    }
}

impl Editing for Queens {
    type Editor = ();
    /// The square that gains or loses a queen.
    type Edit = Square;

    const EXAMPLES: &'static [Example] = &[
        Example { name: words::eight_queens, options: &[] },
        Example { name: words::bad_corner, options: &[("size", "4"), ("queens", "a1")] },
    ];

    fn form(&self, _: &(), env: &Env) -> Vec<Block> {
        vec![stepper(env, "size", words::size(env.lang), self.size.into(), SIZES)]
    }

    fn edit(&self, square: &Square, _: &mut (), _: &mut Rng) -> Result<Edited<Queens>, InputError> {
        let mut squares = self.placed.clone();
        squares.retain(|queen| queen != square);
        if squares.len() == self.placed.len() {
            squares.push(*square);
        }
        Ok(Queens::new(self.size, &squares)?.into())
    }

    fn submit(&self, field: &str, text: &str, _: &mut (), _: &mut Rng) -> Result<Edited<Queens>, InputError> {
        let size =
            Options::from([(field, text)]).number(field, SIZES)?.ok_or_else(|| InputError::missing(field))? as u8;
        let mut squares = self.placed.clone();
        squares.retain(|queen| queen.column.max(queen.row) < size);
        Ok(Queens::new(size, &squares)?.into())
    }
}

impl Gestures for Queens {
    type Spot = Square;

    fn spot_at(scene: &Scene<Queens>, point: Point) -> Option<Square> {
        let size = scene.position.size;
        let [across, down] = point.map(|length| length / cell(scene));
        let is_on_board = [across, down].iter().all(|count| (0.0..f64::from(size)).contains(count));
        is_on_board.then(|| Square { column: across as u8, row: size - 1 - down as u8 })
    }

    fn neighbour(scene: &Scene<Queens>, spot: Option<Square>, [right, down]: [i32; 2]) -> Square {
        let Square { column, row } = spot.unwrap_or(Square { column: 0, row: 0 });
        let shifted = |line: u8, by: i32| (i32::from(line) + by).clamp(0, i32::from(scene.position.size) - 1) as u8;
        Square { column: shifted(column, right), row: shifted(row, -down) }
    }

    fn tap(scene: &Scene<Queens>, square: Square) -> Intent<Queens> {
        if scene.stage.arranging { Intent::Edit(square) } else { Intent::Move(square) }
    }

    fn ends(&self, square: Square) -> [Square; 2] {
        [square; 2]
    }
}

impl Narration for Queens {
    fn task(&self, lang: Lang) -> String {
        words::task(lang, self.size)
    }

    fn rules(&self, lang: Lang) -> String {
        words::rules(lang).into()
    }

    fn invitation(scene: &Scene<Queens>, lang: Lang) -> String {
        if scene.stage.arranging { words::invitation_to_arrange(lang) } else { words::invitation(lang) }.into()
    }

    fn describe(scene: &Scene<Queens>, square: Square, lang: Lang) -> String {
        if scene.position.placed.contains(&square) { words::queen_on(lang, square) } else { square.to_string() }
    }

    fn narrate(&self, square: Square, _: &Stage, lang: Lang) -> String {
        words::queen_on(lang, square)
    }

    fn advice(&self, square: Square, _: &Stage, lang: Lang) -> String {
        words::hint(lang, square)
    }

    fn still_solvable(&self, lang: Lang) -> Option<&'static str> {
        Some(words::still_solvable(lang))
    }

    fn method_name(_: Optimal, lang: Lang) -> &'static str {
        words::backtracking(lang)
    }

    fn why(_: &Game<Queens>, _: &Scene<Queens>, lang: Lang) -> Vec<Block> {
        vec![note(words::why(lang))]
    }
}
