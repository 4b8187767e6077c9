//! The shortest route to a square, by breadth-first search from that square.

use super::board::Square;
use super::rules::Knight;
use crate::engine::work::pause;

const UNREACHED: u32 = u32::MAX;

/// Every square's number of jumps from the target.
pub(super) struct Distances<'a> {
    knight: &'a Knight,
    table: Vec<u32>,
}

impl<'a> Distances<'a> {
    pub async fn to(knight: &'a Knight, target: Square) -> Self {
        let board = knight.board();
        let (mut table, mut queue, mut done) = (vec![UNREACHED; board.area()], vec![target], 0);
        table[board.index(target)] = 0;
        while let Some(&from) = queue.get(done) {
            for to in board.jumps(from) {
                if table[board.index(to)] == UNREACHED && !knight.is_blocked(to) {
                    table[board.index(to)] = table[board.index(from)] + 1;
                    queue.push(to);
                }
            }
            done += 1;
            if done.is_multiple_of(20_000) {
                pause(done as f32 / board.area() as f32).await;
            }
        }
        Distances { knight, table }
    }

    pub fn of(&self, square: Square) -> Option<u32> {
        Some(self.table[self.knight.board().index(square)]).filter(|&distance| distance != UNREACHED)
    }

    /// The squares after `from` on a shortest route.
    pub fn route(&self, mut from: Square) -> Option<Vec<Square>> {
        let jumps = self.of(from)?;
        let closer = |distance| {
            from = self.knight.board().jumps(from).find(|&to| self.of(to) == Some(distance))?;
            Some(from)
        };
        (0..jumps).rev().map(closer).collect()
    }
}
