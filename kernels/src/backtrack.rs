//! Depth-first search for a knight's tour, with no pruning, that can be stopped and copied after any step.

use crate::graph::JUMPS;

/// Around the board, so that no jump needs a test of its bounds.
const BORDER: usize = 2;

#[derive(Clone)]
pub struct Search {
    free: Vec<bool>,
    offsets: [isize; 8],
    here: usize,
    /// Where a closed tour began.
    home: Option<usize>,
    squares_left: usize,
    /// The first jump that has yet to be tried from here.
    untried: usize,
    /// The jumps that stand, as indices into [`JUMPS`].
    pub path: Vec<u8>,
    /// Jumps and retreats.
    pub steps: u64,
}

impl Search {
    /// `free` is row by row, and squares are indices into it.
    pub fn new(width: usize, free: &[bool], here: usize, home: Option<usize>) -> Self {
        let stride = width + 2 * BORDER;
        let padded = |square: usize| (square / width + BORDER) * stride + square % width + BORDER;
        let mut bordered = vec![false; stride * (free.len() / width + 2 * BORDER)];
        for (square, &is_free) in free.iter().enumerate() {
            bordered[padded(square)] = is_free;
        }
        Search {
            free: bordered,
            offsets: JUMPS.map(|(dx, dy)| isize::from(dy) * stride as isize + isize::from(dx)),
            here: padded(here),
            home: home.map(padded),
            squares_left: free.iter().filter(|&&is_free| is_free).count(),
            untried: 0,
            path: Vec::new(),
            steps: 0,
        }
    }

    pub fn has_tour(&self) -> bool {
        self.squares_left == 0 && self.home.is_none_or(|home| (0..JUMPS.len()).any(|jump| self.target(jump) == home))
    }

    pub fn is_exhausted(&self) -> bool {
        self.path.is_empty() && self.next_jump().is_none() && !self.has_tour()
    }

    /// Goes on until it has taken `steps` in all, or has ended.
    #[inline(never)]
    pub fn run_to(&mut self, steps: u64) {
        while self.steps < steps && !self.has_tour() {
            if let Some(jump) = self.next_jump() {
                self.here = self.target(jump);
                self.free[self.here] = false;
                self.squares_left -= 1;
                self.untried = 0;
                self.path.push(jump as u8);
            } else if let Some(jump) = self.path.pop().map(usize::from) {
                self.free[self.here] = true;
                self.squares_left += 1;
                self.here = self.here.wrapping_add_signed(-self.offsets[jump]);
                self.untried = jump + 1;
            } else {
                return;
            }
            self.steps += 1;
        }
    }

    fn next_jump(&self) -> Option<usize> {
        (self.untried..JUMPS.len()).find(|&jump| self.free[self.target(jump)])
    }

    fn target(&self, jump: usize) -> usize {
        self.here.wrapping_add_signed(self.offsets[jump])
    }
}
