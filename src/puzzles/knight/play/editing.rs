//! The Arrange panel, and the edits that it and the board make.

use super::words;
use crate::engine::{InputError, Options, Puzzle};
use crate::i18n::Phrase;
use crate::model::blocks::{Example, field, stepper};
use crate::model::play::{Edited, Editing};
use crate::model::{Action, Block, Control, Env};
use crate::puzzles::knight::{Board, Goal, Knight, LONGEST_SIDE, Square};
use fastrand::Rng;

/// What a tap on a square sets while arranging.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Brush {
    #[default]
    Start,
    Block,
    Target,
}

#[derive(Clone, Default, PartialEq)]
pub struct Editor {
    pub brush: Brush,
    pub shows_exits: bool,
}

#[derive(PartialEq)]
pub enum Edit {
    Take(Brush),
    /// Each brush takes away its own mark where it finds one.
    Mark(Brush, Square),
    OpenTour,
    ClosedTour,
    Route,
    ShowExits(bool),
}

impl Editing for Knight {
    type Editor = Editor;
    type Edit = Edit;

    const EXAMPLES: &'static [Example] = &[
        Example { name: words::small_board, options: &[("size", "5"), ("start", "a1")] },
        Example { name: words::closed_board, options: &[("size", "8"), ("start", "a1"), ("closed", "true")] },
        Example { name: words::warnsdorff_fails, options: &[("size", "8"), ("start", "f5"), ("method", "warnsdorff")] },
        Example { name: words::no_tour, options: &[("size", "4"), ("start", "a1")] },
        Example { name: words::corner_to_corner, options: &[("size", "8"), ("start", "a1"), ("target", "h8")] },
        Example { name: words::a_million, options: &[("size", "1000"), ("start", "a1")] },
    ];

    fn form(&self, editor: &Editor, env: &Env) -> Vec<Block> {
        let (lang, board, options) = (env.lang, self.board(), self.to_options());
        let brush = |label: &str, brush| Control::new(label, Action::edit(Edit::Take(brush))).on(brush == editor.brush);
        let brushes = vec![
            brush(words::start(lang), Brush::Start),
            brush(words::block(lang), Brush::Block),
            brush(words::target(lang), Brush::Target),
        ];
        let goal = |label: &str, edit, is_on| Control::new(label, Action::edit(edit)).on(is_on);
        let goals = vec![
            goal(words::open_tour(lang), Edit::OpenTour, board.goal == Goal::OpenTour),
            goal(words::closed_tour(lang), Edit::ClosedTour, board.goal == Goal::ClosedTour),
            goal(words::route(lang), Edit::Route, matches!(board.goal, Goal::Reach(_))),
        ];
        let side = |name, label, value: u16| stepper(env, name, label, value.into(), 1..=LONGEST_SIDE.into());
        let text = |name, label| field(env, name, label, options.get(name).unwrap_or_default().to_owned());
        vec![
            Block::Segments(words::brush(lang), brushes),
            Block::Row(vec![
                side("width", words::width(lang), board.width),
                side("height", words::height(lang), board.height),
            ]),
            Block::Segments(words::goal(lang), goals),
            Block::Row(vec![text("start", words::start(lang)), text("target", words::target(lang))]),
            text("blocked", words::blocked_squares(lang)),
        ]
    }

    fn edit(&self, edit: &Edit, editor: &mut Editor, _: &mut Rng) -> Result<Edited<Knight>, InputError> {
        let (mut board, mut start) = (self.board().clone(), self.here());
        match *edit {
            Edit::Take(brush) => editor.brush = brush,
            Edit::ShowExits(shows_exits) => editor.shows_exits = shows_exits,
            Edit::Mark(Brush::Start, square) => start = Some(square).filter(|_| start != Some(square)),
            Edit::Mark(Brush::Block, square) => toggle_block(&mut board, start, square)?,
            Edit::Mark(Brush::Target, square) if board.goal == Goal::Reach(square) => board.goal = Goal::OpenTour,
            Edit::Mark(Brush::Target, square) => board.goal = Goal::Reach(square),
            Edit::OpenTour | Edit::ClosedTour => {
                board.goal = if *edit == Edit::OpenTour { Goal::OpenTour } else { Goal::ClosedTour };
                if editor.brush == Brush::Target {
                    editor.brush = Brush::Start;
                }
            }
            Edit::Route => {
                if !matches!(board.goal, Goal::Reach(_)) {
                    board.goal = Goal::Reach(nearest_open(&board, Square::new(LONGEST_SIDE, LONGEST_SIDE), start)?);
                }
                editor.brush = Brush::Target;
            }
        }
        Ok(Knight::new(board, start)?.into())
    }

    fn submit(&self, field: &str, text: &str, _: &mut Editor, _: &mut Rng) -> Result<Edited<Knight>, InputError> {
        if field != "width" && field != "height" {
            let mut options = self.to_options().with(field, text);
            if options.given("target").is_some() {
                options = options.without("closed");
            }
            return Ok(Knight::from_options(&options)?.into());
        }
        let side = Options::from([(field, text)]).number(field, 1..=LONGEST_SIDE.into())?;
        let side = side.ok_or_else(|| InputError::missing(field))? as u16;
        let mut board = self.board().clone();
        if field == "width" {
            board.width = side;
        } else {
            board.height = side;
        }
        fitted(board, self.here()).map_err(|error| error.about(field))
    }
}

