//! The Tower of Hanoi on the page.

mod arrange;
mod drawing;
mod graph;
mod layout;
mod why;
mod words;

use super::{Hanoi, Illegal, Method, Move, Peg, Stacks};
use crate::i18n::{Lang, Phrase};
use crate::ui::Ui;
use crate::ui::parts::Lesson;
use crate::ui::play::{Board, Deed, Play, Scene};
use crate::ui::svg::Point;
use layout::Layout;
use yew::Html;

#[derive(Default)]
pub struct Pegs {
    /// While arranging, the goal is on the large pegs and the start on the small ones.
    editing_goal: bool,
}

/// A peg, and the disc that would be lifted from it.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    peg: Peg,
    disc: Option<u8>,
}

impl Pegs {
    /// What is on the large pegs, and what is on the small ones.
    fn stacks(&self, hanoi: &Hanoi) -> [Stacks; 2] {
        if self.editing_goal { [hanoi.goal, hanoi.stacks] } else { [hanoi.stacks, hanoi.goal] }
    }

    /// The discs that can be lifted from `peg`, from the top down.
    fn liftable(&self, scene: &Scene<Self>, peg: Peg) -> Vec<u8> {
        let [stacks, _] = self.stacks(scene.position());
        discs_on(&stacks, scene.position().discs, peg).take(if scene.arranging { usize::MAX } else { 1 }).collect()
    }
}

/// From the top down.
fn discs_on(stacks: &Stacks, discs: u8, peg: Peg) -> impl DoubleEndedIterator<Item = u8> {
    (1..=discs).filter(move |&disc| stacks.peg_of(disc) == peg)
}

fn describe_peg(stacks: &Stacks, discs: u8, peg: Peg, lang: Lang) -> String {
    match stacks.top(peg) {
        Some(_) => words::peg_holds(lang, peg, lang.list(discs_on(stacks, discs, peg))),
        None => words::peg_is_empty(lang, peg),
    }
}

impl Board for Pegs {
    type Puzzle = Hanoi;
    type Spot = Spot;

    const PRINTED_EXAMPLE: &'static str = "Move disk 1 from A to B\nMove disk 2 from A to C";

    fn view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        drawing::board(self, scene, ui)
    }

    fn arrange_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        arrange::panel(self, scene.position(), ui)
    }

    fn why_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        why::figures(scene, ui)
    }

    fn settle(&mut self, scene: &Scene<Self>) {
        self.editing_goal &= scene.arranging;
    }

    fn spot_at(&self, scene: &Scene<Self>, point: Point) -> Option<Spot> {
        let (layout, [stacks, _]) = (Layout::of(scene), self.stacks(scene.position()));
        let peg = layout.peg_at(point)?;
        let distance = |&disc: &u8| (layout.rest(&stacks, disc, peg)[1] - point[1]).abs() as u32;
        Some(Spot { peg, disc: self.liftable(scene, peg).into_iter().min_by_key(distance) })
    }

    fn neighbour(&self, scene: &Scene<Self>, spot: Option<Spot>, [right, down]: [i32; 2]) -> Spot {
        let Spot { peg, disc } = spot.unwrap_or(Spot { peg: Peg(0), disc: None });
        let peg = Peg(peg.0.saturating_add_signed(right as i8).min(scene.position().pegs - 1));
        let discs = self.liftable(scene, peg);
        let depth = discs
            .iter()
            .position(|&other| Some(other) == disc)
            .map_or(0, |depth| depth.saturating_add_signed(down as isize));
        Spot { peg, disc: discs.get(depth).or(discs.last()).copied() }
    }

    fn can_lift(&self, _: &Scene<Self>, spot: Spot) -> bool {
        spot.disc.is_some()
    }

    fn tap(&self, _: &Scene<Self>, spot: Spot) -> Option<Deed<Hanoi>> {
        spot.disc.is_none().then(|| Deed::Refuse(Phrase::of(&Illegal::EmptyPeg(spot.peg))))
    }

    fn put(&self, scene: &Scene<Self>, from: Spot, to: Spot) -> Option<Deed<Hanoi>> {
        let (mut hanoi, disc) =
            (*scene.position(), from.disc.filter(|&disc| from.peg != to.peg && disc <= scene.position().discs)?);
        if !scene.arranging {
            return Some(Deed::Move(Move { from: from.peg, to: to.peg }));
        }
        if self.editing_goal { &mut hanoi.goal } else { &mut hanoi.stacks }.put(disc, to.peg);
        Some(Deed::Arrange(hanoi))
    }

    fn ends(before: &Hanoi, step: Move) -> [Spot; 2] {
        [step.from, step.to].map(|peg| Spot { peg, disc: before.stacks.top(step.from) })
    }

    fn describe(&self, scene: &Scene<Self>, Spot { peg, disc }: Spot, lang: Lang) -> String {
        match disc.filter(|_| scene.arranging) {
            Some(disc) => words::disc_on(lang, disc, peg),
            None => describe_peg(&self.stacks(scene.position())[0], scene.position().discs, peg, lang),
        }
    }

    fn task(setup: &Hanoi, lang: Lang) -> String {
        let task = setup
            .goal
            .tower_peg(setup.discs)
            .map_or_else(|| words::task(lang).into(), |peg| words::task_tower(lang, peg));
        lang.paragraph(&[&task, &words::rule_reminder(setup.rule, lang)])
    }

    fn invitation(&self, scene: &Scene<Self>, lang: Lang) -> String {
        match (scene.arranging, self.editing_goal) {
            (true, true) => words::arrange_goal(lang).into(),
            (true, false) => words::arrange_start(lang).into(),
            _ if scene.game.exercise.is_some() => words::invitation(lang).into(),
            _ => lang.paragraph(&[words::invitation(lang), &words::rule_reminder(scene.position().rule, lang)]),
        }
    }

    fn narrate(before: &Hanoi, Move { from, to }: Move, lang: Lang) -> String {
        words::moved(lang, before.stacks.top(from).unwrap_or_default(), from, to)
    }

    fn hint(scene: &Scene<Self>, Move { from, to }: Move, lang: Lang) -> String {
        let advice = words::advice(lang, scene.position().stacks.top(from).unwrap_or_default(), from, to);
        lang.paragraph(&[&advice, &why::reason(scene, lang).unwrap_or_default()])
    }

    fn past_limit(position: &Hanoi) -> Option<Phrase> {
        Some(position.past_limit().cause)
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        [words::optimal, words::tower_first][method as usize](lang)
    }

    fn lesson(scene: &Scene<Self>, lang: Lang) -> Lesson {
        why::lesson(scene, lang)
    }
}
