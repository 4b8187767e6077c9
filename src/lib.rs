//! Classic algorithm puzzles, solved exactly from any position.

pub mod engine;
pub mod i18n;
pub mod puzzles;
