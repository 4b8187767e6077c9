//! The rope, its flags, the wanted colours below them, and a textbook method's pointers.

use super::layout::Layout;
use super::{Bunting, wanted, words};
use crate::i18n::Lang;
use crate::puzzles::flags::{Colour, Frame, Rope, Swap};
use crate::ui::Ui;
use crate::ui::play::{Launch, Play, Scene, surface};
use crate::ui::svg::{self, Point, px};
use yew::prelude::*;

/// How far a tapped flag is pulled down.
const TUG: f64 = 12.0;

pub fn class_of(colour: Colour) -> &'static str {
    ["blue", "white", "red", "green"][colour as usize]
}

pub fn board(scene: &Scene<Bunting>, ui: &Ui<Play<Bunting>>) -> Html {
    let (rope, lang) = (scene.position(), ui.lang);
    let drawing = Drawing { scene, rope, layout: Layout::of(scene), lang };
    let (layout, frame) = (&drawing.layout, scene.frame().filter(|_| !scene.arranging));
    let line = |row: usize| {
        let (y, width) = (layout.rope(row), layout.size[0]);
        let outline =
            format!("M3 {}Q{} {} {} {}", px(y), px(width / 2.0), px(y + 2.0 * layout.sag), px(width - 3.0), px(y));
        html! { <>{ svg::path("rope", outline) }{ for [4.0, width - 4.0].map(|x| svg::circle("wood", [x, y], 4.0)) }</> }
    };
    let flying = drawing.flying();
    let contents = html! {
        <>
            { frame.map(|frame| drawing.regions(frame)).unwrap_or_default() }
            <g>{ scene.hand.aim().map(|place| drawing.backdrop("aim", place, place + 1)).unwrap_or_default() }</g>
            <g>{ for (0..layout.rows).map(line) }</g>
            <g>{ drawing.band() }</g>
            <g>{ for (0..rope.flags.len()).map(|place| drawing.hanging(place, &flying)) }</g>
            { frame.map(|frame| drawing.pointers(frame)).unwrap_or_default() }
            { scene.mistake.map(|swap| drawing.arrows("arrow mistake", swap)).unwrap_or_default() }
            { scene.hint.map(|swap| drawing.arrows("arrow hint", swap)).unwrap_or_default() }
            <g class="flying grab">{ for flying.iter().map(|&(place, hook)| flag(layout, rope.flags[place], hook, lang)) }</g>
        </>
    };
    let label = words::board(lang, words::colours(&rope.flags, lang), words::colours(&rope.order, lang));
    let key = |(class, name): (&'static str, &'static str)| html! { <li><i {class} />{ name }</li> };
    let keys = [("settled", words::settled(lang)), ("middle", words::middle(lang)), ("unknown", words::unknown(lang))];
    html! {
        <>
            { surface(scene, ui, layout.size, label, contents) }
            if frame.is_some() { <ul class="legend">{ for keys.map(key) }</ul> }
        </>
    }
}

struct Drawing<'a> {
    scene: &'a Scene<Bunting>,
    rope: &'a Rope,
    layout: Layout,
    lang: Lang,
}

