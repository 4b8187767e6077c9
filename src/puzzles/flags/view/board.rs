//! The rope, its flags, the wanted colours below them, and a textbook method's pointers.

use crate::i18n::Lang;
use crate::model::geometry::{Point, Within, between, distance, shifted};
use crate::model::play::{Launch, Scene};
use crate::puzzles::flags::play::layout::Layout;
use crate::puzzles::flags::play::{Place, class_of, number, pointers, wanted, words};
use crate::puzzles::flags::{Colour, Frame, Rope, Swap};
use crate::ui::components::surface;
use crate::ui::svg::{self, px};
use crate::ui::use_ui;
use std::ops::Range;
use std::rc::Rc;
use yew::prelude::*;

/// How far a tapped flag is pulled down.
const TUG: f64 = 12.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(crate) scene: Rc<Scene<Rope>>,
}

#[component]
pub fn Bunting(Props { scene }: &Props) -> Html {
    let lang = use_ui().lang;
    let rope = &scene.position;
    let drawing = Drawing { scene, rope, layout: Layout::of(scene), lang };
    let layout = &drawing.layout;
    let flying = drawing.flying();
    let shapes = [
        pointers(scene).map(|frame| drawing.regions(frame)).unwrap_or_default(),
        scene.motion.aim.map(|Place(place)| drawing.backdrop("aim", place..place + 1)).unwrap_or_default(),
        svg::group("", scene.pointed.iter().map(|&Place(place)| drawing.backdrop("pointed", place..place + 1))),
        svg::group("", (0..layout.rows).map(|row| drawing.line(row))),
        drawing.band(),
        svg::group("", (0..rope.flags().len()).map(|place| drawing.hanging(place, &flying))),
        pointers(scene).map(|frame| drawing.pointers(frame)).unwrap_or_default(),
        scene.mistake.map(|swap| drawing.arrows("arrow mistake", swap)).unwrap_or_default(),
        scene.hint.map(|swap| drawing.arrows("arrow hint", swap)).unwrap_or_default(),
        svg::group("flying grab", flying.iter().map(|&(place, hook)| flag(layout, rope.flags()[place], hook, lang))),
    ];
    let label = words::board(lang, words::colours(rope.flags(), lang), words::colours(rope.order(), lang));
    surface(&scene.stage, layout.size, label, drawing.part_to_reveal(), svg::all(shapes))
}

struct Drawing<'a> {
    scene: &'a Scene<Rope>,
    rope: &'a Rope,
    layout: Layout,
    lang: Lang,
}

