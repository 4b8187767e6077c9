//! The pegs and their discs.

use super::strip::strip;
use crate::i18n::Lang;
use crate::model::geometry::{Point, Within, between, distance, shifted};
use crate::model::play::{Launch, Scene};
use crate::puzzles::hanoi::play::layout::{Layout, NUMBERED};
use crate::puzzles::hanoi::play::{CALM_RATE, Side, Spot, carried, describe_pegs, side_shown, stacks_shown, words};
use crate::puzzles::hanoi::{Hanoi, Move, Peg, Rule, Stacks};
use crate::ui::colour::{Rgb, css, legible_on, ramp};
use crate::ui::components::surface;
use crate::ui::{svg, use_ui};
use std::rc::Rc;
use yew::prelude::*;

/// From the smallest disc to the largest.
const DISC_COLOURS: [u32; 5] = [0xf8d377, 0xf39c5b, 0xe5708a, 0x8f55bd, 0x3f5fd0];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(crate) scene: Rc<Scene<Hanoi>>,
}

#[component]
pub fn Pegs(Props { scene }: &Props) -> Html {
    let lang = use_ui().lang;
    let hanoi = &scene.position;
    let [stacks, other_side] = stacks_shown(scene);
    let drawing = Drawing { scene, layout: Layout::of(scene), stacks, restless: restless_discs(scene), lang };
    let layout = &drawing.layout;
    let caption = if side_shown(scene) == Side::Goal { words::start(lang) } else { words::goal(lang) };
    let flying = drawing.flying().map(|(disc, centre)| svg::group("flying grab", [drawing.disc(disc, centre)]));
    let shapes = [
        svg::group("", (0..hanoi.pegs()).map(|peg| drawing.peg(Peg(peg)))),
        svg::rect("wood over", [2.0, layout.floor], [layout.size[0] - 4.0, 9.0], 4.5),
        drawing.rule(),
        strip(layout, &other_side, hanoi.pegs(), caption),
        drawing.subgoals(),
        scene.mistake.map(|step| drawing.arrow("arrow mistake", step, 14.0)).unwrap_or_default(),
        scene.hint.map(|step| drawing.arrow("arrow hint", step, 0.0)).unwrap_or_default(),
        drawing.cursor().unwrap_or_default(),
        flying.unwrap_or_default(),
    ];
    let [now, goal] = [hanoi.stacks(), hanoi.goal()].map(|stacks| describe_pegs(stacks, hanoi.pegs(), lang));
    surface(&scene.stage, layout.size, words::board(lang, now, goal), None, svg::all(shapes))
}

pub fn disc_colour(layout: &Layout, disc: u8) -> Rgb {
    colour_at(layout.largeness(disc))
}

pub fn colour_at(largeness: f64) -> Rgb {
    ramp(&DISC_COLOURS, largeness)
}

/// In fast playback, how many of the smallest discs move too often to be drawn without flashing.
fn restless_discs(scene: &Scene<Hanoi>) -> u8 {
    let hanoi = &scene.position;
    let doublings = if scene.stage.rate >= 30.0 { js_sys::Math::log2(scene.stage.rate / CALM_RATE) } else { 0.0 };
    // Each disc moves about half as often as the one above it; a third, under the variant rules; more, on more pegs.
    let count = match (hanoi.pegs(), hanoi.rule()) {
        (3, Rule::Classic) => doublings,
        (3, _) => doublings / 1.5,
        _ => doublings * doublings / 2.0,
    };
    (count as u8).min(hanoi.discs())
}

struct Drawing<'a> {
    scene: &'a Scene<Hanoi>,
    layout: Layout,
    stacks: Stacks,
    restless: u8,
    lang: Lang,
}

