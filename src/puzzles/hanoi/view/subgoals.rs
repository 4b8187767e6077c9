//! Small pictures of the positions that the best way must pass, from now to the largest disc's move.

use super::board::colour_at;
use crate::i18n::{Lang, grouped};
use crate::model::Point;
use crate::puzzles::hanoi::Peg;
use crate::puzzles::hanoi::play::{Subgoals, words};
use crate::ui::svg;
use yew::Html;

const PICTURES: usize = 4;
const PICTURE: Point = [100.0, 104.0];
const FLOOR: f64 = 64.0;
/// A count of moves with more digits does not fit under its picture.
const LATEST_NUMBERED: u128 = 99_999;

pub fn draw(Subgoals(subgoals): &Subgoals, lang: Lang) -> Html {
    let mut shapes = Vec::new();
    let shown = subgoals.iter().take(1).chain(subgoals.iter().skip(1 + subgoals.len().saturating_sub(PICTURES)));
    let count = subgoals.len().min(PICTURES);
    for (place, subgoal) in (0..count).rev().zip(shown) {
        let (hanoi, left) = (&subgoal.ready, (place as f64 + (PICTURES - count) as f64 / 2.0) * PICTURE[0] + 5.0);
        let (column, discs) = ((PICTURE[0] - 10.0) / f64::from(hanoi.pegs()), f64::from(hanoi.discs()));
        let x = |peg: Peg| left + (f64::from(peg.0) + 0.5) * column;
        let thickness = (40.0 / discs).min(10.0);
        shapes.push(svg::rect("backdrop", [left - 2.0, 0.0], [PICTURE[0] - 6.0, FLOOR + 6.0], 6.0));
        shapes.push(svg::rect("wood", [left, FLOOR], [PICTURE[0] - 10.0, 2.0], 1.0));
        for disc in 1..=hanoi.discs() {
            let (peg, largeness) = (hanoi.stacks().peg_of(disc), f64::from(disc - 1) / (discs.max(3.0) - 1.0));
            let centre = [x(peg), FLOOR - (f64::from(hanoi.stacks().level(disc, peg)) + 0.5) * thickness];
            let size = [column * (0.35 + 0.6 * largeness), thickness];
            shapes.push(svg::filled(colour_at(largeness), svg::tile("disc thin", centre, size, 3.0)));
        }
        let from = hanoi.stacks().peg_of(subgoal.disc);
        shapes.push(svg::arrow("way", [x(from), 22.0], [(x(from) + x(subgoal.to)) / 2.0, -6.0], [x(subgoal.to), 22.0]));
        let when = match subgoal.after {
            0 => words::now(lang).into(),
            1..LATEST_NUMBERED => words::at_move(lang, grouped(subgoal.after + 1)),
            _ => "…".into(),
        };
        let middle = left + PICTURE[0] / 2.0 - 5.0;
        shapes.push(svg::text(
            "recurrence",
            [middle, FLOOR + 18.0],
            15.0,
            format!("{}: {from} → {}", subgoal.disc, subgoal.to),
        ));
        shapes.push(svg::text("", [middle, FLOOR + 34.0], 13.0, when));
    }
    svg::figure("steps", [PICTURES as f64 * PICTURE[0], PICTURE[1]], words::subgoals(lang), svg::all(shapes))
}
