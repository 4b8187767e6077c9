//! A short plan for four or five pegs, past the size at which a shortest one can be proved.
//!
//! All but the few largest discs move as one tower, by Frame and Stewart's method, and a search finds the best way for
//! those few. Gathering the small discs into that tower is the same problem with fewer discs, and so is spreading them.
//! That gives drafts, which are then shortened.

use super::nearby;
use super::plan::Transfer;
use super::rules::{Hanoi, Move, Peg, Rule, Stacks};
use crate::engine::work::pause;
use algoplay_kernels::towers::{Leg, Routes};

/// The shortest draft does not always shorten best, so up to this many are tried together.
const DRAFTS: usize = 8;
/// Drafts that are longer than this in all leave too little room to search near each.
const MOST_DRAFTED: u32 = 4000;
const SMALLEST_BLOCK: u8 = 4;

/// The most large discs that are searched at once. Each search then has fewer than 80,000 positions.
fn largest_block(pegs: u8) -> u8 {
    if pegs == 4 { 7 } else { 6 }
}

/// For each peg, a way from some position to a tower on it.
type Gatherings = Vec<Vec<Transfer>>;

fn length(legs: &[Transfer]) -> u32 {
    legs.iter().map(|leg| leg.moves(Rule::Classic) as u32).sum()
}

/// `outward`, and then `homeward` from its end back to its beginning.
fn joined(mut outward: Vec<Transfer>, homeward: &[Transfer]) -> Vec<Transfer> {
    outward.extend(homeward.iter().rev().map(|&leg| Transfer { from: leg.to, to: leg.from, ..leg }));
    outward
}

impl Hanoi {
    /// A legal plan for four or five pegs, which need not be a shortest.
    pub(super) async fn best_known(&self) -> Vec<Move> {
        let mut drafts = Vec::new();
        for block in SMALLEST_BLOCK..=largest_block(self.pegs()) {
            drafts.extend(self.drafts(block).await);
        }
        let (mut plans, mut moves) = (Vec::new(), 0);
        while plans.len() < DRAFTS && moves < MOST_DRAFTED {
            let Some(best) = drafts.iter().min_by_key(|legs| length(legs)).cloned() else { break };
            drafts.retain(|legs| *legs != best);
            moves += length(&best);
            let mut plan = Vec::new();
            best.iter().for_each(|leg| leg.list(&mut plan));
            plans.push(plan);
        }
        nearby::shortened(self, &plans).await
    }

    /// Ways to the goal in which `block` discs are searched at once.
    async fn drafts(&self, block: u8) -> Vec<Vec<Transfer>> {
        let (pegs, discs) = (self.pegs(), self.unsettled().max(1));
        let small = tower_height(discs, block);
        let gatherings = gather(self.stacks(), small, pegs, block).await;
        let spreadings = gather(self.goal(), small, pegs, block).await;
        let from_start = Search::new(self.stacks(), small, discs, gatherings);
        pause(0.0).await;
        let from_goal = Search::new(self.goal(), small, discs, spreadings);
        let goal = large_pegs(self.goal(), small, discs);
        let direct = (0..pegs).map(|peg| joined(from_start.way_to(peg, &goal), &from_goal.entries[usize::from(peg)]));
        // Near a tower, it is shorter to carry all the discs as one.
        let by_tower = from_start.towers().into_iter().zip(from_goal.towers()).map(|(way, back)| joined(way, &back));
        direct.chain(by_tower).collect()
    }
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
        gatherings = Search::new(stacks, tower_height(height, block), height, gatherings).towers();
        pause(0.0).await;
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
    fn new(stacks: &Stacks, small: u8, discs: u8, entries: Gatherings) -> Self {
        let entry_costs: Vec<u32> = entries.iter().map(|way| length(way)).collect();
        let carrying_cost = length(&[Transfer::on_all_pegs(small, Peg(0), Peg(1), entries.len() as u8)]);
        let routes = Routes::new(&large_pegs(stacks, small, discs), &entry_costs, carrying_cost);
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
