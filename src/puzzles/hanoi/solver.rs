//! Shortest plans that need no search: any two positions on three pegs, and tower to tower on four.

use super::plan::{Transfer, TransferPlan};
use super::rules::{Hanoi, Peg};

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
        let mut builder = Builder { plan: TransferPlan::new(hanoi), hanoi, tower: from };
        builder.gather(disc - 1, if direct { spare } else { to });
        builder.cross(disc, from, to, direct);
        builder.spread(disc - 1);
        builder.plan
    };
    let can_detour = rule.allows(from, spare) && rule.allows(spare, to);
    [rule.allows(from, to).then(|| plan(true)), can_detour.then(|| plan(false))]
}

struct Builder<'a> {
    plan: TransferPlan,
    hanoi: &'a Hanoi,
    /// Where the discs stand that are smaller than the one being moved.
    tower: Peg,
}

impl Builder<'_> {
    /// Builds a tower of the `count` smallest discs on `target`.
    fn gather(&mut self, count: u8, target: Peg) {
        let disc = self.hanoi.stacks().largest_off(target, count);
        self.tower = target;
        if disc == 0 {
            return;
        }
        let from = self.hanoi.stacks().peg_of(disc);
        let direct = self.hanoi.rule().allows(from, target);
        self.gather(disc - 1, if direct { from.third(target) } else { target });
        self.cross(disc, from, target, direct);
        self.carry(disc - 1, target);
    }

    /// Takes the tower of the `count` smallest discs apart, each to its goal.
    fn spread(&mut self, count: u8) {
        let mut disc = self.hanoi.goal().largest_off(self.tower, count);
        while disc > 0 {
            let to = self.hanoi.goal().peg_of(disc);
            self.cross(disc, self.tower, to, self.hanoi.rule().allows(self.tower, to));
            disc = self.hanoi.goal().largest_off(self.tower, disc - 1);
        }
    }

    /// Takes `disc` to `to`, directly or by way of the third peg. The smaller discs keep out of its way.
    #[inline(always)]
    fn cross(&mut self, disc: u8, from: Peg, to: Peg, direct: bool) {
        let spare = from.third(to);
        if !direct {
            self.carry(disc - 1, to);
            self.plan.add(Transfer::disc(disc, from, spare));
        }
        let last = if direct { from } else { spare };
        self.carry(disc - 1, last.third(to));
        self.plan.add(Transfer::disc(disc, last, to));
    }

    #[inline(always)]
    fn carry(&mut self, count: u8, to: Peg) {
        self.plan.carry(count, self.tower, to);
        self.tower = to;
    }
}

fn frame_stewart(hanoi: &Hanoi) -> Option<TransferPlan> {
    let largest = hanoi.unsettled();
    let (from, to) = (hanoi.stacks().tower_peg(largest)?, hanoi.goal().tower_peg(largest)?);
    let mut plan = TransferPlan::new(hanoi);
    plan.add(Transfer::on_all_pegs(largest, from, to, 4));
    Some(plan)
}
