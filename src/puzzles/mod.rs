//! One folder per puzzle. No puzzle imports another.

pub mod fibonacci;
pub mod flags;
pub mod hanoi;
pub mod knight;
pub mod pascal;
