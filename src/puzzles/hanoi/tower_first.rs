//! The textbook method: stack the discs into one tower, then deal them out. It is correct, and often not shortest.

use super::plan::TransferPlan;
use super::rules::Hanoi;

// What `Frame::line` says of each leg.
const STACK: u8 = 1;
const CLEAR: u8 = 3;
const DEAL: u8 = 4;

pub(super) fn plan(hanoi: &Hanoi) -> TransferPlan {
    let mut plan = TransferPlan::new(hanoi);
    let largest = hanoi.unsettled();
    plan.line = STACK;
    stack(&mut plan, largest.saturating_sub(1));
    for disc in (1..=largest).rev() {
        let (from, to) = (plan.stacks.peg_of(disc), hanoi.goal().peg_of(disc));
        if from != to {
            plan.line = CLEAR;
            plan.carry(disc - 1, from.third(to));
            plan.line = DEAL;
            plan.move_disc(disc, to);
        }
    }
    plan
}

/// Builds a tower of discs 1 to `count` where the largest of them stands.
fn stack(plan: &mut TransferPlan, count: u8) {
    if count < 2 {
        return;
    }
    let (base, next) = (plan.stacks.peg_of(count), plan.stacks.peg_of(count - 1));
    if count > 2 && base != next && plan.stacks.peg_of(count - 2) == base.third(next) {
        stack(plan, count - 2);
        plan.move_disc(count - 1, base);
        plan.carry(count - 2, base);
    } else {
        stack(plan, count - 1);
        plan.carry(count - 1, base);
    }
}
