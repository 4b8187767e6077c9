//! Real code, run line by line beside the board.
//!
//! A timeline counts a method's *steps*, which links hold for good. An [`Execution`] counts the lines of its listing.
//! Each [`Moment`] knows how many steps are done, and that keeps the two together.

mod debugger;
mod execution;
mod listing;
mod syntax;
mod tracer;
pub mod words;

pub use debugger::{CodeView, Debugger};
pub use execution::{Event, Execution, Frame, Line, Moment, Value};
pub(crate) use listing::sources;
pub use listing::{Language, Listing, Source, Sources};
pub use syntax::{Ink, inked};
pub use tracer::{Flow, Tracer, traced};
