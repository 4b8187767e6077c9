//! The five puzzles. Three are played, and implement [`crate::engine::Puzzle`]; two are explored.

pub mod fibonacci;
pub mod flags;
pub mod hanoi;
pub mod knight;
pub mod pascal;
#[cfg(any(feature = "queens", test))]
pub(crate) mod queens;

#[cfg(any(feature = "teaching", test))]
use crate::teaching::sets::problem::Subject;
#[cfg(feature = "ui")]
use crate::ui::{Draw, Element};

/// In the order of the site's navigation.
#[cfg(feature = "ui")]
#[doc(hidden)]
pub const ELEMENTS: &[Element] = &[
    #[cfg(feature = "hanoi")]
    element(hanoi::play::KIND, hanoi::view::draw),
    #[cfg(feature = "flags")]
    element(flags::play::KIND, flags::view::draw),
    #[cfg(feature = "knight")]
    element(knight::play::KIND, knight::view::draw),
    #[cfg(feature = "pascal")]
    element(pascal::explore::KIND, pascal::view::draw),
    #[cfg(feature = "fibonacci")]
    element(fibonacci::explore::KIND, fibonacci::view::draw),
    #[cfg(feature = "queens")]
    element(queens::play::KIND, queens::view::draw),
];

#[cfg(feature = "ui")]
const fn element(kind: crate::model::Kind, draw: Draw) -> Element {
    #[cfg(feature = "teaching")]
    return Element::new(kind, draw, crate::teaching::view::draw);
    #[cfg(not(feature = "teaching"))]
    return Element::new(kind, draw, |_, _| None);
}

/// Those that can be tasks of a set. The solver module needs these, and has no elements.
#[cfg(any(feature = "teaching", test))]
#[doc(hidden)]
pub static SUBJECTS: &[Subject] = &[
    Subject::played::<hanoi::Hanoi>(),
    Subject::played::<flags::Rope>(),
    Subject::played::<knight::Knight>(),
    pascal::blanks::SUBJECT,
    fibonacci::questions::SUBJECT,
];

/// Those whose programs can be judged. Only the solver module has the judge.
#[cfg(any(feature = "teaching", test))]
#[doc(hidden)]
pub static ASSIGNMENTS: &[&dyn crate::teaching::judge::Assignment] = &[
    &hanoi::assignment::Towers,
    &flags::assignment::Ropes,
    &knight::assignment::Tours,
    &pascal::assignment::Rows,
    &fibonacci::assignment::Terms,
];