impl Drawing<'_> {
    /// The flags of a hint, or else the one under the cursor or a method's eye.
    fn part_to_reveal(&self) -> Option<[Point; 2]> {
        let (scene, layout) = (self.scene, &self.layout);
        let cursor = scene.motion.aim.filter(|_| scene.motion.drag.is_none()).map(|Place(place)| place);
        let single = cursor.or(scene.frame.map(|frame| frame.i.min(self.rope.flags().len() - 1)));
        let pointed = scene.pointed.first().zip(scene.pointed.get(1)).map(|(one, other)| Swap::new(one.0, other.0));
        let swap = scene.hint.or(pointed).or(single.map(|place| Swap::new(place, place)))?;
        Some([shifted(layout.hook(swap.left), [0.0, -24.0]), shifted(layout.foot(swap.right), [0.0, 44.0])])
    }

    fn line(&self, row: usize) -> Html {
        let (y, width) = (self.layout.rope(row), self.layout.size[0]);
        let lowest = y + 2.0 * self.layout.sag;
        let outline = format!("M3 {}Q{} {} {} {}", px(y), px(width / 2.0), px(lowest), px(width - 3.0), px(y));
        svg::all([
            svg::path("rope", outline),
            svg::circle("wood", [4.0, y], 4.0),
            svg::circle("wood", [width - 4.0, y], 4.0),
        ])
    }

    fn hanging(&self, place: usize, flying: &[(usize, Point)]) -> Html {
        let is_out_of_reach = |held| !self.scene.stage.arranging && self.rope.check(Swap::new(held, place)).is_err();
        let class = match self.scene.motion.piece {
            Some(Place(held)) if held == place => "grab ghost",
            Some(Place(held)) if is_out_of_reach(held) => "grab out-of-reach",
            _ if flying.iter().any(|&(other, _)| other == place) => "grab absent",
            _ => "grab",
        };
        let number = number(place, &self.scene.stage);
        html! { <Hanging {place} {number} colour={self.rope.flags()[place]} {class} layout={self.layout} lang={self.lang} /> }
    }

    /// The flags that are in hand or gliding, with where they are.
    fn flying(&self) -> Vec<(usize, Point)> {
        let (layout, motion) = (&self.layout, &self.scene.motion);
        let mut flying = Vec::new();
        if let Some(Place(place)) = motion.piece {
            flying.push((place, shifted(layout.hook(place), motion.drag.unwrap_or([0.0, TUG * motion.lift]))));
        } else if let Some(glide) = motion.glide {
            let (from, to, share) = (layout.hook(glide.from.0), layout.hook(glide.to.0), glide.share());
            let origin = if glide.launch == Launch::Lifted { shifted(from, [0.0, TUG]) } else { glide.origin(from) };
            // The two pass each other above and below the rope.
            let bow = if glide.from == glide.to { 0.0 } else { 1.2 * layout.pitch * share * (1.0 - share) };
            if glide.from != glide.to {
                flying.push((glide.from.0, shifted(between(to, from, share), [0.0, -bow])));
            }
            flying.push((glide.to.0, shifted(between(origin, to, share), [0.0, bow])));
        }
        flying.retain(|&(place, _)| place < self.rope.flags().len());
        flying
    }

    /// A stretch of places, cut where the rope wraps: each piece's foot and width.
    fn pieces(&self, places: Range<usize>) -> Vec<(Point, f64)> {
        let (layout, per_row) = (&self.layout, self.layout.per_row);
        let mut pieces = Vec::new();
        let mut start = places.start;
        while start < places.end {
            let end = places.end.min((start / per_row + 1) * per_row);
            pieces.push((layout.foot(start), (end - start) as f64 * layout.pitch));
            start = end;
        }
        pieces
    }

    fn band(&self) -> Html {
        let (mut start, mut shapes) = (0, Vec::new());
        for stretch in wanted(self.rope).chunk_by(PartialEq::eq) {
            let colour = stretch[0];
            for ([left, foot], width) in self.pieces(start..start + stretch.len()) {
                let name =
                    if width > 90.0 { words::colour(colour, self.lang) } else { words::initial(colour, self.lang) };
                let cloth = svg::rect("cloth", [left + 1.5, foot + 23.0], [width - 3.0, 17.0], 8.5);
                let name = svg::text("initial", [left + width / 2.0, foot + 31.5], 12.0, name);
                shapes.push(svg::group(class_of(colour), [cloth, name]));
            }
            start += stretch.len();
        }
        svg::group("", shapes)
    }

    fn backdrop(&self, class: &'static str, places: Range<usize>) -> Html {
        let height = self.layout.sag + self.layout.flag[1] + 8.0;
        let piece =
            |([left, foot], width): (Point, f64)| svg::rect(class, [left, foot - height], [width, height + 21.0], 7.0);
        svg::group("", self.pieces(places).into_iter().map(piece))
    }

    fn regions(&self, Frame { left, i, end }: Frame) -> Html {
        let mut shapes = vec![
            self.backdrop("region settled", 0..left),
            self.backdrop("region middle", left..i),
            self.backdrop("region unknown", i..end),
            self.backdrop("region settled", end..self.rope.flags().len()),
        ];
        let legend = [
            ("region settled", words::settled(self.lang), -160.0),
            ("region middle", words::middle(self.lang), -76.0),
            ("region unknown", words::unknown(self.lang), 52.0),
        ];
        let [width, height] = self.layout.size;
        for (class, name, offset) in legend.into_iter().filter(|_| self.layout.has_legend) {
            shapes.push(svg::rect(class, [width / 2.0 + offset, height - 18.0], [14.0; 2], 3.0));
            shapes.push(svg::text("caption start", [width / 2.0 + offset + 19.0, height - 11.0], 13.0, name));
        }
        svg::group("", shapes)
    }

    fn pointers(&self, Frame { left, i, end }: Frame) -> Html {
        let all = [(Some(left), "lo"), (Some(i), "i"), (end.checked_sub(1), "hi")];
        let pointer = |place: usize| {
            let names: Vec<&str> = all.iter().filter(|(at, _)| *at == Some(place)).map(|&(_, name)| name).collect();
            let label = Some(names.join(" ")).filter(|label| !label.is_empty())?;
            let [x, y] = shifted(self.layout.foot(place), [self.layout.pitch / 2.0, 58.0]);
            let size = (self.layout.pitch / 3.0).within(13.0, 17.0);
            let width = 5.0 + 0.62 * size * label.len() as f64;
            let centre = [x.max(width / 2.0).min(self.layout.size[0] - width / 2.0), y];
            let tip = svg::path("", svg::through([[x - 5.0, y - 9.0], [x, y - 16.0], [x + 5.0, y - 9.0]]));
            Some(svg::group(
                "pointer",
                [tip, svg::tile("", centre, [width, 21.0], 5.0), svg::text("", centre, size, label)],
            ))
        };
        svg::group("", (0..self.rope.flags().len()).filter_map(pointer))
    }

    fn arrows(&self, class: &'static str, swap: Swap) -> Html {
        let [from, to] = [swap.left, swap.right].map(|place| shifted(self.layout.hook(place), [0.0, -7.0]));
        let top = (from[1].min(to[1]) - 24.0 - distance(from, to) / 8.0).max(8.0 - from[1].min(to[1]));
        let via = [(from[0] + to[0]) / 2.0, top];
        svg::all([svg::arrow(class, from, via, to), svg::arrowhead(class, via, from)])
    }
}

