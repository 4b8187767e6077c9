//! Dijkstra's search over a few large discs and one tower of all the smaller ones, which moves as a whole at a known cost.
//! That is the Tower of Hanoi with one disc more, whose smallest disc is the tower.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_PEGS: usize = 5;

/// The cheapest way to every position. A position is each piece's peg, the tower's first.
pub struct Routes {
    pegs: usize,
    /// A position's index has one digit a piece, in base `pegs`.
    costs: Vec<u32>,
    /// Where a route begins, the position itself.
    previous: Vec<u32>,
    pieces: usize,
    carrying_cost: u32,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

/// Piece 0 is the tower.
pub struct Leg {
    pub piece: u8,
    pub from: u8,
    pub to: u8,
}

fn index(pegs: usize, tower: u8, large: &[u8]) -> usize {
    large.iter().rfold(0, |index, &peg| index * pegs + usize::from(peg)) * pegs + usize::from(tower)
}

impl Routes {
    /// From the `large` discs' pegs, and the cost of having the tower on each peg to begin with.
    pub fn new(large: &[u8], entry_costs: &[u32], carrying_cost: u32) -> Self {
        let pegs = entry_costs.len();
        let pieces = large.len() + 1;
        let size = pegs.pow(pieces as u32);
        let (mut costs, mut queue) = (vec![u32::MAX; size], BinaryHeap::new());
        for (peg, &cost) in (0..).zip(entry_costs) {
            costs[index(pegs, peg, large)] = cost;
            queue.push(Reverse((cost, index(pegs, peg, large) as u32)));
        }
        Routes { pegs, costs, previous: (0..size as u32).collect(), pieces, carrying_cost, queue }
    }

    /// Takes `count` more positions from the queue. False once every route is known.
    pub fn fill(&mut self, count: usize) -> bool {
        for _ in 0..count {
            let Some(Reverse((cost, position))) = self.queue.pop() else { return false };
            if cost > self.costs[position as usize] {
                continue;
            }
            let tops = tops(self.pegs as u32, self.pieces, position);
            for (from, &place) in (0..).zip(&tops[..self.pegs]) {
                let cost = cost + if place == 1 { self.carrying_cost } else { 1 };
                for (to, _) in (0..).zip(&tops[..self.pegs]).filter(|&(_, &under)| place < under) {
                    let next = position - from * place + to * place;
                    if cost < self.costs[next as usize] {
                        self.costs[next as usize] = cost;
                        self.previous[next as usize] = position;
                        self.queue.push(Reverse((cost, next)));
                    }
                }
            }
        }
        true
    }

    /// The peg that the tower begins on, and the legs from there.
    pub fn route(&self, tower: u8, large: &[u8]) -> (u8, Vec<Leg>) {
        let (pegs, mut position, mut legs) = (self.pegs, index(self.pegs, tower, large), Vec::new());
        while self.previous[position] as usize != position {
            let (mut from, mut to, mut piece) = (self.previous[position] as usize, position, 0);
            position = from;
            while from % pegs == to % pegs {
                from /= pegs;
                to /= pegs;
                piece += 1;
            }
            legs.push(Leg { piece, from: (from % pegs) as u8, to: (to % pegs) as u8 });
        }
        legs.reverse();
        ((position % pegs) as u8, legs)
    }
}

/// For each peg, the place value of its top piece, or the largest number if it is empty.
fn tops(pegs: u32, pieces: usize, mut position: u32) -> [u32; MOST_PEGS] {
    let (mut tops, mut place) = ([u32::MAX; MOST_PEGS], 1);
    for _ in 0..pieces {
        let top = &mut tops[(position % pegs) as usize];
        *top = place.min(*top);
        position /= pegs;
        place *= pegs;
    }
    tops
}
