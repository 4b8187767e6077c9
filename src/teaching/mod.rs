//! The lessons. Each stands above a puzzle's board, and none is needed to play.

#[cfg(any(feature = "ui", test))]
pub(crate) mod checker;
#[cfg(any(feature = "ui", test))]
pub(crate) mod code;
pub mod judge;
#[cfg(any(feature = "ui", test))]
pub mod python;
pub(crate) mod quiz;
pub mod sets;
#[cfg(feature = "ui")]
pub mod view;
