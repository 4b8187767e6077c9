//! Drafts of a plan by Frame and Stewart's method, for scattered discs: the small ones are gathered into a tower and
//! parked, and the rest are the same problem with one peg fewer. Discs under the tower sit that problem out.

use super::plan::{Transfer, joined, length, parked};
use super::rules::{Hanoi, MOST_PEGS, Peg, Stacks};
use crate::engine::work::pause;

/// Only the heights and the pegs of these transfers mean anything, since discs may be left out.
type Way = Vec<Transfer>;

/// Some discs' pegs, smallest disc first.
type Discs<'a> = &'a [Peg];

pub(super) async fn drafts(hanoi: &Hanoi) -> Vec<Way> {
    let pegs_of = |stacks: &Stacks| (1..=hanoi.unsettled()).map(|disc| stacks.peg_of(disc)).collect::<Vec<_>>();
    let (start, goal, mut drafts) = (pegs_of(hanoi.stacks()), pegs_of(hanoi.goal()), Vec::new());
    let extras = if hanoi.pegs() == 4 { -2..=1 } else { 0..=1 };
    for extra_parked in extras {
        let pegs = Pegs { in_play: (1 << hanoi.pegs()) - 1, extra_parked };
        let [outward, homeward] = [&start, &goal].map(|end| openings(end, pegs).1);
        for opening in &outward {
            drafts.extend(shortest_join(std::slice::from_ref(opening), &homeward, pegs));
            pause(0.0).await;
        }
    }
    drafts
}

#[derive(Clone, Copy)]
struct Pegs {
    /// One bit a peg.
    in_play: u8,
    /// The split that is best for a tower is only near the best for scattered discs, so others are tried too.
    extra_parked: isize,
}

impl Pegs {
    fn each(self) -> impl Iterator<Item = Peg> {
        (0..MOST_PEGS).filter(move |peg| self.in_play >> peg & 1 == 1).map(Peg)
    }

    fn without(self, peg: Peg) -> Self {
        Pegs { in_play: self.in_play & !(1 << peg.0), ..self }
    }

    fn carry(self, count: usize, from: Peg, to: Peg) -> Way {
        let spares = self.without(from).without(to).each();
        Vec::from_iter((count > 0 && from != to).then(|| Transfer::by_way_of(count as u8, from, to, spares)))
    }

    /// How many of `discs` go into the tower. One is always left.
    fn parked(self, discs: usize) -> usize {
        let most = discs.saturating_sub(1);
        match self.in_play.count_ones() {
            pegs @ 4.. => parked(discs, pegs).saturating_add_signed(self.extra_parked).min(most),
            _ => most,
        }
    }
}

/// For each peg, the shortest way offered so far.
#[derive(Default)]
struct Best([Option<Way>; MOST_PEGS as usize]);

impl Best {
    fn to(&self, peg: Peg) -> &[Transfer] {
        self.0[usize::from(peg.0)].as_deref().unwrap_or_default()
    }

    fn offer(&mut self, peg: Peg, parts: &[&[Transfer]]) {
        let best = &mut self.0[usize::from(peg.0)];
        if best.as_ref().is_none_or(|best| parts.iter().map(|part| length(part)).sum::<u32>() < length(best)) {
            *best = Some(parts.concat());
        }
    }
}

/// A way to a position in which the small discs are a tower, on a peg that has no large disc.
struct Opening {
    way: Way,
    tower: Peg,
    large: Vec<Peg>,
}

/// The tower is built on each peg. If it covers large discs there, each other peg is cleared for it to move on to.
/// The ways to the tower alone are given too.
fn openings(discs: Discs, pegs: Pegs) -> (Best, Vec<Opening>) {
    let (small, large) = discs.split_at(pegs.parked(discs.len()));
    let (towers, mut openings) = (gather(small, pegs), Vec::new());
    for first in pegs.each() {
        if !large.contains(&first) {
            openings.push(Opening { way: towers.to(first).to_vec(), tower: first, large: large.to_vec() });
            continue;
        }
        let others = pegs.without(first);
        let free: Vec<Peg> = large.iter().copied().filter(|&peg| peg != first).collect();
        for tower in others.each() {
            // Discs larger than all that are on that peg can stay where they are.
            let moving = free.iter().rposition(|&peg| peg == tower).map_or(0, |last| last + 1);
            let piles = gather(&free[..moving], others);
            let pile = others.without(tower).each().min_by_key(|&pile| length(piles.to(pile))).unwrap_or(first);
            let mut large = large.to_vec();
            large.iter_mut().filter(|peg| **peg != first).take(moving).for_each(|peg| *peg = pile);
            let way = [towers.to(first), piles.to(pile), &pegs.carry(small.len(), first, tower)].concat();
            openings.push(Opening { way, tower, large });
        }
    }
    (towers, openings)
}

/// A way to a tower on each peg.
fn gather(discs: Discs, pegs: Pegs) -> Best {
    let mut best = Best::default();
    if discs.iter().all(|&peg| peg == discs[0]) {
        pegs.each().for_each(|to| best.offer(to, &[&pegs.carry(discs.len(), *discs.first().unwrap_or(&to), to)]));
        return best;
    }
    let (small, (towers, openings)) = (pegs.parked(discs.len()), openings(discs, pegs));
    if discs[small..].iter().all(|&peg| peg == discs[small]) {
        best.offer(discs[small], &[towers.to(discs[small])]);
    }
    for Opening { way, tower, large } in openings {
        let piles = gather(&large, pegs.without(tower));
        for to in pegs.without(tower).each() {
            best.offer(to, &[&way, piles.to(to), &pegs.carry(small, tower, to)]);
        }
    }
    best
}

fn between(start: Discs, goal: Discs, pegs: Pegs) -> Way {
    match (0..start.len()).rposition(|disc| start[disc] != goal[disc]) {
        None => Way::new(),
        Some(0) => pegs.carry(1, start[0], goal[0]),
        Some(largest) => {
            let [outward, homeward] = [start, goal].map(|end| openings(&end[..=largest], pegs).1);
            // Each end has an opening on every peg but one at most, so two of them agree.
            shortest_join(&outward, &homeward, pegs).unwrap_or_default()
        }
    }
}

/// An opening from the start, the large discs' own problem, and an opening from the goal, backwards.
fn shortest_join(outward: &[Opening], homeward: &[Opening], pegs: Pegs) -> Option<Way> {
    let pairs = outward.iter().flat_map(|out| homeward.iter().map(move |home| (out, home)));
    let join = |(out, home): (&Opening, &Opening)| {
        joined([&out.way[..], &between(&out.large, &home.large, pegs.without(out.tower))].concat(), &home.way)
    };
    pairs.filter(|(out, home)| out.tower == home.tower).map(join).min_by_key(|way| length(way))
}
