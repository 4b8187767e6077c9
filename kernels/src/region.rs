//! The positions of the Tower of Hanoi that lie near some given ones, at any number of discs, and the ways through them.

/// The discs on each peg, one bit a disc.
pub type Position = [u64; 5];

/// Between two pegs only the smaller top disc can move. The first six pairs are those of four pegs.
const PAIRS: [[u8; 2]; 10] = [[0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3], [0, 4], [1, 4], [2, 4], [3, 4]];
const NONE: u32 = u32::MAX;

struct Node {
    position: Position,
    /// The neighbour by each pair of pegs, once it is known.
    links: [u32; PAIRS.len()],
    /// The seed that it grew from.
    seed: u32,
}

/// It grows breadth-first from all its seeds at once.
pub struct Region {
    pairs: &'static [[u8; 2]],
    nodes: Vec<Node>,
    /// A hash table of indices into `nodes`, at most half full.
    slots: Vec<u32>,
    room: usize,
    expanded: usize,
    has_met: bool,
}

impl Region {
    /// It stops growing at `room` positions, but has every seed, and every move between two seeds.
    pub fn new(pegs: u8, seeds: &[Position], room: usize) -> Self {
        let pairs = &PAIRS[..if pegs == 4 { 6 } else { 10 }];
        let room = room.max(seeds.len());
        let (nodes, slots) = (Vec::with_capacity(room), vec![NONE; (2 * room).next_power_of_two()]);
        let mut region = Region { pairs, nodes, slots, room, expanded: 0, has_met: false };
        for position in seeds {
            region.add(position, region.nodes.len() as u32);
        }
        region
    }

    /// Whether what grew from one seed has touched what grew from another.
    pub fn has_met(&self) -> bool {
        self.has_met
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() == self.room
    }

    /// Links `count` more positions to their neighbours, which join while there is room. False once all are linked.
    pub fn grow(&mut self, count: usize) -> bool {
        for _ in 0..count {
            let here = self.expanded;
            let Some(&Node { position, links, seed }) = self.nodes.get(here) else { return false };
            for (pair, &pegs) in self.pairs.iter().enumerate().filter(|&(pair, _)| links[pair] == NONE) {
                let Some(there) = self.add(&moved(position, pegs), seed) else { continue };
                self.nodes[here].links[pair] = there as u32;
                self.nodes[there].links[pair] = here as u32;
                self.has_met |= self.nodes[there].seed != seed;
            }
            self.expanded += 1;
        }
        true
    }

    /// The positions on a shortest way by the links made so far, with both its ends.
    pub fn way(&self, start: &Position, goal: &Position) -> Option<Vec<Position>> {
        let [start, goal] = [start, goal].map(|end| self.slots[self.slot(end)]);
        let (mut onward, mut queue, mut done) = (vec![NONE; self.nodes.len()], vec![goal], 0);
        *onward.get_mut(goal as usize)? = goal;
        while *onward.get(start as usize)? == NONE {
            let here = *queue.get(done)?;
            for &there in &self.nodes[here as usize].links[..self.pairs.len()] {
                if onward.get(there as usize) == Some(&NONE) {
                    onward[there as usize] = here;
                    queue.push(there);
                }
            }
            done += 1;
        }
        let way = std::iter::successors(Some(start), |&here| (here != goal).then(|| onward[here as usize]));
        Some(way.map(|here| self.nodes[here as usize].position).collect())
    }

    /// Where `position` is in the table, or would go.
    #[inline(always)]
    fn slot(&self, position: &Position) -> usize {
        let hash = position.iter().fold(0, |hash: u64, stack| (hash.rotate_left(29) ^ stack).wrapping_mul(MIXER));
        let mut slot = (hash >> (64 - self.slots.len().ilog2())) as usize;
        while self.nodes.get(self.slots[slot] as usize).is_some_and(|node| differ(&node.position, position)) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// The index of `position`, unless it is new and there is no room.
    #[inline(always)]
    fn add(&mut self, position: &Position, seed: u32) -> Option<usize> {
        let slot = self.slot(position);
        if self.slots[slot] == NONE && !self.is_full() {
            self.slots[slot] = self.nodes.len() as u32;
            self.nodes.push(Node { position: *position, links: [NONE; PAIRS.len()], seed });
        }
        (self.slots[slot] != NONE).then_some(self.slots[slot] as usize)
    }
}

/// 2^64 over the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// In wasm, `!=` on arrays compares a byte at a time.
#[inline(always)]
fn differ(one: &Position, other: &Position) -> bool {
    one.iter().zip(other).fold(0, |bits, (one, other)| bits | one ^ other) != 0
}

/// Two empty pegs give the position itself.
#[inline(always)]
fn moved(mut position: Position, pegs: [u8; 2]) -> Position {
    let [one, other] = pegs.map(usize::from);
    let both = position[one] | position[other];
    let disc = both & both.wrapping_neg();
    position[one] ^= disc;
    position[other] ^= disc;
    position
}
