//! The Code panel: a textbook method's real code, run line by line beside the board.

mod game;
mod listing;
mod panel;
mod syntax;
mod tracer;
pub mod words;

pub use game::{Coded, for_game};
pub(crate) use listing::sources;
pub use listing::{Listing, Source, Sources};
pub use panel::CodeView;
pub use syntax::{Ink, inked};
pub use tracer::{Flow, Tracer, traced};

use crate::model::{LessonKind, OpenLesson, Panel};

pub const fn lesson(open: OpenLesson) -> LessonKind {
    LessonKind { panel: Some(Panel::Code), ..LessonKind::new("code", open) }
}
