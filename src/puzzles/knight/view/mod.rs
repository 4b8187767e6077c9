//! The knight's board on the page: SVG for a board that is played by hand, and a canvas for a larger one.

mod arrange;
mod drawing;
mod large;
mod layout;
mod why;
mod words;

use super::{Goal, Knight, LONGEST_SIDE_BY_HAND, Method, Square};
use crate::engine::Verdict;
use crate::i18n::{Lang, Phrase, grouped};
use crate::ui::parts::Lesson;
use crate::ui::play::{Board, Deed, Play, Scene};
use crate::ui::svg::Point;
use crate::ui::{Env, Ui};
use arrange::Brush;
use large::LargeBoard;
use layout::Layout;
use yew::Html;

/// The piece, in a square of side 100.
const KNIGHT: &str = "M31 78c0-13 16-17 18-30-4 4-9 6-14 6l-6 6c-5 4-14-2-12-8l13-23 1-13 9 6 6-9 5 10c20 4 26 26 23 55z\
                      m-3 3h49a4 4 0 0 1 4 4v4H24v-4a4 4 0 0 1 4-4z";

#[derive(Default)]
pub struct Chessboard {
    brush: Brush,
    shows_exits: bool,
    large: LargeBoard,
    /// The square that a board wider than the page was last scrolled to.
    revealed: Option<Square>,
}

/// The squares that show why no tour is left.
fn culprits(scene: &Scene<Chessboard>) -> &[Square] {
    match scene.game.answer() {
        Some(Verdict::Impossible(reason)) if scene.shows_answers() && !scene.playback.is_playing() => &reason.squares,
        _ => &[],
    }
}

fn describe_board(knight: &Knight, lang: Lang) -> String {
    let board = knight.board();
    let whereabouts = knight.here().map_or_else(
        || words::unplaced(lang).into(),
        |here| {
            let jumps: Vec<Square> = board.jumps(here).filter(|&to| knight.check(to).is_ok()).collect();
            words::stands_on(lang, here, if jumps.is_empty() { "–".into() } else { lang.list(jumps) })
        },
    );
    lang.paragraph(&[&words::board(lang, board.width, board.height), &whereabouts])
}

impl Board for Chessboard {
    type Puzzle = Knight;
    type Spot = Square;

    const PRINTED_EXAMPLE: &'static str = "a1 -> b3\nb3 -> c5";

