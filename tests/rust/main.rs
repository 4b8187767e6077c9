//! The Rust tests, as one program so that they link once.

mod fibonacci;

mod flags;

mod hanoi;

mod knight;

mod laws;

mod pascal;
