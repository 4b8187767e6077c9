//! The five puzzles. Three are played, and implement [`crate::engine::Puzzle`]; two are explored.

pub mod fibonacci;
pub mod flags;
pub mod hanoi;
pub mod knight;
pub mod pascal;

use crate::sets::problem::Subject;
#[cfg(feature = "ui")]
use crate::{model::Kind, ui::Element};

/// In the order of the site's navigation.
#[cfg(feature = "ui")]
#[doc(hidden)]
pub static ELEMENTS: &[Element] = &[
    Element::new(Kind::played::<hanoi::Hanoi>(), hanoi::view::draw),
    Element::new(Kind::played::<flags::Rope>(), flags::view::draw),
    Element::new(Kind::played::<knight::Knight>(), knight::view::draw),
    Element::new(pascal::explore::KIND, pascal::view::draw),
    Element::new(fibonacci::explore::KIND, fibonacci::view::draw),
];

/// The same five, as tasks of a set. The solver module needs these, and has no elements.
pub(crate) static SUBJECTS: [Subject; 5] = [
    Subject::played::<hanoi::Hanoi>(),
    Subject::played::<flags::Rope>(),
    Subject::played::<knight::Knight>(),
    pascal::blanks::SUBJECT,
    fibonacci::questions::SUBJECT,
];
