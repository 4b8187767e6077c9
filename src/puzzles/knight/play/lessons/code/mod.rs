//! The two textbook methods as code: twins of the files in listings/knight/.

mod backtrack;
mod warnsdorff;
mod words;

use crate::engine::{Plan, Puzzle};
use crate::model::lines::{Execution, Value};
use crate::puzzles::knight::{Goal, Knight, Method, Square};
use crate::teaching::code::{Coded, Listing, sources, traced};
use std::rc::Rc;

/// On a larger board, backtracking seldom finds a tour before it is given up.
const LARGEST_AREA_TO_BACKTRACK: usize = 36;

impl Coded for Knight {
    fn method_to_show(&self) -> Option<Method> {
        let method =
            if self.board().area() <= LARGEST_AREA_TO_BACKTRACK { Method::Backtrack } else { Method::Warnsdorff };
        self.check_method(method).is_ok().then_some(method)
    }

    fn listing(&self, method: Method) -> Option<Listing> {
        self.check_method(method).ok()?;
        let sources = match method {
            Method::Complete => return None,
            Method::Backtrack => sources!("knight/backtrack"),
            Method::Warnsdorff => sources!("knight/warnsdorff"),
        };
        let knight = self.placed().unwrap_or_else(|| self.clone());
        let (board, (here, earlier)) = (knight.board(), knight.path().split_last()?);
        let Square { x, y } = knight.path()[0];
        let is_done = match board.goal {
            Goal::ClosedTour => format!("LAST && (x-{x})*(x-{x}) + (y-{y})*(y-{y}) == 5"),
            _ => "LAST".into(),
        };
        let mut listing = Listing::new(sources)
            .with("size", &[&board.width, &board.height, &(board.area() - board.blocked.len())])
            .with("full", &[&is_done])
            .with("result", &[&is_done])
            .with("run", &[&here.x, &here.y, &knight.path().len()]);
        for (square, number) in board.blocked.iter().map(|square| (square, -1)).chain(earlier.iter().zip(1..)) {
            listing = listing.with("taken", &[&square.y, &square.x, &number]);
        }
        Some(listing)
    }

    fn execution(method: Method, run: &Plan<Knight>) -> Option<Rc<dyn Execution>> {
        let (start, run) = (run.position_at(0), run.clone());
        match method {
            _ if !start.is_for_hand() || start.here().is_none() => None,
            Method::Complete => None,
            Method::Backtrack => Some(traced(move |tracer| backtrack::tour(tracer, &run))),
            Method::Warnsdorff => Some(traced(move |tracer| warnsdorff::tour(tracer, &run))),
        }
    }
}

/// `tour`'s arguments, for square number `n` of a path.
fn arguments(square: Square, n: usize) -> [(&'static str, Value); 3] {
    [("x", Value::number(square.x)), ("y", Value::number(square.y)), ("n", Value::number(n))]
}
