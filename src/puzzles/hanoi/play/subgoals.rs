//! Why a move is the best: the largest disc out of place must move, so a smaller one must first, and so on down.

use super::{Spot, words};
use crate::engine::{Count, Plan};
use crate::i18n::Lang;
use crate::model::play::Idea;
use crate::puzzles::hanoi::{Hanoi, Peg};

/// More than a board has room to draw, and each takes a search through the plan.
const MOST_SUBGOALS: usize = 12;

/// The largest disc's comes first, and there is one at least.
#[derive(PartialEq)]
pub struct Subgoals(pub Vec<Subgoal>);

#[derive(PartialEq)]
pub struct Subgoal {
    pub disc: u8,
    pub to: Peg,
    /// The position in which the disc moves, and the moves that lead there.
    pub ready: Hanoi,
    pub after: Count,
}

impl Subgoals {
    /// Of a shortest plan. `None` if it has no move.
    pub fn of(plan: &Plan<Hanoi>) -> Option<Subgoals> {
        let now = plan.position_at(0);
        let (mut subgoals, mut end) = (Vec::new(), plan.length());
        while end > 0 && subgoals.len() < MOST_SUBGOALS {
            let has_moved = |disc, then: &Hanoi| then.stacks().peg_of(disc) != now.stacks().peg_of(disc);
            let at_end = plan.position_at(end);
            let disc = (1..=now.discs()).rev().find(|&disc| has_moved(disc, &at_end))?;
            // The largest disc that moves never comes back to a peg, so bisection finds its first move.
            let mut after = 0;
            while end - after > 1 {
                let middle = after + (end - after) / 2;
                if has_moved(disc, &plan.position_at(middle)) { end = middle } else { after = middle }
            }
            subgoals.push(Subgoal { disc, to: plan.move_at(after)?.to, ready: plan.position_at(after), after });
            end = after;
        }
        (!subgoals.is_empty()).then_some(Subgoals(subgoals))
    }

    /// It stops short of the last subgoal, which is the move itself.
    pub fn idea(&self, lang: Lang) -> Idea<Hanoi> {
        let waiting: Vec<&Subgoal> = self.0.iter().filter(|subgoal| subgoal.after > 0).collect();
        let nearest = match waiting[..] {
            [_, .., last] => words::before_that(lang, last.disc, last.to),
            _ => String::new(),
        };
        let spot = |&&Subgoal { disc, to, .. }: &&Subgoal| Spot { peg: to, disc: Some(disc), is_in_strip: false };
        Idea { text: lang.paragraph(&[&self.0[0].reason(lang), &nearest]), spots: waiting.iter().map(spot).collect() }
    }
}

impl Subgoal {
    fn reason(&self, lang: Lang) -> String {
        let Subgoal { disc, to, ready, after } = *self;
        let goal = ready.goal().peg_of(disc);
        let detour = match ready.rule().allows(ready.stacks().peg_of(disc), goal) {
            _ if to == goal => String::new(),
            true => words::by_way_of(lang, disc, goal, to),
            false => words::sent_by_way_of(lang, disc, goal, to),
        };
        let clearing = match (after, ready.stacks().tower_peg(disc - 1), disc) {
            (0, ..) => words::way_is_clear(lang, disc),
            (_, Some(peg), 2) => words::so_one_goes(lang, to, peg),
            (_, Some(peg), 3) => words::so_two_go(lang, to, peg),
            (_, Some(peg), _) => words::so_tower_goes(lang, disc, to, disc - 1, peg),
            _ => words::so_clear_the_way(lang, disc, to),
        };
        lang.paragraph(&[&detour, &clearing])
    }
}