impl Drawing<'_> {
    fn hanging(&self, place: usize, flying: &[(usize, Point)]) -> Html {
        let held = self.scene.hand.piece();
        let state = match held {
            Some(held) if held == place => "ghost",
            Some(held) if !self.scene.arranging && self.rope.check(Swap::new(held, place)).is_err() => "out-of-reach",
            _ if flying.iter().any(|&(other, _)| other == place) => "absent",
            _ if self.scene.hint.is_some_and(|swap| [swap.left, swap.right].contains(&place)) => "hinted",
            _ => "",
        };
        html! { <Hanging {place} colour={self.rope.flags[place]} {state} layout={self.layout} lang={self.lang} /> }
    }

    /// The flags that are in hand or gliding, with where they are.
    fn flying(&self) -> Vec<(usize, Point)> {
        let (layout, hand) = (&self.layout, &self.scene.hand);
        let mut flying = match (hand.piece(), self.scene.glide) {
            (Some(place), _) => {
                vec![(
                    place,
                    svg::shifted(
                        layout.hook(place),
                        hand.drag().map_or([0.0, TUG * hand.lift()], |(_, offset)| offset),
                    ),
                )]
            }
            (None, Some(glide)) => {
                let ([from, to], share) = ([glide.from, glide.to].map(|place| layout.hook(place)), glide.share());
                let origin =
                    if glide.launch == Launch::Lifted { svg::shifted(from, [0.0, TUG]) } else { glide.origin(from) };
                // The two pass each other above and below the rope.
                let bow = if glide.from == glide.to { 0.0 } else { 1.2 * layout.pitch * share * (1.0 - share) };
                let other = (glide.from, svg::shifted(svg::between(to, from, share), [0.0, -bow]));
                let carried = (glide.to, svg::shifted(svg::between(origin, to, share), [0.0, bow]));
                if glide.from == glide.to { vec![carried] } else { vec![other, carried] }
            }
            (None, None) => Vec::new(),
        };
        flying.retain(|&(place, _)| place < self.rope.flags.len());
        flying
    }

    /// The stretch `first..end`, cut where the rope wraps.
    fn pieces(&self, first: usize, end: usize) -> impl Iterator<Item = (Point, f64)> {
        let (per_row, layout) = (self.layout.per_row, &self.layout);
        let starts = (first..end).filter(move |&place| place == first || place % per_row == 0);
        starts.map(move |start| {
            (layout.foot(start), (end.min((start / per_row + 1) * per_row) - start) as f64 * layout.pitch)
        })
    }

    fn band(&self) -> Html {
        let mut end = 0;
        let stretch = |flags: &[Colour]| {
            end += flags.len();
            let piece = |([left, foot], width): (Point, f64)| {
                let is_roomy = width > 90.0;
                let name =
                    if is_roomy { words::colour(flags[0], self.lang) } else { words::initial(flags[0], self.lang) };
                html! {
                    <>
                        { svg::rect("cloth", [left + 1.5, foot + 20.0], [width - 3.0, 17.0], 8.5) }
                        { svg::text("initial", [left + width / 2.0, foot + 28.5], 12.0, name) }
                    </>
                }
            };
            html! { <g class={class_of(flags[0])}>{ for self.pieces(end - flags.len(), end).map(piece) }</g> }
        };
        wanted(self.rope).chunk_by(PartialEq::eq).map(stretch).collect()
    }

    fn backdrop(&self, class: &'static str, first: usize, end: usize) -> Html {
        let height = self.layout.sag + self.layout.flag[1] + 8.0;
        self.pieces(first, end)
            .map(|([left, foot], width)| svg::rect(class, [left, foot - height], [width, height + 18.0], 7.0))
            .collect()
    }

    fn regions(&self, Frame { left, i, end, .. }: Frame) -> Html {
        let regions = [
            ("region settled", 0, left),
            ("region middle", left, i),
            ("region unknown", i, end),
            ("region settled", end, self.rope.flags.len()),
        ];
        html! { <g>{ for regions.map(|(class, first, end)| self.backdrop(class, first, end)) }</g> }
    }

    fn pointers(&self, Frame { left, i, end, .. }: Frame) -> Html {
        let all = [(Some(left), "L"), (Some(i), "i"), (end.checked_sub(1), "R")];
        let pointer = |place: usize| {
            let names: Vec<&str> = all.iter().filter(|(at, _)| *at == Some(place)).map(|&(_, name)| name).collect();
            let [x, y] = svg::shifted(self.layout.foot(place), [self.layout.pitch / 2.0, 54.0]);
            (!names.is_empty()).then(|| {
                html! {
                    <g class="pointer">
                        { svg::path("", svg::through([[x - 6.0, y - 9.0], [x, y - 15.0], [x + 6.0, y - 9.0]])) }
                        { svg::tile("", [x, y], [10.0 + 11.0 * names.len() as f64, 20.0], 6.0) }
                        { svg::text("", [x, y], 13.0, names.join(" ")) }
                    </g>
                }
            })
        };
        html! { <g>{ for (0..self.rope.flags.len()).filter_map(pointer) }</g> }
    }

    fn arrows(&self, class: &'static str, swap: Swap) -> Html {
        let [from, to] = [swap.left, swap.right].map(|place| svg::shifted(self.layout.hook(place), [0.0, -7.0]));
        let top = (from[1].min(to[1]) - 24.0 - svg::distance(from, to) / 8.0).max(8.0 - from[1].min(to[1]));
        let via = [(from[0] + to[0]) / 2.0, top];
        html! { <>{ svg::arrow(class, from, via, to) }{ svg::arrowhead(class, via, from) }</> }
    }
}

#[derive(PartialEq, Properties)]
struct HangingProps {
    place: usize,
    colour: Colour,
    state: &'static str,
    layout: Layout,
    lang: Lang,
}

/// A component, so that a drag or a swap draws only the flags that changed.
#[component]
fn Hanging(&HangingProps { place, colour, state, layout, lang }: &HangingProps) -> Html {
    let ([left, foot], number) = (layout.foot(place), (place + 1).to_string());
    let size = (layout.pitch / 4.0).clamp(11.0, 15.0);
    html! {
        <>
            <g class={classes!("grab", state)} part="flag" data-flag={number.clone()}>
                { flag(&layout, colour, layout.hook(place), lang) }
            </g>
            { svg::text("caption", [left + layout.pitch / 2.0, foot + 9.0], size, number) }
        </>
    }
}

/// A swallowtail whose top edge follows the rope.
fn flag(layout: &Layout, colour: Colour, [x, y]: Point, lang: Lang) -> Html {
    let [width, height] = layout.flag;
    let (half, fall) = (width / 2.0, layout.slope(x) * width / 2.0);
    let corners =
        [[-half, -fall - 2.0], [half, fall - 2.0], [half, height], [0.0, height - 0.4 * width], [-half, height]];
    let hem = [[-half, 0.14 * width - fall], [half, 0.14 * width + fall]];
    let at = |offset| svg::shifted([x, y], offset);
    html! {
        <g class={class_of(colour)}>
            { svg::path("cloth", svg::through(corners.map(at)) + "z") }
            { svg::path("hem", svg::through(hem.map(at))) }
            { svg::text("initial", [x, y + 0.42 * height], 0.54 * width, words::initial(colour, lang)) }
        </g>
    }
}
