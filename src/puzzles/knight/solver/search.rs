//! The complete search: propagate, match, join the cycles, and branch on an edge where they will not join.

use super::{Meter, SearchEnd, Spent, graph_of, tour_on};
use crate::puzzles::knight::board::Square;
use crate::puzzles::knight::reason::Proof;
use crate::puzzles::knight::rules::Knight;
use algoplay_kernels::cover::{Cycles, Matcher, salvage};
use algoplay_kernels::graph::{Conflict, Graph, Links, Node};

/// Failures before the first restart. The allowance then grows, so the search stays complete.
const FIRST_PATIENCE: usize = 8;

enum Finding {
    Tour,
    /// A tour, if there is any, uses one of these edges.
    Choice(Vec<[Node; 2]>),
    Refuted(Proof, Vec<Node>),
}

struct Search {
    /// The nodes of one colour: the other colour than the dummy's, whose many edges are slow to scan.
    side: Vec<Node>,
    links: Links,
    matcher: Matcher,
}

/// The rest of a tour from `here`, or the proof that there is none. The colours must already add up.
/// It keeps as many of the links of `draft` as it can.
pub async fn complete(
    knight: &Knight,
    here: Square,
    draft: Option<Links>,
    meter: &mut Meter,
) -> Result<SearchEnd, Spent> {
    let board = knight.board();
    let mut root = graph_of(knight, here);
    let ends_dark = knight.squares_left().is_multiple_of(2) == here.is_dark();
    let side = root.squares().filter(|&node| board.square(node).is_dark() == ends_dark).collect();
    let mut search = Search { side, links: draft.unwrap_or_else(|| root.fixed.clone()), matcher: Matcher::new(&root) };
    let mut outcome = root.settle();
    let (mut graph, mut decisions) = (root.clone(), Vec::<([Node; 2], bool)>::new());
    let (mut failures, mut patience, mut branched) = (0, FIRST_PATIENCE, false);
    loop {
        let finding = match outcome {
            Ok(()) => search.examine(&graph, meter).await?,
            Err(Conflict(node)) => Finding::Refuted(Proof::Forced, vec![node]),
        };
        outcome = match finding {
            Finding::Tour => return Ok(Ok(tour_on(board, &graph, &search.links))),
            Finding::Choice(exits) => {
                let edge = exits[meter.random.u32(..exits.len() as u32) as usize];
                decisions.push((edge, true));
                branched = true;
                graph.decide(edge, true)
            }
            Finding::Refuted(proof, nodes) => {
                let Some(last_used) = decisions.iter().rposition(|&(_, used)| used) else {
                    let squares = nodes.into_iter().filter(|&node| node != root.dummy).map(|node| board.square(node));
                    return Ok(Err(if branched { Proof::Exhausted.at([]) } else { proof.at(squares) }));
                };
                decisions.truncate(last_used + 1);
                decisions[last_used].1 = false;
                failures += 1;
                if failures == patience {
                    // A bad early choice can hide a tour for ages. The edges ruled out before any choice stay out.
                    decisions.truncate(decisions.iter().take_while(|&&(_, used)| !used).count());
                    failures = 0;
                    patience += patience / 4;
                }
                // Replaying costs no more than one examination, and needs no undo.
                meter.spend(root.dummy).await?;
                graph.clone_from(&root);
                decisions.iter().try_for_each(|&(edge, used)| graph.decide(edge, used))
            }
        };
    }
}

impl Search {
    async fn examine(&mut self, graph: &Graph, meter: &mut Meter) -> Result<Finding, Spent> {
        meter.spend(2 * graph.dummy).await?;
        if let Some(node) = graph.bottleneck() {
            return Ok(Finding::Refuted(Proof::Bottleneck, vec![node]));
        }
        self.links = salvage(graph, &self.links);
        for &node in &self.side {
            while !self.links.is_full(node) {
                if !self.matcher.augment(graph, &mut self.links, node) {
                    return Ok(Finding::Refuted(Proof::Crowded, self.matcher.reached().to_vec()));
                }
                meter.spend(self.matcher.reached().len()).await?;
            }
        }
        let (mut cycles, mut before) = (Cycles::of(graph, &self.links), 0);
        while cycles.count > 1 && cycles.count != before {
            before = cycles.count;
            meter.spend(graph.dummy).await?;
            cycles.join(graph, &mut self.links);
        }
        Ok(if cycles.count == 1 { Finding::Tour } else { Finding::Choice(cycles.fewest_exits(graph)) })
    }
}
