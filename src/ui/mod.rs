//! The page: one store around a model, and the Yew components that draw it. Nothing here names a puzzle.
//!
//! Yew matches siblings from the last one back. So in a view, an optional part keeps its slot (`unwrap_or_default`, or
//! `if`) and a list of changing length has a parent of its own; otherwise the nodes before it are made anew.

mod app;
pub(crate) mod canvas;
pub(crate) mod colour;
pub(crate) mod components;
mod context;
pub(crate) mod host;
pub(crate) mod keys;
mod mount;
mod store;
pub(crate) mod svg;

pub use crate::model::keeping::{KeepAction, has_work};
pub use crate::model::share::ShareAction;
pub use crate::model::{Action, Grade, NextStep, SaveStatus, Surroundings};
pub(crate) use app::Draw;
pub use app::{App, Element};
pub(crate) use context::{Ui, use_ui};
pub use host::Host;
pub(crate) use host::once;
