//! The two textbook methods as code: twins of the files in listings/hanoi/.

mod call_tree;
mod recursive;
mod tower_first;
pub mod words;

pub use call_tree::{CallTree, Phase};

use crate::engine::{Count, Plan, Puzzle};
use crate::model::lines::Execution;
use crate::model::play::Scene;
use crate::model::{Block, Env, Erased};
use crate::puzzles::hanoi::{Hanoi, Method, Peg};
use crate::teaching::code::{Coded, Listing, sources, traced};
use crate::teaching::quiz::drill::Followed;
use std::rc::Rc;

impl Coded for Hanoi {
    fn method_to_show(&self) -> Option<Method> {
        [Method::Recursive, Method::TowerFirst].into_iter().find(|&method| self.check_method(method).is_ok())
    }

    fn listing(&self, method: Method) -> Option<Listing> {
        match method {
            Method::Recursive => {
                let [source, spare, target] = roles(self);
                Some(
                    Listing::new(sources!("hanoi/recursive"))
                        .with("run", &[&self.unsettled(), &source, &spare, &target]),
                )
            }
            Method::TowerFirst => Some(
                Listing::new(sources!("hanoi/tower-first"))
                    .with("start", &[&self.position_text()])
                    .with("goal", &[&self.goal().letters(self.discs())])
                    .with("run", &[&self.unsettled()]),
            ),
            _ => None,
        }
    }

    /// From tower to tower, the exact solver's moves are the recursion's.
    fn execution(method: Method, run: &Plan<Hanoi>) -> Option<Rc<dyn Execution>> {
        let start = run.position_at(0);
        if method == Method::TowerFirst {
            return Some(traced(move |tracer| tower_first::solve(tracer, &start)));
        }
        start.check_method(Method::Recursive).ok()?;
        Some(traced(move |tracer| recursive::hanoi(tracer, start.unsettled(), roles(&start))))
    }

    fn figures(scene: &Scene<Hanoi>, env: &Env) -> Vec<Block> {
        let ahead = if env.conceal { Phase::Concealed } else { Phase::Waiting };
        let tree = scene.stage.moment.as_ref().and_then(|moment| CallTree::of(scene, moment, ahead));
        tree.map(|tree| Block::Figure(Erased::new(tree))).into_iter().collect()
    }
}

impl Followed for Hanoi {
    fn figure(scene: &Scene<Hanoi>, run: &Plan<Hanoi>, step: Count) -> Option<Block> {
        let execution = Hanoi::execution(scene.method, run)?;
        let moment = execution.moment(execution.rest_of_step(step, 0).max(1));
        Some(Block::Figure(Erased::new(CallTree::of(scene, &moment, Phase::Unknown)?)))
    }
}

/// The tower's peg, the spare peg, and the goal's.
fn roles(hanoi: &Hanoi) -> [Peg; 3] {
    match hanoi.tower_pegs() {
        Some((from, to)) if from != to => [from, from.third(to), to],
        _ => [Peg(0), Peg(1), Peg(2)],
    }
}
