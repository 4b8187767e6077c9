//! The Arrange panel, and what a tap on the board does while it is open.

use super::{Chessboard, words};
use crate::engine::{InputError, Options, Puzzle};
use crate::puzzles::knight::{Board, Goal, Knight, LONGEST_SIDE, Square};
use crate::ui::Ui;
use crate::ui::parts::{field, refusal_of, segments, stepper};
use crate::ui::play::{Deed, Play, Preset, Scene, presets};
use yew::prelude::*;

const PRESETS: &[Preset] = &[
    Preset(words::small_board, &[("size", "5"), ("start", "a1")]),
    Preset(words::closed_board, &[("size", "8"), ("start", "a1"), ("closed", "true")]),
    Preset(words::warnsdorff_fails, &[("size", "8"), ("start", "f5"), ("method", "warnsdorff")]),
    Preset(words::no_tour, &[("size", "4"), ("start", "a1")]),
    Preset(words::corner_to_corner, &[("size", "8"), ("start", "a1"), ("target", "h8")]),
    Preset(words::a_million, &[("size", "1000"), ("start", "a1")]),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Brush {
    #[default]
    Knight,
    Block,
    Target,
}

const BRUSHES: [Brush; 3] = [Brush::Knight, Brush::Block, Brush::Target];

/// Each brush takes away its own mark where it finds one.
pub fn apply(brush: Brush, scene: &Scene<Chessboard>, square: Square) -> Deed<Knight> {
    let setup = scene.editable();
    let (mut board, mut start) = (setup.board().clone(), setup.here());
    match brush {
        Brush::Knight => start = Some(square).filter(|_| start != Some(square)),
        Brush::Block if board.blocked.contains(&square) => board.blocked.retain(|&other| other != square),
        Brush::Block => board.blocked.push(square),
        Brush::Target => {
            board.goal = if board.goal == Goal::Reach(square) { Goal::OpenTour } else { Goal::Reach(square) }
        }
    }
    let arranged = if brush == Brush::Block { fitted(board, start) } else { Knight::new(board, start) };
    arranged.map_or_else(|error| Deed::Refuse(error.cause), Deed::Arrange)
}

/// Drops whatever has fallen off the board, or under a block.
fn fitted(mut board: Board, start: Option<Square>) -> Result<Knight, InputError> {
    board.blocked = board.blocked.iter().copied().filter(|&square| board.holds(square)).collect();
    let is_open = |square: &Square| board.holds(*square) && !board.blocked.contains(square);
    let start = start.filter(is_open);
    if matches!(board.goal, Goal::Reach(target) if !is_open(&target)) {
        board.goal = Goal::OpenTour;
    }
    Knight::new(board, start)
}

pub fn panel(brush: Brush, scene: &Scene<Chessboard>, ui: &Ui<Play<Chessboard>>) -> Html {
    let (setup, lang) = (scene.editable(), ui.lang);
    let (board, options) = (setup.board(), setup.to_options());
    let side = |label, value: u16, set: fn(&mut Board, u16)| {
        let commit = ui.on(move |play, text: String| {
            let setup = play.scene.editable();
            let resized =
                Options::from([("size", text.as_str())]).number("size", 1..=LONGEST_SIDE.into()).and_then(|side| {
                    let mut board = setup.board().clone();
                    side.into_iter().for_each(|side| set(&mut board, side as u16));
                    fitted(board, setup.here())
                });
            refusal_of("size", resized.and_then(|knight| play.arrange(knight)))
        });
        stepper(lang, label, value.into(), 1..=LONGEST_SIDE.into(), commit)
    };
    let text = |label, option: &'static str| {
        let commit = ui.on(move |play, text: String| {
            play.edit(option, |options| {
                if option == "target" { options.without("closed") } else { options }.with(option, text)
            })
        });
        field(lang, label, options.get(option).unwrap_or_default().to_owned(), commit)
    };
    let goals = [words::open_tour(lang), words::closed_tour(lang), words::route(lang)].map(Html::from).into();
    let goal = match board.goal {
        Goal::OpenTour => 0,
        Goal::ClosedTour => 1,
        Goal::Reach(_) => 2,
    };
    let set_goal = ui.on(move |play, index: usize| {
        let setup = play.scene.editable();
        let far = (0..setup.board().area())
            .rev()
            .map(|index| setup.board().square(index))
            .find(|&square| setup.is_free(square));
        if index != goal {
            play.board.brush = if index == 2 { Brush::Target } else { Brush::Knight };
            play.adjust(|options| match (options.without("target").with("closed", index == 1), far) {
                (options, Some(far)) if index == 2 => options.with("target", far),
                (options, _) => options,
            });
        }
    });
    let brushes = [words::start(lang), words::block(lang), words::target(lang)].map(Html::from).into();
    let brush_choice = segments(
        words::brush(lang),
        brushes,
        Some(brush as usize),
        ui.on(|play, index: usize| play.board.brush = BRUSHES[index]),
    );
    html! {
        <>
            { brush_choice }
            <div class="row">
                { side(words::width(lang), board.width, |board, side| board.width = side) }
                { side(words::height(lang), board.height, |board, side| board.height = side) }
            </div>
            { segments(words::goal(lang), goals, Some(goal), set_goal) }
            <div class="row">{ text(words::start(lang), "start") }{ text(words::target(lang), "target") }</div>
            { text(words::blocked_squares(lang), "blocked") }
            { presets(ui, PRESETS) }
        </>
    }
}
