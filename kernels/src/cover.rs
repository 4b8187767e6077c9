//! Cycles that cover every node: found by bipartite matching, then joined two at a time.

use super::graph::{Graph, Links, NOBODY, Node};

/// Gives nodes their two partners by augmenting paths.
pub struct Matcher {
    /// For each node that the current search has reached, the node it came from.
    came_from: Vec<u32>,
    reached: Vec<Node>,
}

impl Matcher {
    pub fn new(graph: &Graph) -> Self {
        Matcher { came_from: vec![NOBODY as u32; graph.dummy + 1], reached: Vec::new() }
    }

    /// The nodes on its own side that the last search reached. After a failure they have too few neighbours.
    pub fn reached(&self) -> &[Node] {
        &self.reached
    }

    /// Finds one more partner for `needy`, rearranging the links that are not fixed. False if there is no way.
    pub fn augment(&mut self, graph: &Graph, links: &mut Links, needy: Node) -> bool {
        self.reached.clear();
        self.reached.push(needy);
        self.came_from[needy] = needy as u32;
        let (mut done, mut across, mut found) = (0, Vec::new(), None);
        'search: while let Some(&node) = self.reached.get(done) {
            done += 1;
            for other in graph.neighbours(node) {
                if self.came_from[other] as Node != NOBODY || links.has(node, other) {
                    continue;
                }
                self.came_from[other] = node as u32;
                across.push(other);
                if !links.is_full(other) {
                    found = Some(other);
                    break 'search;
                }
                for rival in links.of(other) {
                    if self.came_from[rival] as Node == NOBODY && !graph.fixed.has(other, rival) {
                        self.came_from[rival] = other as u32;
                        self.reached.push(rival);
                    }
                }
            }
        }
        let mut freed = found;
        while let Some(other) = freed {
            let node = self.came_from[other] as Node;
            freed = (node != needy).then(|| self.came_from[node] as Node);
            if let Some(former) = freed {
                links.cut(node, former);
            }
            links.add(node, other);
        }
        for &node in self.reached.iter().chain(&across) {
            self.came_from[node] = NOBODY as u32;
        }
        found.is_some()
    }
}

/// The fixed edges, and as many of the `old` links as the graph still allows.
pub fn salvage(graph: &Graph, old: &Links) -> Links {
    let mut links = graph.fixed.clone();
    for node in graph.squares() {
        for other in old.of(node).into_iter().filter(|&other| other > node && other != NOBODY) {
            if !links.is_full(node) && !links.is_full(other) && !links.has(node, other) && graph.allows(node, other) {
                links.add(node, other);
            }
        }
    }
    links
}

/// Which cycle each node is on, for links that give every node two partners.
pub struct Cycles {
    labels: Vec<u32>,
    /// Union-find over the labels.
    joined_to: Vec<u32>,
    pub count: usize,
}

impl Cycles {
    pub fn of(graph: &Graph, links: &Links) -> Self {
        let (mut labels, mut count) = (vec![u32::MAX; graph.dummy + 1], 0);
        for first in graph.squares() {
            if labels[first] == u32::MAX {
                let (mut previous, mut node) = (links.of(first)[0], first);
                while labels[node] == u32::MAX {
                    labels[node] = count;
                    (previous, node) = (node, links.onward(previous, node));
                }
                count += 1;
            }
        }
        Cycles { labels, joined_to: (0..count).collect(), count: count as usize }
    }

    fn cycle(&mut self, node: Node) -> usize {
        let mut label = self.labels[node] as usize;
        while self.joined_to[label] as usize != label {
            self.joined_to[label] = self.joined_to[self.joined_to[label] as usize];
            label = self.joined_to[label] as usize;
        }
        label
    }

    /// Joins two cycles wherever links a-b and c-d can become a-c and b-d, in one pass over the board.
    pub fn join(&mut self, graph: &Graph, links: &mut Links) {
        let Some(first) = graph.squares().next() else { return };
        // The first square's cycle soon holds most squares. Each jump out of it is seen from its other end, so it is passed over.
        let mut main = self.cycle(first);
        for a in graph.squares() {
            if self.joined_to[self.labels[a] as usize] as usize == main {
                continue;
            }
            for c in graph.neighbours(a) {
                if self.labels[a] == self.labels[c] || self.cycle(a) == self.cycle(c) {
                    continue;
                }
                let loose = |node: Node| links.of(node).into_iter().filter(move |&other| !graph.fixed.has(node, other));
                let swap = loose(a).find_map(|b| Some((b, loose(c).find(|&d| graph.allows(b, d))?)));
                if let Some((b, d)) = swap {
                    links.cut(a, b);
                    links.cut(c, d);
                    links.add(a, c);
                    links.add(b, d);
                    let (absorbed, kept) = (self.cycle(a), self.cycle(c));
                    self.joined_to[absorbed] = kept as u32;
                    main = self.cycle(first);
                    self.count -= 1;
                }
            }
        }
    }

    /// The edges that leave the cycle with fewest of them. A tour uses at least two.
    pub fn fewest_exits(&mut self, graph: &Graph) -> Vec<[Node; 2]> {
        let mut exits = vec![Vec::new(); self.joined_to.len()];
        for node in graph.squares() {
            for other in graph.neighbours(node).filter(|&other| other > node) {
                let (one_cycle, other_cycle) = (self.cycle(node), self.cycle(other));
                if one_cycle != other_cycle {
                    exits[one_cycle].push([node, other]);
                    exits[other_cycle].push([node, other]);
                }
            }
        }
        exits.into_iter().filter(|exits| !exits.is_empty()).min_by_key(Vec::len).unwrap_or_default()
    }
}

/// The squares after the knight's, for links that form one cycle.
pub fn read_tour(graph: &Graph, links: &Links) -> Vec<Node> {
    let mut tour = Vec::with_capacity(graph.size);
    let (mut previous, mut node) = (graph.head, links.onward(graph.dummy, graph.head));
    while node != graph.dummy {
        tour.push(node);
        (previous, node) = (node, links.onward(previous, node));
    }
    tour
}
