//! The component tree. Props are plain values from the model; language, theme and `dispatch` come by context.

mod answer;
mod blocks;
mod button;
mod chart;
mod code;
mod copy;
mod editor;
mod field;
mod file;
mod inputs;
mod pasteboard;
mod playbar;
mod root;
mod share;
mod shell;
mod surface;
mod text;
mod viewport;

pub(super) use root::{ElementRoot, RootProps};
pub use surface::surface;
pub use viewport::Viewport;
