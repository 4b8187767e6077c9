//! Going through a run by lines of code, which are finer than its steps. A lesson supplies the [`Execution`].
//!
//! A timeline counts a method's *steps*, which links hold for good. An [`Execution`] counts the lines of a program.
//! Each [`Moment`] knows how many steps are done, and that keeps the two together.

mod debugger;
mod execution;

pub use debugger::Debugger;
pub use execution::{Event, Execution, Frame, Line, Moment, Value};