impl Drawing<'_> {
    fn peg(&self, peg: Peg) -> Html {
        let (layout, motion, hanoi) = (&self.layout, &self.scene.motion, &self.scene.position);
        let is_legal = |from: Spot| {
            from.peg != peg && (self.scene.stage.arranging || hanoi.check(Move { from: from.peg, to: peg }).is_ok())
        };
        let is_aimed = motion.aim.is_some_and(|spot| spot.peg == peg);
        let class = classes!("peg", motion.piece.is_some_and(is_legal).then_some("legal"), is_aimed.then_some("aimed"));
        let (x, rod) = (layout.x(peg), (layout.column / 26.0).within(5.0, 12.0));
        let is_goal = layout.strip.is_none() && hanoi.goal().top(peg).is_some();
        let (letter_class, letter) = match is_goal {
            true => ("letter of-goal", format!("{peg} · {}", words::goal(self.lang))),
            false => ("letter", peg.to_string()),
        };
        let shapes = [
            svg::rect("column", [x - layout.column / 2.0 + 2.0, 2.0], [layout.column - 4.0, layout.floor + 34.0], 12.0),
            svg::rect("wood", [x - rod / 2.0, layout.rod_top], [rod, layout.floor - layout.rod_top + 6.0], rod / 2.0),
            svg::text(letter_class, [x, layout.floor + 23.0], (layout.column / 12.0).within(15.0, 22.0), letter),
            svg::group("", self.stacks.discs_on(peg).rev().map(|disc| self.resting(disc, peg))),
            self.blur(peg),
        ];
        html! { <g {class} part="peg" data-peg={peg.to_string()}>{ svg::all(shapes) }</g> }
    }

    fn resting(&self, disc: u8, peg: Peg) -> Html {
        let motion = &self.scene.motion;
        let is_gliding = motion.glide.is_some_and(|glide| glide.from.disc == Some(disc));
        let carried =
            self.scene.stage.moment.as_deref().and_then(carried).filter(|_| self.scene.stage.rate < CALM_RATE);
        let class = match motion.piece {
            Some(spot) if spot.disc == Some(disc) => "grab ghost",
            _ if disc <= self.restless || is_gliding => "grab absent",
            _ if carried.is_some_and(|count| disc > count) => "grab aside",
            _ => "grab",
        };
        let shape = self.disc_shape(disc, self.layout.rest(&self.stacks, disc, peg));
        // On the part itself, so that a host's `::part(disc)` can change it.
        let fill = css(disc_colour(&self.layout, disc));
        html! { <g key={disc} {class} {fill} part="disc" data-disc={disc.to_string()}>{ shape }</g> }
    }

    fn disc(&self, disc: u8, at: Point) -> Html {
        svg::filled(disc_colour(&self.layout, disc), self.disc_shape(disc, at))
    }

    fn disc_shape(&self, disc: u8, [x, y]: Point) -> Html {
        let (width, thickness) = (self.layout.width(disc), self.layout.thickness);
        let colour = disc_colour(&self.layout, disc);
        if thickness < NUMBERED {
            return svg::tile("disc thin", [x, y], [width, thickness], thickness / 2.0);
        }
        let (height, radius) = (thickness - 2.0, (0.42 * thickness).min(width / 3.0));
        let number = svg::text("digit", [x, y + 0.5], (0.46 * thickness).max(10.0), disc.to_string());
        let shapes = [
            svg::tile("disc", [x, y], [width, height], radius),
            svg::tile("shine", [x, y - 0.32 * height], [width - 1.5 * radius, 0.1 * height], 0.05 * height),
            svg::filled(legible_on(colour), number),
        ];
        svg::all(shapes)
    }

    /// Each disc that a hint speaks of, in outline where it is bound for: around any smaller disc that is in its way.
    fn subgoals(&self) -> Html {
        let layout = &self.layout;
        let mut heights = [0; 5];
        let outline = |&Spot { peg, disc, .. }: &Spot| {
            let (disc, height) = (disc?, &mut heights[usize::from(peg.0)]);
            let home = self.stacks.peg_of(disc);
            let level = self.stacks.level(disc, peg).max(*height);
            *height = level + 1;
            let (from, width) = (layout.rest(&self.stacks, disc, home), layout.width(disc));
            let to = [layout.x(peg), layout.floor - (f64::from(level) + 0.5) * layout.thickness];
            let edge = (width / 2.0 + 4.0).min((to[0] - from[0]).abs() / 2.0 - 14.0).copysign(to[0] - from[0]);
            let [tail, tip] = [shifted(from, [edge, 0.0]), shifted(to, [-edge, 0.0])];
            let shape = svg::filled(disc_colour(layout, disc), self.disc_shape(disc, to));
            let class = if usize::from(level) < self.stacks.discs_on(peg).count() { "taken" } else { "" };
            Some(svg::group(class, [svg::arrow("arrow", tail, between(tail, tip, 0.5), tip), shape]))
        };
        svg::group("subgoals over", self.scene.pointed.iter().filter_map(outline))
    }

    /// A ring around the disc that a key would lift. It stands clear of the disc, so it shows on every colour.
    fn cursor(&self) -> Option<Html> {
        let spot = self.scene.motion.aim.filter(|_| self.scene.motion.piece.is_none())?;
        let disc = spot.disc.filter(|&disc| self.stacks.discs_on(spot.peg).any(|resting| resting == disc))?;
        let centre = self.layout.rest(&self.stacks, disc, spot.peg);
        let size = [self.layout.width(disc) + 7.0, self.layout.thickness + 5.0];
        Some(svg::all(["aim halo", "aim"].map(|class| svg::tile(class, centre, size, 0.45 * size[1]))))
    }

    /// The restless discs as a faint tower on every peg, as a camera would see them.
    fn blur(&self, peg: Peg) -> Html {
        let [x, y] = self.layout.rest(&self.stacks, self.restless, peg);
        let thickness = self.layout.thickness;
        let faint = |disc: u8| {
            let (centre, width) = ([x, y - f64::from(self.restless - disc) * thickness], self.layout.width(disc));
            svg::tile("", centre, [width, 0.94 * thickness], (0.42 * thickness).min(width / 3.0))
        };
        if self.restless == 0 { Html::default() } else { svg::group("blur", (1..=self.restless).map(faint)) }
    }

    /// The disc that is in hand or gliding, and where it is.
    fn flying(&self) -> Option<(u8, Point)> {
        let (layout, motion) = (&self.layout, &self.scene.motion);
        let home = |spot: Spot| Some((spot.disc?, layout.rest(&self.stacks, spot.disc?, spot.peg)));
        if let Some(spot) = motion.piece {
            let (disc, rest) = home(spot)?;
            let lifted = between(rest, [rest[0], layout.sky], motion.lift);
            return Some((disc, motion.drag.map_or(lifted, |offset| shifted(rest, offset))));
        }
        let glide = motion.glide?;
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
        // In columns from the left edge. Under the cyclic rule C leads off the right edge, and in again at the left.
        let ways: &[[f64; 2]] = match self.scene.position.rule() {
            Rule::Classic => &[],
            Rule::Cyclic => &[[0.03, 0.18], [0.84, 1.16], [1.84, 2.16], [2.84, 2.97]],
            Rule::Adjacent => &[[0.84, 1.16], [1.16, 0.84], [1.84, 2.16], [2.16, 1.84]],
        };
        let arrow = |way: &[f64; 2]| {
            let [from, to] = way.map(|columns| [columns * self.layout.column, self.layout.floor + 23.0]);
            svg::arrow("way", from, between(from, to, 0.5), to)
        };
        svg::group("", ways.iter().map(arrow))
    }
}

/// The point at `share` of the way along `route`.
fn along(route: &[Point], share: f64) -> Point {
    let mut left = share * route.windows(2).map(|leg| distance(leg[0], leg[1])).sum::<f64>();
    for leg in route.windows(2) {
        let length = distance(leg[0], leg[1]);
        if left < length {
            return between(leg[0], leg[1], left / length);
        }
        left -= length;
    }
    route[route.len() - 1]
}
