//! Keeps a plan up to date as other moves than its own are made, with no search.

use super::rules::{Hanoi, Move, Peg};

/// The moves that one call may try with two pegs' names traded, so that the page does not stall on a long link.
const MOST_TRIED: usize = 200_000;

/// `plan` solves `start`. The result solves the position after `moves`, and each of them lengthens it by one at most.
pub(super) fn amended(start: &Hanoi, mut plan: Vec<Move>, moves: &[Move]) -> Option<Vec<Move>> {
    // The next move is kept last, where it is cheap to change.
    plan.reverse();
    let (mut position, mut tries) = (*start, MOST_TRIED);
    for &made in moves {
        let before = position;
        position.make_move(made).ok()?;
        // Moves between other pegs make no difference to this one.
        let shares_a_peg = |step: &Move| [step.from, step.to].iter().any(|&peg| peg == made.from || peg == made.to);
        match plan.iter().rposition(shares_a_peg).filter(|&index| plan[index].from == made.from) {
            Some(index) if plan[index].to == made.to => drop(plan.remove(index)),
            Some(index) if index + 1 == plan.len() => {
                let wanted = plan.pop()?;
                let mut expected = before;
                expected.make_move(wanted).ok()?;
                if !trade(&mut plan, [position, expected], [made.to, wanted.to], &mut tries) {
                    plan.push(Move { from: made.to, to: wanted.to });
                }
            }
            _ => plan.push(made.reversed()),
        }
    }
    plan.reverse();
    Some(plan)
}

/// Makes a backward `plan` for `expected` one for `actual`, if that only takes trading the names of two pegs until
/// the two positions become one, which may be at the goal.
fn trade(plan: &mut [Move], [mut actual, mut expected]: [Hanoi; 2], [one, other]: [Peg; 2], tries: &mut usize) -> bool {
    let name = |peg| match peg {
        _ if peg == one => other,
        _ if peg == other => one,
        _ => peg,
    };
    let traded = |step: Move| Move { from: name(step.from), to: name(step.to) };
    let mut kept = plan.len();
    while actual != expected {
        if kept == 0 || *tries == 0 {
            return false;
        }
        (kept, *tries) = (kept - 1, *tries - 1);
        if actual.make_move(traded(plan[kept])).and(expected.make_move(plan[kept])).is_err() {
            return false;
        }
    }
    plan[kept..].iter_mut().for_each(|step| *step = traded(*step));
    true
}
