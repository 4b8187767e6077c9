//! Other starts, holes and targets that are as hard. What this draws must never change: see teaching/sets/vary.rs.

use super::route::Distances;
use super::{Board, Goal, Knight, Square, warnsdorff};
use crate::engine::dice::Dice;
use crate::engine::work::finish;
use crate::engine::{Count, Puzzle};
use crate::teaching::sets::vary::{Gauge, Vary};

impl Knight {
    /// With its start, its holes and its target each where `to` puts it.
    fn remapped(&self, to: impl Fn(Square) -> Square) -> Knight {
        let board = self.board();
        let goal = if let Goal::Reach(target) = board.goal { Goal::Reach(to(target)) } else { board.goal };
        let board = Board { blocked: board.blocked.iter().copied().map(&to).collect(), goal, ..*board };
        Knight::new(board, self.here().map(to)).unwrap_or_else(|_| self.clone())
    }

    /// How far Warnsdorff's rule is from a tour. That rule is fixed for good, as the exact solver's reach is not.
    fn shortfall(&self) -> Option<Count> {
        let mut placed = self.clone();
        if self.here().is_none() {
            let free = self.board().squares().filter(|&square| self.is_free(square));
            placed.extend(free.min_by_key(|&square| self.exits(square).count())?);
        }
        let end = warnsdorff::run(&placed);
        Some(end.squares_left() as Count + Count::from(!end.is_solved()))
    }

    fn route_length(&self, target: Square) -> Option<Count> {
        finish(Distances::to(self, target)).of(self.here()?).map(Count::from)
    }
}

impl Vary for Knight {
    /// Exchanges the start, a hole or the target with any square.
    fn nudged(&self, _: &Knight, dice: &mut Dice) -> Knight {
        let board = self.board();
        let target = if let Goal::Reach(target) = board.goal { Some(target) } else { None };
        let marked: Vec<Square> = self.here().into_iter().chain(target).chain(board.blocked.iter().copied()).collect();
        if marked.is_empty() {
            return self.clone();
        }
        let (one, other) = (marked[dice.roll(marked.len())], board.square(dice.roll(board.area())));
        self.remapped(|square| match square {
            _ if square == one => other,
            _ if square == other => one,
            _ => square,
        })
    }

    fn mirrored(&self, dice: &mut Dice) -> Knight {
        let Board { width, height, .. } = *self.board();
        let [flips_x, flips_y, turns] = [(); 3].map(|()| dice.roll(2) == 0);
        self.remapped(|Square { x, y }| {
            let x = if flips_x { width - 1 - x } else { x };
            let y = if flips_y { height - 1 - y } else { y };
            if turns && width == height { Square::new(y, x) } else { Square::new(x, y) }
        })
    }

    /// Starts differ fivefold in how many tours they have.
    fn character(&self) -> Option<usize> {
        matches!(self.board().goal, Goal::Reach(_)).then_some(0)
    }

    fn gauge(&self) -> Gauge<Knight> {
        let Goal::Reach(target) = self.board().goal else {
            // A closed tour passes every square, so on the same board any start is as good.
            let closed = Some(self.board().clone()).filter(|board| board.goal == Goal::ClosedTour);
            return Box::new(
                move |other| if closed.as_ref() == Some(other.board()) { Some(0) } else { other.shortfall() },
            );
        };
        let wanted = self.route_length(target);
        Box::new(move |other| {
            let Goal::Reach(target) = other.board().goal else { return None };
            Some(other.route_length(target)?.abs_diff(wanted?))
        })
    }
}
