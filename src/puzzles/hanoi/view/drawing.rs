//! The pegs, the discs, and the goal below them.

use super::layout::Layout;
use super::{Pegs, Spot, describe_peg, discs_on, words};
use crate::puzzles::hanoi::{Move, Peg, Rule, Stacks};
use crate::ui::Ui;
use crate::ui::canvas::{css, legible_on, ramp};
use crate::ui::play::{Launch, Play, Scene, surface};
use crate::ui::svg::{self, Point};
use yew::prelude::*;

/// From the smallest disc to the largest.
const DISC_COLOURS: [u32; 5] = [0xf8d377, 0xf39c5b, 0xe5708a, 0x8f55bd, 0x3f5fd0];
/// Moves a second. A disc that is any faster comes back to each peg more than three times a second, which is a flash.
const CALM_RATE: f64 = 9.0;

pub fn board(pegs: &Pegs, scene: &Scene<Pegs>, ui: &Ui<Play<Pegs>>) -> Html {
    let (hanoi, lang) = (scene.position(), ui.lang);
    let [stacks, small] = pegs.stacks(hanoi);
    let drawing = Drawing { scene, layout: Layout::of(scene), stacks, restless: restless_discs(scene) };
    let all = || (0..hanoi.pegs).map(Peg);
    let in_words =
        |stacks: &Stacks| all().map(|peg| describe_peg(stacks, hanoi.discs, peg, lang)).collect::<Vec<_>>().join(" ");
    let (layout, caption) = (&drawing.layout, if pegs.editing_goal { words::start(lang) } else { words::goal(lang) });
    let flying = drawing
        .flying()
        .map(|(disc, centre)| html! { <g class="flying grab">{drawing.disc(disc, centre)}</g> })
        .unwrap_or_default();
    let contents = html! {
        <>
            { svg::rect("wood", [2.0, layout.floor], [layout.size[0] - 4.0, 10.0], 5.0) }
            { for all().map(|peg| drawing.peg(peg)) }
            { drawing.rule() }
            { svg::rect("strip", [0.0, layout.strip], [layout.size[0], layout.size[1] - layout.strip], 10.0) }
            { svg::text("caption start", [10.0, layout.strip + 14.0], 13.0, caption) }
            { for all().map(|peg| drawing.small_peg(&small, peg)) }
            { scene.mistake.map(|step| drawing.arrow("arrow mistake", step, 14.0)).unwrap_or_default() }
            { scene.hint.map(|step| drawing.arrow("arrow hint", step, 0.0)).unwrap_or_default() }
            { flying }
        </>
    };
    surface(scene, ui, layout.size, words::board(lang, in_words(&hanoi.stacks), in_words(&hanoi.goal)), contents)
}

/// In fast playback, how many of the smallest discs move too often to be drawn without flashing.
fn restless_discs(scene: &Scene<Pegs>) -> u8 {
    let (hanoi, rate) = (scene.position(), scene.playback.steps_per_second());
    let doublings = if scene.playback.is_playing() && rate >= 30.0 { (rate / CALM_RATE).log2() } else { 0.0 };
    // Each disc moves about half as often as the one above it; a third, under the variant rules; more, on more pegs.
    let count = match (hanoi.pegs, hanoi.rule) {
        (3, Rule::Classic) => doublings,
        (3, _) => doublings / 1.5,
        _ => doublings * doublings / 2.0,
    };
    (count as u8).min(hanoi.discs)
}

struct Drawing<'a> {
    scene: &'a Scene<Pegs>,
    layout: Layout,
    stacks: Stacks,
    restless: u8,
}

