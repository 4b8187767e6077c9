//! Finishes a tour, or proves that it cannot be finished. The problem is NP-complete, so the work has a budget.

mod blocks;
mod search;

use super::board::{Board, Goal, Square};
use super::reason::{Reason, at_a_glance, may_end_on};
use super::rules::Knight;
use crate::engine::work::pause;
use crate::engine::{Budget, Verdict};
use algoplay_kernels::cover::read_tour;
use algoplay_kernels::graph::{Graph, Links, Part};

/// Up to this side the search alone is quick; its time grows about as the square of the area.
const LONGEST_SEARCHED_SIDE: u16 = 30;
/// About a millisecond of work.
const SLICE: u64 = 30_000;

/// The rest of a tour, or the reason that there is none.
type SearchEnd = Result<Vec<Square>, Reason>;

/// For an unsolved position, with the knight on `here`.
pub(super) async fn finish_tour(knight: &Knight, here: Square, budget: Budget) -> Verdict<Vec<Square>, Reason> {
    if let Some(reason) = at_a_glance(knight, here) {
        return Verdict::Impossible(reason);
    }
    // Seeded, so that every machine finds the same tour.
    let meter = &mut Meter { spent: 0, budget, random: fastrand::Rng::with_seed(1) };
    match find_tour(knight, here, meter).await {
        Ok(Ok(rest)) => Verdict::Solved(rest),
        Ok(Err(reason)) => Verdict::Impossible(reason),
        Err(Spent) => Verdict::Undecided,
    }
}

async fn find_tour(knight: &Knight, here: Square, meter: &mut Meter) -> Result<SearchEnd, Spent> {
    let board = knight.board();
    if board.width.max(board.height) <= LONGEST_SEARCHED_SIDE {
        return search::complete(knight, here, None, meter).await;
    }
    if let Some(rest) = blocks::tour(knight, here, meter).await? {
        return Ok(Ok(rest));
    }
    // Holes far apart, or a long path: the search starts from the empty board's cycles, and mends only what they break.
    let cycles = blocks::cycles_of_empty(board, meter).await?;
    search::complete(knight, here, cycles, meter).await
}

/// The whole path from the knight's square on, for a block with squares left to visit.
async fn tour_of_block(block: &Knight, meter: &mut Meter) -> Result<Option<Vec<Square>>, Spent> {
    let Some(here) = block.here().filter(|&here| at_a_glance(block, here).is_none()) else { return Ok(None) };
    Ok(search::complete(block, here, None, meter).await?.ok().map(|rest| [&[here], &rest[..]].concat()))
}

fn graph_of(knight: &Knight, here: Square) -> Graph {
    let board = knight.board();
    let part = |square| if may_end_on(knight, here, square) { Part::End } else { Part::Passed };
    let mut parts = Vec::with_capacity(board.area());
    for y in 0..board.height {
        // Where an open tour may end depends only on colour, so each row is like the one two below it.
        match parts.len().checked_sub(2 * usize::from(board.width)).filter(|_| board.goal == Goal::OpenTour) {
            Some(below) => parts.extend_from_within(below..below + usize::from(board.width)),
            None => parts.extend((0..board.width).map(|x| part(Square::new(x, y)))),
        }
    }
    for &taken in board.blocked.iter().chain(knight.path()) {
        parts[board.index(taken)] = Part::None;
    }
    parts[board.index(here)] = Part::End;
    Graph::new(board.width.into(), &parts, board.index(here))
}

/// For links that form one cycle.
fn tour_on(board: &Board, graph: &Graph, links: &Links) -> Vec<Square> {
    read_tour(graph, links).into_iter().map(|node| board.square(node)).collect()
}

/// The budget ran out.
struct Spent;

struct Meter {
    spent: u64,
    budget: Budget,
    random: fastrand::Rng,
}

impl Meter {
    async fn spend(&mut self, squares: usize) -> Result<(), Spent> {
        let before = self.spent;
        self.spent += squares as u64;
        if self.spent > self.budget.0 {
            return Err(Spent);
        }
        if before / SLICE != self.spent / SLICE {
            pause(self.spent as f32 / self.budget.0 as f32).await;
        }
        Ok(())
    }
}