#[derive(PartialEq, Properties)]
struct HangingProps {
    place: usize,
    number: usize,
    colour: Colour,
    class: &'static str,
    layout: Layout,
    lang: Lang,
}

/// A component, so that a drag or a swap draws only the flags that changed.
#[component]
fn Hanging(&HangingProps { place, number, colour, class, layout, lang }: &HangingProps) -> Html {
    let [left, foot] = layout.foot(place);
    let size = (layout.pitch / 2.8).within(if place < 99 { 13.0 } else { 11.0 }, 19.0);
    let caption = svg::text("index", [left + layout.pitch / 2.0, foot + 11.0], size, number.to_string());
    let cloth = flag(&layout, colour, layout.hook(place), lang);
    svg::all([html! { <g {class} part="flag" data-flag={(place + 1).to_string()}>{ cloth }</g> }, caption])
}

/// A swallowtail whose top edge follows the rope.
fn flag(layout: &Layout, colour: Colour, [x, y]: Point, lang: Lang) -> Html {
    let [width, height] = layout.flag;
    let (half, fall) = (width / 2.0, layout.slope(x) * width / 2.0);
    let notch = (0.4 * width).min(0.25 * height);
    let corners = [[-half, -fall - 2.0], [half, fall - 2.0], [half, height], [0.0, height - notch], [-half, height]];
    let hem = [[-half, 0.12 * width - fall], [half, 0.12 * width + fall]];
    let at = |offset| shifted([x, y], offset);
    let shapes = [
        svg::path("cloth", svg::through(corners.map(at)) + "z"),
        svg::path("hem", svg::through(hem.map(at))),
        svg::text(
            "initial",
            [x, y + 0.42 * height],
            (0.54 * width).min(0.5 * height).max(11.0),
            words::initial(colour, lang),
        ),
    ];
    svg::group(class_of(colour), shapes)
}
