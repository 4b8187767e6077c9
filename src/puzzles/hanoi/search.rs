//! Breadth-first search, for four and five pegs, where no formula is known between two arbitrary positions.

use super::rules::{Hanoi, MOST_PEGS, Move, Peg, Stacks};
use crate::engine::Count;
use crate::engine::work::pause;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// Positions expanded between pauses.
const SLICE: usize = 1 << 13;

/// The most unsettled discs that [`shortest`] takes: 4^14 positions fill 134 MB at most.
pub(super) fn most_discs(pegs: u8) -> u8 {
    if pegs == 4 { 14 } else { 10 }
}

/// The most unsettled discs that [`Distances`] takes.
pub(super) fn most_discs_in_table(pegs: u8) -> u8 {
    if pegs == 4 { 10 } else { 8 }
}

pub(super) fn is_quick(hanoi: &Hanoi) -> bool {
    u32::from(hanoi.pegs).pow(hanoi.unsettled().into()) <= 1 << 16
}

/// For each peg, the place value of its top disc, or [`EMPTY`].
type Tops = [u32; MOST_PEGS as usize];
const EMPTY: u32 = u32::MAX;

/// A position is a number with one digit a disc, in base `pegs`. The small discs fill its low half, the large its high.
fn halves(position: u32) -> [usize; 2] {
    [(position & 0xffff) as usize, (position >> 16) as usize]
}

struct Space {
    pegs: u32,
    discs: u8,
    /// The tops for every value of each half. Two look-ups replace a scan.
    tops: [Vec<Tops>; 2],
}

impl Space {
    fn new(pegs: u8, discs: u8) -> Self {
        let base = u32::from(pegs);
        let half = |count: u8, shift: u32| {
            let tops = |digits: u32| {
                let mut tops = [EMPTY; MOST_PEGS as usize];
                for place in (0..count).rev().map(|disc| base.pow(disc.into())) {
                    tops[(digits / place % base) as usize] = place << shift;
                }
                tops
            };
            (0..base.pow(count.into())).map(tops).collect()
        };
        Space { pegs: base, discs, tops: [half(discs / 2, 0), half(discs - discs / 2, 16)] }
    }

    fn size(&self) -> usize {
        self.tops[0].len() * self.tops[1].len()
    }

    fn position(&self, stacks: &Stacks) -> u32 {
        let digits =
            |discs: RangeInclusive<u8>| discs.rfold(0, |sum, disc| sum * self.pegs + u32::from(stacks.peg_of(disc).0));
        digits(1..=self.discs / 2) | digits(self.discs / 2 + 1..=self.discs) << 16
    }

    /// One for each pair of pegs, since between two only the smaller top disc can move.
    /// Two empty pegs give the position itself: a branch here would often be mispredicted.
    #[inline(always)]
    fn for_each_neighbour(&self, position: u32, mut visit: impl FnMut(u32, Move)) {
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
                visit(neighbour, Move { from: Peg(from), to: Peg(to) });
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
struct Marks {
    /// One for each position of the large discs, made when it is first reached.
    pages: Vec<Vec<u8>>,
    page_length: usize,
}

impl Marks {
    fn new(space: &Space) -> Self {
        Marks { pages: vec![Vec::new(); space.tops[1].len()], page_length: space.tops[0].len().div_ceil(2) }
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

/// A shortest solution, found from both ends. The discs that already agree with the goal are left out.
pub(super) async fn shortest(hanoi: &Hanoi) -> Vec<Move> {
    let space = Space::new(hanoi.pegs, hanoi.unsettled());
    let mut marks = Marks::new(&space);
    let mut frontiers = [&hanoi.stacks, &hanoi.goal].map(|stacks| vec![space.position(stacks)]);
    (0..2).for_each(|end| _ = marks.visit(frontiers[end][0], end, Marks::code(0)));
    let (mut depths, mut seen, mut next) = ([0, 0], 0, Vec::new());
    let mut meeting = (frontiers[0] == frontiers[1]).then(|| frontiers[0][0]);
    while meeting.is_none() {
        let end = usize::from(frontiers[1].len() < frontiers[0].len());
        depths[end] += 1;
        let code = Marks::code(depths[end]);
        for slice in frontiers[end].chunks(SLICE) {
            meeting = expand(&space, &mut marks, slice, end, code, &mut next);
            if meeting.is_some() {
                break;
            }
            seen += slice.len();
            // How much must be seen is unknown, so this only approaches 1.
            pause(seen as f32 / (seen + space.size() / 40 + 1) as f32).await;
        }
        std::mem::swap(&mut frontiers[end], &mut next);
        next.clear();
    }
    let mut walk_home = |end: usize| {
        let mut at = meeting.unwrap_or_default();
        let step_back = |depth| {
            let mut closer = None;
            space.for_each_neighbour(at, |neighbour, step| {
                // A mark of 0 only looks.
                if marks.visit(neighbour, end, 0)[0] == Marks::code(depth) {
                    closer = Some((neighbour, step));
                }
            });
            closer.inspect(|&(neighbour, _)| at = neighbour).map(|(_, step)| step)
        };
        (0..depths[end]).rev().filter_map(step_back).collect::<Vec<Move>>()
    };
    let outward = walk_home(0).into_iter().rev().map(|back| Move { from: back.to, to: back.from });
    outward.chain(walk_home(1)).collect()
}

/// Marks and collects the unseen neighbours of `slice`. Gives one that the other end has reached, if there is any.
fn expand(space: &Space, marks: &mut Marks, slice: &[u32], end: usize, code: u8, next: &mut Vec<u32>) -> Option<u32> {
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

/// Every position's distance from one goal.
pub(super) struct Distances {
    space: Space,
    /// By the position's large half, then its small half.
    table: Vec<Vec<u8>>,
}

impl Distances {
    /// For the positions with up to `discs` unsettled discs, or as many as the limit allows.
    pub async fn to_goal(hanoi: &Hanoi, discs: u8) -> Self {
        let space = Space::new(hanoi.pegs, discs.min(most_discs_in_table(hanoi.pegs)));
        let mut table = vec![vec![u8::MAX; space.tops[0].len()]; space.tops[1].len()];
        let mut queue = VecDeque::new();
        let mut reach = |queue: &mut VecDeque<(u32, u8)>, position: u32, distance: u8| {
            let [small, large] = halves(position);
            if table[large][small] == u8::MAX {
                table[large][small] = distance;
                queue.push_back((position, distance));
            }
        };
        reach(&mut queue, space.position(&hanoi.goal), 0);
        let mut done = 0usize;
        while let Some((position, distance)) = queue.pop_front() {
            space.for_each_neighbour(position, |neighbour, _| reach(&mut queue, neighbour, distance + 1));
            done += 1;
            if done.is_multiple_of(SLICE) {
                pause(done as f32 / space.size() as f32).await;
            }
        }
        Distances { space, table }
    }

    pub fn of(&self, position: &Hanoi) -> Option<Count> {
        let [small, large] = halves(self.space.position(&position.stacks));
        (position.unsettled() <= self.space.discs).then(|| self.table[large][small].into())
    }
}
