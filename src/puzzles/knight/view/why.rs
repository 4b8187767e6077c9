//! The lessons, and the choice that the knight faces now.

use super::{Chessboard, words};
use crate::engine::{Puzzle, Remaining};
use crate::i18n::{Lang, grouped};
use crate::puzzles::knight::{Goal, Knight, Method, Square};
use crate::ui::Ui;
use crate::ui::parts::{Lesson, checkbox, section};
use crate::ui::play::{Play, Scene};
use yew::prelude::*;

pub fn lesson(scene: &Scene<Chessboard>, lang: Lang) -> Lesson {
    let (knight, method) = (scene.position(), scene.game.method());
    let remaining = scene.game.answer().map(|answer| answer.remaining());
    let (code, idea) = match (knight.board().goal, method) {
        (Goal::Reach(_), _) => (words::route_code(lang), words::route_idea(lang)),
        (_, Method::Warnsdorff) => (words::warnsdorff_code(lang), words::warnsdorff_idea(lang)),
        (_, Method::Complete) => (words::complete_code(lang), words::complete_idea(lang)),
    };
    // Each method's lines are: finished, no way on, and the next jump.
    let line = knight.here().map(|here| match method {
        _ if knight.is_solved() => 0,
        Method::Warnsdorff => 1 + u8::from(knight.exits(here).next().is_some()),
        Method::Complete => 1 + u8::from(remaining != Some(Remaining::Impossible)),
    });
    let count = match knight.board().goal {
        Goal::Reach(_) => (words::distance(lang), remaining.and_then(Remaining::moves).map_or("–".into(), grouped)),
        _ => (words::squares_left(lang), grouped(knight.squares_left())),
    };
    let variables =
        knight.here().map(|here| (words::here(lang), here.to_string())).into_iter().chain([count]).collect();
    Lesson { code, line, variables, idea }
}

pub fn figures(board: &Chessboard, knight: &Knight, ui: &Ui<Play<Chessboard>>) -> Html {
    let lang = ui.lang;
    let jumps: Vec<(Square, usize)> =
        knight.here().iter().flat_map(|&here| knight.exits(here)).map(|to| (to, knight.exits(to).count())).collect();
    let jump = |(to, exits): &(Square, usize)| html! { <li>{ to.to_string() }{ ": " }<b>{ exits }</b></li> };
    html! {
        <>
            if !jumps.is_empty() {
                { section(words::exits(lang), html! { <ul class="variables">{for jumps.iter().map(jump)}</ul> }) }
            }
            if knight.is_for_hand() {
                { checkbox(words::show_exits(lang), board.shows_exits, ui.on(|play, on| play.board.shows_exits = on)) }
            }
        </>
    }
}
