//! The solver module's wasm. js/solvers/solvers.js gives these calls their public shapes.
//! Long lists cross as flat typed arrays and big numbers as hexadecimal, which are by far the cheapest forms.

mod numbers;
mod puzzles;
mod review;
#[path = "../sets.rs"]
mod sets;
mod trial;

/// Room for a million flags written as quoted words.
const LONGEST_OPTION: u32 = 16_000_000;

fn main() {}
