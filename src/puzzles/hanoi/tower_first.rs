//! The textbook method: stack the discs into one tower, then deal them out. It is correct, and often not shortest.

use super::plan::{Transfer, TransferPlan};
use super::rules::{Hanoi, Stacks};

pub(super) fn plan(hanoi: &Hanoi) -> TransferPlan {
    let mut plan = TransferPlan::new(hanoi);
    let largest = hanoi.unsettled();
    stack(&mut plan, hanoi.stacks(), largest.saturating_sub(1));
    let mut tower = hanoi.stacks().peg_of(largest.max(2) - 1);
    for disc in (1..=largest).rev() {
        let from = if disc == largest { hanoi.stacks().peg_of(disc) } else { tower };
        let to = hanoi.goal().peg_of(disc);
        if from != to {
            plan.carry(disc - 1, tower, from.third(to));
            tower = from.third(to);
            plan.add(Transfer::disc(disc, from, to));
        }
    }
    plan
}

/// Builds a tower of discs 1 to `count` where the largest of them stands.
fn stack(plan: &mut TransferPlan, start: &Stacks, count: u8) {
    if count < 2 {
        return;
    }
    let (base, next) = (start.peg_of(count), start.peg_of(count - 1));
    if count > 2 && base != next && start.peg_of(count - 2) == base.third(next) {
        stack(plan, start, count - 2);
        plan.add(Transfer::disc(count - 1, next, base));
        plan.carry(count - 2, base.third(next), base);
    } else {
        stack(plan, start, count - 1);
        plan.carry(count - 1, next, base);
    }
}
