//! Breadth-first search, for four and five pegs, where no formula is known between two arbitrary positions.

use super::rules::{Hanoi, MOST_PEGS, Move, Peg, Stacks};
use crate::engine::Count;
use crate::engine::work::pause;

/// Positions expanded between pauses.
const SLICE: usize = 1 << 13;

/// The most unsettled discs that [`shortest`] takes: 4^14 positions fill 128 MB.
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

/// For each peg, the place value of its top disc, or `u32::MAX` when it is empty.
type Tops = [u32; MOST_PEGS as usize];

/// Positions as numbers: one digit a disc, in base `pegs`.
struct Space {
    pegs: usize,
    discs: u8,
    size: usize,
    /// The tops for every value of the small discs' digits, and of the large discs'. Two look-ups replace a scan.
    halves: [Vec<Tops>; 2],
}

impl Space {
    fn new(pegs: u8, discs: u8) -> Self {
        let base = u32::from(pegs);
        let half = |first: u8, count: u8| {
            let tops = |digits: u32| {
                let mut tops = [u32::MAX; MOST_PEGS as usize];
                for disc in (0..u32::from(count)).rev() {
                    tops[(digits / base.pow(disc) % base) as usize] = base.pow(u32::from(first) + disc);
                }
                tops
            };
            (0..base.pow(count.into())).map(tops).collect()
        };
        let halves = [half(0, discs / 2), half(discs / 2, discs - discs / 2)];
        Space { pegs: pegs.into(), discs, size: base.pow(discs.into()) as usize, halves }
    }

    fn index(&self, stacks: &Stacks) -> u32 {
        (1..=self.discs).rev().fold(0, |index, disc| index * self.pegs as u32 + u32::from(stacks.peg_of(disc).0))
    }

    #[inline(always)]
    fn for_each_neighbour(&self, index: u32, mut visit: impl FnMut(u32, Move)) {
        let split = self.halves[0].len();
        let (small, large) = (&self.halves[0][index as usize % split], &self.halves[1][index as usize / split]);
        let top = |peg: usize| small[peg].min(large[peg]);
        // Between two pegs, only the smaller top disc can move.
        for right in 1..self.pegs {
            for left in 0..right {
                let (on_left, on_right, apart) = (top(left), top(right), (right - left) as u32);
                let (left, right) = (Peg(left as u8), Peg(right as u8));
                if on_left < on_right {
                    visit(index + on_left * apart, Move { from: left, to: right });
                } else if on_right < on_left {
                    visit(index - on_right * apart, Move { from: right, to: left });
                }
            }
        }
    }
}

/// Two bits a position for each end of the search: 0 if unseen, else 1 + its distance from that end, modulo 3.
/// Neighbours' distances differ by one at most, so that is enough to walk back.
struct Marks(Vec<u8>);

impl Marks {
    fn code(depth: usize) -> u8 {
        (depth % 3) as u8 + 1
    }

    #[inline(always)]
    fn get(&self, index: u32, end: usize) -> u8 {
        self.0[index as usize / 2] >> (index % 2 * 4 + end as u32 * 2) & 3
    }

    #[inline(always)]
    fn set(&mut self, index: u32, end: usize, code: u8) {
        self.0[index as usize / 2] |= code << (index % 2 * 4 + end as u32 * 2);
    }
}

/// A shortest solution, found from both ends. The discs that already agree with the goal are left out.
pub(super) async fn shortest(hanoi: &Hanoi) -> Vec<Move> {
    let space = Space::new(hanoi.pegs, hanoi.unsettled());
    let bytes = space.size.div_ceil(2);
    let mut marks = Marks(Vec::with_capacity(bytes));
    while marks.0.len() < bytes {
        marks.0.extend_from_slice(&vec![0; (bytes - marks.0.len()).min(1 << 20)]);
        pause(0.0).await;
    }
    let mut frontiers = [&hanoi.stacks, &hanoi.goal].map(|stacks| vec![space.index(stacks)]);
    (0..2).for_each(|end| marks.set(frontiers[end][0], end, Marks::code(0)));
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
            pause(seen as f32 / (seen + space.size / 40 + 1) as f32).await;
        }
        std::mem::swap(&mut frontiers[end], &mut next);
        next.clear();
    }
    let walk_home = |end: usize| {
        let mut at = meeting.unwrap_or_default();
        let (space, marks) = (&space, &marks);
        (0..depths[end]).rev().filter_map(move |depth| {
            let mut closer = None;
            space.for_each_neighbour(at, |neighbour, step| {
                if marks.get(neighbour, end) == Marks::code(depth) {
                    closer = Some((neighbour, step));
                }
            });
            closer.inspect(|&(neighbour, _)| at = neighbour).map(|(_, step)| step)
        })
    };
    let mut moves: Vec<Move> = walk_home(0).map(|back| Move { from: back.to, to: back.from }).collect();
    moves.reverse();
    moves.extend(walk_home(1));
    moves
}

/// Marks and collects the unseen neighbours of `slice`. Gives one that the other end has reached, if there is any.
fn expand(space: &Space, marks: &mut Marks, slice: &[u32], end: usize, code: u8, next: &mut Vec<u32>) -> Option<u32> {
    let mut meeting = None;
    for &index in slice {
        space.for_each_neighbour(
            index,
            #[inline(always)]
            |neighbour, _| {
                if marks.get(neighbour, end) == 0 {
                    marks.set(neighbour, end, code);
                    next.push(neighbour);
                    if marks.get(neighbour, 1 - end) != 0 {
                        meeting = Some(neighbour);
                    }
                }
            },
        );
    }
    meeting
}

/// Every position's distance from one goal.
pub(super) struct Distances {
    space: Space,
    table: Vec<u8>,
}

impl Distances {
    /// For the positions with up to `discs` unsettled discs, or as many as the limit allows.
    pub async fn to_goal(hanoi: &Hanoi, discs: u8) -> Self {
        let space = Space::new(hanoi.pegs, discs.min(most_discs_in_table(hanoi.pegs)));
        let mut table = vec![u8::MAX; space.size];
        let mut queue = vec![space.index(&hanoi.goal)];
        table[queue[0] as usize] = 0;
        for done in 0..space.size {
            let further = table[queue[done] as usize] + 1;
            space.for_each_neighbour(queue[done], |neighbour, _| {
                if table[neighbour as usize] == u8::MAX {
                    table[neighbour as usize] = further;
                    queue.push(neighbour);
                }
            });
            if done.is_multiple_of(SLICE) {
                pause(done as f32 / space.size as f32).await;
            }
        }
        Distances { space, table }
    }

    pub fn of(&self, position: &Hanoi) -> Option<Count> {
        (position.unsettled() <= self.space.discs)
            .then(|| self.table[self.space.index(&position.stacks) as usize].into())
    }
}
