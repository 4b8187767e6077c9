//! Classic algorithm puzzles, solved exactly from any position.
//!
//! Without its default features this is a plain Rust library. Every puzzle is read from the same text options as its
//! links use, and answers with a plan whose steps can be read in any order:
//!
//! ```
//! use algoplay::engine::{Budget, Options, Puzzle, work::finish};
//! use algoplay::puzzles::hanoi::Hanoi;
//!
//! let tower = Hanoi::from_options(&Options::from([("discs", "64")]))?;
//! let plan = finish(tower.solve(Budget::STANDARD)).solution().expect("three pegs are always solved");
//! assert_eq!(plan.length(), u64::MAX.into());
//! assert_eq!(plan.move_at(1 << 62).map(Hanoi::move_text).as_deref(), Some("CA"));
//! # Ok::<(), algoplay::engine::InputError>(())
//! ```
//!
//! Each of [`puzzles`] and [`numbers`] opens with an example, as does [`engine::mark`], which marks an attempt.

// A build with less in it has code with no caller. The default build finds any that is really dead.
#![cfg_attr(not(feature = "whole"), allow(dead_code, unused_imports))]

#[cfg(feature = "js")]
#[doc(hidden)]
pub mod api;
pub mod engine;
pub mod i18n;
#[cfg(any(feature = "ui", test))]
mod model;
pub mod numbers;
#[cfg(feature = "js")]
mod object;
#[cfg(any(feature = "pages", test))]
#[doc(hidden)]
pub mod pages;
pub mod puzzles;
#[cfg(any(feature = "teaching", test))]
#[doc(hidden)]
pub mod teaching;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;