fn toggle_block(board: &mut Board, start: Option<Square>, square: Square) -> Result<(), InputError> {
    if start == Some(square) {
        return Err(InputError::invalid("blocked", |lang| words::start_is_there(lang, square)));
    } else if board.goal == Goal::Reach(square) {
        return Err(InputError::invalid("blocked", |lang| words::target_is_there(lang, square)));
    } else if board.blocked.contains(&square) {
        board.blocked.retain(|&other| other != square);
    } else {
        board.blocked.push(square);
    }
    Ok(())
}

/// Brings a start or a target that has fallen off the board back on, and says what changed.
fn fitted(mut board: Board, mut start: Option<Square>) -> Result<Edited<Knight>, InputError> {
    let blocks = board.blocked.len();
    board.blocked = board.blocked.iter().copied().filter(|&square| board.holds(square)).collect();
    let dropped = Some(blocks - board.blocked.len()).filter(|&count| count > 0);
    let target = if let Goal::Reach(target) = board.goal { Some(target) } else { None };
    let (mut new_start, mut new_target) = (None, None);
    if let Some(fallen) = start.filter(|&square| !board.holds(square)) {
        start = Some(nearest_open(&board, fallen, target)?);
        new_start = start;
    }
    if let Some(fallen) = target.filter(|&square| !board.holds(square)) {
        let square = nearest_open(&board, fallen, start)?;
        board.goal = Goal::Reach(square);
        new_target = Some(square);
    }
    let remark = Phrase::new(|lang| {
        lang.paragraph(&[
            &new_start.map(|square| words::start_moved(lang, square)).unwrap_or_default(),
            &new_target.map(|square| words::target_moved(lang, square)).unwrap_or_default(),
            &dropped.map(|count| words::blocks_dropped(lang, count)).unwrap_or_default(),
        ])
    });
    Ok(Edited { setup: Knight::new(board, start)?, remark: Some(remark).filter(|remark| *remark != Phrase::default()) })
}

/// The blocked squares are in order, as [`Knight::new`] leaves them.
fn nearest_open(board: &Board, to: Square, taken: Option<Square>) -> Result<Square, InputError> {
    let open = board.squares().filter(|&square| Some(square) != taken && board.blocked.binary_search(&square).is_err());
    open.min_by_key(|square| square.x.abs_diff(to.x) + square.y.abs_diff(to.y))
        .ok_or_else(|| InputError::invalid("size", words::no_room))
}