impl Drawing<'_> {
    fn peg(&self, peg: Peg) -> Html {
        let (layout, hand, hanoi) = (&self.layout, &self.scene.hand, self.scene.position());
        let x = layout.x(peg);
        let is_legal = |from: Spot| {
            from.peg != peg && (self.scene.arranging || hanoi.check(Move { from: from.peg, to: peg }).is_ok())
        };
        let aim = hand.aim().filter(|spot| spot.peg == peg);
        let class = classes!("peg", hand.piece().is_some_and(is_legal).then_some("legal"), aim.map(|_| "aimed"));
        let resting = |disc: u8| {
            let state = match hand.piece() {
                Some(spot) if spot.disc == Some(disc) => "ghost",
                _ if disc <= self.restless || self.scene.glide.is_some_and(|glide| glide.from.disc == Some(disc)) => {
                    "absent"
                }
                None if self.scene.arranging && aim.is_some_and(|spot| spot.disc == Some(disc)) => "aimed",
                _ => "",
            };
            html! {
                <g
                    key={disc}
                    class={classes!("grab", state)}
                    part="disc"
                    data-disc={disc.to_string()}
                    fill={css(self.colour(disc))}
                >
                    { self.shape(disc, layout.rest(&self.stacks, disc, peg)) }
                </g>
            }
        };
        let rod = (layout.column / 26.0).clamp(5.0, 11.0);
        html! {
            <g {class} part="peg" data-peg={peg.to_string()}>
                { svg::rect("column", [x - layout.column / 2.0 + 2.0, 2.0], [layout.column - 4.0, layout.strip - 6.0], 12.0) }
                { svg::rect("wood", [x - rod / 2.0, layout.rod_top], [rod, layout.floor - layout.rod_top + 6.0], rod / 2.0) }
                { svg::text("letter", [x, layout.floor + 27.0], (layout.column / 12.0).clamp(16.0, 22.0), peg.to_string()) }
                <g>{ for discs_on(&self.stacks, hanoi.discs, peg).rev().map(resting) }</g>
                if self.restless > 0 { { self.blur(peg) } }
            </g>
        }
    }

    fn colour(&self, disc: u8) -> [u8; 3] {
        ramp(&DISC_COLOURS, self.layout.largeness(disc))
    }

    fn disc(&self, disc: u8, centre: Point) -> Html {
        html! { <g fill={css(self.colour(disc))}>{ self.shape(disc, centre) }</g> }
    }

    fn shape(&self, disc: u8, [x, y]: Point) -> Html {
        let (width, thickness) = (self.layout.width(disc), self.layout.thickness);
        if thickness < 12.0 {
            return svg::tile("disc thin", [x, y], [width, thickness], thickness / 2.0);
        }
        let (height, radius) = (thickness - 2.0, (0.42 * thickness).min(width / 3.0));
        html! {
            <>
                { svg::tile("disc", [x, y], [width, height], radius) }
                { svg::tile("shine", [x, y - 0.3 * height], [width - 1.5 * radius, 0.12 * height], 0.06 * height) }
                <g fill={css(legible_on(self.colour(disc)))}>
                    { svg::text("digit", [x, y + 0.5], (0.48 * thickness).max(10.0), disc.to_string()) }
                </g>
            </>
        }
    }

    /// The restless discs as a faint tower on every peg, as a camera would see them.
    fn blur(&self, peg: Peg) -> Html {
        let [x, y] = self.layout.rest(&self.stacks, self.restless, peg);
        let thickness = self.layout.thickness;
        let faint = |disc: u8| {
            let (centre, width) = ([x, y - f64::from(self.restless - disc) * thickness], self.layout.width(disc));
            svg::tile("", centre, [width, 0.94 * thickness], (0.42 * thickness).min(width / 3.0))
        };
        html! { <g class="blur">{ for (1..=self.restless).map(faint) }</g> }
    }

    /// The disc that is in hand or gliding, and where it is.
    fn flying(&self) -> Option<(u8, Point)> {
        let (layout, hand) = (&self.layout, &self.scene.hand);
        let home = |spot: Spot| Some((spot.disc?, layout.rest(&self.stacks, spot.disc?, spot.peg)));
        if let Some(spot) = hand.piece() {
            let (disc, rest) = home(spot)?;
            let lifted = svg::between(rest, [rest[0], layout.sky], hand.lift());
            return Some((disc, hand.drag().map_or(lifted, |(_, offset)| svg::shifted(rest, offset))));
        }
        let glide = self.scene.glide?;
        let (disc, start) = home(glide.from)?;
        let end = layout.rest(&self.stacks, disc, glide.to.peg);
        let [above_start, above_end] = [start, end].map(|[x, _]| [x, layout.sky]);
        let route = match (glide.launch, glide.origin(start)) {
            (Launch::Resting, _) => vec![start, above_start, above_end, end],
            (Launch::Lifted, _) => vec![above_start, above_end, end],
            (Launch::Dropped(_), origin) => vec![origin, [end[0], origin[1].min(end[1])], end],
        };
        Some((disc, along(&route, glide.share())))
    }

    fn arrow(&self, class: &'static str, Move { from, to }: Move, lower: f64) -> Html {
        let [from, to] = [from, to].map(|peg| self.layout.x(peg));
        let (y, inset) = (self.layout.rod_top - 4.0 + lower, (to - from).signum() * (8.0 + lower));
        svg::arrow(class, [from + inset, y], [(from + to) / 2.0, 16.0 - y + 3.0 * lower], [to - inset, y])
    }

    /// Arrows between the letters, for a rule that forbids some moves.
    fn rule(&self) -> Html {
        let (rule, layout) = (self.scene.position().rule, &self.layout);
        let y = layout.floor + 27.0;
        let arrow = |from: f64, to: f64| svg::arrow("way", [from, y], [(from + to) / 2.0, y], [to, y]);
        let across = |gap: f64| {
            let [left, right] = [gap - 0.25, gap + 0.25].map(|place| place * layout.column);
            html! { <>{ arrow(left, right) }if rule == Rule::Adjacent { { arrow(right, left) } }</> }
        };
        html! {
            <>
                if rule != Rule::Classic { { across(1.0) }{ across(2.0) } }
                // From C off the right edge, and in again at the left.
                if rule == Rule::Cyclic {
                    { arrow(2.75 * layout.column, layout.size[0] - 4.0) }
                    { arrow(4.0, 0.25 * layout.column) }
                }
            </>
        }
    }

    fn small_peg(&self, stacks: &Stacks, peg: Peg) -> Html {
        let (layout, discs) = (&self.layout, self.scene.position().discs);
        let (x, floor, thickness) = (layout.x(peg), layout.size[1] - 10.0, layout.small_thickness);
        let height = f64::from(discs) * thickness + 6.0;
        let disc = |disc: u8| {
            let centre = [x, floor - (f64::from(stacks.level(disc, peg)) + 0.5) * thickness];
            let tile = svg::tile(
                if thickness < 5.0 { "disc thin" } else { "disc" },
                centre,
                [0.55 * layout.width(disc), thickness],
                thickness / 2.0,
            );
            html! {
                <g fill={css(self.colour(disc))}>
                    { tile }
                    if thickness >= 10.0 {
                        <g fill={css(legible_on(self.colour(disc)))}>
                            { svg::text("digit", centre, 0.8 * thickness, disc.to_string()) }
                        </g>
                    }
                </g>
            }
        };
        html! {
            <>
                { svg::rect("wood", [x - 1.5, floor - height], [3.0, height + 2.0], 1.5) }
                { svg::rect("wood", [x - 0.28 * layout.column, floor], [0.56 * layout.column, 3.0], 1.5) }
                { for discs_on(stacks, discs, peg).map(disc) }
            </>
        }
    }
}

/// The point at `share` of the way along `route`.
fn along(route: &[Point], share: f64) -> Point {
    let legs = || route.windows(2).map(|leg| (leg[0], leg[1], svg::distance(leg[0], leg[1])));
    let mut left = share * legs().map(|(.., length)| length).sum::<f64>();
    for (from, to, length) in legs() {
        if left < length {
            return svg::between(from, to, left / length);
        }
        left -= length;
    }
    route[route.len() - 1]
}
