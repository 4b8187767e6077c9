//! The inner loops of the searches and of Pascal's picture, on plain numbers.
//!
//! Cargo sets the level of optimisation a crate at a time. The page is built for size, which makes these loops three
//! times slower, so they stand apart and are built for speed. They are no part of Algoplay's public interface, and
//! its tests hold them to brute force.

pub mod backtrack;
pub mod cover;
pub mod graph;
pub mod pegs;
pub mod region;
pub mod towers;
pub mod triangle;
