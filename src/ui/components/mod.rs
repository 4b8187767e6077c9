//! The component tree. Props are plain values from the model; language, theme and `dispatch` come by context.

mod answer;
pub(crate) mod blocks;
pub(crate) mod button;
mod chart;
pub(crate) mod copy;
pub(crate) mod dialog;
mod field;
mod inputs;
mod playbar;
mod root;
mod share;
mod shell;
mod surface;
pub(crate) mod text;
mod viewport;

pub(super) use root::{ElementRoot, RootProps};
pub use surface::surface;
pub use viewport::Viewport;
