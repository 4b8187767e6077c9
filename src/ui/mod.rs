//! What every element shares, in Yew. Nothing here names a puzzle.
//!
//! An element is a [`Widget`]: plain state with a `view`. Events change it through [`Ui`], and then it is drawn again.
//!
//! Yew matches siblings from the last one back. So in a view, an optional part keeps its slot (`unwrap_or_default`, or
//! `if`) and a list of changing length has a parent of its own; otherwise the nodes before it are made anew.

pub mod canvas;
pub mod exact;
mod host;
mod instance;
mod job;
mod mount;
pub mod parts;
pub mod play;
mod share;
mod store;
pub mod svg;
pub mod viewport;
mod widget;
pub mod words;

pub use host::{Host, Surroundings};
pub use instance::{Instance, Kind};
pub use job::{Job, News, serve};
pub use mount::Mounted;
pub use share::Sharing;
pub use store::{Env, Ui};
pub use widget::{Command, Hosted, Widget};

/// Chance, for a Shuffle button. Links hold the result, never the seed.
pub fn dice() -> fastrand::Rng {
    fastrand::Rng::with_seed(js_sys::Math::random().to_bits())
}
