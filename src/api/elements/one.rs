//! The wasm of one puzzle with its lessons, which the site starts with. The linker drops the other puzzles.

mod app;

use algoplay::ui::Element;

/// The build gives the puzzle's place in the list.
const PLACE: usize = match option_env!("ALGOPLAY_PLACE") {
    Some(digit) => (digit.as_bytes()[0] - b'0') as usize,
    None => 0,
};

const ELEMENTS: &[Element] = &[algoplay::puzzles::ELEMENTS[PLACE]];

fn main() {}