    fn view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        if scene.position().is_for_hand() { drawing::board(self, scene, ui) } else { self.large.view(scene, ui) }
    }

    fn arrange_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        arrange::panel(self.brush, scene, ui)
    }

    fn why_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        why::figures(self, scene.position(), ui)
    }

    fn settle(&mut self, scene: &Scene<Self>) {
        self.large.settle(scene);
    }

    fn rendered(&mut self, scene: &Scene<Self>, env: &Env) {
        let focus = scene.hand.cursor.filter(|_| scene.hand.by_keys).or(scene.position().here());
        if !scene.position().is_for_hand() {
            self.large.paint(scene, env);
        } else if let Some(square) = focus.filter(|_| std::mem::replace(&mut self.revealed, focus) != focus) {
            drawing::scroll_to(scene, square);
        }
    }

    fn spot_at(&self, scene: &Scene<Self>, point: Point) -> Option<Square> {
        Layout::of(scene).square_at(point)
    }

    fn neighbour(&self, scene: &Scene<Self>, square: Option<Square>, [right, down]: [i32; 2]) -> Square {
        let (board, from) = (scene.position().board(), square.or(scene.position().here()).unwrap_or_default());
        let (x, y) = (from.x.saturating_add_signed(right as i16), from.y.saturating_add_signed(-down as i16));
        Square::new(x.min(board.width - 1), y.min(board.height - 1))
    }

    fn can_lift(&self, scene: &Scene<Self>, square: Square) -> bool {
        scene.position().here() == Some(square) && scene.position().is_for_hand()
    }

    fn tap(&self, scene: &Scene<Self>, square: Square) -> Option<Deed<Knight>> {
        match scene.position().here() {
            _ if scene.arranging => Some(arrange::apply(self.brush, scene, square)),
            None => Some(arrange::apply(Brush::Knight, scene, square)),
            Some(_) if !scene.position().is_for_hand() => {
                Some(Deed::Refuse(Phrase::new(|lang| words::watch_only(lang, LONGEST_SIDE_BY_HAND))))
            }
            Some(here) => (square != here).then_some(Deed::Move(square)),
        }
    }

    fn put(&self, scene: &Scene<Self>, from: Square, to: Square) -> Option<Deed<Knight>> {
        (from != to).then(|| if scene.arranging { arrange::apply(Brush::Knight, scene, to) } else { Deed::Move(to) })
    }

    fn ends(before: &Knight, to: Square) -> [Square; 2] {
        [before.here().unwrap_or(to), to]
    }

    fn describe(&self, scene: &Scene<Self>, square: Square, lang: Lang) -> String {
        let knight = scene.position();
        let state = match knight.place_of(square) {
            _ if knight.here() == Some(square) => words::is_knight(lang).into(),
            _ if knight.is_blocked(square) => words::is_blocked(lang).into(),
            _ if knight.check(square).is_ok() => words::is_a_jump(lang, knight.exits(square).count()),
            Some(place) => words::is_visited(lang, place),
            None => words::is_free(lang).into(),
        };
        let target = if knight.board().goal == Goal::Reach(square) { words::is_target(lang) } else { "" };
        lang.paragraph(&[&words::square(lang, square, state), target])
    }

    fn task(setup: &Knight, lang: Lang) -> String {
        match setup.board().goal {
            Goal::OpenTour => words::task_open(lang).into(),
            Goal::ClosedTour => words::task_closed(lang).into(),
            Goal::Reach(target) => words::task_route(lang, target),
        }
    }

    fn invitation(&self, scene: &Scene<Self>, lang: Lang) -> String {
        let knight = scene.position();
        let task = if scene.game.exercise.is_some() { String::new() } else { Self::task(knight, lang) };
        match knight.here() {
            _ if scene.arranging => {
                [words::tap_start, words::tap_block, words::tap_target][self.brush as usize](lang).into()
            }
            None => lang.paragraph(&[words::place_knight(lang), &task]),
            Some(_) if knight.is_for_hand() => lang.paragraph(&[words::invitation(lang), &task]),
            Some(_) => words::watch_only(lang, LONGEST_SIDE_BY_HAND),
        }
    }

    fn narrate(before: &Knight, to: Square, lang: Lang) -> String {
        words::jumped(lang, before.here().unwrap_or(to), to)
    }

    fn hint(scene: &Scene<Self>, to: Square, lang: Lang) -> String {
        let (knight, left) = (scene.position(), scene.game.remaining().unwrap_or(1).saturating_sub(1));
        let exits = |square| knight.exits(square).count();
        let is_tightest = knight.here().is_some_and(|here| knight.exits(here).all(|other| exits(other) >= exits(to)));
        let reason = match knight.board().goal {
            _ if left == 0 => words::finishes(lang).into(),
            Goal::Reach(_) => words::nearer(lang, grouped(left)),
            _ if is_tightest => words::tightest(lang, exits(to)),
            _ => words::tour_goes_on(lang).into(),
        };
        lang.paragraph(&[&words::advice(lang, to), &reason])
    }

    fn still_possible(position: &Knight, lang: Lang) -> Option<&'static str> {
        (!matches!(position.board().goal, Goal::Reach(_))).then(|| words::still_possible(lang))
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        [words::complete, |_| "Warnsdorff"][method as usize](lang)
    }

    fn lesson(scene: &Scene<Self>, lang: Lang) -> Lesson {
        why::lesson(scene, lang)
    }
}
