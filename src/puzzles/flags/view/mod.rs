//! The flag rope on the page.

mod arrange;
mod drawing;
mod layout;
mod why;
mod words;

use super::{Colour, Method, Rope, Rule, Swap};
use crate::i18n::Lang;
use crate::ui::Ui;
use crate::ui::parts::Lesson;
use crate::ui::play::{Board, Deed, Play, Scene};
use crate::ui::svg::Point;
use layout::Layout;
use yew::Html;

pub struct Bunting {
    /// What a tap paints while arranging. `None` takes the flag away.
    brush: Option<Colour>,
}

impl Default for Bunting {
    fn default() -> Self {
        Bunting { brush: Some(Colour::Blue) }
    }
}

impl Board for Bunting {
    type Puzzle = Rope;
    /// A place on the rope, from 0.
    type Spot = usize;

    const PRINTED_EXAMPLE: &'static str = "swap 1 and 18\nswap 2 and 3";

    fn view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        drawing::board(scene, ui)
    }

    fn arrange_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        arrange::panel(self, scene.position(), ui)
    }

    fn why_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html {
        why::figures(scene.position(), ui.lang)
    }

    fn spot_at(&self, scene: &Scene<Self>, point: Point) -> Option<usize> {
        Layout::of(scene).place_at(point)
    }

    fn neighbour(&self, scene: &Scene<Self>, place: Option<usize>, [right, down]: [i32; 2]) -> usize {
        let last = scene.position().flags.len().saturating_sub(1);
        let place = place.unwrap_or(0).min(last);
        let by = right as isize + down as isize * Layout::of(scene).per_row as isize;
        place.checked_add_signed(by).filter(|&next| next <= last).unwrap_or(place)
    }

    fn can_lift(&self, scene: &Scene<Self>, place: usize) -> bool {
        place < scene.position().flags.len()
    }

    fn tap(&self, scene: &Scene<Self>, place: usize) -> Option<Deed<Rope>> {
        (scene.arranging && self.can_lift(scene, place))
            .then(|| Deed::Arrange(arrange::painted(scene.position(), place, self.brush)))
    }

    fn put(&self, scene: &Scene<Self>, from: usize, to: usize) -> Option<Deed<Rope>> {
        if from == to || !self.can_lift(scene, from.max(to)) {
            return None;
        }
        let mut rope = scene.position().clone();
        rope.flags.swap(from, to);
        Some(if scene.arranging { Deed::Arrange(rope) } else { Deed::Move(Swap::new(from, to)) })
    }

    fn ends(_: &Rope, swap: Swap) -> [usize; 2] {
        [swap.left, swap.right]
    }

    fn describe(&self, scene: &Scene<Self>, place: usize, lang: Lang) -> String {
        let rope = scene.position();
        let colours = rope.flags.get(place).copied().zip(wanted(rope).get(place).copied());
        let sentence =
            |(has, wants)| words::flag(lang, place + 1, words::colour(has, lang), words::colour(wants, lang));
        colours.map(sentence).unwrap_or_default()
    }

    fn task(setup: &Rope, lang: Lang) -> String {
        lang.paragraph(&[&words::task(lang, words::colours(&setup.order, lang)), rule_reminder(setup, lang)])
    }

    fn invitation(&self, scene: &Scene<Self>, lang: Lang) -> String {
        let rope = scene.position();
        match (scene.arranging, self.brush) {
            (true, Some(colour)) => words::tap_to_paint(lang, words::colour(colour, lang)),
            (true, None) => words::tap_to_remove(lang).into(),
            _ => lang
                .paragraph(&[&words::invitation(lang, words::colours(&rope.order, lang)), rule_reminder(rope, lang)]),
        }
    }

    fn narrate(_: &Rope, swap: Swap, lang: Lang) -> String {
        words::swapped(lang, swap.left + 1, swap.right + 1)
    }

    fn hint(scene: &Scene<Self>, swap: Swap, lang: Lang) -> String {
        lang.paragraph(&[
            &words::advice(lang, swap.left + 1, swap.right + 1),
            &why::reason(scene, lang).unwrap_or_default(),
        ])
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        [words::optimal, words::one_pass, |_| "Dijkstra"][method as usize](lang)
    }

    fn lesson(scene: &Scene<Self>, lang: Lang) -> Lesson {
        why::lesson(scene, lang)
    }
}

/// The colour that belongs at each place.
fn wanted(rope: &Rope) -> Vec<Colour> {
    rope.order.iter().flat_map(|colour| rope.flags.iter().filter(move |&flag| flag == colour)).copied().collect()
}

fn rule_reminder(rope: &Rope, lang: Lang) -> &'static str {
    if rope.rule == Rule::Adjacent { super::words::not_neighbours(lang) } else { "" }
}
