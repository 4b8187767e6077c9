//! The Rust tests, as one program so that they link once.

mod exercise;
mod fibonacci;
mod flags;
mod game_laws;
mod hanoi;
mod knight;
mod laws;
mod misread;
mod noise;
mod pascal;
mod playback;
mod printed;

use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Options, Plan, Puzzle};
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Options as a link spells them: `start=CCCBB&goal=CACBC`.
fn options(query: &str) -> Options {
    query.split('&').filter_map(|pair| pair.split_once('=')).collect()
}

fn position<P: Puzzle>(query: &str) -> P {
    P::from_options(&options(query)).unwrap_or_else(|error| panic!("{query}: {error}"))
}

fn best<P: Puzzle>(position: &P) -> Plan<P> {
    finish(position.solve(Budget::STANDARD)).solution().unwrap_or_else(|| panic!("no solution from {position:?}"))
}

/// Plain breadth-first search, which every oracle here is built on.
fn distances<T: Clone + Eq + Hash>(from: T, next: impl Fn(&T) -> Vec<T>) -> HashMap<T, u128> {
    let (mut found, mut queue) = (HashMap::from([(from.clone(), 0)]), VecDeque::from([(from, 0)]));
    while let Some((state, distance)) = queue.pop_front() {
        for neighbour in next(&state) {
            found.entry(neighbour.clone()).or_insert_with(|| {
                queue.push_back((neighbour, distance + 1));
                distance + 1
            });
        }
    }
    found
}
