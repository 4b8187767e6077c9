//! Controls and layout. Each takes plain values and callbacks, so one copy serves every element.

mod button;
mod field;
mod frame;
mod inputs;
mod keys;
mod lesson;
mod pasteboard;
mod playbar;

pub use button::{Button, CopyButton, Icon};
pub use field::{Refusal, field, refusal_of, stepper};
pub use frame::{Frame, NARROW, Status, Tone, board_room, number, stat, tab, waiting};
pub use inputs::{checkbox, choice, dropdown, note, section, segments};
pub use keys::{arrow_key, on_key, on_shortcut, transport_key};
pub use lesson::Lesson;
pub use pasteboard::Pasteboard;
pub use playbar::playbar;
