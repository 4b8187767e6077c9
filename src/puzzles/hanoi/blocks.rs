//! Drafts of a plan for four or five pegs, a block of discs at a time.
//!
//! All but the few largest discs move as one tower, by Frame and Stewart's method, and a search finds the best way for
//! those few. Gathering the small discs into that tower is the same problem with fewer discs, and so is spreading them.

use super::plan::{Transfer, joined, length};
use super::rules::{Hanoi, Peg, Stacks};
use crate::engine::work::pause;
use algoplay_kernels::towers::{Leg, Routes};

const SMALLEST_BLOCK: u8 = 4;

/// Positions searched between pauses.
const SLICE: usize = 1 << 13;

/// The most large discs that are searched at once. Each search then has 262,144 positions at most.
fn largest_block(pegs: u8, discs: u8) -> u8 {
    match pegs {
        // The model's tests make thousands of plans.
        _ if cfg!(test) => 5,
        4 if discs <= 26 => 8,
        5 if discs <= 16 => 6,
        // Large blocks would take long, and drafts by parking are shorter here anyway.
        _ => 5,
    }
}

/// For each peg, a way from some position to a tower on it.
type Gatherings = Vec<Vec<Transfer>>;

pub(super) async fn drafts(hanoi: &Hanoi) -> Vec<Vec<Transfer>> {
    let (pegs, discs) = (hanoi.pegs(), hanoi.unsettled().max(1));
    let mut drafts = Vec::new();
    for block in SMALLEST_BLOCK..=largest_block(pegs, discs) {
        let small = tower_height(discs, block);
        let gatherings = gather(hanoi.stacks(), small, pegs, block).await;
        let spreadings = gather(hanoi.goal(), small, pegs, block).await;
        let from_start = Search::new(hanoi.stacks(), small, discs, gatherings).await;
        let from_goal = Search::new(hanoi.goal(), small, discs, spreadings).await;
        let goal = large_pegs(hanoi.goal(), small, discs);
        drafts.extend((0..).zip(&from_goal.entries).map(|(peg, back)| joined(from_start.way_to(peg, &goal), back)));
        // Near a tower, it is shorter to carry all the discs as one.
        drafts.extend(from_start.towers().into_iter().zip(from_goal.towers()).map(|(way, back)| joined(way, &back)));
    }
    drafts
}

fn tower_height(discs: u8, block: u8) -> u8 {
    discs.saturating_sub(block).max(1)
}

fn large_pegs(stacks: &Stacks, small: u8, discs: u8) -> Vec<u8> {
    (small + 1..=discs).map(|disc| stacks.peg_of(disc).0).collect()
}

/// For the `discs` smallest, a block at a time from the smallest up.
async fn gather(stacks: &Stacks, discs: u8, pegs: u8, block: u8) -> Gatherings {
    let from = stacks.peg_of(1);
    let first_move = |to| (to != from).then(|| Transfer::disc(1, from, to));
    let mut gatherings: Gatherings = (0..pegs).map(|to| first_move(Peg(to)).into_iter().collect()).collect();
    for height in (2..=discs).filter(|height| (discs - height).is_multiple_of(block)) {
        gatherings = Search::new(stacks, tower_height(height, block), height, gatherings).await.towers();
    }
    gatherings
}

/// The best ways on from one position, with its `small` smallest discs as a tower.
struct Search {
    small: u8,
    discs: u8,
    entries: Gatherings,
    routes: Routes,
}

impl Search {
    async fn new(stacks: &Stacks, small: u8, discs: u8, entries: Gatherings) -> Self {
        let entry_costs: Vec<u32> = entries.iter().map(|way| length(way)).collect();
        let carrying_cost = length(&[Transfer::on_all_pegs(small, Peg(0), Peg(1), entries.len() as u8)]);
        let mut routes = Routes::new(&large_pegs(stacks, small, discs), &entry_costs, carrying_cost);
        while routes.fill(SLICE) {
            pause(0.0).await;
        }
        Search { small, discs, entries, routes }
    }

    fn pegs(&self) -> u8 {
        self.entries.len() as u8
    }

    fn way_to(&self, tower: u8, large: &[u8]) -> Vec<Transfer> {
        let (first_peg, legs) = self.routes.route(tower, large);
        let transfer = |Leg { piece, from, to }| match piece {
            0 => Transfer::on_all_pegs(self.small, Peg(from), Peg(to), self.pegs()),
            _ => Transfer::disc(self.small + piece, Peg(from), Peg(to)),
        };
        self.entries[usize::from(first_peg)].iter().copied().chain(legs.into_iter().map(transfer)).collect()
    }

    /// Each is built where it is wanted, or else where that is easiest, and carried from there.
    fn towers(&self) -> Gatherings {
        let built = |peg| self.way_to(peg, &vec![peg; usize::from(self.discs - self.small)]);
        let built: Gatherings = (0..self.pegs()).map(built).collect();
        let best = |to: u8| {
            let by_way_of = |(from, way): (u8, &Vec<Transfer>)| {
                let carrying = (from != to).then(|| Transfer::on_all_pegs(self.discs, Peg(from), Peg(to), self.pegs()));
                way.iter().copied().chain(carrying).collect::<Vec<_>>()
            };
            (0..).zip(&built).map(by_way_of).min_by_key(|legs| length(legs)).unwrap_or_default()
        };
        (0..self.pegs()).map(best).collect()
    }
}
