//! Breadth-first search over the positions of the Tower of Hanoi on four or five pegs.

use std::collections::VecDeque;

const MOST_PEGS: usize = 5;

/// For each peg, the place value of its top disc, or [`EMPTY`].
type Tops = [u32; MOST_PEGS];
const EMPTY: u32 = u32::MAX;

/// A position is a number with one digit a disc, in base `pegs`. The small discs fill its low half, the large its high.
fn halves(position: u32) -> [usize; 2] {
    [(position & 0xffff) as usize, (position >> 16) as usize]
}

pub struct Space {
    pegs: u32,
    /// The tops for every value of each half. Two look-ups replace a scan.
    tops: [Vec<Tops>; 2],
}

impl Space {
    pub fn new(pegs: u8, discs: u8) -> Self {
        let base = u32::from(pegs);
        let half = |count: u8, shift: u32| {
            let tops = |digits: u32| {
                let mut tops = [EMPTY; MOST_PEGS];
                for place in (0..count).rev().map(|disc| base.pow(disc.into())) {
                    tops[(digits / place % base) as usize] = place << shift;
                }
                tops
            };
            (0..base.pow(count.into())).map(tops).collect()
        };
        Space { pegs: base, tops: [half(discs / 2, 0), half(discs - discs / 2, 16)] }
    }

    pub fn size(&self) -> usize {
        self.tops[0].len() * self.tops[1].len()
    }

    /// From each disc's peg, smallest disc first.
    pub fn position(&self, pegs: &[u8]) -> u32 {
        let digits = |half: &[u8]| half.iter().rfold(0, |sum, &peg| sum * self.pegs + u32::from(peg));
        let (small, large) = pegs.split_at(pegs.len() / 2);
        digits(small) | digits(large) << 16
    }

    /// One for each pair of pegs, since between two only the smaller top disc can move.
    /// Two empty pegs give the position itself: a branch here would often be mispredicted.
    #[inline(always)]
    fn for_each_neighbour(&self, position: u32, mut visit: impl FnMut(u32, [u8; 2])) {
        let [small, large] = halves(position);
        let (small, large) = (&self.tops[0][small], &self.tops[1][large]);
        let top = |peg: u8| (peg, small[usize::from(peg)].min(large[usize::from(peg)]));
        let (a, b, c, d, e) = (top(0), top(1), top(2), top(3), top(4));
        // Spelt out, because a loop is not unrolled in a build for size.
        macro_rules! between {
            ($($left:ident $right:ident),+) => {$({
                let ((left, on_left), (right, on_right)) = ($left, $right);
                let (from, to) = if on_left < on_right { (left, right) } else { (right, left) };
                let forth = if on_left < on_right { on_left } else { 0 };
                let back = if on_right < on_left { on_right } else { 0 };
                let neighbour = position + forth * u32::from(right - left) - back * u32::from(right - left);
                visit(neighbour, [from, to]);
            })+};
        }
        between!(a b, a c, a d, b c, b d, c d);
        if self.pegs == 5 {
            between!(a e, b e, c e, d e);
        }
    }
}

/// Two bits a position for each end of the search: 0 if unseen, else 1 + its distance from that end, modulo 3.
/// Neighbours' distances differ by one at most, so that is enough to walk back.
pub struct Marks {
    /// One for each position of the large discs, made when it is first reached.
    pages: Vec<Vec<u8>>,
    page_length: usize,
}

impl Marks {
    pub fn new(space: &Space) -> Self {
        Marks { pages: vec![Vec::new(); space.tops[1].len()], page_length: space.tops[0].len().div_ceil(2) }
    }

    /// Marks where one end of the search begins.
    pub fn begin(&mut self, position: u32, end: usize) {
        self.visit(position, end, Marks::code(0));
    }

    /// A neighbour of `position` that is `depth` moves from one end, with the pegs that the move goes between.
    pub fn step_back(&mut self, space: &Space, position: u32, end: usize, depth: usize) -> Option<(u32, [u8; 2])> {
        let mut closer = None;
        space.for_each_neighbour(position, |neighbour, step| {
            // A mark of 0 only looks.
            if self.visit(neighbour, end, 0)[0] == Marks::code(depth) {
                closer = Some((neighbour, step));
            }
        });
        closer
    }

    fn code(depth: usize) -> u8 {
        (depth % 3) as u8 + 1
    }

    /// Gives `position` the mark `code` unless it has one from this end. Returns its old marks: this end's, the other's.
    #[inline(always)]
    fn visit(&mut self, position: u32, end: usize, code: u8) -> [u8; 2] {
        let [small, large] = halves(position);
        let page = &mut self.pages[large];
        if small / 2 >= page.len() {
            make_page(page, self.page_length);
        }
        let (byte, shift) = (&mut page[small / 2], small % 2 * 4 + end * 2);
        let old = [*byte >> shift & 3, *byte >> (shift ^ 2) & 3];
        *byte |= (code * u8::from(old[0] == 0)) << shift;
        old
    }
}

#[cold]
#[inline(never)]
fn make_page(page: &mut Vec<u8>, length: usize) {
    *page = vec![0; length];
}

/// Marks and collects the unseen neighbours of `slice`. Gives one that the other end has reached, if there is any.
pub fn expand(
    space: &Space,
    marks: &mut Marks,
    slice: &[u32],
    end: usize,
    depth: usize,
    next: &mut Vec<u32>,
) -> Option<u32> {
    let code = Marks::code(depth);
    let (mut meeting, mut length) = (None, next.len());
    // Every neighbour is written and only the unseen are kept, which again saves a branch.
    next.resize(length + slice.len() * (space.pegs * (space.pegs - 1) / 2) as usize, 0);
    for &position in slice {
        space.for_each_neighbour(
            position,
            #[inline(always)]
            |neighbour, _| {
                let [ours, theirs] = marks.visit(neighbour, end, code);
                next[length] = neighbour;
                length += usize::from(ours == 0);
                if theirs != 0 {
                    meeting = Some(neighbour);
                }
            },
        );
    }
    next.truncate(length);
    meeting
}

/// Every position's distance from one goal, filled in from the goal outwards.
pub struct Table {
    /// By the position's large half, then its small half.
    distances: Vec<Vec<u8>>,
    queue: VecDeque<(u32, u8)>,
}

impl Table {
    pub fn new(space: &Space, goal: u32) -> Self {
        let distances = vec![vec![u8::MAX; space.tops[0].len()]; space.tops[1].len()];
        let mut table = Table { distances, queue: VecDeque::new() };
        table.reach(goal, 0);
        table
    }

    fn reach(&mut self, position: u32, distance: u8) {
        let [small, large] = halves(position);
        if self.distances[large][small] == u8::MAX {
            self.distances[large][small] = distance;
            self.queue.push_back((position, distance));
        }
    }

    /// Expands `count` more positions. False once the table is full.
    pub fn fill(&mut self, space: &Space, count: usize) -> bool {
        for _ in 0..count {
            let Some((position, distance)) = self.queue.pop_front() else { return false };
            space.for_each_neighbour(position, |neighbour, _| self.reach(neighbour, distance + 1));
        }
        true
    }

    pub fn distance(&self, position: u32) -> u8 {
        let [small, large] = halves(position);
        self.distances[large][small]
    }
}
