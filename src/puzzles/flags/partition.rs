//! The two textbook methods: Dijkstra's three-way partition, and the one-pass form that skips settled flags.

use super::Method;
use super::rules::{Rope, Swap};
use crate::engine::{Count, Recording, Trace};

/// The pointers, before a round of the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The flags before it have the first colour.
    pub left: usize,
    /// The flags from `left` up to it have the middle colour.
    pub i: usize,
    /// One past the textbook's `right`, which would have to go below 0. The flags from it on have the last colour.
    pub end: usize,
}

/// What a round does with the flag at `i`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Round {
    /// With the flag at this place, which may be `i` itself.
    SwapWith(usize),
    /// It has the middle colour.
    Pass,
    /// One pass steps over a settled flag at the far end.
    Skip,
}

impl Round {
    pub fn swap(self, before: Frame) -> Option<Swap> {
        match self {
            Round::SwapWith(place) if place != before.i => Some(Swap::new(before.i, place)),
            _ => None,
        }
    }
}

/// Runs `method`, and reports each round. Gives the pointers at the end.
pub(super) fn run(rope: &Rope, method: Method, mut report: impl FnMut(Frame, Round)) -> Frame {
    let mut ranks = rope.ranks();
    let mut now = Frame { left: 0, i: 0, end: ranks.len() };
    while now.i < now.end {
        let before @ Frame { left, i, end } = now;
        let round;
        (round, now) = match ranks[i] {
            0 => (Round::SwapWith(left), Frame { left: left + 1, i: i + 1, end }),
            1 => (Round::Pass, Frame { i: i + 1, ..before }),
            _ if method == Method::OnePass && end - 1 > i && ranks[end - 1] == 2 => {
                (Round::Skip, Frame { end: end - 1, ..before })
            }
            _ => (Round::SwapWith(end - 1), Frame { end: end - 1, ..before }),
        };
        if let Round::SwapWith(place) = round {
            ranks.swap(i, place);
        }
        report(before, round);
    }
    now
}

/// A run with the steps that swap nothing kept in.
pub(super) struct Walkthrough {
    /// Each frame, with the number of swaps before it.
    frames: Vec<(Frame, Count)>,
    swaps: Recording<Rope>,
}

impl Walkthrough {
    pub fn new(rope: &Rope, method: Method) -> Self {
        let (mut frames, mut swaps) = (Vec::new(), Vec::new());
        let last = run(rope, method, |frame, round| {
            frames.push((frame, swaps.len() as Count));
            swaps.extend(round.swap(frame));
        });
        frames.push((last, swaps.len() as Count));
        Walkthrough { frames, swaps: Recording::new(rope, swaps) }
    }
}

impl Trace<Rope> for Walkthrough {
    fn length(&self) -> Count {
        self.frames.len() as Count - 1
    }

    fn position_at(&self, step: Count) -> Rope {
        self.swaps.position_at(self.moves_before(step))
    }

    fn move_at(&self, step: Count) -> Option<Swap> {
        let before = self.moves_before(step);
        self.swaps.move_at(before).filter(|_| self.moves_before(step.saturating_add(1)) > before)
    }

    fn moves_before(&self, step: Count) -> Count {
        self.frames[step.min(self.length()) as usize].1
    }

    fn frame_at(&self, step: Count) -> Option<Frame> {
        Some(self.frames[step.min(self.length()) as usize].0)
    }
}
