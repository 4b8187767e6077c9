//! The fewest swaps. Colours are ranks here: 0 is wanted first.
//!
//! The misplaced flags fall into cycles, and a cycle of k flags takes k − 1 swaps, so the fewest swaps come from the
//! most cycles. With four colours or fewer, taking the shortest cycles first gives the most.

use super::rules::{Rope, Rule, Swap};

/// Every cycle of up to four colours, shortest first. In each, a flag of one colour hangs where the next belongs.
#[rustfmt::skip]
const CYCLES: [&[usize]; 20] = [
    &[0, 1], &[0, 2], &[0, 3], &[1, 2], &[1, 3], &[2, 3],
    &[0, 1, 2], &[0, 2, 1], &[0, 1, 3], &[0, 3, 1], &[0, 2, 3], &[0, 3, 2], &[1, 2, 3], &[1, 3, 2],
    &[0, 1, 2, 3], &[0, 1, 3, 2], &[0, 2, 1, 3], &[0, 2, 3, 1], &[0, 3, 1, 2], &[0, 3, 2, 1],
];

/// Each colour of a cycle, with the colour in whose stretch it hangs.
fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1))
}

/// What decides the fewest swaps, kept up to date in constant time a swap.
pub(super) struct Tally {
    rule: Rule,
    pub ranks: Vec<u8>,
    /// The colour that belongs at each place.
    pub wanted: Vec<u8>,
    /// `[colour][stretch]`: how many flags of one colour hang where the other belongs.
    pub hanging: [[u64; 4]; 4],
    inversions: u64,
}

impl Tally {
    pub fn new(rope: &Rope) -> Self {
        let ranks = rope.ranks();
        let mut wanted = Vec::with_capacity(ranks.len());
        for colour in 0..4 {
            wanted.resize(wanted.len() + ranks.iter().filter(|&&rank| rank == colour).count(), colour);
        }
        let mut hanging = [[0; 4]; 4];
        for (&colour, &stretch) in ranks.iter().zip(&wanted) {
            hanging[usize::from(colour)][usize::from(stretch)] += 1;
        }
        let inversions = if rope.rule() == Rule::Adjacent { inversions(rope) } else { 0 };
        Tally { rule: rope.rule(), ranks, wanted, hanging, inversions }
    }

    pub fn swap(&mut self, Swap { left, right }: Swap) {
        let (on_left, on_right) = (self.ranks[left], self.ranks[right]);
        if self.rule == Rule::Adjacent {
            self.inversions = self.inversions + u64::from(on_left < on_right) - u64::from(on_left > on_right);
        }
        for (place, colour) in [(left, on_right), (right, on_left)] {
            let stretch = usize::from(self.wanted[place]);
            self.hanging[usize::from(self.ranks[place])][stretch] -= 1;
            self.hanging[usize::from(colour)][stretch] += 1;
            self.ranks[place] = colour;
        }
    }

    /// The cycles of misplaced flags, shortest first, each with how often it occurs.
    pub fn cycles(&self) -> impl Iterator<Item = (&'static [usize], u64)> + use<> {
        let mut left = self.hanging;
        CYCLES.into_iter().filter_map(move |cycle| {
            let count = links(cycle).map(|(colour, stretch)| left[colour][stretch]).min().filter(|&count| count > 0)?;
            links(cycle).for_each(|(colour, stretch)| left[colour][stretch] -= count);
            Some((cycle, count))
        })
    }

    pub fn misplaced(&self) -> usize {
        self.ranks.iter().zip(&self.wanted).filter(|(has, wants)| has != wants).count()
    }

    pub fn fewest(&self) -> u64 {
        match self.rule {
            Rule::Any => self.cycles().map(|(cycle, count)| (cycle.len() as u64 - 1) * count).sum(),
            Rule::Adjacent => self.inversions,
        }
    }
}

pub(super) fn mend_cycles(rope: &Rope) -> Vec<Swap> {
    let tally = Tally::new(rope);
    // Filled from the right, so that the leftmost flags come off first.
    let mut places: [[Vec<usize>; 4]; 4] = Default::default();
    for (place, (&colour, &stretch)) in tally.ranks.iter().zip(&tally.wanted).enumerate().rev() {
        if colour != stretch {
            places[usize::from(colour)][usize::from(stretch)].push(place);
        }
    }
    let mut swaps = Vec::with_capacity(tally.fewest() as usize);
    for (cycle, count) in tally.cycles() {
        for _ in 0..count {
            // The first flag is handed along the cycle, and each swap mends the place it leaves.
            let mut previous = None;
            for place in links(cycle).filter_map(|(colour, stretch)| places[colour][stretch].pop()) {
                swaps.extend(previous.replace(place).map(|previous| Swap::new(previous, place)));
            }
        }
    }
    swaps
}

/// The pairs of flags that are the wrong way round. A swap of neighbours mends one at most.
pub(super) fn inversions(rope: &Rope) -> u64 {
    let mut seen = [0; 4];
    let mut inversions = 0;
    for rank in rope.ranks().into_iter().map(usize::from) {
        inversions += seen[rank + 1..].iter().sum::<u64>();
        seen[rank] += 1;
    }
    inversions
}

/// Every swap of an insertion sort mends one inversion.
pub(super) fn insertion_sort(rope: &Rope) -> Vec<Swap> {
    let (mut ranks, mut swaps) = (rope.ranks(), Vec::new());
    for mut place in 1..ranks.len() {
        while place > 0 && ranks[place - 1] > ranks[place] {
            ranks.swap(place - 1, place);
            swaps.push(Swap::new(place - 1, place));
            place -= 1;
        }
    }
    swaps
}
