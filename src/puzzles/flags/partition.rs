//! The two textbook methods: Dijkstra's three-way partition, and the one-pass form that skips settled flags.

use super::Method;
use super::rules::{Rope, Swap};
use crate::engine::{Count, Recording, Trace};

/// The pointers, and the line of pseudo-code (from 0) that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub line: u8,
    /// The flags before it have the first colour.
    pub left: usize,
    /// The flags from `left` up to it have the middle colour.
    pub i: usize,
    /// One past the textbook's `right`, which would have to go below 0. The flags from it on have the last colour.
    pub end: usize,
}

/// The line that passes a flag of the middle colour, and the one on which One pass skips a settled flag.
pub(super) const PASS_LINE: u8 = 3;
pub(super) const SKIP_LINE: u8 = 4;

/// Runs `method`, and reports each step with its swap, if it has one. The last report is the finished state.
pub(super) fn run(rope: &Rope, method: Method, mut report: impl FnMut(Frame, Option<Swap>)) {
    let mut ranks = rope.ranks();
    let skips = u8::from(method == Method::OnePass);
    let (mut left, mut i, mut end) = (0, 0, ranks.len());
    while i < end {
        let before = Frame { line: 0, left, i, end };
        let (line, partner) = match ranks[i] {
            0 => {
                (left, i) = (left + 1, i + 1);
                (2, before.left)
            }
            1 => {
                i += 1;
                (PASS_LINE, before.i)
            }
            _ => {
                end -= 1;
                let skipped = skips == 1 && end > i && ranks[end] == 2;
                if skipped { (SKIP_LINE, i) } else { (4 + skips, end) }
            }
        };
        ranks.swap(before.i, partner);
        report(Frame { line, ..before }, (partner != before.i).then(|| Swap::new(before.i, partner)));
    }
    report(Frame { line: 5 + skips, left, i, end }, None);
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
        run(rope, method, |frame, swap| {
            frames.push((frame, swaps.len() as Count));
            swaps.extend(swap);
        });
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
