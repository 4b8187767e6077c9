//! Shortest plans that need no search: any two positions on three pegs, and tower to tower on four.

use super::plan::{Transfer, TransferPlan};
use super::rules::{Hanoi, Peg, Rule};

// The lines of the pseudo-code that the page shows.
const GATHER: u8 = 2;
const CROSS: u8 = 3;
const SPREAD: u8 = 4;

pub(super) fn by_formula(hanoi: &Hanoi) -> Option<TransferPlan> {
    match hanoi.pegs() {
        _ if hanoi.unsettled() == 0 => Some(TransferPlan::new(hanoi)),
        3 => once_and_twice(hanoi).into_iter().flatten().min_by_key(TransferPlan::moves),
        4 => frame_stewart(hanoi),
        _ => None,
    }
}

/// The best plan in which the largest misplaced disc moves once, and the best in which it moves twice, where the
/// rule allows each. On three pegs no shortest solution moves it more often (Hinz).
pub(super) fn once_and_twice(hanoi: &Hanoi) -> [Option<TransferPlan>; 2] {
    let disc = hanoi.unsettled();
    if disc == 0 || hanoi.pegs() != 3 {
        return [None, None];
    }
    let (rule, from, to) = (hanoi.rule(), hanoi.stacks().peg_of(disc), hanoi.goal().peg_of(disc));
    let spare = from.third(to);
    let plan = |direct: bool| {
        let mut plan = TransferPlan::new(hanoi);
        plan.line = GATHER;
        gather(&mut plan, rule, disc - 1, if direct { spare } else { to });
        plan.line = CROSS;
        cross(&mut plan, disc, to, direct);
        plan.line = SPREAD;
        spread(&mut plan, hanoi, disc - 1);
        plan
    };
    let can_detour = rule.allows(from, spare) && rule.allows(spare, to);
    [rule.allows(from, to).then(|| plan(true)), can_detour.then(|| plan(false))]
}

/// Builds a tower of the `count` smallest discs on `target`.
fn gather(plan: &mut TransferPlan, rule: Rule, count: u8, target: Peg) {
    let Some(disc) = (1..=count).rfind(|&disc| plan.stacks.peg_of(disc) != target) else { return };
    let from = plan.stacks.peg_of(disc);
    let direct = rule.allows(from, target);
    gather(plan, rule, disc - 1, if direct { from.third(target) } else { target });
    cross(plan, disc, target, direct);
    plan.carry(disc - 1, target);
}

/// Takes the tower of the `count` smallest discs apart, each to its goal.
fn spread(plan: &mut TransferPlan, hanoi: &Hanoi, count: u8) {
    for disc in (1..=count).rev() {
        let (from, to) = (plan.stacks.peg_of(disc), hanoi.goal().peg_of(disc));
        if from != to {
            cross(plan, disc, to, hanoi.rule().allows(from, to));
        }
    }
}

/// Takes `disc` to `to`, directly or by way of the third peg. The smaller discs are a tower, and keep out of its way.
fn cross(plan: &mut TransferPlan, disc: u8, to: Peg, direct: bool) {
    let spare = plan.stacks.peg_of(disc).third(to);
    for stop in [spare, to].into_iter().skip(usize::from(direct)) {
        plan.carry(disc - 1, plan.stacks.peg_of(disc).third(stop));
        plan.move_disc(disc, stop);
    }
}

fn frame_stewart(hanoi: &Hanoi) -> Option<TransferPlan> {
    let largest = hanoi.unsettled();
    let (from, to) = (hanoi.stacks().tower_peg(largest)?, hanoi.goal().tower_peg(largest)?);
    let mut plan = TransferPlan::new(hanoi);
    plan.add(Transfer::on_all_pegs(largest, from, to, 4));
    Some(plan)
}
